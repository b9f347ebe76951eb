import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = {
  kick: 'x!:4 x_?:4 x:6',
  snare: '.:4 x!:4 .:3 x:2 x_?',
  hat: 'x:2 x_:2 x:2 x_:2 x:2 x_ x_ x_:2',
  bass: 'unevenBass',
};
const THEME_CHORDS = 'i i IV IV III VII i i';
const THEME_PAD = 'c:28 c:28 c:14 c:14 c:28';

/** In 7/8, grouped 2+2+3. The motif starts with a mordent. The bridge quotes the march in the same grouping. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Hive',
  bpm: 244,
  key: 'G dorian',
  beatsPerBar: 7,
  stepsPerBeat: 2,
  delaySteps: 4,
  gainDb: 0.8,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, releaseSeconds: 0.04 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.3 },
    pizzicato: { instrument: INSTRUMENTS.pizzicato, octave: 3, followsChords: true, pan: -0.35, releaseSeconds: 0.15 },
    staccato: { instrument: INSTRUMENTS.staccato, octave: 3, gain: 0.6, pan: 0.35 },
    lead: { instrument: INSTRUMENTS.reed, octave: 4, delay: 0.2 },
    flute: { instrument: INSTRUMENTS.flute, octave: 4, pan: -0.2, delay: 0.25, releaseSeconds: 0.15 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 4, pan: 0.25, delay: 0.35, releaseSeconds: 0.5 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    unevenBass: ['1!:3 . 1:2 v5:2 1!:2 .:2 v5:2/1:2', '1!:2 5:2 1:3 . 8!:2 5:2 3:2/1:2'],
    arpeggio: [
      '1!:2 5:2 8:2 5:2 3!:2 5:2 8_:2/10_:2',
      '8!:2 5:2 3:2 1:2 5!:2 8:2 10_:2/5_:2',
      '1!:2 3:2 5:2 8:2 10!:2 8:2 5_:2/3_:2',
    ],
    chop: ['.:2 c:2 .:2 c_:2 .:2 c:2 c_:2', 'c:2 .:2 c:2 .:2 c:2 c_:2 .:2'],
    sevenFill: 'x!:2 x_ x_ x!:2 x_ x_ x! x_ x x_ x! x',
    motif: '5! 6 5:2 3:2 5:2 8!:3 7:3',
    opening: 'motif | 5:4/8:4 .:4 3:2 4:2 5:2 | 6! 7 6:2 4:2 6:2 9!:3 8:3 | 6:8 .:6',
    theme: 'opening | 7! 8 7:2 5:2 7:2 10!:3 9:3 | 9:4 7:4 4:2 6:2 2:2 | 3:2 2:2 1:8 .:2 | .:14',
    answer: 'opening | 12!:4 10:4 7:2 10:2 12:2 | 11! 12 11:2 9:4 7:3 9:3 | 8!:10 .:4 | .:14',
    bridge: '8!:4 7:4 6:3 5:3 | 6:10 .:4 | 9!:4 8:4 7:3 6:3 | 7:10 .:4 | 11!:4 10:4 9:3 8:3 | 10:4 8:4 6:6 | 5:4 8:4 9:6 | #7:8 .:6',
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { pizzicato: 'arpeggio', tom: '1!:4 1:4 5:6', lead: '.:14 5 6 5:2 .:10 5 6 5:2 3:2 .:22' }, fill: { snare: 'sevenFill' } },
    theme: { chords: THEME_CHORDS, play: { ...BASE_BEAT, crash: 'once', pizzicato: 'arpeggio', lead: 'theme' }, fill: { celesta: '.:4 8 9 8:2 5:2 3:2 2:2' } },
    answer: { chords: THEME_CHORDS, play: { ...BASE_BEAT, staccato: 'chop', lead: 'answer', celesta: '.:42 .:4 11 12 11:2 13:6 .:56' }, fill: { snare: 'sevenFill' } },
    bridge: { key: 'G minor', chords: 'VI VI VII III iv VI Vsus4 V*', play: { ...BASE_BEAT, snare: '.:8 x:6', bass: '1!:8 v5:6', strings: 'c:28 c:14*6', flute: 'bridge' }, fill: { snare: 'sevenFill' } },
    canon: { chords: 'i', barCount: 8, play: { tom: '1!:4 1_:4 5:6', hat: 'x_:2', bass: '1!:4 .:10', celesta: 'motif 5:8 .:20 motif>2 7:8 .:20 motif>4 9:8 .:6', flute: '.:14 motif<2 3:8 .:20 motif 5:8 .:20 motif>2' } },
    intenseBreak: { chords: 'i i III III IV IV v v', play: { ...BASE_BEAT, crash: 'once', bass: '1!:2 1:2 1!:2 1:2 1!:2 v5:2 1:2', staccato: 'chop', lead: 'motif .:14 motif>2 .:14 motif>3 .:14 motif>4 .:14', celesta: '.:14 motif .:14 motif>2 .:14 motif>3 .:14 motif>4' }, fill: { snare: 'sevenFill' } },
    calmBreak: { key: 'Bb lydian', chords: 'I II I II vi iii II II', play: { pizzicato: '1:4 5:4 3:6', bass: '1:8 .:6', hat: 'x_:4 x_:4 x_:6', flute: '3:8 5:6 | 4:4 6:4 2:6 | 3 4 3:2 1:10 | .:14 | 3:8 6:6 | 7:4 5:4 3:6 | 4 5 4:2 2:10 | .:14' } },
    transposedTheme: { key: 'A dorian', chords: THEME_CHORDS, play: { ...BASE_BEAT, crash: 'once', strings: THEME_PAD, lead: 'theme', flute: '.:14 8:8 10:6 | 11:14 | .:4 11 12 11:2 8:6 | .:42 | 8:4 7:4 6:3 5:3' } },
    finale: { key: 'A dorian', chords: THEME_CHORDS, play: { ...BASE_BEAT, staccato: 'chop', lead: 'answer', flute: 'answer<2' }, fill: { snare: 'sevenFill' } },
    coda: { chords: 'ii ii III III IV IV VII VII', play: { ...BASE_BEAT, snare: '.:28', pizzicato: 'arpeggio', celesta: '9:4 8:4 6:6 .:14 10:4 9:4 7:6 .:14 11:4 9:4 8:6 .:42' }, fill: { snare: 'sevenFill' } },
  },
  form: 'intro theme answer bridge canon/intenseBreak theme calmBreak bridge transposedTheme finale coda',
  stingers: {
    clear: { lead: '5 6 5:2 8:2 10:2 12!:6', staccato: '.:8 1+3+5!:4' },
    boss: { lead: '8!:4 7:4 6:3 5!:7', staccato: '1+5!:4 1+5:4 1+5:3 1+5!:4', tom: '1!:4 1:4 1:3 1!' },
    death: { lead: '5 6 5:2 3:2 2:2 ~1_:6', tom: '5:4 3:4 1' },
  },
};
