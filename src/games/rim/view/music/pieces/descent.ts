import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'ticks', bass: 'rolling' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:2 x_:2', crash: 'once' };

/** The motif falls from the octave in a 3-3-2 rhythm, and its answer rises again. Club form: breakdown, build, peak. */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Descent',
  bpm: 132,
  key: 'A minor',
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.sawBass, octave: 1, followsChords: true, releaseSeconds: 0.03 },
    acid: { instrument: INSTRUMENTS.acid, octave: 2, followsChords: true, minIntensity: 0.35, pan: 0.25, delay: 0.2 },
    stab: { instrument: INSTRUMENTS.stab, octave: 3, pan: -0.25, delay: 0.45 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.5 },
    lead: { instrument: INSTRUMENTS.sawLead, octave: 4, delay: 0.35 },
    bell: { instrument: INSTRUMENTS.bell, octave: 4, delay: 0.55, releaseSeconds: 0.6 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    rolling: [
      '.:2 1! 1 .:2 1! 1 .:2 1! 1 . 1 8/5 1',
      '. 1 8! 1 . 1 5! 1 . 1 8! 1 .:2 5 8/7',
      '.:2 1! . 8 . 1! 1 .:2 1! . 5 1 . 8/3',
    ],
    acidLine: ['1! . 8 1_ . 5 ~8 . 1 3? . ~5', '8! ~5 . 1 1_ 3 . ~5 8? .', '1! 1_ ~3 . 5 . 10! ~8 . 5? 1_ . 8 .'],
    chop: ['.:3 c .:2 c .:9 | .:3 c .:2 c .:4 c? .:4', '.:2 c .:7 c .:2 c .:2 | .:2 c .:4 c .:6 c? .'],
    motif: '8!:3 5:3 3:2 5:3 7:3 5:2',
    theme: [
      'motif | 3:6 2:2 1:4 .:4 | 8!:3 6:3 3:2 6:3 8:3 9:2 | ~9:6 7:2 4:4 .:4',
      'motif | 3:3 5:3 3:2 2:2 1:2 .:4 | 10!:3 8:3 6:2 8:3 6:3 3:2 | 4:3 7:3 ~9:6 .:4',
    ],
    answer: [
      'motif | 3:3 4:3 5:2 8:4 .:4 | 10!:3 8:3 6:2 9:3 7:3 4:2/9:2 | ~8:10 .:6',
      'motif | 10:3 9:3 8:2 12:4 .:4 | 13!:3 10:3 8:2 11:3 9:3 7:2 | ~8:6 5:2 8:4 .:4',
    ],
    bridge: [
      '4:6 6:2 8:8 | .:4 8:2 9:2 8:4 6:4 | 5:6 3:2 1:8 | .:12 3:2 5:2 | 6:6 8:2 10:8 | .:4 10:2 9:2 8:4 6:4 | 5:6 #7:2 9:8 | .:16',
      '8:3 6:3 4:10 | .:4 4:2 6:2 8:4 11:4 | 10:3 8:3 5:10 | .:16 | 10:3 8:3 6:10 | .:4 6:2 8:2 10:4 13:4 | 12:6 9:2 #7:8 | .:16',
    ],
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { ...BASE_BEAT, stab: 'chop' }, sweep: { bass: [200, 2000] }, fill: { snare: 'snareFill' } },
    theme: { chords: 'i i VI VII i i VI,VII i', play: { ...FULL_BEAT, lead: 'theme answer', stab: 'chop' }, fill: { kick: 'kickFill' } },
    groove: { chords: 'i i i VII', barCount: 8, play: { ...BASE_BEAT, stab: 'chop', acid: 'acidLine', bell: '.:16 motif .:32' }, fill: { tom: 'tomFill' } },
    intenseGroove: { chords: 'i i III VII', barCount: 8, play: { ...FULL_BEAT, acid: 'acidLine', lead: 'motif .:16 motif>2 .:16' }, sweep: { acid: [500, 6000] }, fill: { snare: 'snareFill' } },
    bridge: { chords: 'iv iv i i VI VI V* V*', play: { ...FULL_BEAT, bass: '.:2 1!:2', pad: 'c:32', lead: 'bridge' }, fill: { kick: 'kickStop', tom: 'tomFill' } },
    breakdown: { chords: 'i i VI VII i i VI,VII i', play: { crash: 'once', pad: 'c:32 c:16*2 c:32 c:8*2 c:16', bell: 'theme answer', hat: 'offbeatEighths' } },
    build: { chords: 'VI VI VI VI VII VII VII VII', play: { kick: 'fourOnTheFloor', snare: 'roll', riser: 'rise', bass: '.:2 1:2', stab: 'c:3 c:3 c:2', acid: 'acidLine' }, sweep: { stab: [400, 8000] }, fill: { kick: 'kickStop', bass: '...' } },
    peak: { key: 'B minor', chords: 'i i VI VII i i VI,VII i', barCount: 16, play: { ...FULL_BEAT, lead: 'theme answer', pad: 'c:32 c:16*2 c:32 c:8*2 c:16', acid: 'acidLine' }, fill: { snare: 'snareFill' } },
    ending: { chords: 'VII VII VI VI iv iv V* V*', play: { ...BASE_BEAT, stab: 'chop', bell: 'motif<1 .:16 motif<2 .:80' }, sweep: { stab: [6000, 600] }, fill: { kick: 'kickStop', snare: 'snareFill' } },
  },
  form: 'intro theme groove/intenseGroove bridge theme breakdown build peak ending',
  stingers: {
    clear: { lead: '1 3 5 8 5 8 10 ~12!:5', crash: 'x' },
    death: { bell: '8:2 5:2 3:2 1:6', tom: '5:2 3:2 1:2' },
  },
};
