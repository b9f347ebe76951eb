import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'ticks', bass: '. 1 1! 1' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:2', crash: 'once' };

/**
 * Long notes over a running arpeggio. The motif leaps an octave and steps down. The form is an arch: after the
 * breakdown, the sections return in reverse order.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Parallax',
  bpm: 140,
  key: 'F# minor',
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.sawBass, octave: 2, followsChords: true, gain: 0.8, releaseSeconds: 0.02 },
    pluck: { instrument: INSTRUMENTS.pluck, octave: 3, followsChords: true, pan: -0.2, delay: 0.45 },
    gate: { instrument: INSTRUMENTS.stab, octave: 3, minIntensity: 0.5, gain: 0.6, pan: 0.3, releaseSeconds: 0.03 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.7 },
    lead: { instrument: INSTRUMENTS.sawLead, octave: 4, delay: 0.5, releaseSeconds: 0.2 },
    bell: { instrument: INSTRUMENTS.bell, octave: 4, delay: 0.6, releaseSeconds: 0.8 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    arpeggio: ['1! 5 8 1_ 5! 10/8 1_ 5', '8! 5 1 5_ 10! 8 5_/3_ 1', '1! 3 5 8_ 12!/10! 8 5_ 3'],
    arpeggioVariation: ['8! 5 3 1 3/8 5', '1! 5 8 10 5/12 8'],
    motif: '3:6 10!:6 9:4',
    theme: [
      'motif | 7:6 9:2 ~11:4 9:4/7:4 | 8:12/10:12 .:4 | .:10 5:2 4:2 2:2',
      'motif | 11:6 9:2 ~7:4 4:4 | 5:6 3:2 ~8:4 .:4 | .:10 8:2 7:2 5:2',
    ],
    answer: [
      'motif | 10:6 12:2 ~10:4 7:4 | 8:6 6:6 4:4 | 7:8 .:8',
      'motif | 12:6 10:2 ~7:4 10:4 | 11:6 8:6 6:4 | 9:4 ~11:4 .:8',
    ],
    bridge: [
      '6:3 6:3 8:6 .:4 | 6:3 5:3 4:6 .:4 | 3:3 3:3 5:6 .:4 | .:16 | 4:3 4:3 6:6 .:4 | 6:3 6:3 8:6 10:4 | 9:12 7:4 | 5:8 .:8',
      '8:3 8:3 11:6 .:4 | 11:3 10:3 8:6 .:4 | 5:3 5:3 8:6 .:4 | .:16 | 9:3 9:3 6:6 .:4 | 10:3 8:3 6:6 8:4 | 7:6 5:6 9:4 | 7:8 .:8',
    ],
  },
  sections: {
    intro: { chords: 'i i i VII', play: { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', pluck: 'arpeggio', crash: 'once' }, sweep: { pluck: [500, 8000] }, fill: { snare: 'snareFill' } },
    verse: { chords: 'VI VII i i VI III iv VII', play: { ...BASE_BEAT, pluck: 'arpeggio', bell: 'theme answer' }, fill: { kick: 'kickFill' } },
    theme: { chords: 'VI VII i i VI III iv VII', play: { ...FULL_BEAT, pluck: 'arpeggio', lead: 'theme answer' }, fill: { tom: 'tomFill' } },
    calmBreak: { chords: 'i i i i iv iv v v', play: { ...BASE_BEAT, pluck: 'arpeggioVariation' }, sweep: { pluck: [6000, 700] }, fill: { clap: 'snareFill' } },
    intenseBreak: { chords: 'i i III III iv iv v v', play: { ...FULL_BEAT, gate: 'c c . c . c c .', bell: '.:16 motif .:16 motif .:16 motif<2 .:16 motif<1' }, fill: { snare: 'snareFill' } },
    bridge: { key: 'A major', chords: 'IV IV I I ii vi V V', play: { ...FULL_BEAT, bass: '.:2 1!:2', pad: 'c:32*2 c:16*2 c:32', lead: 'bridge' }, fill: { kick: 'kickStop' } },
    breakdown: { chords: 'VI VII i i VI III iv VII', play: { crash: 'once', pad: 'c:16', lead: 'theme answer' }, sweep: { lead: [600, 7000] } },
    bellBridge: { key: 'A major', chords: 'IV IV I I ii vi V V', play: { kick: '.:64 fourOnTheFloor*16', hat: 'ticks', riser: 'rise', pad: 'c:32*2 c:16*2 c:32', pluck: 'arpeggioVariation', bell: 'bridge' }, sweep: { pluck: [400, 12000] }, fill: { tom: 'tomFill' } },
    transposedTheme: { key: 'Ab minor', chords: 'VI VII i i VI III iv VII', play: { ...FULL_BEAT, gate: 'c . c c', pluck: '8! .:2 10 .:2 12/5 .', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
  },
  form: 'intro verse theme calmBreak/intenseBreak bridge breakdown bellBridge calmBreak/intenseBreak transposedTheme verse',
  stingers: {
    clear: { lead: '1:2 8 7 8 10 ~12!:6', crash: 'x' },
    death: { bell: '10:3 3:3 1:6', tom: '5:3 3:3 1:2' },
  },
};
