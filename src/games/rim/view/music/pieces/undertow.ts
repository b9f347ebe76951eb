import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'shuffle', bass: 'bounce' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'offbeatEighths', crash: 'once' };

/**
 * Swing rhythm with dub chords. The motif ascends to the Dorian sixth and resolves to the fifth. The form is a song
 * followed by its dub version, which mutes parts and has no build-up.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Undertow',
  bpm: 128,
  key: 'D dorian',
  swing: 0.18,
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, releaseSeconds: 0.04 },
    stab: { instrument: INSTRUMENTS.stab, octave: 4, gain: 0.8, pan: -0.2, delay: 0.8 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.6 },
    pluck: { instrument: INSTRUMENTS.pluck, octave: 3, followsChords: true, minIntensity: 0.45, pan: 0.35, delay: 0.3 },
    lead: { instrument: INSTRUMENTS.fmLead, octave: 5, delay: 0.45, releaseSeconds: 0.15 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    shuffle: '. x_ . x . x_? . x_',
    bounce: [
      '.:2 1!:2 .:3 1 .:2 1!:2 . v7 1 5/8',
      '1!:3 . .:2 1 3 5!:2 . 3 1:2 v7/v5 .',
      '. 1 1!:2 .:2 5:2 . 1 1!:2 .:2 v5:2/3:2',
    ],
    dub: ['.:6 c .:9 | .:3 c .:6 c? .:5', '.:2 c .:7 c .:5 | .:2 c .:2 c? .:8 c .'],
    arpeggio: ['1 .:2 5 .:2 8 .:2 7/5', '. 8 .:2 5 . 3 . 5/1 .'],
    motif: '.:2 1:2 3:2 6!:4 5:6',
    theme: [
      'motif | .:2 3:2 5:2 7:4 ~8:4 .:2 | 6:6 4:2 6:4 8:4 | ~6:4 .:12',
      'motif | .:2 8:2 7:2 5:4 3:4 .:2 | .:2 4:2 6:2 9!:4 8:6 | 6:2 4:4 .:10',
    ],
    answer: [
      'motif | .:2 3:2 5:2 9!:4 8:6 | 7:6 5:2 3:4 5:4 | 4:3 2:3 v7:2 2:4 .:4',
      'motif | .:2 7:2 8:2 10!:4 ~8:6 | .:2 10:2 9:2 7:4 5:6 | 7:3 4:3 2:6 .:4',
    ],
    bridge: '10:6 9:2 7:8 | .:8 5:2 7:2 10:4 | 9:6 8:2 7:8 | .:16 | 8:6 7:2 6:8 | .:8 4:2 6:2 8:4 | 7:6 9:2 5:8 | .:16',
    solo: [
      '.:2 8 7 8:2 5:2 . 7 5 4 3:2 .:2 | .:4 3 4 5:2 7:2 ~8:4 .:2 | .:2 9 8 6:2 4:2 . 6 8 6 4:2 .:2 | 6:6 .:10',
      '5:3 7:3 8:2 .:2 10 9 8:2 .:2 | 7 8 7 5 3:4 .:8 | 4:3 6:3 8:2 .:2 9 8 6:2 .:2 | 4:2 ~6:4 .:10',
    ],
    bassMelody: '1!:2 3:2 5:2 6!:4 5:4 .:2 | .:2 1!:2 . 1 v7:2 1:4 .:4',
  },
  sections: {
    intro: { chords: 'i7', barCount: 4, play: { ...BASE_BEAT, stab: 'dub', crash: 'once' }, sweep: { stab: [500, 6000] }, fill: { tom: 'tomFill' } },
    theme: { chords: 'i7 i7 IV IV i7 i7 III VII', play: { ...FULL_BEAT, stab: 'dub', lead: 'theme answer' }, fill: { kick: 'kickFill' } },
    bridge: { chords: 'III III VII VII IV IV v v', play: { ...FULL_BEAT, pad: 'c:32', pluck: 'arpeggio', lead: 'bridge' }, fill: { kick: 'kickStop' } },
    dropOut: { chords: 'i7 v7', play: { stab: 'c! .:15', hat: 'shuffle', pad: 'c:16' }, fill: { tom: 'tomFill' } },
    dub: { chords: 'i7 i7 i7 v7', barCount: 8, play: { ...BASE_BEAT, stab: 'dub', tom: '.:7 1 .:3 3? .:4', lead: '.:32 motif .:16' }, sweep: { stab: [6000, 700] } },
    intenseBreak: { chords: 'i7 i7 IV IV', barCount: 8, play: { ...FULL_BEAT, pluck: '1! 5 8 1 5! 10 1 8', stab: '.:2 c .:3 c .:9', lead: 'motif .:16 motif>3 .:16' }, fill: { snare: 'snareFill' } },
    bassSolo: { chords: 'i7', barCount: 4, play: { kick: 'x!:10 x:6', clap: '.:8 x:8', hat: 'shuffle', bass: 'bassMelody', stab: '.:30 c .' }, fill: { snare: 'snareFill' } },
    solo: { key: 'F dorian', chords: 'i7 i7 IV IV', barCount: 8, play: { ...FULL_BEAT, stab: 'dub', pluck: 'arpeggio', lead: 'solo' }, fill: { kick: 'kickStop' } },
    halfTime: { chords: 'i7 i7 IV IV i7 i7 III VII', play: { kick: 'x!:16', clap: '.:8 x:8', hat: 'shuffle', crash: 'once', bass: '1!:6 .:4 1:2 5:2 .:2', pad: 'c:32*3 c:16*2', stab: 'dub', lead: 'motif .:48 answer' }, sweep: { lead: [900, 5000] } },
    ending: { chords: 'III III VII VII IV IV v7 v7', play: { ...BASE_BEAT, stab: 'dub', pluck: 'arpeggio' }, fill: { snare: 'snareFill' } },
  },
  form: 'intro theme bridge theme dropOut dub/intenseBreak bassSolo solo dropOut halfTime ending',
  stingers: {
    clear: { lead: '1 3 6 5 8 10 ~12!:6', crash: 'x' },
    death: { lead: '6:2 5:2 3:2 ~1:6', tom: '5:2 3:2 1:2' },
  },
};
