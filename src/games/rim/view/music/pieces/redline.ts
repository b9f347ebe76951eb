import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'x x_ . x_', bass: 'gallop' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:2', crash: 'once' };

/**
 * A rock song over a galloping bass: verses, choruses and a solo. The motif repeats one note, then jumps a fourth.
 * The chorus follows the circle of fifths.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Redline',
  bpm: 146,
  key: 'C minor',
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.fmBass, octave: 2, followsChords: true, gain: 0.9, releaseSeconds: 0.02 },
    acid: { instrument: INSTRUMENTS.acid, octave: 3, followsChords: true, minIntensity: 0.35, pan: 0.3, delay: 0.2 },
    stab: { instrument: INSTRUMENTS.stab, octave: 4, pan: -0.3, delay: 0.3 },
    pad: { instrument: INSTRUMENTS.pad, octave: 4, releaseSeconds: 0.4 },
    lead: { instrument: INSTRUMENTS.sawLead, octave: 5, delay: 0.3, releaseSeconds: 0.05 },
    double: { instrument: INSTRUMENTS.squareLead, octave: 4, minIntensity: 0.65, gain: 0.6, pan: -0.4 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    gallop: [
      '. 1 8! 1 . 1 8! 1 . 1 8! 1 . 5 8! 5/7',
      '. 1 1! 8 . 1 1! 5 . 1 1! 8 . 8 5! 3/1',
      '. 8 1! 1 . 5 1! 1 . 8 1! 1 . 3 5! 8/7',
    ],
    riff: ['1 ~8 . 1 5!/3! . 1 ~5 3? .', '8! . 5 ~1 . 3/5 1 . ~8 5? . 1'],
    hits: ['c!:2 .:4 c:2 .:8 | .:16', 'c!:2 . c:2 . c:2 .:8 | .:12 c:2 .:2'],
    motif: '5! 5 . 5 . 5 8!:2 . 7 . 5 7:4',
    theme: [
      'motif | .:4 3:2 4:2 5:4/1:4 .:4 | 7! 7 . 7 . 7 10!:2 . 9 . 7 5:4 | ~6:6 4:6 .:4',
      'motif | .:4 8:2 7:2 5:2 3:2 .:4 | 10! 10 . 10 . 10 12!:2 . 10 . 9 7:4 | ~8:6 6:6 .:4',
    ],
    answer: [
      'motif | .:4 8:2 9:2 10:4 .:4 | 8! 8 . 8 . 8 10!:2 . 9 . 8 6:4 | 9:6 #7:6 .:4',
      'motif | .:4 12:2 10:2 8:4 .:4 | 10! 10 . 10 . 10 8!:2 . 6 . 8 10:4 | 12:6 9:6 .:4',
    ],
    link: ['6:4 .:2 5 4 6:4 8:4 | 7:8 4:4 .:4', '8:4 .:2 6 8 11:4 8:4 | 9:6 7:6 .:4'],
    chorus: 'link link<1 link<2 3:4 2:4 1:8 .:16',
    lickA: '8 7 5 7 8:2 10:2 ~12:4 10 8 7 5',
    lickB: '12! 10 8 12 10 8 12 10 8:2 7:2 ~8:2 .:2',
    lickC: '5:3 ~8:3 10:2 . 9 8 7 5:2 .:2',
    solo: 'lickA/lickB lickB/lickC lickA<1/lickC<1 ~9:8 .:8 lickA<2/lickB<2 lickB<2/lickC<2 9 #7 5 #7 9:2 12:2 9 #7 5 #7 9:4 ~12:8 .:8',
  },
  sections: {
    intro: { chords: 'i i i V*', play: { ...BASE_BEAT, stab: 'hits', crash: 'once' }, fill: { snare: 'snareFill' } },
    verse: { chords: 'i i III iv i i VI V*', play: { ...BASE_BEAT, clap: 'backbeat', acid: 'riff', lead: 'theme answer' }, fill: { kick: 'kickFill' } },
    preChorus: { chords: 'VI VII i i', play: { ...BASE_BEAT, snare: 'x_:4*8 x_:2*8', stab: 'c!:3 c:3 c:2 .:8', double: '6:16 7:16 8:24 .:8' }, sweep: { stab: [900, 9000] }, fill: { snare: 'snareFill' } },
    chorus: { chords: 'iv VII III VI iidim V* i i', play: { ...FULL_BEAT, bass: '.:2 1! 5', pad: 'c:16', lead: 'chorus', double: 'chorus' }, fill: { kick: 'kickStop', tom: 'tomFill' } },
    calmBreak: { chords: 'i i VII VII VI VI VII VII', play: { ...BASE_BEAT, stab: '.:2 c .:2 c .:10', lead: 'motif .:48' }, fill: { tom: 'tomFill' } },
    intenseBreak: { chords: 'i i iv iv VI VI VII VII', play: { ...FULL_BEAT, acid: '1! 1 8 1 5! 1 8 ~10', stab: 'c! .:2 c .:2 c .', double: '.:16 motif .:16 motif>3 .:16 motif>1 .:16 motif>4' }, sweep: { acid: [600, 9000] }, fill: { snare: 'snareFill' } },
    solo: { chords: 'i i VII VII VI VI V* V*', play: { ...FULL_BEAT, stab: 'hits', lead: 'solo' }, fill: { snare: 'snareFill' } },
    quietChorus: { chords: 'iv VII III VI iidim V* i i', play: { crash: 'once', kick: 'x:10 x_:6', clap: '.:8 x:8', bass: '1:8 .:8', pad: 'c:16', lead: 'chorus' }, sweep: { lead: [800, 3000] }, fill: { snare: 'snareFill' } },
    lastChorus: { key: 'D minor', chords: 'iv VII III VI iidim V* i i', play: { ...FULL_BEAT, acid: 'riff', stab: 'hits', lead: 'chorus', double: 'chorus' }, fill: { tom: 'tomFill' } },
    ending: { chords: 'VII VI iv V*', play: { ...BASE_BEAT, acid: 'riff', stab: 'hits' }, fill: { kick: 'kickStop', snare: 'snareFill' } },
  },
  form: 'intro verse preChorus chorus calmBreak/intenseBreak verse preChorus chorus solo quietChorus lastChorus ending',
  stingers: {
    clear: { lead: '5 5 . 5 8 10 ~12!:6', crash: 'x' },
    death: { lead: '5 5 . 5 3:2 ~1:6', tom: '5:2 3:2 1:2' },
  },
};
