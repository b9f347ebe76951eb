import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const MARCH_BEAT = { kick: 'bassPulse', snare: 'cadence', hat: '.:2 x:2', bass: 'walkingBass' };
const THEME_PATTERNS = { ...MARCH_BEAT, crash: 'once', pizzicato: 'arpeggio' };
const THEME_CHORDS = 'i,iv i VI,iv VII i,iv III iv Vsus4,V*';
const ANSWER_CHORDS = 'i,iv i VI,iv VII i,VI iv i,V* i';

/** The fleet's four descending notes, first alone, then in sequence, then as the opening of a 16-bar theme. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Deep',
  bpm: 112,
  key: 'D minor',
  gainDb: 1,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true },
    timpani: { instrument: INSTRUMENTS.timpani, octave: 2, releaseSeconds: 0.8 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.4 },
    pizzicato: { instrument: INSTRUMENTS.pizzicato, octave: 3, followsChords: true, pan: -0.35, delay: 0.15, releaseSeconds: 0.2 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, pan: 0.3, delay: 0.12, releaseSeconds: 0.15 },
    lead: { instrument: INSTRUMENTS.trumpet, octave: 4, delay: 0.2 },
    flute: { instrument: INSTRUMENTS.flute, octave: 5, pan: 0.15, delay: 0.25, releaseSeconds: 0.15 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 4, pan: -0.15, delay: 0.45, releaseSeconds: 0.6 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    bassPulse: 'x!:8 x:6 x_?:2',
    cadence: '.:4 x!:3 x_ x:2 x_ x_ x!:2 x_?:2',
    walkingBass: ['1!:3 .:4 1_ 1:3 .:5', '1!:3 .:3 5:2 1:3 .:3 v5_:2'],
    arpeggio: [
      '.:2 5:2 8:2/10:2 5:2 .:2 5:2 8:2/10:2 5:2/3:2',
      '8:2 5:2 3:2 5:2 10:2/8:2 5:2 3:2 .:2',
      '.:2 3:2 5:2 8:2 .:2 10:2/12:2 8:2 5:2',
    ],
    march: '8!:4 7:4 6:4 5:4',
    doubleTime: '8!:2 7:2 6:2 5:2',
    call: '.:2 v5 v5 1:3 2 3:6 .:2',
    opening: '8!:4 7:4 6:4 5:3 4 | 5!:6 1:2 1:4 .:4 | 10!:4 9:4 8:4 6:3 8 | 9!:6 7:2 4:4 .:4',
    theme: 'opening | 8!:4 7:4 6:4 5:3 6 | 7:6 10:2 12!:6 .:2 | 11!:4 10:3 9 8:4 6:4 | 5:6 9:2 #7:4 .:4',
    answer: 'opening | 12!:4 11:4 10:4 9:3 8 | 11!:6 8:2 6:4 .:2 8:2 | 10:4 8:3 10 9:4 #7:4 | 8!:10 .:6',
    counter: '3:8 4:8 | .:4 3:3 4 5:4 7:4 | 8:8 4:8 | .:4 4:3 5 7:4 9:4 | 8:8 6:8 | 4:4 6:4 8:8 | 5:16 | .:4 5:3 4 3:4 1:4',
    trio: [
      'v5:6 v6:2 1:4 3:4 | 2:12/5:12 .:4 | v6:6 1:2 3:4 6:4 | 5:10/7:10 .:2 3:2 5:2 | 6:4 5:4 4:4 3:4 | 3:6 1:2 v5:4 .:4 | v6:4 2:4 4:6 3:2 | 2:6 v7:2 .:8',
      '1:6 2:2 3:4 5:4 | 5:6 4:2 2:4 .:4 | 3:6 2:2 1:4 3:4 | 7:10 .:2 5:2 3:2 | 4:4 6:4 8:4 6:4 | 5:6 3:2 1:4 .:4 | 2:4 4:4 6:6 4:2 | 5:6 2:2 .:8',
    ],
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { pizzicato: 'march march doubleTime doubleTime march', timpani: '1!:16 1:12 v5:4', strings: '1:32', celesta: '.:32 .:16 march' }, fill: { snare: 'snareFill' } },
    sequence: { chords: 'i i VII VII VI VI V* V*', play: { ...MARCH_BEAT, strings: 'c:32', celesta: 'march .:16 march<1 .:16 march<2 .:16 march<3 .:16', horn: '.:16 call>7 .:16 call>6 .:16 call>5 .:16 .:2 2 2 5:3 #7 9:6 .:2' }, fill: { snare: 'snareFill' } },
    theme: { chords: THEME_CHORDS, play: { ...THEME_PATTERNS, lead: 'theme' }, fill: { tom: 'tomFill' } },
    answer: { chords: ANSWER_CHORDS, play: { ...THEME_PATTERNS, lead: 'answer', strings: 'c:8 c:8 c:16 c:8 c:8 c:16', timpani: '1!:16 .:80 1:8 v5:4 v5:4 1!:16' } },
    trio: { key: 'F major', chords: 'I V vi iii IV I ii V', play: { flute: 'trio', strings: 'c:16', bass: '1:7 . 5_:4 .:4', pizzicato: '1:2 5:2 8:2 10:2 8:2 5:2 8_:2 5_:2', hat: '.:4 x_:4' } },
    trioReprise: { key: 'F major', chords: 'I V vi iii IV I ii V,III*', play: { ...MARCH_BEAT, horn: 'trio>7', flute: '.:16 .:8 doubleTime<3 .:16 .:8 doubleTime<2 .:16 .:8 doubleTime<3 .:16 5:8 3:8', pizzicato: '.:4 1+5:4' }, fill: { snare: 'snareFill' } },
    stretto: { chords: 'i iv VII III VI iidim V* V*', play: { ...MARCH_BEAT, kick: 'x!:4 x:4', bass: '1!:2 1_ 1_ 1:2 5:2', lead: 'doubleTime 3:6 .:2 | .:16 | doubleTime<1 9:6 .:2 | .:16 | doubleTime>2 8:6 .:2 | doubleTime>3 9:6 .:2 | 12!:3 12 12:4 .:8 | .:16', horn: '.:16 | doubleTime>3 6:6 .:2 | .:16 | doubleTime>2 5:6 .:2 | 6:16 | 4:16 | 5:8 #7:8 | 9:12 .:4', timpani: '.:96 v5:2*8 v5_*8 v5*4 v5!*4' }, fill: { snare: 'snareFill' } },
    breakdown: { chords: 'i iv,i iv iv VI iidim Vsus4 V*', play: { strings: 'c:16 c:8*2 c:32 c:16*4', celesta: '8:8 7:8 | 6:8 5:8 | 4:12 8:4 | .:16 | 10:8 9:8 | 6:8 9:8 | 8:16 | #7:8 .:8', pizzicato: '1:4 .:2 5?:2 8:4 .:4', timpani: '1_:3 1:29' }, fill: { snare: 'snareFill' } },
    tutti: { chords: ANSWER_CHORDS, play: { ...MARCH_BEAT, crash: 'x!:64', bass: '1!:3 1_ 5:2 1:2', lead: 'answer', horn: 'counter', flute: '.:16 .:8 doubleTime .:16 .:8 doubleTime<1 .:48 .:8 doubleTime', timpani: '1!:8 4:8 1:12 v5:4 .:32' } },
    coda: { chords: 'VI iv i i', play: { strings: 'c:16 c:16 1+3:32', bass: '1:12 .:4', flute: '3:12 .:4 | 1:8 v6:8 | v5:14 .:2 | .:16', pizzicato: '.:32 march march', kick: 'x:16' } },
  },
  form: 'intro sequence theme answer trio trioReprise breakdown/stretto theme tutti coda',
  stingers: {
    clear: { lead: '5 6 7 . 8!:6', horn: '3 4 5 . 5+8:6', timpani: 'v5:2 v5:2 1!:4' },
    boss: { horn: '1+8!:3 v7+7:3 v6+6:2 v5+5!:8', timpani: '1!:3 1:3 1:2 v5!:8' },
    death: { horn: '8:2 7:2 6:3 5_:6', timpani: '1!:7 v5_:6' },
  },
};
