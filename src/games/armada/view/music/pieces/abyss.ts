import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const PULSE_BEAT = {
  kick: 'x!:6 x:6 x:4 x_?:4',
  snare: '.:12 x!:8',
  hat: 'x:2 x_:2 x_:2 x:2 x_:2 x_:2 x:2 x_:2 x:2 x_:2',
  bass: 'pulse',
};
const THEME_CHORDS = 'i i II i iv iv II i';

/**
 * 5/4 meter, grouped 3+3+2+2 eighths. The motif centers on the flat second; the organ plays the march in augmentation.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Abyss',
  bpm: 126,
  key: 'E phrygian',
  beatsPerBar: 5,
  delaySteps: 6,
  gainDb: 0.9,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, releaseSeconds: 0.08 },
    timpani: { instrument: INSTRUMENTS.timpani, octave: 2, releaseSeconds: 0.6 },
    organ: { instrument: INSTRUMENTS.organ, octave: 3, releaseSeconds: 0.5 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 4, gain: 0.7, followsChords: true, pan: -0.35, delay: 0.45, releaseSeconds: 0.5 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, gain: 1.2, pan: 0.2, releaseSeconds: 0.3 },
    lead: { instrument: INSTRUMENTS.overdrive, octave: 4, gain: 0.85, delay: 0.35 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    pulse: ['1!:4 1_:2 1:4 1_:2 5:4/8:4 1:4/v5:4', '1!:6 5:4 1_:2 8:4/3:4 5:2 1_:2'],
    orbit: [
      '1:2 5_:2 8_:2 3:2 5_:2 10_:2 8:2 5_:2 12:2/10:2 8_?:2',
      '8:2 5_:2 3_:2 10:2 8_:2 5_:2 1:2 5_:2 8:2/12:2 10_?:2',
      '5:2 8_:2 12_:2 10:2 8_:2 3_:2 5:2 1_:2 3:2/8:2 5_?:2',
    ],
    fiveFill: '.:12 8!:2 5:2 1! 1 1:2',
    motif: '8!:6 9:6 8:4 5:4',
    theme: 'motif | 7:6 8:10/10:10 .:4 | 9!:6 11:6 9:4 6:4 | 8:12/5:12 .:8 | 11!:6 13:6 11:4 8:4 | 10:6 11:10/8:10 .:4 | 9:6 6:6 4:4 2:4 | 1:14 .:6',
    march: '8!:20 7:20 6:20 5:20',
  },
  sections: {
    intro: { chords: 'i', barCount: 2, play: { organ: 'c:20', celesta: 'orbit', timpani: '1!:6 1_:34' } },
    theme: { chords: THEME_CHORDS, play: { ...PULSE_BEAT, crash: 'once', horn: 'theme', celesta: 'orbit' }, fill: { tom: 'fiveFill' } },
    answer: { chords: THEME_CHORDS, play: { ...PULSE_BEAT, organ: 'c:20', lead: 'theme' }, fill: { tom: 'fiveFill' } },
    descent: { chords: 'i vii VI i iv III II II', play: { ...PULSE_BEAT, timpani: '1!:6 1:6 1_:28', organ: 'march 4:20 3:20 2:20 2+6:20', celesta: 'orbit', lead: '.:12 10:4 12:4 | 11:12 9:8 | 10:12/13:12 8:8 | 12:14 .:6 | .:12 8:4 11:4 | 10:12 7:8 | 9:12/11:12 6:8 | 9:14 .:6' } },
    weightless: { chords: 'VI VI iv iv II II i i', play: { organ: 'c:20', bass: '1:12 .:8', celesta: '8:6 5_:6 10:4/12:4 .:4', hat: 'x_:6 x_:14' } },
    collapse: { chords: 'i II i II iv III II II', play: { ...PULSE_BEAT, crash: 'x!:80', bass: '1!:2 1_:2 1_:2 1!:2 1_:2 1_:2 5:2 1_:2 8:2/5:2 1_:2', horn: 'motif motif>1 motif motif>1 motif>3 motif>2 motif>1 9:14 .:6', organ: 'c:6 c:6 c:4 c:4' }, fill: { tom: 'fiveFill' } },
    transposedTheme: { key: 'F# phrygian', chords: THEME_CHORDS, play: { ...PULSE_BEAT, crash: 'once', lead: 'theme', horn: 'theme', celesta: 'orbit' }, fill: { tom: 'fiveFill' } },
  },
  form: 'intro theme answer descent weightless/collapse theme collapse transposedTheme',
  stingers: {
    clear: { horn: '5:2 7:2 8!:10', organ: '.:4 1+5+8:10' },
    boss: { horn: '8!:6 7:6 6:4 5!:8', timpani: '1!:6 1:6 1:4 1!:8' },
    death: { horn: '3:4 2:4 ~1_:10', timpani: '1!:8 v5_:8' },
  },
};
