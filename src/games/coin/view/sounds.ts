import type { Sound, Tone } from '../../../engine/audio/sound.ts';

/** Returns a copy of `tone` for each of `pitchRatios`, `intervalSeconds` apart. */
function createToneSequence(tone: Tone, pitchRatios: number[], intervalSeconds: number): Tone[] {
  const frequencyHz = tone.hz ?? 0;
  const startSeconds = tone.delaySeconds ?? 0;
  return pitchRatios.map((pitchRatio, i) => ({
    ...tone,
    hz: frequencyHz * pitchRatio,
    delaySeconds: startSeconds + i * intervalSeconds,
  }));
}

export const SOUNDS = {
  shot: {
    variation: 0.7,
    tones: [{ wave: 'square', hz: 885, toHz: 190, seconds: 0.3, gain: 0.09, lowpassHz: 3600 }],
    echo: 0.2,
  },
  railSpawn: {
    variation: 0.5,
    tones: [
      { wave: 'noise', hz: 2400, seconds: 0.03, gain: 0.14 },
      { wave: 'triangle', hz: 440, toHz: 587, seconds: 0.09, gain: 0.12, delaySeconds: 0.03 },
    ],
  },
  throw: {
    variation: 0.4,
    tones: [
      { wave: 'sine', hz: 225, toHz: 620, seconds: 0.15, gain: 0.3 },
      { wave: 'sine', hz: 120, toHz: 50, seconds: 0.12, gain: 0.25 },
      { wave: 'noise', hz: 500, toHz: 2600, seconds: 0.22, gain: 0.16, attackSeconds: 0.03 },
    ],
    echo: 0.15,
  },
  fail: {
    priority: 'warning',
    tones: [73, 77].map(
      (hz): Tone => ({ wave: 'sawtooth', hz, seconds: 0.5, holdSeconds: 0.25, gain: 0.2, lowpassHz: 1300 }),
    ),
    caption: 'Jammed throw',
  },
  crack: {
    variation: 1.5,
    tones: [
      { wave: 'noise', seconds: 0.9, gain: 0.3, lowpassHz: 2200, toLowpassHz: 150 },
      { wave: 'triangle', hz: 130, toHz: 48, seconds: 0.2, gain: 0.2 },
    ],
    echo: 0.25,
  },
  wreck: {
    variation: 1,
    priority: 'major',
    tones: [
      { wave: 'noise', seconds: 0.9, holdSeconds: 0.1, gain: 0.36, lowpassHz: 5200, toLowpassHz: 120 },
      { wave: 'sine', hz: 110, toHz: 30, seconds: 0.7, gain: 0.36 },
    ],
    echo: 0.4,
    caption: 'Explosion',
  },
  chuckle: {
    variation: 1.5,
    tones: createToneSequence(
      {
        wave: 'sawtooth',
        hz: 147,
        seconds: 0.13,
        gain: 0.12,
        delaySeconds: 0.55,
        lowpassHz: 1100,
        toLowpassHz: 350,
        resonance: 12,
      },
      [1.12, 1, 0.89, 0.75],
      0.15,
    ),
    echo: 0.3,
  },
  coin: {
    priority: 'major',
    tones: [
      { wave: 'square', hz: 1120, seconds: 0.09, holdSeconds: 0.06, gain: 0.1 },
      { wave: 'square', hz: 1495, seconds: 0.32, gain: 0.11, delaySeconds: 0.08 },
      ...createToneSequence(
        { wave: 'sine', hz: 3900, seconds: 0.12, gain: 0.09, delaySeconds: 0.4 },
        [1, 1.31, 1.13, 1.4],
        0.055,
      ),
      { wave: 'sine', hz: 190, toHz: 70, seconds: 0.2, gain: 0.3, delaySeconds: 0.62 },
    ],
    echo: 0.3,
    caption: 'A coin drops',
  },
  extraShip: {
    priority: 'warning',
    tones: createToneSequence(
      { wave: 'triangle', hz: 1175, seconds: 0.13, gain: 0.1 },
      [1, 1.26, 1.5, 2, 1.5, 2],
      0.11,
    ),
    echo: 0.2,
    caption: 'The customer earns a ship',
  },
  lastShipWrecked: {
    priority: 'major',
    tones: [
      ...createToneSequence(
        { wave: 'square', hz: 83, seconds: 0.4, holdSeconds: 0.2, gain: 0.15, lowpassHz: 900, delaySeconds: 0.4 },
        [1.5, 1.41, 1.33],
        0.36,
      ),
      {
        wave: 'square',
        hz: 83,
        toHz: 62,
        seconds: 0.9,
        holdSeconds: 0.4,
        gain: 0.17,
        lowpassHz: 900,
        delaySeconds: 1.45,
        vibratoHz: 6,
        vibratoCents: 50,
      },
    ],
    echo: 0.3,
    caption: 'The customer is broke',
  },
  footsteps: {
    tones: createToneSequence(
      { wave: 'triangle', hz: 130, toHz: 55, seconds: 0.13, gain: 0.22 },
      [1, 0.9, 1, 0.9],
      0.38,
    ),
    echo: 0.5,
    caption: 'Footsteps',
  },
  chirp: {
    variation: 1,
    tones: createToneSequence(
      { wave: 'square', hz: 2000, seconds: 0.035, gain: 0.03, lowpassHz: 4500 },
      [1, 0.75, 1.12],
      0.035,
    ),
  },
  warble: {
    tones: [{ wave: 'triangle', hz: 885, seconds: 1.1, holdSeconds: 0.7, gain: 0.08, vibratoHz: 7, vibratoCents: 380 }],
    echo: 0.3,
    caption: 'A saucer warbles',
  },
  key: {
    variation: 0.2,
    tones: [
      { wave: 'noise', hz: 3200, seconds: 0.025, gain: 0.13 },
      { wave: 'triangle', hz: 587, seconds: 0.06, gain: 0.1 },
    ],
  },
  typo: {
    tones: [{ wave: 'square', hz: 110, toHz: 82, seconds: 0.11, gain: 0.13, lowpassHz: 900 }],
    caption: 'Wrong key',
  },
  jump: {
    variation: 1,
    tones: [
      { wave: 'sine', hz: 180, toHz: 1900, seconds: 0.28, gain: 0.16, vibratoHz: 28, vibratoCents: 200 },
      { wave: 'noise', hz: 900, toHz: 6000, seconds: 0.25, gain: 0.08 },
    ],
    echo: 0.4,
  },
  clank: {
    variation: 0.7,
    tones: [620, 1013, 1710].map((hz): Tone => ({ wave: 'triangle', hz, seconds: 0.22, gain: 0.08 })),
    echo: 0.3,
  },
  heartbeat: {
    rootHz: 94,
    tones: [{ wave: 'square', hz: 94, seconds: 0.14, holdSeconds: 0.04, gain: 0.2, lowpassHz: 420 }],
  },
  thud: {
    variation: 1,
    priority: 'warning',
    tones: [
      { wave: 'sine', hz: 95, toHz: 36, seconds: 0.25, gain: 0.42 },
      { wave: 'noise', hz: 4800, seconds: 0.16, gain: 0.07, delaySeconds: 0.04 },
    ],
    caption: 'Stamping',
  },
  powerDown: {
    priority: 'major',
    tones: [
      {
        wave: 'sawtooth',
        hz: 440,
        toHz: 24,
        seconds: 2.3,
        holdSeconds: 1.2,
        gain: 0.24,
        lowpassHz: 2400,
        toLowpassHz: 160,
      },
    ],
    echo: 0.4,
    caption: 'The machine gives up',
  },
  murmur: {
    loop: true,
    tones: [
      { wave: 'noise', hz: 380, seconds: 2, gain: 0.05, lowpassHz: 900 },
      { wave: 'triangle', hz: 60, seconds: 2, gain: 0.02 },
    ],
  },
} satisfies Record<string, Sound>;
