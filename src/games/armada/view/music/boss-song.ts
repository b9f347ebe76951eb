import type { Song } from '../../../../engine/audio/music/song.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from './instruments.ts';

const RHYTHM_SECTION_PATTERNS = {
  kick: 'x!:3 x:3 x:2 x!:4 x:2 x_?:2',
  snare: '.:4 x!:4',
  hat: 'x:2 x_:2',
  bass: 'ostinato',
};
const THEME_CHORDS = 'i i VI V* i i iv,bII* V*';

/** Per-boss parameters of `createBossSong`. `key` and `transposedKey` are minor. */
interface BossTheme extends Pick<Song, 'title' | 'bpm' | 'key' | 'gainDb'> {
  transposedKey: Song['key'];
  leadInstrument: Sound;
  /** One bar, which `melody` quotes. */
  motif: string;
  /** Eight bars over `THEME_CHORDS`. */
  melody: string;
  /** The variants of one bar of the bass. */
  ostinato: string[];
}

/**
 * All boss songs share the form and a counter-theme, whose string part plays the march motif at four times its rate.
 */
// biome-ignore format: one section per line
export const createBossSong = ({ transposedKey, leadInstrument, motif, melody, ostinato, ...header }: BossTheme): Song => ({
  ...header,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.03 },
    timpani: { instrument: INSTRUMENTS.timpani, octave: 2, releaseSeconds: 0.6 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.3 },
    staccato: { instrument: INSTRUMENTS.staccato, octave: 3, gain: 0.7, pan: -0.35, delay: 0.12 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, gain: 1.2, pan: 0.25 },
    lead: { instrument: leadInstrument, octave: 4, delay: 0.2 },
    trumpet: { instrument: INSTRUMENTS.trumpet, octave: 4, pan: 0.1, delay: 0.25 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    ostinato,
    run: '8! 7_ 6_ 5_',
    hits: ['c!:2 . c:2 . c:2 .:8', 'c!:2 .:2 c:2 . c:2 . c:2 .:4'],
    motif,
    theme: melody,
    counterTheme: [
      '3:6 6:2 8!:8 | 9:6 8:2 7:4 4:4/9:4 | 5:6 7:2 10!:8/12!:8 | 9:4 8:8/10:8 .:4 | 4:6 6:2 8!:4 11:4/13:4 | 10:6 9:2 8:4 6:4/10:4 | 9!:3 8:3 9:10 | #7:8 .:8',
      '10!:6 8:2 6:8 | 7:6 9:2 11:4 9:4 | 10:6 7:2 12!:8 | 10:4 9:4 8:4 .:4 | 11!:6 8:2 6:4 8:4 | 13:6 10:2 8:4 10:4 | 8!:3 9:3 12:10 | 9:4 #7:4 .:8',
    ],
    counterBass: ['1!:2 1_:2 5:2 1_:2', '1!:3 5:3 8:2', '1!:2 5_:2 8:2 5_:2'],
  },
  sections: {
    intro: { chords: 'i', barCount: 2, play: { staccato: 'run', timpani: '1!:3 1:3 1:2 v5!:8', crash: 'once' }, fill: { snare: 'snareFill' } },
    theme: { chords: THEME_CHORDS, play: { ...RHYTHM_SECTION_PATTERNS, crash: 'once', lead: 'theme', staccato: '.:16 .:8 run run .:16 hits .:16 .:8 run run c:3*2 c:2 c:3*2 c:2 hits' }, fill: { tom: 'tomFill' } },
    octaves: { chords: THEME_CHORDS, play: { ...RHYTHM_SECTION_PATTERNS, trumpet: 'theme', horn: 'theme', timpani: '1!:3 1:3 1:42 v5!:3 v5:3 v5:10' }, fill: { snare: 'snareFill' } },
    counterTheme: { chords: 'VI VII III i iv VI Vsus4 V*', play: { ...RHYTHM_SECTION_PATTERNS, crash: 'x!:64', kick: 'x!:4', bass: 'counterBass', strings: 'c:16', trumpet: 'counterTheme' }, fill: { snare: 'snareFill' } },
    breakdown: { chords: 'i', barCount: 8, play: { kick: 'x!:16', snare: '.:8 x!:8', timpani: '1!:6 1:6 v5:4', horn: '8!:8 7:8 | 6:8 5:6 .:2 | 8!:8 7:8 | 6:8 b5:6 .:2', lead: '.:64 10!:8 9:8 | 8:8 7:6 .:2 | 10!:8 9:8 | 8:14 .:2' }, fill: { tom: 'tomFill' } },
    development: { chords: 'i i iv iv VI VI V* V*', play: { ...RHYTHM_SECTION_PATTERNS, staccato: 'run*8 run>3*8 run<2*8 5! 4_ 3_ 2_ 5! 4_ 3_ 2_ 5! 4_ 3_ 2_ 5! 4_ 3_ 2_ hits', trumpet: '8!:2 . 8:2 . 10!:6 .:20 8!:2 . 8:2 . 11!:6 .:20 10!:2 . 10:2 . 13!:6 .:20 12!:2 . 12:2 . 12!:14 .:12' }, fill: { snare: 'snareFill' } },
    transposedTheme: { key: transposedKey, chords: THEME_CHORDS, play: { ...RHYTHM_SECTION_PATTERNS, crash: 'once', lead: 'theme', horn: '.:16 8:4 7:4 6:4 5:4 | 6:16 | 5:12 .:20 8:4 7:4 6:4 5:4 | 4:8 6:8 | #7:10 .:6' }, fill: { tom: 'tomFill' } },
    transposedCounterTheme: { key: transposedKey, chords: 'VI VII III i iv VI Vsus4 V*', play: { ...RHYTHM_SECTION_PATTERNS, crash: 'x!:64', kick: 'x!:4', bass: 'counterBass', staccato: 'c:3 c:3 c:2', lead: 'counterTheme', horn: '6:16 7:16 7:16 5:16 6:16 3:16 5:16 5:8 .:8' }, fill: { snare: 'snareFill' } },
    interlude: { chords: 'VI VI iv iv bII* bII* V* V*', play: { strings: 'c:32', bass: '1:3 1_:3 1_:10', hat: 'x_:2', timpani: '.:96 v5_:2*8 v5*16', trumpet: '.:16 1_:3 1_:3 6_:10 .:16 1_:3 1_:3 4_:10 .:16 4_:3 4_:3 b9_:10 9:16 .:16' }, fill: { snare: 'snareFill' } },
  },
  form: 'intro theme octaves counterTheme breakdown development transposedTheme transposedCounterTheme interlude octaves counterTheme',
  stingers: {
    clear: { trumpet: '5:2 6:2 7:2 8!:10', horn: '3:2 4:2 5:2 5+8:10', timpani: 'v5:2*3 1!:8', crash: '.:6 x!' },
    boss: { horn: 'motif', timpani: '1!:3 1:3 1!:10' },
    death: { horn: 'b5:3 4:3 3:2 1_:8', timpani: '1!:8 v5_:8' },
  },
});
