import { createInstrument } from '../../../../engine/audio/music/instrument.ts';
import type { Part } from '../../../../engine/audio/music/song.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';

// biome-ignore format: one tone per line
export const INSTRUMENTS = {
  bass: createInstrument(
    { wave: 'sawtooth', seconds: 2.2, holdSeconds: 0.4, gain: 0.075, lowpassHz: 1100, toLowpassHz: 340, filterSeconds: 0.18 },
    { wave: 'sine', seconds: 2.2, holdSeconds: 0.4, gain: 0.06 },
  ),
  fmBass: createInstrument(
    { wave: 'sine', seconds: 1.2, holdSeconds: 0.2, gain: 0.11, fm: { ratio: 1, index: 5, toIndex: 1.4, seconds: 0.14 } },
  ),
  timpani: createInstrument(
    { wave: 'sine', hz: 500, toHz: 440, glideSeconds: 0.04, seconds: 1.1, gain: 0.13 },
    { wave: 'sine', hz: 660, seconds: 0.6, gain: 0.055 },
    { wave: 'noise', hz: 1800, seconds: 0.06, gain: 0.16 },
  ),
  strings: createInstrument(
    { wave: 'sawtooth', seconds: 5, attackSeconds: 0.22, holdSeconds: 3, gain: 0.03, detuneCents: 9, lowpassHz: 900, toLowpassHz: 1900, filterSeconds: 1.2 },
  ),
  staccato: createInstrument(
    { wave: 'sawtooth', seconds: 0.55, attackSeconds: 0.008, holdSeconds: 0.04, gain: 0.07, detuneCents: 8, lowpassHz: 3200, toLowpassHz: 900, filterSeconds: 0.2 },
  ),
  pizzicato: createInstrument(
    { wave: 'triangle', seconds: 0.7, gain: 0.09, fm: { ratio: 1, index: 2, toIndex: 0.2, seconds: 0.1 } },
  ),
  horn: createInstrument(
    { wave: 'sawtooth', seconds: 3.4, attackSeconds: 0.04, holdSeconds: 1.2, gain: 0.06, detuneCents: 5, lowpassHz: 450, toLowpassHz: 1200, filterSeconds: 0.1 },
  ),
  trumpet: createInstrument(
    { wave: 'sawtooth', seconds: 3.2, attackSeconds: 0.018, holdSeconds: 0.8, gain: 0.085, detuneCents: 6, lowpassHz: 900, toLowpassHz: 3000, filterSeconds: 0.06, resonance: 2, vibratoHz: 5.2, vibratoCents: 7 },
  ),
  flute: createInstrument(
    { wave: 'sine', seconds: 3.2, attackSeconds: 0.045, holdSeconds: 1, gain: 0.05, fm: { ratio: 1, index: 0.8, toIndex: 0.5, seconds: 0.2 }, vibratoHz: 5, vibratoCents: 10 },
    { wave: 'noise', hz: 1320, seconds: 0.12, attackSeconds: 0.02, gain: 0.03 },
  ),
  reed: createInstrument(
    { wave: 'sine', seconds: 2.6, attackSeconds: 0.012, holdSeconds: 0.6, gain: 0.05, fm: { ratio: 2, index: 2.4, toIndex: 1.5, seconds: 0.15 }, lowpassHz: 3800, vibratoHz: 7, vibratoCents: 12 },
  ),
  overdrive: createInstrument(
    { wave: 'sawtooth', seconds: 2.8, attackSeconds: 0.006, holdSeconds: 0.7, gain: 0.048, detuneCents: 10, lowpassHz: 3000, toLowpassHz: 1500, filterSeconds: 0.3, resonance: 3, drive: 2, vibratoHz: 5.6, vibratoCents: 9 },
  ),
  organ: createInstrument(
    { wave: 'triangle', seconds: 4, attackSeconds: 0.02, holdSeconds: 2.6, gain: 0.026 },
    { wave: 'sine', hz: 880, seconds: 4, attackSeconds: 0.02, holdSeconds: 2.6, gain: 0.016, detuneCents: 4 },
    { wave: 'sine', hz: 1760, seconds: 4, attackSeconds: 0.01, holdSeconds: 2.6, gain: 0.006 },
  ),
  celesta: createInstrument(
    { wave: 'sine', seconds: 2.2, gain: 0.085, fm: { ratio: 4, index: 1.1, toIndex: 0.05, seconds: 0.35 } },
    { wave: 'sine', hz: 880, seconds: 0.9, gain: 0.02 },
  ),
} satisfies Record<string, Sound>;

/** The percussion parts of all pieces. */
// biome-ignore format: one tone per line
export const DRUMS = {
  kick: { sidechain: 0.25, minIntensity: 0.2, instrument: { tones: [
    { wave: 'sine', hz: 135, toHz: 50, glideSeconds: 0.06, seconds: 0.32, holdSeconds: 0.03, gain: 0.18 },
    { wave: 'noise', hz: 700, seconds: 0.03, gain: 0.1 },
  ] } },
  snare: { pan: 0.15, minIntensity: 0.4, instrument: { echo: 0.12, tones: [
    { wave: 'noise', hz: 2900, seconds: 0.19, gain: 0.15 },
    { wave: 'triangle', hz: 240, toHz: 185, seconds: 0.09, gain: 0.07 },
  ] } },
  hat: { pan: -0.35, minIntensity: 0.55, instrument: { tones: [{ wave: 'noise', highpassHz: 7500, seconds: 0.06, gain: 0.045 }] } },
  tom: { pan: -0.2, instrument: { echo: 0.15, tones: [{ wave: 'sine', hz: 165, toHz: 100, glideSeconds: 0.09, seconds: 0.3, gain: 0.12 }] } },
  anvil: { pan: 0.4, delay: 0.2, instrument: { tones: [
    { wave: 'sine', hz: 1130, fm: { ratio: 1.47, index: 2.2, toIndex: 0.5 }, highpassHz: 900, seconds: 0.2, gain: 0.04 },
  ] } },
  crash: { minIntensity: 0.3, instrument: { tones: [{ wave: 'noise', highpassHz: 3400, lowpassHz: 12000, toLowpassHz: 4500, seconds: 2.2, gain: 0.05 }] } },
} satisfies Record<string, Part>;

/** The percussion patterns of all pieces. A fill is one bar of 16 steps. */
export const DRUM_PATTERNS = {
  once: 'x! ...',
  snareFill: 'x!:2 x_ x_ x:2 x_ x_ x_:0.5*4 x:0.5*4 x! x x! x',
  tomFill: '.:8 8!:2 8 5 5!:2 1 1',
};
