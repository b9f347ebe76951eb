import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const WALTZ_BEAT = {
  kick: 'x!:12',
  snare: '.:4 x_:4 x_:4',
  hat: 'x:2 x_:2',
  bass: 'waltzBass',
  pizzicato: 'afterbeat',
};
const THEME_CHORDS = 'i i VI III iv i iv V*';
const ANSWER_CHORDS = 'i i VI III iv VI V* i';

/** Waltz meter. The motif descends a fourth and ascends again; the celesta plays the march in triple meter. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'The Glacier',
  bpm: 132,
  key: 'B minor',
  beatsPerBar: 3,
  delaySteps: 6,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.bass, octave: 2, followsChords: true, releaseSeconds: 0.1 },
    strings: { instrument: INSTRUMENTS.strings, octave: 3, releaseSeconds: 0.4 },
    pizzicato: { instrument: INSTRUMENTS.pizzicato, octave: 3, gain: 0.7, followsChords: true, pan: -0.3, releaseSeconds: 0.15 },
    celesta: { instrument: INSTRUMENTS.celesta, octave: 4, pan: 0.25, delay: 0.4, releaseSeconds: 0.6 },
    flute: { instrument: INSTRUMENTS.flute, octave: 4, pan: -0.15, delay: 0.3, releaseSeconds: 0.2 },
    horn: { instrument: INSTRUMENTS.horn, octave: 3, pan: 0.2, releaseSeconds: 0.2 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    waltzFill: 'x:4 x_:2 x_:2 x x x! x',
    snow: '8:3 7_:3 6_:3 5_?:3',
    motif: '8!:6 5:2 6:2 7:2',
    opening: 'motif | 8:4 10:4 9:4/12:4 | 8!:6 6:2 3:4 | 5:8/7:8 .:4',
    theme: 'opening | 6!:6 4:2 5:2 6:2 | 5:4 3:4 1:4/8:4 | 4:4 6:4 8:4 | #7:8 .:4',
    answer: 'opening | 11!:6 8:2 9:2 11:2 | 10:4 8:4 6:4/13:4 | 9:6 5:2 #7:4 | 8!:8 .:4',
    bridge: [
      '3:8 5:4 | 7:8 9:4/4:4 | 8!:6 7:2 6:4 | 5:8 .:4 | 4:8 6:4 | 8:8 10:4/6:4 | 9!:6 8:2 9:4 | 5:8 .:4',
      '7:8 5:4 | 4:8 7:4 | 10!:6 8:2 6:4 | 7:8 .:4 | 8:8 6:4 | 3:4 6:4 10:4 | 8!:6 9:2 8:4 | #7:8 .:4',
    ],
    waltzBass: ['1!:6 .:2 5:4/v5:4', '1!:4 3:4/5:4 v5:2 .:2'],
    afterbeat: ['.:4 c:4 c_:4', '.:2 c_:2 c:4 .:2 c_:2'],
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { celesta: 'snow', strings: 'c:24', bass: '1:12' } },
    theme: { chords: THEME_CHORDS, play: { ...WALTZ_BEAT, crash: 'once', celesta: 'theme' } },
    answer: { chords: ANSWER_CHORDS, play: { ...WALTZ_BEAT, strings: 'c:12', flute: 'answer', celesta: '.:36 snow .:36 snow' }, fill: { snare: 'waltzFill' } },
    bridge: { chords: 'III VII VI III iv VI Vsus4 V*', play: { ...WALTZ_BEAT, pizzicato: '1:2 5:2 8:2 10:2 8:2 5:2/12:2', horn: 'bridge', strings: 'c:12' }, fill: { snare: 'waltzFill' } },
    snowfall: { chords: 'i i iv iv VI VI V* V*', play: { bass: '1:12', strings: 'c:24', hat: 'x_:4', celesta: 'snow*2 snow>3*2 snow<2*2 9:3 #7:3 5:6 .:12' } },
    march: { chords: 'i VII VI V* i VII VI V*', play: { ...WALTZ_BEAT, crash: 'once', tom: '1!:4 1:4 5:4', horn: '8!:12 7:12 6:12 5:12', flute: '.:4 10:4 12:4 | 11:8 9:4 | 10:4 8:4 10:4/13:4 | 9:8 .:4' }, fill: { snare: 'waltzFill' } },
    aurora: { key: 'D major', chords: 'I I vi iii IV I ii V', play: { ...WALTZ_BEAT, snare: '.:12', strings: 'c:12', flute: 'opening | 6!:6 4:2 5:2 6:2 | 5:4 3:4 1:4/8:4 | 4:4 6:4 9:4 | 7:8 .:4' } },
    finale: { chords: ANSWER_CHORDS, play: { ...WALTZ_BEAT, crash: 'once', celesta: 'answer', horn: 'answer', strings: 'c:12' }, fill: { snare: 'waltzFill' } },
  },
  form: 'intro theme answer bridge snowfall/march theme aurora bridge march snowfall answer aurora finale',
  stingers: {
    clear: { celesta: '5:2 8:2 10:2 12!:6', strings: '1+3+5:12' },
    boss: { horn: '8!:3 7:3 6:3 5!:7', tom: '1!:3 1:3 1:3 1!' },
    death: { celesta: '8:3 5:3 3:3 1_:6', strings: '1+3:15' },
  },
};
