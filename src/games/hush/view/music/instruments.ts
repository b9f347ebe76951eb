// The player locates monsters by ear, so the music must not resemble or mask a cue. Every part is centred, has a slow
// attack and no noise, and plays from 140 to 600 Hz: above snores and growls, and below calls and echoes. The
// clap's charge tone (196 to 392 Hz) is within that range, so it ducks the music.
import { createInstrument } from '../../../../engine/audio/music/instrument.ts';
import type { Part } from '../../../../engine/audio/music/song.ts';

/** Just below the threat level of the most distant monster that is awake. */
const MAX_CALM_INTENSITY = 0.39;
const CALM_PART_OPTIONS = { maxIntensity: MAX_CALM_INTENSITY, releaseSeconds: 1.4 };

/** The melodic parts stop while a monster is awake, and `tension` replaces them. */
// biome-ignore format: one tone per line
export const PARTS = {
  drone: { octave: 3, releaseSeconds: 1.8, instrument: createInstrument(
    { wave: 'triangle', seconds: 9, attackSeconds: 1.6, holdSeconds: 3, gain: 0.016, detuneCents: 5, lowpassHz: 600 },
  ) },
  glass: { ...CALM_PART_OPTIONS, octave: 4, delay: 0.3, instrument: createInstrument(
    { wave: 'sine', seconds: 4.5, attackSeconds: 0.06, gain: 0.036, fm: { ratio: 2, index: 0.4, toIndex: 0.05, seconds: 0.8 } },
  ) },
  voice: { ...CALM_PART_OPTIONS, octave: 3, delay: 0.2, instrument: createInstrument(
    { wave: 'sawtooth', seconds: 6, attackSeconds: 0.45, holdSeconds: 1.4, gain: 0.018, lowpassHz: 420, toLowpassHz: 640, filterSeconds: 1, resonance: 3, vibratoHz: 4.4, vibratoCents: 9 },
  ) },
  tension: { octave: 4, minIntensity: MAX_CALM_INTENSITY, releaseSeconds: 0.9, instrument: createInstrument(
    { wave: 'triangle', seconds: 5, attackSeconds: 0.8, holdSeconds: 1, gain: 0.02, detuneCents: 22, lowpassHz: 700 },
  ) },
} satisfies Record<string, Part>;
