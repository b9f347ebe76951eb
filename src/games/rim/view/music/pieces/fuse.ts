import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BREAK_BEAT = { kick: 'broken', snare: 'breakSnare', hat: 'x:2', bass: 'bassRiff' };
const FULL_BEAT = {
  kick: 'fourOnTheFloor',
  clap: 'backbeat',
  openHat: 'offbeatEighths',
  hat: 'ticks',
  ride: 'x:2',
  crash: 'once',
  bass: '.:2 1!:2 .:2 1:2 .:2 1!:2 . 1 ~5:2',
};

/**
 * Alternates a breakbeat with a straight kick, and major with minor. The motif ascends by glissando to the flat
 * seventh. The form consists of short sections, with a drum break and two drops.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Fuse',
  bpm: 142,
  key: 'F mixolydian',
  swing: 0.08,
  parts: {
    ...DRUMS,
    snare: { ...DRUMS.snare, gain: 1.3 },
    bass: { instrument: INSTRUMENTS.reeseBass, octave: 2, followsChords: true, releaseSeconds: 0.05 },
    stab: { instrument: INSTRUMENTS.stab, octave: 3, gain: 1.1, pan: -0.2, delay: 0.35 },
    pluck: { instrument: INSTRUMENTS.pluck, octave: 4, followsChords: true, minIntensity: 0.5, gain: 0.5, pan: 0.4, delay: 0.5 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.5 },
    lead: { instrument: INSTRUMENTS.fmLead, octave: 4, gain: 1.1, delay: 0.35 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    broken: 'x!:6 x:4 x!:6 | x!:3 x:7 x!:3 x?:3',
    breakSnare: '.:4 x!:3 x_:2 x_?:3 x!:3 x_?',
    bassRiff: [
      '1!:6 . 1:3 .:2 ~5:2/~8:2 ~1:2',
      '1!:3 1:3 ~8:2 .:2 1:3 ~v7:3/~3:3',
      '1!:4 .:2 ~5:2 ~1:3 . 3:2/8:2 ~1:2',
    ],
    rave: ['c!:2 . c:2 .:3 c:2 . c:2 .:3', '.:2 c!:2 . c:2 . c:2 . c:2 . c .'],
    arpeggio: ['.:8 5/3 8 10/12 8 .:4', '.:6 12 10 8 . 5/3 8 .:4'],
    motif: '3:2 ~5:4 .:2 6 5 3:2 7!:4',
    pickup: '.:4 6:2 5:2 4:2',
    theme: [
      'motif | ~8:6 .:10/pickup | 2:2 ~4:4 .:2 5 4 2:2 7!:4 | ~6:6/~8:6 .:10/pickup',
      'motif | ~10:4 8:4 .:8 | 9:2 ~7:4 .:2 8 7 4:2 9!:4 | ~8:6 .:10/pickup',
    ],
    answer: 'motif | ~8:4 10:2/12:2 9:2/10:2 8:4 .:4 | 9:3 7:3 5:2 7:3/9:3 5:3/7:3 2:2/5:2 | 4:6 6:2 ~8:4 .:4',
    bridge: [
      '.:4 9:4 11:4 9:4 | 13:10 .:6 | .:4 8:4 11:4 8:4 | 13:6 11:4 .:6 | .:4 8:4 10:4 8:4 | 13:10 .:6 | 11:6 9:6 7:4 | 9:8 .:8',
      '13:6 11:6 9:4 | 6:10 .:6 | 11:6 8:6 6:4 | 8:6 4:4 .:6 | 10:6 8:6 6:4 | 10:10 .:6 | 7:6 9:6 11:4 | 14:8 .:8',
    ],
    wobble: ['1!:2 ~8:2 ~1:2 . 1 3!:3 ~1:3 v7:2', '1!:3 ~3:3 ~1:2 . 8 ~5:2 1!:2 .:2'],
  },
  sections: {
    intro: { chords: 'I I VII IV', play: { ...BREAK_BEAT, stab: 'rave', crash: 'once' }, sweep: { stab: [500, 7000] }, fill: { snare: 'snareFill' } },
    theme: { chords: 'I I VII IV I I v IV', play: { ...FULL_BEAT, stab: '.:16 rave', pluck: '.:16 arpeggio', lead: 'theme answer' }, fill: { kick: 'kickFill' } },
    drumBreak: { chords: 'I', barCount: 2, play: { kick: 'broken', snare: 'breakSnare', hat: 'x:2', stab: 'c!:2 .:30' }, fill: { tom: 'tomFill' } },
    riser: { chords: 'VII VII', play: { snare: 'x_:2*8', riser: 'x ...', bass: '1:16', stab: 'c:2 .' }, sweep: { stab: [400, 9000] }, fill: { snare: 'x*8 x!:0.5*8 .:4', bass: '...' } },
    drop: { key: 'F minor', chords: 'i i VI VII', play: { ...BREAK_BEAT, crash: 'once', ride: 'x:2', bass: 'wobble', pluck: 'arpeggio', stab: '.:16 rave' }, fill: { snare: 'snareFill' } },
    calmBreak: { chords: 'I I v v', barCount: 8, play: { ...BREAK_BEAT, pad: 'c:32', lead: '.:32 motif<3 .:16' }, sweep: { bass: [250, 2000] }, fill: { tom: 'tomFill' } },
    intenseBreak: { chords: 'I I VII VII IV IV v v', play: { ...BREAK_BEAT, ride: 'x:2', crash: 'once', stab: 'rave', pluck: '1 5 8 10/12 8 5' }, fill: { snare: 'snareFill' } },
    minorTheme: { key: 'F minor', chords: 'i i VII iv i i v iv', play: { ...BREAK_BEAT, crash: 'once', pad: 'c:16', lead: 'theme answer' }, fill: { tom: 'tomFill' } },
    bridge: { chords: 'ii ii IV IV vi vi VII VII', play: { ...FULL_BEAT, pad: 'c:32', lead: 'bridge' }, fill: { kick: 'kickStop' } },
    breakdown: { key: 'F minor', chords: 'VI VI III III iv iv VII VII', play: { pad: 'c:32', lead: 'motif<2 .:16 motif .:16 motif>1 .:48', hat: 'offbeatEighths' } },
    secondDrop: { key: 'G minor', chords: 'i i VI VII', barCount: 8, play: { ...FULL_BEAT, snare: 'breakSnare', bass: 'wobble', stab: 'rave', lead: '.:64 motif .:16 motif<2 .:16' }, fill: { kick: 'kickStop' } },
    transposedTheme: { key: 'G mixolydian', chords: 'I I VII IV I I v IV', play: { ...FULL_BEAT, snare: 'breakSnare', stab: 'rave', pluck: '.:16 arpeggio', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
  },
  form: 'intro theme drumBreak riser drop calmBreak/intenseBreak minorTheme drumBreak bridge breakdown riser secondDrop transposedTheme drop',
  stingers: {
    clear: { lead: '3 ~5 8 7 8 10 ~12!:6', crash: 'x' },
    death: { lead: '7:2 ~5:2 4:2 ~1:6', tom: '5:2 3:2 1:2' },
  },
};
