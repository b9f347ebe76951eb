import { createInstrument } from '../../../../engine/audio/music/instrument.ts';
import type { Part } from '../../../../engine/audio/music/song.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';

/** No instrument is a high, sustained sine, which would resemble the whistle of a shell. */
// biome-ignore format: one tone per line
export const INSTRUMENTS = {
  bass: createInstrument(
    { wave: 'sine', seconds: 3, attackSeconds: 0.008, holdSeconds: 0.25, gain: 0.11, fm: { ratio: 1, index: 2, toIndex: 0.8, seconds: 0.25 } },
  ),
  guitar: createInstrument(
    { wave: 'sawtooth', seconds: 2, gain: 0.055, lowpassHz: 3200, toLowpassHz: 650, filterSeconds: 0.3 },
    { wave: 'triangle', seconds: 2, gain: 0.035 },
  ),
  baritone: createInstrument(
    { wave: 'sawtooth', seconds: 3.4, holdSeconds: 0.15, gain: 0.085, lowpassHz: 3000, toLowpassHz: 900, filterSeconds: 0.45, resonance: 6, drive: 1.5, vibratoHz: 4.6, vibratoCents: 9 },
  ),
  harp: createInstrument(
    { wave: 'sine', seconds: 2.2, gain: 0.07, fm: { ratio: 1, index: 1.6, toIndex: 0.2, seconds: 0.3 } },
  ),
  marimba: createInstrument(
    { wave: 'sine', seconds: 0.8, gain: 0.11 },
    { wave: 'sine', hz: 1760, seconds: 0.16, gain: 0.04 },
  ),
  steelPan: createInstrument(
    { wave: 'sine', seconds: 1.7, attackSeconds: 0.006, gain: 0.11, fm: { ratio: 2, index: 1.3, toIndex: 0.3, seconds: 0.4 } },
    { wave: 'sine', hz: 882, seconds: 1.1, attackSeconds: 0.03, gain: 0.05 },
  ),
  chime: createInstrument(
    { wave: 'sine', seconds: 3.4, gain: 0.085, fm: { ratio: 3, index: 1.2, toIndex: 0.1, seconds: 0.8 }, detuneCents: 4 },
  ),
  harmonica: createInstrument(
    { wave: 'square', seconds: 3.8, attackSeconds: 0.06, holdSeconds: 1.2, gain: 0.024, lowpassHz: 1300, toLowpassHz: 2600, filterSeconds: 0.25, resonance: 4, vibratoHz: 5, vibratoCents: 11 },
    { wave: 'sawtooth', hz: 881, seconds: 3.8, attackSeconds: 0.09, holdSeconds: 1.2, gain: 0.016, lowpassHz: 2800 },
  ),
  horn: createInstrument(
    { wave: 'sawtooth', seconds: 4, attackSeconds: 0.06, holdSeconds: 1.4, gain: 0.075, detuneCents: 4, lowpassHz: 500, toLowpassHz: 1400, filterSeconds: 0.14 },
  ),
  pad: createInstrument(
    { wave: 'sawtooth', seconds: 7, attackSeconds: 0.7, holdSeconds: 4, gain: 0.024, detuneCents: 10, lowpassHz: 600, toLowpassHz: 1400, filterSeconds: 2 },
  ),
} satisfies Record<string, Sound>;

/** The percussion parts of all pieces. They enter as the tanks lose health. */
// biome-ignore format: one tone per line
export const DRUMS = {
  shaker: { pan: 0.4, minIntensity: 0.15, instrument: { tones: [{ wave: 'noise', highpassHz: 6000, seconds: 0.1, attackSeconds: 0.015, gain: 0.035 }] } },
  block: { pan: -0.4, minIntensity: 0.3, delay: 0.1, instrument: { tones: [{ wave: 'sine', hz: 820, fm: { ratio: 1.6, index: 0.8 }, seconds: 0.06, gain: 0.06 }] } },
  drum: { minIntensity: 0.4, instrument: { tones: [
    { wave: 'sine', hz: 125, toHz: 72, glideSeconds: 0.05, seconds: 0.3, gain: 0.15 },
    { wave: 'noise', hz: 600, seconds: 0.03, gain: 0.09 },
  ] } },
  snare: { pan: 0.2, minIntensity: 0.65, instrument: { echo: 0.15, tones: [
    { wave: 'noise', hz: 3300, seconds: 0.16, gain: 0.1 },
    { wave: 'triangle', hz: 230, toHz: 180, seconds: 0.07, gain: 0.04 },
  ] } },
} satisfies Record<string, Part>;

/** Fills of one bar of 16 steps. */
export const DRUM_PATTERNS = {
  snareFill: '.:4 x:2 x_ x_ x:2 x_:0.5*4 x! x_ x x',
  drumFill: 'x!:4 .:4 8:2 8_ 5 5:2 x:2',
};
