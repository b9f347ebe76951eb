import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = {
  bass: 'bassLine',
  guitar: 'picking',
  shaker: 'x_:2 x x_',
  block: '.:4 x:3 3_ .:4 x:2 3_?:2',
  drum: 'x!:6 x_:2 x:8',
  snare: '.:4 x:2 x_ x_',
};
const THEME_CHORDS = 'i IV i v III VII IV,v i';

/** For hills and canyons. The motif leaps to the ninth and settles on the Dorian sixth. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Sundown',
  bpm: 86,
  key: 'E dorian',
  gainDb: 2.2,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.15 },
    guitar: { instrument: INSTRUMENTS.guitar, octave: 3, followsChords: true, gain: 0.7, pan: -0.3, delay: 0.12, releaseSeconds: 0.5 },
    baritone: { instrument: INSTRUMENTS.baritone, octave: 3, pan: 0.15, delay: 0.4, releaseSeconds: 0.3 },
    harmonica: { instrument: INSTRUMENTS.harmonica, octave: 4, gain: 1.3, pan: 0.1, delay: 0.3, releaseSeconds: 0.2 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, minIntensity: 0.5, gain: 0.6, pan: 0.35, releaseSeconds: 0.25 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.9 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    bassLine: ['1:6 1_:2 1:4 5_:3 .', '1:4 5_:2 .:2 8:3 5_ 1:3 .'],
    picking: [
      '1:2 5_:2 8:2 10_:2 1:2 8_:2 10:2 5_:2/8_:2',
      '1:2 8_:2 5:2 10_:2 8:2 5_:2 12:2 10_:2/8_:2',
      '8:2 5_:2 10:2 5_:2 1:2 5_:2 8:2 3_:2/10_:2',
    ],
    strum: '1:0.5 5:0.5 8:0.5 10:14.5',
    gallop: '8+10+12_:2 8_ 8_',
    motif: '5:6 7 5 ~9!:8 | .:2 8:2 7:2 8:2 6:6 .:2',
    theme: 'motif | 5:6 3 4 5:4 8:4 | 7:3 5 2:8 .:4 | 3:6 5 7 ~10!:8 | .:2 9:2 8:2 9:2 7:4 4:4 | 6:6 4:2 5:4 2:4 | 1:8 .:8',
    bridge: '.:4 8:2 10:2 10!:6 9:2 | 9:4 7:8 .:4 | .:4 7:2 10:2 12!:6 11:2 | 10:3 9 8:8 .:4 | .:4 8:2 10:2 11!:6 10:2 | 8:4 6:8 .:4 | 5:6 8:2 9:8 | #7:8 .:8',
    guide: '3:16 4:16 5:16 7:16 5:16 4:16 4:8 2:8 3:12 .:4',
    replyA: '.:4 5:2 4 3 1:3 v7 ~1:4',
    replyB: '.:2 1:2 3:2 ~4:2 5:3 3 1:4',
    replyC: '.:4 8:3 7 5:2 3:2 ~5:4',
  },
  sections: {
    intro: { chords: 'i IV', play: { guitar: '1:0.5 5:0.5 8:15', pad: '1+5:32', baritone: '.:8 5:2 7 5 ~9:4 | 8:4 6:8 .:4' } },
    theme: { chords: THEME_CHORDS, play: { ...BASE_BEAT, harmonica: 'theme' }, fill: { drum: 'drumFill' } },
    lowTheme: { chords: THEME_CHORDS, play: { ...BASE_BEAT, guitar: '.:4 5+8+12_:4', baritone: 'theme', harmonica: '.:48 | .:8 9:2 7:2 5:4 | .:48 | .:4 5:2 7:2 8:8' }, fill: { snare: 'snareFill' } },
    bridge: { key: 'E minor', chords: 'VI VII III i iv VI Vsus4 V*', play: { ...BASE_BEAT, guitar: 'strum', pad: 'c:16', harmonica: 'bridge' }, fill: { snare: 'snareFill' } },
    calmBreak: { chords: 'i i IV i', barCount: 8, play: { guitar: 'strum .:16', bass: '1:12 .:20', block: 'x_:4 3_:4', baritone: '.:16 replyA/replyB 6:3 5 4:8 .:4 replyB/replyC' } },
    intenseBreak: { chords: 'i i IV i', barCount: 8, play: { ...BASE_BEAT, guitar: 'gallop', drum: 'x!:4 x:2 x_:2', bass: '1:3 1_ 5:2 1:2', baritone: 'replyC replyA/replyB 6!:3 6 8:4 6:2 5:2 4:4 replyB/replyA' }, fill: { snare: 'snareFill' } },
    major: { key: 'G major', chords: 'I V vi IV I ii IV V', play: { ...BASE_BEAT, harmonica: '3:6 5 3 ~8!:8 | .:2 7:2 6:2 7:2 5:6 .:2 | 3:6 5 3 6:4 8:4 | 9:3 8 6:8 .:4 | 5:6 8 9 ~10!:8 | .:2 9:2 8:2 9:2 6:6 .:2 | 4:6 6:2 8:4 6:4 | 5:8 .:8', horn: '5:16 5:16 6:16 4:16 3:16 4:16 6:16 7:12 .:4' }, fill: { drum: 'drumFill' } },
    reprise: { chords: THEME_CHORDS, play: { ...BASE_BEAT, harmonica: 'theme', horn: 'guide', baritone: '.:112 replyA/replyC' } },
    ending: { chords: 'III IV i i', play: { guitar: 'strum', pad: 'c:16 c:16 c:32', bass: '1:14 .:2', baritone: '7:6 5:2 3:8 | 4:6 6:2 ~8:8 | 5:14 .:2 | .:16' } },
  },
  form: 'intro theme lowTheme bridge calmBreak/intenseBreak major reprise ending',
  stingers: {
    clear: { harmonica: '5 7 5 ~9:3 8!:6', baritone: '.:6 1+5+8:6' },
    death: { baritone: '5:2 4 3 ~1:6', drum: '.:4 x!' },
  },
};
