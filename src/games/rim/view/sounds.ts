import { clamp, type Point } from '../../../core/math/geometry.ts';
import { createArpeggio } from '../../../engine/audio/arpeggio.ts';
import type { Sound, Tone } from '../../../engine/audio/sound.ts';

/** The tonic of the pitched effects, which use no thirds and are therefore consonant with every scale. */
const A1_HZ = 55;

/** The world x at which a sound is panned fully to one side. */
const FULL_PAN_UNITS = 280;

export function getPan({ x }: Point): number {
  return clamp(x / FULL_PAN_UNITS, -1, 1);
}

/** `semitoneOffsets` are relative to A4. */
function createSquareArpeggio(semitoneOffsets: number[], gapSeconds: number, gain: number): Tone[] {
  return createArpeggio(
    { wave: 'square', hz: 8 * A1_HZ, seconds: 0.22, gain, lowpassHz: 3200 },
    semitoneOffsets,
    gapSeconds,
  );
}

export const SOUNDS = {
  lane: {
    variation: 0.3,
    tones: [
      { wave: 'triangle', hz: 1320, toHz: 880, seconds: 0.03, gain: 0.16 },
      { wave: 'noise', hz: 4200, seconds: 0.012, gain: 0.12 },
    ],
  },
  shot: {
    variation: 0.8,
    tones: [
      { wave: 'sawtooth', hz: 1500, toHz: 240, seconds: 0.11, gain: 0.1, lowpassHz: 5200, toLowpassHz: 900 },
      { wave: 'sine', hz: 330, toHz: 110, seconds: 0.07, gain: 0.12 },
    ],
    echo: 0.12,
  },
  spawn: {
    variation: 1.5,
    tones: [{ wave: 'triangle', hz: 110, toHz: 220, seconds: 0.2, gain: 0.14, vibratoHz: 30, vibratoCents: 120 }],
    echo: 0.4,
  },
  alarm: {
    priority: 'warning',
    tones: [0, 0.12].map(
      (delaySeconds): Tone => ({
        wave: 'square',
        hz: 932,
        toHz: 880,
        seconds: 0.11,
        gain: 0.13,
        delaySeconds,
        lowpassHz: 2800,
      }),
    ),
    echo: 0.25,
    caption: 'Enemy on the rim',
  },
  enemyShot: {
    variation: 0.6,
    tones: [{ wave: 'square', hz: 196, toHz: 620, seconds: 0.17, gain: 0.12, lowpassHz: 1600, resonance: 7 }],
    echo: 0.3,
    caption: 'Enemy fire',
  },
  bulletHit: {
    rootHz: A1_HZ,
    variation: 0.08,
    tones: [
      { wave: 'sine', hz: 1760, seconds: 0.16, gain: 0.13 },
      { wave: 'sine', hz: 2637, seconds: 0.09, gain: 0.08 },
      { wave: 'noise', hz: 5000, seconds: 0.04, gain: 0.14 },
    ],
    echo: 0.3,
  },
  kill: {
    variation: 1.2,
    tones: [
      { wave: 'noise', seconds: 0.32, gain: 0.26, lowpassHz: 6000, toLowpassHz: 300 },
      { wave: 'sine', hz: 170, toHz: 42, seconds: 0.24, gain: 0.28 },
      { wave: 'square', hz: 880, toHz: 220, seconds: 0.09, gain: 0.06 },
    ],
    echo: 0.3,
  },
  death: {
    priority: 'major',
    tones: [
      { wave: 'noise', seconds: 1.3, gain: 0.3, lowpassHz: 5000, toLowpassHz: 90 },
      { wave: 'sine', hz: 120, toHz: 28, seconds: 0.9, gain: 0.3 },
      {
        wave: 'sawtooth',
        hz: 880,
        toHz: 55,
        seconds: 1.1,
        gain: 0.11,
        vibratoHz: 17,
        vibratoCents: 260,
        lowpassHz: 2600,
      },
    ],
    echo: 0.5,
    caption: 'Claw destroyed',
  },
  spikeHit: { variation: 0.5, tones: [{ wave: 'triangle', hz: 990, toHz: 1480, seconds: 0.04, gain: 0.12 }] },
  split: {
    variation: 1,
    tones: [660, 165].map(
      (toHz): Tone => ({ wave: 'square', hz: 330, toHz, seconds: 0.2, gain: 0.08, lowpassHz: 2400 }),
    ),
    echo: 0.3,
    caption: 'Enemy splits',
  },
  charge: {
    priority: 'warning',
    tones: [{ wave: 'sawtooth', hz: 110, toHz: 440, seconds: 0.52, attackSeconds: 0.44, gain: 0.11, lowpassHz: 1800 }],
    caption: 'Pulsars charge',
  },
  pulse: {
    tones: [
      { wave: 'sawtooth', hz: 110, seconds: 0.3, holdSeconds: 0.16, gain: 0.13, vibratoHz: 55, vibratoCents: 700 },
      { wave: 'noise', hz: 3600, seconds: 0.3, gain: 0.14 },
    ],
  },
  flareWarning: {
    priority: 'warning',
    tones: [
      { wave: 'noise', hz: 500, toHz: 5000, seconds: 1, attackSeconds: 0.9, gain: 0.16 },
      ...createSquareArpeggio([-5, -5, 1, 7], 0.25, 0.09),
    ],
    caption: 'Flare coming',
  },
  flare: {
    variation: 2,
    tones: [
      { wave: 'noise', seconds: 0.45, gain: 0.12, lowpassHz: 3000, toLowpassHz: 200 },
      { wave: 'sawtooth', hz: 82, toHz: 55, seconds: 0.35, gain: 0.05, lowpassHz: 700 },
    ],
    echo: 0.2,
  },
  deflect: { variation: 1, tones: [{ wave: 'square', hz: 2400, toHz: 2100, seconds: 0.035, gain: 0.05 }], echo: 0.15 },
  armorHit: {
    variation: 0.6,
    tones: [
      { wave: 'square', hz: 196, toHz: 98, seconds: 0.1, gain: 0.1, lowpassHz: 1400 },
      { wave: 'noise', hz: 1800, seconds: 0.06, gain: 0.14 },
    ],
    echo: 0.2,
  },
  dash: {
    tones: [{ wave: 'sine', hz: 660, toHz: 2640, seconds: 0.12, gain: 0.14 }],
    echo: 0.3,
    caption: 'Skitter dashes',
  },
  bossRoar: {
    priority: 'major',
    tones: [
      {
        wave: 'sawtooth',
        hz: 110,
        toHz: 41,
        seconds: 1.5,
        gain: 0.2,
        vibratoHz: 23,
        vibratoCents: 300,
        lowpassHz: 1400,
        resonance: 5,
      },
      { wave: 'noise', seconds: 1.4, attackSeconds: 0.2, gain: 0.18, lowpassHz: 1800, toLowpassHz: 120 },
    ],
    echo: 0.5,
    caption: 'The boss roars',
  },
  zap: {
    priority: 'major',
    tones: [
      { wave: 'sawtooth', hz: 2200, toHz: 70, seconds: 0.8, gain: 0.14, vibratoHz: 42, vibratoCents: 900 },
      { wave: 'noise', hz: 7000, toHz: 400, seconds: 0.9, gain: 0.22 },
      { wave: 'sine', hz: 90, toHz: 30, seconds: 0.7, gain: 0.2 },
    ],
    echo: 0.5,
    caption: 'Zapper',
  },
  warning: {
    priority: 'warning',
    tones: createSquareArpeggio([7, 1, 7, 1, 7, 1], 0.2, 0.12),
    echo: 0.2,
    caption: 'Spikes ahead',
  },
  extraLife: {
    rootHz: A1_HZ,
    priority: 'major',
    tones: createSquareArpeggio([0, 7, 12, 7, 12, 19], 0.07, 0.1),
    echo: 0.5,
    caption: 'Extra claw',
  },
  reward: { rootHz: A1_HZ, tones: createSquareArpeggio([7, 12, 19], 0.045, 0.1), echo: 0.45 },
  jump: { tones: [{ wave: 'triangle', hz: 165, toHz: 880, seconds: 0.35, gain: 0.22 }], echo: 0.4 },
  failure: { rootHz: A1_HZ, tones: createSquareArpeggio([0, -5, -12], 0.08, 0.08), echo: 0.2, caption: 'Run broken' },
  ready: { rootHz: A1_HZ, tones: createSquareArpeggio([-12, -5, 0], 0.06, 0.1), echo: 0.35 },
  warp: {
    tones: [
      {
        wave: 'sawtooth',
        hz: 55,
        toHz: 880,
        seconds: 1.9,
        attackSeconds: 1.2,
        gain: 0.13,
        lowpassHz: 300,
        toLowpassHz: 6000,
        resonance: 6,
      },
      { wave: 'noise', hz: 300, toHz: 6000, seconds: 2.2, attackSeconds: 1.3, gain: 0.26 },
    ],
    echo: 0.45,
    caption: 'Well cleared',
  },
  arrive: {
    rootHz: A1_HZ,
    tones: [
      { wave: 'sine', hz: 130, toHz: 41, seconds: 0.55, gain: 0.3 },
      { wave: 'noise', hz: 7000, seconds: 0.7, gain: 0.1 },
      { wave: 'sawtooth', hz: 220, seconds: 0.6, gain: 0.08, lowpassHz: 3000, toLowpassHz: 300 },
    ],
    echo: 0.5,
  },
} satisfies Record<string, Sound>;
