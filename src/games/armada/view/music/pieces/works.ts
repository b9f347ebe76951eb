import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = {
  kick: 'x!:3 x_:3 x:4 x!:3 x_?:3',
  snare: '.:4 x!:4 .:4 x!:3 x_?',
  hat: 'x x_ x_? x_',
  anvil: '.:2 x:5 3_:3 x:4 5_?:2',
  bass: 'bassOstinato',
};
const THEME_CHORDS = 'i i VI v i i iv,v i';

/** The motif repeats the tonic, leaps a seventh and descends through the flat fifth. The bridge's bass is the march. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Works',
  bpm: 104,
  key: 'C minor',
  swing: 0.12,
  gainDb: 0.6,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, releaseSeconds: 0.03 },
    march: { instrument: INSTRUMENTS.bass, octave: 2 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.3 },
    staccato: { instrument: INSTRUMENTS.staccato, octave: 3, gain: 0.7, pan: -0.3, delay: 0.2 },
    gears: { instrument: INSTRUMENTS.pizzicato, octave: 5, followsChords: true, gain: 0.55, pan: -0.45, delay: 0.25 },
    lead: { instrument: INSTRUMENTS.overdrive, octave: 4, delay: 0.2 },
    trumpet: { instrument: INSTRUMENTS.trumpet, octave: 4, pan: 0.2, delay: 0.25 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    bassOstinato: [
      '1!:2 . 1 .:2 8 1_ . 1 1!:2 . 5 8/1 5_',
      '1!:2 8 . 1 1_ . 5 1!:2 . 8 . 1 3/5 1_',
      '1! 1_ . 1 5:2 . 1_ 1!:2 8 . 1 . v5/5 v7_',
    ],
    chordHits: ['.:4 c! .:2 c_ .:4 c:2 .:2', '.:2 c! .:3 c:2 .:3 c_ .:2 c .'],
    // Five steps against the bar's 16, so the accents move.
    arpeggio: ['8 5_ 1_ 5 .', '1 5_ 8_ . 10 8_ .'],
    motif: '1! . 1 .:3 7!:3 . 5:2 b5 4 3:2',
    theme: 'motif | 4:2 3 1:5 .:8 | 1! . 1 .:3 8!:3 . 6:2 5 4 3:2 | 2:3 5:5 .:8 | motif | 4:2 5 ~8:5 .:4 10:2 9:2 | 8!:3 6:3 4:2 7!:3 5:3 2:2 | 3 2 1:6 .:8',
    bridge: '.:2 5:2 8:2 9:2 10!:8 | 9:3 10:3 9:2 7:4 .:4 | .:2 3:2 6:2 8:2 10!:6 11:2 | 9:10 .:6 | .:2 8:2 10:2 11:2 12!:8 | 11:3 12:3 11:2 9:4 7:4 | 10:6 8:2 6:4 8:4 | 9:4 #7:6 .:6',
    replyA: '.:4 8 . 8 . 10!:2 8 7 5:2 .:2',
    replyB: '.:2 12! 11 10:2 8:2 . 7 ~8:4 .:2',
    replyC: '.:6 5 7 8:2 b12 11 10:2 8:2',
  },
  sections: {
    intro: { chords: 'i', barCount: 2, play: { anvil: 'x!:4 x_:2 3:2', bass: 'bassOstinato', gears: 'arpeggio' }, sweep: { bass: [250, 3000] }, fill: { tom: 'tomFill' } },
    theme: { chords: THEME_CHORDS, play: { ...BASE_BEAT, crash: 'once', lead: 'theme', staccato: 'chordHits' }, fill: { tom: 'tomFill' } },
    dialogue: { chords: 'i i iv i', barCount: 8, play: { ...BASE_BEAT, staccato: 'chordHits', lead: 'motif .:16 motif>3 .:16', trumpet: '.:16 replyA/replyB/replyC' }, fill: { snare: 'snareFill' } },
    bridge: { chords: 'i VII VI V*', barCount: 8, play: { kick: 'x!:8 x:6 x_:2', snare: '.:8 x!:8', anvil: '.:4 x:4', march: '8!:6 8:6 8_:4 | 7!:6 7:6 7_:4 | 6!:6 6:6 6_:4 | 5!:6 5:6 5:2 5:2', strings: 'c:16', trumpet: 'bridge' }, fill: { snare: 'snareFill' } },
    calmBreak: { chords: 'i i VI VI iv iv v v', play: { anvil: 'x_:6 3_:6 5_:4', gears: 'arpeggio', strings: 'c:32', bass: '1:3 1_ .:12', lead: '.:16 1_:2 1_:4 7_:10 .:16 1_:2 1_:4 6_:10 .:16 1_:2 1_:4 4_:10 2_:12 .:20' } },
    intenseBreak: { chords: 'i i bII* bII* i i v V*', play: { ...BASE_BEAT, kick: 'x!:4', bass: '1! 1_ 8 1_', gears: 'arpeggio', staccato: 'c!:3 c:3 c:2', lead: '1! . 1 .:3 7!:10 | .:16 | 1! . 1 .:3 6!:4 4:2 b2:4 | .:16 | 5! . 5 .:3 10!:10 | .:16 | 9!:3 9:3 9:2 7:3 7:3 7:2 | 9!:8 .:8' }, sweep: { staccato: [500, 6000] }, fill: { snare: 'snareFill' } },
    transposedTheme: { key: 'Eb minor', chords: THEME_CHORDS, play: { ...BASE_BEAT, crash: 'once', trumpet: 'theme', strings: 'c:32 c:16 c:16 c:32 c:8 c:8 c:16', lead: '.:16 .:8 8:2 7:2 6:2 5:2 .:80 .:8 8:2 7:2 6:2 5:2' } },
    release: { chords: 'III VII VI V*', play: { ...BASE_BEAT, gears: 'arpeggio', strings: 'c:16', trumpet: '10:12 .:4 | 9:12 .:4 | 8:12 .:4 | #7:8 .:8' }, fill: { tom: 'tomFill' } },
    coda: { chords: 'i', barCount: 4, play: { ...BASE_BEAT, gears: 'arpeggio' }, sweep: { bass: [3000, 300] }, fill: { snare: 'snareFill' } },
  },
  form: 'intro theme dialogue bridge calmBreak/intenseBreak transposedTheme release theme bridge coda',
  stingers: {
    clear: { trumpet: '1 . 1 5 7:2 8!:6', anvil: 'x:2 x:4 5!' },
    boss: { lead: '8!:3 7:3 6:2 5!:8', march: '8!:3 7:3 6:2 5!:8', anvil: 'x!:3 x:3 x:2 x!' },
    death: { lead: '5 b5 4:2 3:2 ~1_:6', anvil: '5:2 3:3 1_:4 v5_' },
  },
};
