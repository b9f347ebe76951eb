import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUMS, INSTRUMENTS } from '../instruments.ts';

const WALTZ_BEAT = {
  bass: '1:8 .:4',
  harp: 'arpeggio',
  shaker: '.:4 x:4 x_:4',
  drum: 'x!:10 x_?:2',
  snare: '.:4 x:2 x_ x_ x:2 x_?:2',
};
const THEME_CHORDS = 'I VII IV I vi v IV,VII I';

/** For peaks: a waltz on a horn call of a fifth and a fourth, which a chime repeats as an echo. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Snowline',
  bpm: 92,
  key: 'D mixolydian',
  beatsPerBar: 3,
  delaySteps: 6,
  gainDb: 2.6,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.3 },
    harp: { instrument: INSTRUMENTS.harp, octave: 3, followsChords: true, gain: 0.8, pan: -0.3, releaseSeconds: 0.7 },
    horn: { instrument: INSTRUMENTS.horn, octave: 4, pan: 0.1, delay: 0.25, releaseSeconds: 0.3 },
    lowHorn: { instrument: INSTRUMENTS.horn, octave: 3, minIntensity: 0.5, gain: 0.55, pan: 0.35, releaseSeconds: 0.3 },
    chime: { instrument: INSTRUMENTS.chime, octave: 5, pan: 0.3, delay: 0.35, releaseSeconds: 1 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.9 },
  },
  patterns: {
    rollFill: 'x:2 x_ x_ x:2 x_:0.5*4 x! x_ x x',
    arpeggio: [
      '1:2 5_:2 8:2 10_:2/12_:2 8:2 5_:2/3_:2',
      '1:2 8_:2 5:2 12_:2/10_:2 10:2 8_:2',
      '8:2 5_:2 3:2 5_:2 10:2/8:2 12_:2',
    ],
    offbeat: ['.:4 8+10_:4 8+10_:4', '.:2 5_:2 8+12_:4 5+10_:4'],
    motif: '1:2 5:2 8!:6 6:2 | 7:4 4:6 .:2',
    theme: 'motif | 4:2 5:2 6:4 8:4/4:4 | 5:8/3:8 .:4 | 3:2 6:2 8!:6 9:2/6:2 | 7:4 5:4/9:4 2:4/5:4 | 4:4 3:2 2:4 v7:2 | 1:8 .:4',
    minorTheme: '5:6 3:2 1:4 | 2:4 4:4 7:4 | 6:6 5:2/8:2 3:4/6:4 | 5:8/7:8 .:4 | 4:6 6:2 8:4 | 8:4 5:4 3:4/5:4 | 4:4 3:4 1:4 | 2:8 .:4',
    guide: '5:12 4:12 6:12 5:12 6:12 7:12 6:6 4:6 3:10 .:2',
  },
  sections: {
    intro: { chords: 'I VII I VII', play: { harp: 'arpeggio', horn: 'motif .:24', chime: '.:24 motif' } },
    theme: { chords: THEME_CHORDS, play: { ...WALTZ_BEAT, horn: 'theme' } },
    echo: { chords: THEME_CHORDS, play: { ...WALTZ_BEAT, harp: 'offbeat', chime: 'theme', lowHorn: 'guide', horn: '.:36 | .:4 3:2 2:2 1:4 | v6:10 .:38' }, fill: { snare: 'rollFill' } },
    minor: { key: 'B minor', chords: 'i VII VI III iv i VI VII', play: { ...WALTZ_BEAT, harp: '.:4 1+3_:4 1+3_:4', horn: 'minorTheme', chime: '.:36 | .:4 3:2 5:2 7:4 | .:36 | .:4 2:2 4:2 7:4' } },
    minorReprise: { key: 'B minor', chords: 'i VII VI III iv i VI VII', play: { ...WALTZ_BEAT, chime: 'minorTheme', pad: 'c:12', block: '.:4 x_:4 3_:4' }, fill: { snare: 'rollFill' } },
    calmBreak: { chords: 'I I VII VII IV IV v v', play: { pad: 'c:24', harp: '1:2 5_:2 8:4 10_?:4 .:12', chime: '.:12 1:2 5:2 8:8 .:12 v7:2 4:2 7:8 .:12 1:2 4:2 6:8 .:12 5:4 2:8' } },
    intenseBreak: { chords: 'I I VII VII IV IV v v', play: { ...WALTZ_BEAT, bass: '1!:4 1_:2 5:4 1_:2', drum: 'x!:4 x:2 x_:2 5:4', harp: '12 10_ 8_ 5 8_ 5_ 3 5_ 3_ 1 3_ 5_', horn: '1:2 5:2 8!:14 .:6 v7:2 4:2 7!:14 .:6 4:2 8:2 11!:14 .:6 9:4 7:4 5:10 .:6' }, fill: { snare: 'rollFill' } },
    climax: { key: 'F lydian', chords: 'I II I II vi V II II', play: { ...WALTZ_BEAT, pad: 'c:12', horn: '1:2 5:2 8!:6 7:2 | 6:4 4:6 .:2 | 3:2 5:2 8:4 10:4 | 9:8 .:4 | 8:6 6:2 3:4 | 7:6 5:2 2:4 | 4:4 6:4 4:4 | 2:8 .:4' }, fill: { snare: 'rollFill' } },
    reprise: { chords: THEME_CHORDS, play: { ...WALTZ_BEAT, horn: 'theme', lowHorn: 'guide', chime: '.:20 4:2 7:2 | 8:12 | .:4 3:2 5:2 8:4 | .:48' } },
    ending: { chords: 'IV VII I I', barCount: 8, play: { harp: 'arpeggio arpeggio arpeggio 1:0.5 5:0.5 10:11', bass: '1:10 .:2', chime: '6:8 4:4 | 4:8 2:4 | 3:12 | .:12 | 8:8 6:4 | 7:8 4:4 | 5:12 | .:12' } },
  },
  form: 'intro theme echo minor minorReprise calmBreak/intenseBreak climax reprise ending',
  stingers: {
    clear: { horn: '1:2 5:2 8!:8', chime: '.:4 1 3 5 8:5' },
    death: { horn: '5:2 4:2 1_:6', drum: '.:4 x!' },
  },
};
