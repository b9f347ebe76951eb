import type { Song } from '../../../../../engine/audio/music/song.ts';
import { DRUM_PATTERNS, DRUMS, INSTRUMENTS } from '../instruments.ts';

const BASE_BEAT = { kick: 'fourOnTheFloor', openHat: 'offbeatEighths', hat: 'x_ x . x_', bass: 'offbeat' };
const FULL_BEAT = { ...BASE_BEAT, clap: 'backbeat', ride: 'x:4', crash: 'once' };

/**
 * Acid techno. The motif touches the Phrygian second above a repeated note. The form is one crescendo in three keys,
 * each higher than the last, with a two-bar stop between them.
 */
// biome-ignore format: one section per line
export const song: Song = {
  title: 'Live Wire',
  bpm: 138,
  key: 'E phrygian',
  parts: {
    ...DRUMS,
    bass: { instrument: INSTRUMENTS.sawBass, octave: 2, followsChords: true, gain: 0.85, releaseSeconds: 0.03 },
    acid: { instrument: INSTRUMENTS.acid, octave: 3, followsChords: true, gain: 1.2, delay: 0.25, releaseSeconds: 0.03 },
    stab: { instrument: INSTRUMENTS.stab, octave: 4, minIntensity: 0.5, gain: 0.8, pan: 0.3, delay: 0.4 },
    pad: { instrument: INSTRUMENTS.pad, octave: 3, releaseSeconds: 0.5 },
    lead: { instrument: INSTRUMENTS.squareLead, octave: 4, gain: 1.1, delay: 0.35 },
  },
  patterns: {
    ...DRUM_PATTERNS,
    riff: [
      '1! 1_ . 1 ~2 . 1! . v5 ~1 . 1_ 5!/3! ~1 . v7',
      '1! . ~8 1_ . 5 1! . ~2 1 . v7 1! . 3/5 ~1',
      '1! 8 . 1_ 1 . ~3! 1 . 1_ 5 . 2!/8! ~1 v5 .',
    ],
    riffVariation: ['1! . 8 ~5 1_ . 3/2', '8! ~1 . 1_ 3 ~5 . 1 2/8'],
    motif: '8! . 8 9 8:2 5:2 .:2 7:2 8:4',
    theme: [
      'motif | .:8 5 . 5 6 5:2 3:2 | 9! . 9 10 9:2 6:2 .:2 4:2 6:4 | ~5:8 .:8',
      'motif | .:8 8 . 8 7 5:2 8:2 | 11! . 11 10 9:2 6:2 .:2 9:2 11:4 | ~10:4 8:4 .:8',
    ],
    answer: [
      'motif | .:8 10 . 10 11 10:2 8:2 | 7! . 7 8 7:2 4:2 .:2 9:2 7:4 | 6:4 4:4 2:4 .:4',
      'motif | .:4 12 . 12 13 12:2 10:2 8:4 | 9! . 9 10 9:2 7:2 .:2 4:2 7:4 | 9:4 6:4 ~9:4 .:4',
    ],
    bridge: '4:4 6:4 8:6 6:2 | 11:8 .:8 | 3:4 5:4 7:6 5:2 | 10:8 .:8 | 6:4 8:4 10:6 8:2 | 13:4 12:4 10:4 .:4 | 11:8 9:8 | .:16',
    offbeat: ['.:2 1!:2', '.:2 1! 1 .:2 1!:2 .:2 1! 1 . 1 8!:2'],
  },
  sections: {
    intro: { chords: 'i', barCount: 4, play: { kick: 'fourOnTheFloor', hat: 'ticks', acid: 'riff', crash: 'once' }, sweep: { acid: [400, 5000] }, fill: { clap: 'snareFill' } },
    theme: { chords: 'i i II i i i vii II', play: { ...FULL_BEAT, acid: '1! .:2 1 .:2 v5 ~1', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
    solo: { chords: 'i i i i i i i II', barCount: 16, play: { ...BASE_BEAT, clap: '.:12 x:4', acid: 'riff', stab: '.:14 c .:17' }, sweep: { acid: [350, 9000] }, fill: { kick: 'kickFill' } },
    intenseBreak: { chords: 'i i i II i i vii vii', barCount: 16, play: { ...FULL_BEAT, acid: 'riffVariation', stab: 'c .:2 c .:12', lead: '.:64 motif .:16 motif<1 .:16' }, sweep: { acid: [700, 9000] }, fill: { tom: 'tomFill' } },
    stop: { chords: 'i II', play: { crash: 'once', acid: 'riffVariation', tom: '1:3 1_:3 1_:10' }, sweep: { acid: [500, 12000] }, fill: { snare: 'snareFill' } },
    secondRiff: { key: 'G phrygian', chords: 'i i i II', play: { ...BASE_BEAT, acid: 'riff', stab: '.:6 c .:9' }, sweep: { acid: [500, 6000] }, fill: { kick: 'kickFill' } },
    secondTheme: { key: 'G phrygian', chords: 'i i II i i i vii II', play: { ...FULL_BEAT, acid: 'riffVariation', lead: 'theme answer' }, fill: { kick: 'kickStop' } },
    thirdRiff: { key: 'A phrygian', chords: 'i i i II', play: { ...FULL_BEAT, acid: 'riff', riser: '.:32 x ...' }, sweep: { acid: [500, 9000] }, fill: { tom: 'tomFill' } },
    bridge: { key: 'A phrygian', chords: 'iv iv III III VI VI II II', play: { ...FULL_BEAT, bass: '. 1 1! 1', pad: 'c:32', lead: 'bridge' }, fill: { kick: 'kickStop', snare: 'snareFill' } },
    peak: { key: 'A phrygian', chords: 'i i II i i i vii II', barCount: 16, play: { ...FULL_BEAT, acid: 'riff', stab: '.:6 c .:9', lead: 'theme answer' }, fill: { snare: 'snareFill' } },
    ending: { chords: 'iv III II II', play: { crash: 'once', hat: 'ticks', acid: 'riffVariation', pad: 'c:16 c:16 c:32' }, sweep: { acid: [8000, 500] }, fill: { tom: 'tomFill' } },
  },
  form: 'intro theme solo/intenseBreak stop secondRiff secondTheme stop thirdRiff bridge peak ending',
  stingers: {
    clear: { lead: '5 6 5 8 9 8 ~12!:6', crash: 'x' },
    death: { lead: '5:2 3:2 2:2 ~1:6', tom: '5:2 3:2 1:2' },
  },
};
