import { createInstrument } from '../../../../engine/audio/music/instrument.ts';
import type { Part } from '../../../../engine/audio/music/song.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';

// biome-ignore format: one tone per line
export const INSTRUMENTS = {
  sawBass: createInstrument(
    { wave: 'sawtooth', seconds: 1.2, holdSeconds: 0.3, gain: 0.079, lowpassHz: 1500, toLowpassHz: 260, filterSeconds: 0.14, resonance: 4 },
    { wave: 'sine', seconds: 1.2, holdSeconds: 0.3, gain: 0.056 },
  ),
  fmBass: createInstrument(
    { wave: 'sine', seconds: 1, holdSeconds: 0.2, gain: 0.092, fm: { ratio: 1, index: 6, toIndex: 1.2, seconds: 0.16 } },
  ),
  reeseBass: createInstrument(
    { wave: 'sawtooth', seconds: 3, holdSeconds: 1.5, gain: 0.071, detuneCents: 18, lowpassHz: 700, highpassHz: 110 },
    { wave: 'sine', seconds: 3, holdSeconds: 1.5, gain: 0.056 },
  ),
  acid: createInstrument(
    { wave: 'sawtooth', seconds: 0.7, holdSeconds: 0.15, gain: 0.045, lowpassHz: 2800, toLowpassHz: 380, filterSeconds: 0.18, resonance: 13, drive: 2, highpassHz: 130 },
  ),
  pluck: createInstrument(
    { wave: 'square', seconds: 0.45, gain: 0.039, detuneCents: 7, lowpassHz: 4500, toLowpassHz: 600, filterSeconds: 0.16 },
  ),
  stab: createInstrument(
    { wave: 'sawtooth', seconds: 0.5, gain: 0.067, detuneCents: 12, lowpassHz: 3600, toLowpassHz: 500, filterSeconds: 0.2, resonance: 3 },
  ),
  pad: createInstrument(
    { wave: 'sawtooth', seconds: 5, attackSeconds: 0.35, holdSeconds: 3, gain: 0.03, detuneCents: 11, lowpassHz: 700, toLowpassHz: 1900, filterSeconds: 1.6 },
  ),
  sawLead: createInstrument(
    { wave: 'sawtooth', seconds: 3, attackSeconds: 0.006, holdSeconds: 0.5, gain: 0.08, detuneCents: 14, lowpassHz: 6000, toLowpassHz: 2400, filterSeconds: 0.3 },
  ),
  squareLead: createInstrument(
    { wave: 'square', seconds: 3, attackSeconds: 0.008, holdSeconds: 0.5, gain: 0.044, lowpassHz: 4200, toLowpassHz: 2000, filterSeconds: 0.25, vibratoHz: 5.5, vibratoCents: 11 },
  ),
  fmLead: createInstrument(
    { wave: 'sine', seconds: 3, holdSeconds: 0.35, gain: 0.048, fm: { ratio: 2, index: 2.6, toIndex: 0.9, seconds: 0.3 }, vibratoHz: 5, vibratoCents: 8 },
  ),
  bell: createInstrument(
    { wave: 'sine', seconds: 1.8, gain: 0.05, fm: { ratio: 4, index: 1.6, toIndex: 0.1, seconds: 0.5 } },
    { wave: 'triangle', seconds: 1.2, gain: 0.02, detuneCents: 6 },
  ),
} satisfies Record<string, Sound>;

/** The percussion parts of all pieces. */
// biome-ignore format: one tone per line
export const DRUMS = {
  kick: { sidechain: 0.55, instrument: { tones: [
    { wave: 'sine', hz: 170, toHz: 48, glideSeconds: 0.07, seconds: 0.3, holdSeconds: 0.06, gain: 0.16, drive: 1.5 },
    { wave: 'triangle', hz: 900, toHz: 120, seconds: 0.02, gain: 0.056 },
  ] } },
  clap: { delay: 0.08, instrument: { tones: [
    { wave: 'noise', hz: 1300, seconds: 0.02, gain: 0.27 },
    { wave: 'noise', hz: 1700, seconds: 0.02, gain: 0.27, delaySeconds: 0.011 },
    { wave: 'noise', hz: 1500, seconds: 0.22, gain: 0.35, delaySeconds: 0.022 },
  ] } },
  snare: { pan: 0.1, instrument: { tones: [
    { wave: 'noise', hz: 3200, seconds: 0.16, gain: 0.18 },
    { wave: 'triangle', hz: 260, toHz: 170, seconds: 0.1, gain: 0.12 },
  ] } },
  hat: { pan: -0.3, minIntensity: 0.3, instrument: { tones: [{ wave: 'noise', highpassHz: 8000, seconds: 0.05, gain: 0.095 }] } },
  openHat: { pan: 0.25, instrument: { tones: [{ wave: 'noise', hz: 9000, highpassHz: 6000, seconds: 0.22, gain: 0.11 }] } },
  ride: { pan: 0.4, minIntensity: 0.65, instrument: { tones: [
    { wave: 'sine', hz: 3100, fm: { ratio: 1.41, index: 3 }, highpassHz: 5500, seconds: 0.4, gain: 0.018 },
  ] } },
  tom: { pan: -0.2, delay: 0.15, instrument: { tones: [{ wave: 'sine', hz: 190, toHz: 110, glideSeconds: 0.1, seconds: 0.25, gain: 0.14 }] } },
  crash: { delay: 0.3, instrument: { tones: [{ wave: 'noise', highpassHz: 3800, lowpassHz: 14000, toLowpassHz: 5000, seconds: 2, gain: 0.053 }] } },
  riser: { delay: 0.3, instrument: { tones: [{ wave: 'noise', hz: 400, toHz: 8000, seconds: 3.4, attackSeconds: 3.1, gain: 0.07 }] } },
} satisfies Record<string, Part>;

/** The percussion patterns of all pieces. */
export const DRUM_PATTERNS = {
  fourOnTheFloor: 'x!:4',
  backbeat: '.:4 x:4',
  offbeatEighths: '.:2 x:2',
  ticks: 'x_ x_? . x',
  once: 'x! ...',
  rise: '.:96 x ...',
  roll: 'x_:4*16 | x_:2*16 | x_*16 | x*8 x!:0.5*8 .:4',
  snareFill: '.:8 x . x_ x x! x_ x x!',
  tomFill: '.:8 8! 8 .  5! 5 . 1! 1',
  kickFill: 'x!:4*3 x!:2 x x',
  kickStop: 'x!:4*2 .:8',
};
