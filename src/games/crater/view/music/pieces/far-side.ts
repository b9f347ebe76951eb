import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const ACCOMPANIMENT_PATTERNS = {
  bass: '1:14 .:2',
  harp: 'arpeggio',
  shaker: '.:4 x_:2 x_?:2',
  block: '.:14 5_?:2',
  drum: 'x:3 x_:13',
  snare: '.:8 x_:6 x_?:2',
};
const THEME_CHORDS = 'I II I II vi iii V II';

/** For the moon and caverns. The motif rises a major seventh and descends to the Lydian fourth. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Far Side',
  bpm: 76,
  key: 'Eb lydian',
  gainDb: 4.2,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.5 },
    harp: { instrument: INSTRUMENTS.harp, octave: 3, followsChords: true, gain: 0.75, pan: -0.3, delay: 0.4, releaseSeconds: 0.5 },
    pulse: { instrument: INSTRUMENTS.marimba, octave: 5, followsChords: true, minIntensity: 0.5, gain: 0.45, pan: 0.4, delay: 0.3 },
    chime: { instrument: INSTRUMENTS.chime, octave: 5, pan: 0.15, delay: 0.5, releaseSeconds: 1.2 },
    baritone: { instrument: INSTRUMENTS.baritone, octave: 4, gain: 0.8, delay: 0.5, releaseSeconds: 0.5 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 1.2 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    arpeggio: ['1:3 5_:3 8:3 10_:3 5_:2 8_?:2', '1:3 8_:3 5:3 12_:3 10_:2 5_?:2', '8:3 5_:3 10:2 1_:3 5_:3 3_?:2'],
    pedalNote: ['1:2 . 1_ .:2 5_?:2', '. 5:2 1_ .:2 1_ 8_?'],
    motif: '.:2 1:2 7!:8 5:4 | 6:3 4:9 .:4',
    theme: 'motif | .:2 1:2 7:6 8:2 5:4 | 2:10 .:6 | .:2 3:2 8!:8 6:4 | 7:3 5:5 3:4 .:4 | 2:6 5:2 7:4 6:4 | 4:10 .:6',
    counterTheme: '5:8 8:4 7:4 | 3:12 .:4 | 4:8 8:4 6:4 | 5:12 .:4 | 6:6 8:2 10:8 | 9:6 7:2 4:8 | 5:6 4:2 3:4 1:4 | 2:10 .:6',
  },
  sections: {
    intro: { chords: 'I II', play: { harp: 'arpeggio', pad: 'c:16' } },
    theme: { chords: THEME_CHORDS, play: { ...ACCOMPANIMENT_PATTERNS, chime: 'theme', pad: 'c_:16' } },
    lowTheme: { chords: THEME_CHORDS, play: { ...ACCOMPANIMENT_PATTERNS, baritone: 'theme', pulse: 'pedalNote', chime: '.:48 | .:8 6:3 4:3 2:2 | .:48 | .:8 2:3 6:3 9:2' }, fill: { drum: 'drumFill' } },
    counterTheme: { key: 'C minor', chords: 'i VI iv i VI VII III VII', play: { ...ACCOMPANIMENT_PATTERNS, harp: '1:0.5 5:0.5 10:15', pad: 'c:16', baritone: 'counterTheme', pulse: 'pedalNote' }, fill: { snare: 'snareFill' } },
    interlude: { chords: 'I I II II', play: { pad: 'c:32', chime: '.:4 7_?:3 5_:3 3_?:6 | .:6 5_:4/9_:4 .:6 | .:4 6_?:3 4_:3 2_?:6 | .:16' } },
    transition: { chords: 'I I II II', play: { ...ACCOMPANIMENT_PATTERNS, bass: '1:3 1_:3 5:2', drum: 'x!:3 x:3 x_:2', harp: '12 10_ 8_ 5_', pulse: 'pedalNote', baritone: '1:2 7!:10 .:20 2:2 8!:10 .:20' }, fill: { snare: 'snareFill' } },
    climax: { key: 'G lydian', chords: 'I II I II', play: { ...ACCOMPANIMENT_PATTERNS, pad: 'c:16', baritone: 'motif | .:2 3:2 9!:8 7:4 | 6:12 .:4' } },
    reprise: { chords: THEME_CHORDS, play: { ...ACCOMPANIMENT_PATTERNS, chime: 'theme', baritone: '3_:16 | .:8 2_:8 | 3_:16 | .:4 4_:4 6_:8 | 6_:14 .:2 | .:8 7_:8 | 5_:14 .:2 | .:4 6_:12' } },
    ending: { chords: 'vi V I I', play: { harp: '1:3 5_:3 10:10', pad: 'c:16 c:16 c:32', chime: '3:12 .:4 | 2:12 .:4 | v5:16 | .:16' } },
  },
  form: 'intro theme lowTheme counterTheme interlude/transition climax reprise ending',
  stingers: {
    clear: { chime: '1 5 7 9:5', harp: '1 5 8 10:5' },
    death: { baritone: '7:2 5 ~1_:5', drum: '.:3 x!' },
  },
};
