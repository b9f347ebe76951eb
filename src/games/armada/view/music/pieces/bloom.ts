import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const SWAY_BEAT = {
  kick: 'x!:5 x_ x:6',
  snare: '.:3 x:6 x:2 x_?',
  hat: 'x:2 x_',
  bass: '1!:3 .:2 5 8:3/5:3 5:2 3_/1_',
  harp: 'arpeggio',
};
const THEME_CHORDS = 'I II I II vi iii II II';
const SHADE_CHORDS = 'i i VI VI iv iv V* V*';

/** 12/8 meter with a raised fourth. The minor sections add the march as an accompaniment to the same motif. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Bloom',
  bpm: 108,
  key: 'F lydian',
  stepsPerBeat: 3,
  delaySteps: 2,
  gainDb: 1,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, releaseSeconds: 0.06 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.4 },
    harp: { instrument: INSTRUMENTS.pizzicato, octave: 3, gain: 0.8, followsChords: true, pan: -0.35, delay: 0.15, releaseSeconds: 0.3 },
    flute: { instrument: INSTRUMENTS.flute, octave: 4, gain: 1.2, delay: 0.25, releaseSeconds: 0.15 },
    reed: { instrument: INSTRUMENTS.reed, octave: 4, pan: 0.25, delay: 0.2 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 5, gain: 0.6, pan: 0.35, delay: 0.35, releaseSeconds: 0.5 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    arpeggio: [
      '1! 5_ 8_ 10 8_ 5_ 3 5_ 8_ 12/10 10_ 8_?',
      '8! 5_ 3_ 1 5_ 8_ 10 8_ 5_ 3/8 5_ 8_?',
      '1! 8_ 5_ 10 5_ 8_ 12 8_ 10_ 8/5 5_ 3_?',
    ],
    tripletFill: 'x:3 x:2 x_ x x_ x_ x! x x',
    motif: '3:2 4 5!:3 8:2 7 5:3',
    theme: 'motif | 4:3 6:3 9:5/6:5 . | 3:2 4 5!:3 10:2 9 8:3 | 9:3 6:3 4:5/11:5 . | 8!:2 7 6:3 10:3 8:3 | 7:2 6 5:3 3:5/7:5 . | 4:2 5 6:3 9:3 11:3 | 9:9 .:3',
    shade: 'motif | 3:3 2:3 1:5/5:5 . | 6:2 7 8!:3 10:2 9 8:3 | 6:9 .:3 | 4:2 5 6!:3 8:2 7 6:3 | 4:9/8:9 .:3 | 5:2 6 5:3 #7:3 9:3 | 5:9 .:3',
  },
  sections: {
    intro: { chords: 'I II', play: { harp: 'arpeggio', celesta: '3:2 4 5:9 .:12' } },
    theme: { chords: THEME_CHORDS, play: { ...SWAY_BEAT, crash: 'once', flute: 'theme' }, fill: { snare: 'tripletFill' } },
    duet: { chords: THEME_CHORDS, play: { ...SWAY_BEAT, strings: 'c:12', reed: 'theme', celesta: '.:18 4 6 9:4 .:18 2 4 6:4' } },
    shade: { key: 'D minor', chords: SHADE_CHORDS, play: { ...SWAY_BEAT, harp: '.:2 c .:2 c_', reed: 'shade', strings: '8:6 7:6 6:6 5:6 | 6:12 3:12 | 8:6 7:6 6:6 4:6 | 5:24' }, fill: { snare: 'tripletFill' } },
    pollen: { chords: 'I I V V vi vi II II', play: { harp: 'arpeggio', bass: '1:12', hat: 'x_:3', strings: 'c:24', celesta: '8:3 7:3 6:3 5:3 | 3:6/5:6 .:6 | 9:3 8:3 7:3 5:3 | 2:6/7:6 .:6 | 10:3 9:3 8:3 6:3 | 3:6/8:6 .:6 | 6:3 4:3 2:6 | .:12' } },
    thorns: { key: 'D minor', chords: SHADE_CHORDS, play: { ...SWAY_BEAT, crash: 'once', tom: '1!:2 1 5:3', flute: 'shade', reed: 'shade' }, fill: { snare: 'tripletFill' } },
    transposedTheme: { key: 'G lydian', chords: THEME_CHORDS, play: { ...SWAY_BEAT, crash: 'once', strings: 'c:12', flute: 'theme', celesta: 'theme' }, fill: { snare: 'tripletFill' } },
  },
  form: 'intro theme duet shade pollen/thorns theme thorns pollen transposedTheme',
  stingers: {
    clear: { flute: '3 4 5 8 10 12!:6', celesta: '.:5 8+12:6' },
    boss: { reed: '8!:3 7:3 6:3 5!:6', tom: '1!:3 1:3 1:3 1!' },
    death: { flute: '5:2 4 3:3 ~1_:6', tom: '5:3 3:3 1' },
  },
};
