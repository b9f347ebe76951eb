import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const GALLOP_BEAT = { kick: 'x!:3 x:2 x_?', snare: '.:3 x!:3 .:3 x!:2 x_?', hat: 'x x_ x_', bass: 'gallop' };
const THEME_CHORDS = 'i II i vii i II vii,II i';

/** A 12/8 gallop. The motif leans on the Phrygian second, and the march becomes the cadence iv, III, II, I. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Embers',
  bpm: 128,
  key: 'E phrygian',
  stepsPerBeat: 3,
  delaySteps: 2,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.04 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.4 },
    staccato: { instrument: INSTRUMENTS.staccato, octave: 3, followsChords: true, gain: 0.7, pan: -0.35 },
    pizzicato: { instrument: INSTRUMENTS.pizzicato, octave: 3, followsChords: true, pan: 0.35, delay: 0.2, releaseSeconds: 0.25 },
    lead: { instrument: INSTRUMENTS.overdrive, octave: 4, delay: 0.25 },
    trumpet: { instrument: INSTRUMENTS.trumpet, octave: 4, pan: 0.15, delay: 0.25 },
    flute: { instrument: INSTRUMENTS.flute, octave: 4, pan: -0.15, delay: 0.35, releaseSeconds: 0.2 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    gallop: ['1!:2 1_ 1:2 1_ 1!:2 1_ 5:2/8:2 1_', '1!:2 1_ 5:2 1_ 8!:2 5_ 3:2/1:2 5_'],
    // Two groups of three steps, then three groups of two.
    hemiola: ['1+5!:3 1+5:3 1+5+8!:2 1+5:2 1+5:2', '1+5!:2 1+5:2 1+5:2 3+8!:3 1+5:3'],
    arpeggio: ['1 5_ 8_ 10/12 8_ 5_/3_', '8 5_ 3_ 1/5 5_ 10_/8_'],
    tripletFill: '8! 8_ 8 5! 5_ 5 3! 3_ 3 1! 1 1',
    motif: '5:2 6 5:3 8!:5 9 | 9:2 8 6:6 .:3',
    theme: 'motif | 5:2 6 5:3 3:2/8:2 4/7 5:3 | 4:2 3 2:6/4:6 .:3 | 5:2 6 5:3 10!:5 11/12 | 11:2 10 9:3 8:2/11:2 7/9 6:3 | 7:2 6 4:3 6:2 4 2:3 | 1:6 .:6',
    cadence: '11!:6 8:2 10 11:3 | 10!:6 7:2 9 10:3 | 9!:3 8:2 9 6:3 9:3 | 8!:8 .:4 | 11!:2 12 13:3 11:2 10 8:3 | 10!:2 11 12:3 10:2 9 7:3 | 9:2 8 6:3 4:2 #3 2:3 | #3:3 1:5 .:4',
    aria: '.:3 3:3 6:3 8:3 | 10:9 9:3/8:3 | 9:6 7:3/11:3 4:3/9:3 | 5:8/7:8 .:4 | .:3 4:3 6:3 8:3 | 11:6 10:3/13:3 8:3/11:3 | 9:9 8:2 6 | 8:6 .:6',
  },
  sections: {
    intro: { chords: 'i II', barCount: 4, play: { staccato: 'hemiola', tom: '1!:3 1:3 5:2 3:2 1:2', flute: '.:24 motif' }, fill: { tom: 'tripletFill' } },
    theme: { chords: THEME_CHORDS, play: { ...GALLOP_BEAT, crash: 'once', staccato: 'hemiola', lead: 'theme' }, fill: { tom: 'tripletFill' } },
    duet: { chords: THEME_CHORDS, play: { ...GALLOP_BEAT, pizzicato: 'arpeggio', flute: 'theme', trumpet: '.:21 6 8 9 | 10:6 .:6 | .:6 9:2 7 6:3 | 5:6 .:30 | .:6 5 6 7 8:2 10' } },
    cadence: { chords: 'iv III II I*', barCount: 8, play: { ...GALLOP_BEAT, crash: 'x!:48', bass: '1!:3 1:3 1!:2 5:2 1:2', strings: 'c:12', trumpet: 'cadence' }, fill: { snare: 'x!:2 x!:2 x!:2 x x_ x_ x x! x!' } },
    calmBreak: { chords: 'i i II II i i vii II', play: { pizzicato: '1:2 5_ 8:3 .:2 10_? 5:3', bass: '1:9 .:15', tom: '1:9 1_:3', flute: '5:4 6:2 5:6 | 8:9 .:3 | 9:4 8:2 6:6 | .:12 | 5:4 6:2 5:6 | 3:9 .:3 | 4:4 3:2 2:6 | .:12' } },
    intenseBreak: { chords: 'i i II II III III II II', play: { ...GALLOP_BEAT, kick: 'x!:3', staccato: '1 5_ 8_', lead: '5:2 6 5:3 8!:6 | 8 7 5 7 5 4 5:3 .:3 | 6:2 7 6:3 9!:6 | 9 8 6 8 6 5 6:3 .:3 | 7:2 8 7:3 10!:6 | 10 9 7 12 11 10 12:3 .:3 | 13!:2 11:2 9:2 11!:2 9:2 8:2 | 9:6 .:6' }, fill: { tom: 'tripletFill' } },
    aria: { chords: 'VI VI vii III iv iv II II', play: { bass: '1:6 5_:6', strings: 'c:24 c:12 c:12 c:24 c:24', pizzicato: 'arpeggio', flute: 'aria', hat: '.:3 x_:3' } },
    ariaReprise: { chords: 'VI VI vii III iv iv II II', play: { ...GALLOP_BEAT, crash: 'once', staccato: 'hemiola', trumpet: 'aria' }, fill: { tom: 'tripletFill' } },
    transposedTheme: { key: 'A phrygian', chords: THEME_CHORDS, play: { ...GALLOP_BEAT, crash: 'once', bass: 'gallop<7', staccato: 'hemiola', lead: 'theme' }, fill: { tom: 'tripletFill' } },
  },
  form: 'intro theme duet cadence calmBreak/intenseBreak aria ariaReprise theme transposedTheme cadence',
  stingers: {
    clear: { trumpet: '5 6 5 8:2 9 8!:6', strings: '.:6 1+#3+5!:6' },
    boss: { lead: '4+8!:3 3+7:3 2+6:3 1+5!:6', tom: '4!:3 3:3 2:3 1!' },
    death: { lead: '5:2 4 2:3 ~1_:5', tom: '5:3 3:3 1' },
  },
};
