import { createInstrument } from '../../../../engine/audio/music/instrument.ts';
import type { Part } from '../../../../engine/audio/music/song.ts';
import type { Sound } from '../../../../engine/audio/sound.ts';

// biome-ignore format: one tone per line
export const INSTRUMENTS = {
  uprightBass: createInstrument(
    { wave: 'triangle', seconds: 1.7, attackSeconds: 0.006, holdSeconds: 0.08, gain: 0.14 },
    { wave: 'sawtooth', seconds: 0.9, gain: 0.05, lowpassHz: 1100, toLowpassHz: 300, filterSeconds: 0.15 },
  ),
  electricPiano: createInstrument(
    { wave: 'sine', seconds: 3, gain: 0.042, fm: { ratio: 1, index: 1.9, toIndex: 0.5, seconds: 0.5 }, detuneCents: 3 },
    { wave: 'sine', hz: 3080, seconds: 0.12, gain: 0.004 },
  ),
  organ: createInstrument(
    { wave: 'sine', seconds: 4.4, attackSeconds: 0.008, holdSeconds: 3, gain: 0.02, vibratoHz: 6.4, vibratoCents: 8 },
    { wave: 'sine', hz: 880, seconds: 4.4, holdSeconds: 3, gain: 0.012, vibratoHz: 6.4, vibratoCents: 10 },
    { wave: 'sine', hz: 1320, seconds: 4.4, holdSeconds: 3, gain: 0.007, vibratoHz: 6.1, vibratoCents: 12 },
    { wave: 'sine', hz: 1320, seconds: 0.25, gain: 0.012 },
  ),
  vibraphone: createInstrument(
    { wave: 'sine', seconds: 2.6, gain: 0.09, vibratoHz: 5, vibratoCents: 7 },
    { wave: 'sine', hz: 1760, seconds: 0.5, gain: 0.025 },
  ),
  clarinet: createInstrument(
    { wave: 'square', seconds: 3, attackSeconds: 0.03, holdSeconds: 0.9, gain: 0.04, lowpassHz: 900, toLowpassHz: 2100, filterSeconds: 0.09, vibratoHz: 4.8, vibratoCents: 8 },
  ),
  mutedTrumpet: createInstrument(
    { wave: 'sawtooth', seconds: 3.6, attackSeconds: 0.03, holdSeconds: 1, gain: 0.058, highpassHz: 520, lowpassHz: 800, toLowpassHz: 2100, filterSeconds: 0.16, resonance: 8, vibratoHz: 5.3, vibratoCents: 12 },
  ),
  guitar: createInstrument(
    { wave: 'sawtooth', seconds: 2.2, holdSeconds: 0.05, gain: 0.085, lowpassHz: 3000, toLowpassHz: 1000, filterSeconds: 0.25, resonance: 4, drive: 1.8 },
  ),
  /** Another cabinet, far across the arcade. */
  cabinet: { ...createInstrument({ wave: 'square', seconds: 0.2, holdSeconds: 0.05, gain: 0.012, lowpassHz: 2400 }), echo: 0.8 },
} satisfies Record<string, Sound>;

/** The percussion parts of all pieces. */
// biome-ignore format: one tone per line
export const DRUMS = {
  snap: { pan: 0.25, instrument: { echo: 0.3, tones: [{ wave: 'noise', hz: 2200, seconds: 0.06, gain: 0.17 }] } },
  ride: { pan: -0.35, minIntensity: 0.2, instrument: { tones: [
    { wave: 'noise', highpassHz: 7000, seconds: 0.32, gain: 0.024 },
    { wave: 'sine', hz: 3300, fm: { ratio: 1.37, index: 3 }, highpassHz: 5500, seconds: 0.4, gain: 0.007 },
  ] } },
  kick: { minIntensity: 0.4, instrument: { tones: [{ wave: 'sine', hz: 115, toHz: 50, glideSeconds: 0.05, seconds: 0.22, gain: 0.16 }] } },
  brush: { pan: 0.1, minIntensity: 0.55, instrument: { tones: [
    { wave: 'noise', hz: 3600, seconds: 0.2, attackSeconds: 0.008, gain: 0.1 },
    { wave: 'triangle', hz: 220, toHz: 175, seconds: 0.08, gain: 0.05 },
  ] } },
} satisfies Record<string, Part>;

/** The percussion patterns of the pieces with three steps per beat. */
export const DRUM_PATTERNS = {
  backbeat: '.:3 x:3',
  swingRide: 'x:3 x!:2 x_',
  shuffleKick: 'x:5 x_? x:6',
  comping: '.:3 x:2 x_? .:2 x_? x:2 x_?',
  brushFill: '.:3 x:2 x_ x x_ x_ x! x_ x',
};
