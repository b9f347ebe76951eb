import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const GALLOP_BEAT = { kick: 'x!:4 x:2 x_:2 x!:4 x_?:4', snare: '.:4 x!:8 x!:3 x_?', hat: 'x:2 x_ x_', bass: 'gallop' };
const THEME_CHORDS = 'i i VII VII VI VI V* V*';
const CHORUS_CHORDS = 'III VII i VI iv VI VII V*';

/** Gallop rhythm, with the march in the bass. The motif is a fast, truncated ascending scale. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Tempest',
  bpm: 156,
  key: 'C minor',
  gainDb: 0.4,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.03 },
    timpani: { instrument: INSTRUMENTS.timpani, octave: 2, releaseSeconds: 0.6 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.3 },
    rain: { instrument: INSTRUMENTS.staccato, octave: 4, gain: 0.5, followsChords: true, pan: -0.35, delay: 0.15 },
    trumpet: { instrument: INSTRUMENTS.trumpet, octave: 4, pan: 0.1, delay: 0.2 },
    flute: { instrument: INSTRUMENTS.flute, octave: 5, gain: 0.8, pan: 0.3, delay: 0.3 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    gallop: ['1!:2 1_ 1_ 1:2 1_ 1_ 1!:2 1_ 1_ 5:2/8:2 1_ 1_', '1!:2 1_ 1_ 5:2 1_ 1_ 8!:2 5_ 5_ 3:2/5:2 5_ 1_'],
    downpour: ['8! 5_ 3_ 1_ 5 3_ 1_ 3_?', '1! 3_ 5_ 8_ 10 8_ 5_ 3_?', '8! 3_ 5_ 1_ 8 5_ 10_ 5_?'],
    thunder: '1_:0.5*8 1:0.5*8 1!:8 .:16',
    gust: '1 2 3 4 5!:4 8!:6 .:2',
    theme: 'gust | 7:2 8:2 5:4 3:6/10:6 .:2 | gust<1 | 6:2 7:2 4:4 2:6/9:6 .:2 | gust<2 | 5:2 6:2 8:4 10!:8 | 9:6 #7:2 5:4 2:4 | 5!:10/9!:10 .:6',
    chorus: [
      '10!:6 9:2 10:4 12:4 | 11:6 9:2 7:8 | 8!:6 7:2 8:4 10:4/12:4 | 10:4 8:4 6:8 | 11!:6 10:2 8:4 6:4 | 8:6 10:2 13!:8/10!:8 | 11:4 9:4 7:4 9:4 | #7:4 9:4 12!:6 .:2',
      '12!:6 10:2 7:4 10:4 | 9:6 11:2 7:8 | 10!:6 9:2 8:4 5:4 | 6:4 8:4 10:8 | 13!:6 11:2 8:4 11:4 | 10:6 8:2 6!:8 | 7:4 9:4 11:4 9:4 | 12:4 9:4 #7!:6 .:2',
    ],
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { rain: 'downpour', timpani: 'thunder', bass: '1:16' }, fill: { snare: 'snareFill' } },
    theme: { chords: THEME_CHORDS, play: { ...GALLOP_BEAT, crash: 'once', trumpet: 'theme', rain: '.:8 c:2 .:2 c_:2 c_?:2' }, fill: { tom: 'tomFill' } },
    squall: { chords: THEME_CHORDS, play: { ...GALLOP_BEAT, rain: 'downpour', flute: 'theme', strings: 'c:32' }, fill: { snare: 'snareFill' } },
    chorus: { chords: CHORUS_CHORDS, play: { ...GALLOP_BEAT, crash: 'x!:64', kick: 'x!:4', strings: 'c:16', trumpet: 'chorus' }, fill: { tom: 'tomFill' } },
    eye: { key: 'Eb major', chords: 'I I IV IV vi vi V V', play: { strings: 'c:32', bass: '1:16', hat: 'x_:4', flute: '3:8 5:8 | 8:4 7:4 6:4 5:4 | 6:12/4:12 .:20 | 3:8 6:8 | 8:4 7:4 6:4 5:4 | 5:12/2:12 .:20' }, fill: { snare: 'snareFill' } },
    thunderhead: { chords: 'i i i i iv iv V* V*', play: { ...GALLOP_BEAT, snare: '.:8 x!:8', timpani: 'thunder', rain: 'downpour', trumpet: '8!:8 7:8 | 6:8 5:6 .:2 | .:32 | 11!:8 10:8 | 9:8 8:6 .:2 | #7:14 .:18' }, fill: { snare: 'snareFill' } },
    transposedChorus: { key: 'D minor', chords: CHORUS_CHORDS, play: { ...GALLOP_BEAT, crash: 'x!:64', rain: 'downpour', trumpet: 'chorus', strings: 'c:16' }, fill: { tom: 'tomFill' } },
  },
  form: 'intro theme squall chorus thunderhead eye/squall theme chorus eye thunderhead squall transposedChorus',
  stingers: {
    clear: { trumpet: '1 2 3 4 5:2 8!:8', crash: '.:6 x!' },
    boss: { trumpet: '8!:4 7:4 6:4 5!:8', timpani: '1_:0.5*16 1!:8' },
    death: { trumpet: '5 4 3 2 ~1_:8', timpani: '1!:8 v5_:8' },
  },
};
