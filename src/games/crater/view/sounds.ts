import type { Sound, Tone } from '../../../engine/audio/sound.ts';
import type { ItemFamily } from '../rules/items/catalog.ts';

const createNoiseTone = (durationSeconds: number, gain: number, lowpassHz: number): Tone => ({
  wave: 'noise',
  seconds: durationSeconds,
  gain,
  lowpassHz,
  toLowpassHz: 70,
});
const createSineTone = (frequencyHz: number, toHz: number, durationSeconds: number, gain: number): Tone => ({
  wave: 'sine',
  hz: frequencyHz,
  toHz,
  seconds: durationSeconds,
  gain,
});
const createSweepSound = (
  wave: Tone['wave'],
  frequencyHz: number,
  toHz: number,
  durationSeconds: number,
  vibratoHz = 0,
): Sound => ({
  echo: 0.3,
  variation: 0.7,
  tones: [
    {
      wave,
      hz: frequencyHz,
      toHz,
      seconds: durationSeconds,
      gain: wave === 'square' || wave === 'sawtooth' ? 0.08 : 0.18,
      vibratoHz,
      vibratoCents: 250,
    },
  ],
});

/** Played with the cannon sound when a weapon fires, or alone when an accessory is used. */
const FAMILY_SOUNDS = {
  Blast: createSweepSound('triangle', 110, 55, 0.3),
  Hop: createSweepSound('sine', 180, 620, 0.3, 18),
  Scatter: createSweepSound('square', 700, 1500, 0.3, 30),
  Split: createSweepSound('sawtooth', 220, 660, 0.35),
  Fire: createSweepSound('noise', 300, 1800, 0.6),
  Tracer: createSweepSound('sine', 1500, 1400, 0.5),
  Roll: createSweepSound('triangle', 90, 70, 0.5, 12),
  Clear: createSweepSound('noise', 2600, 500, 0.5),
  Dig: createSweepSound('sawtooth', 320, 110, 0.4, 40),
  Burrow: createSweepSound('square', 120, 240, 0.4, 26),
  Dirt: createSweepSound('noise', 260, 90, 0.45),
  Energy: { ...createSweepSound('sawtooth', 2200, 140, 0.6, 55), caption: 'Energy crackles' },
  Guidance: { ...createSweepSound('square', 880, 1760, 0.25, 14), caption: 'Guidance locks on' },
  Shield: { ...createSweepSound('triangle', 160, 640, 0.6, 9), caption: 'Shield hums' },
  Gear: createSweepSound('triangle', 420, 840, 0.18),
} satisfies Record<ItemFamily, Sound>;

export const SOUNDS = {
  cannon: {
    variation: 0.8,
    echo: 0.35,
    caption: 'Cannon fires',
    tones: [createSineTone(190, 44, 0.3, 0.34), createNoiseTone(0.4, 0.3, 3400)],
  },
  boom: {
    variation: 1.2,
    priority: 'major',
    echo: 0.5,
    caption: 'Explosion',
    tones: [
      createSineTone(105, 30, 0.75, 0.38),
      createNoiseTone(1.2, 0.42, 1900),
      { wave: 'noise', hz: 1500, toHz: 400, seconds: 0.12, gain: 0.14 },
    ],
  },
  ...FAMILY_SOUNDS,
  /** One syllable of a rival's speech. */
  speech: {
    tones: [{ wave: 'sawtooth', hz: 190, toHz: 165, seconds: 0.09, gain: 0.1, lowpassHz: 1500, toLowpassHz: 500 }],
  },
  wind: {
    loop: true,
    tones: [
      { wave: 'noise', hz: 420, seconds: 3, gain: 0.3 },
      { wave: 'noise', seconds: 3, gain: 0.2, lowpassHz: 240 },
    ],
  },
  whistle: {
    loop: true,
    tones: [
      { wave: 'sine', hz: 1200, seconds: 1, gain: 0.09, vibratoHz: 11, vibratoCents: 14 },
      { wave: 'noise', hz: 2400, seconds: 1, gain: 0.05 },
    ],
  },
  aim: { variation: 0.15, tones: [{ wave: 'square', hz: 620, toHz: 380, seconds: 0.03, gain: 0.07, lowpassHz: 2400 }] },
  load: {
    tones: [
      { wave: 'noise', hz: 2200, seconds: 0.04, gain: 0.2 },
      { ...createSineTone(260, 120, 0.09, 0.22), delaySeconds: 0.05 },
    ],
  },
  turn: {
    rootHz: 587.3,
    echo: 0.4,
    caption: 'Next turn',
    tones: [
      { wave: 'triangle', hz: 440, seconds: 0.2, gain: 0.13 },
      { wave: 'triangle', hz: 587.3, seconds: 0.4, gain: 0.13, delaySeconds: 0.09 },
    ],
  },
  bounce: { ...createSweepSound('sine', 140, 420, 0.25, 22), caption: 'Shell bounces' },
  splash: { ...createSweepSound('noise', 1900, 350, 0.7), caption: 'Splash' },
  trade: {
    tones: [createSineTone(1568, 1568, 0.1, 0.1), { ...createSineTone(2093, 2093, 0.3, 0.1), delaySeconds: 0.07 }],
  },
  slide: { variation: 2, caption: 'Dirt falls', tones: [{ ...createNoiseTone(0.9, 0.35, 600), attackSeconds: 0.25 }] },
  grind: {
    loop: true,
    tones: [
      { wave: 'noise', seconds: 1, gain: 0.4, lowpassHz: 420 },
      { wave: 'sawtooth', hz: 52, seconds: 1, gain: 0.1, lowpassHz: 300, vibratoHz: 17, vibratoCents: 300 },
    ],
  },
  debris: {
    variation: 3,
    tones: [{ wave: 'noise', hz: 2600, toHz: 700, seconds: 0.6, gain: 0.09, attackSeconds: 0.12 }],
  },
  earth: {
    variation: 1.5,
    caption: 'Earth piles up',
    tones: [createSineTone(60, 110, 0.35, 0.3), { ...createNoiseTone(0.7, 0.4, 800), attackSeconds: 0.1 }],
  },
  ignite: {
    variation: 3,
    caption: 'Flames',
    tones: [{ wave: 'noise', hz: 380, toHz: 1500, seconds: 0.55, gain: 0.17, attackSeconds: 0.06 }],
  },
  split: {
    variation: 1,
    echo: 0.5,
    caption: 'Shell splits',
    tones: [
      { wave: 'square', hz: 900, toHz: 260, seconds: 0.12, gain: 0.1 },
      { wave: 'noise', hz: 3200, seconds: 0.25, gain: 0.2 },
    ],
  },
  thud: { variation: 2, tones: [createSineTone(130, 48, 0.18, 0.32), createNoiseTone(0.16, 0.2, 900)] },
  clang: {
    variation: 0.6,
    echo: 0.3,
    caption: 'Tank hit',
    tones: [
      { wave: 'square', hz: 196, toHz: 170, seconds: 0.22, gain: 0.09, lowpassHz: 1800 },
      createSineTone(731, 715, 0.45, 0.1),
      createSineTone(1187, 1160, 0.3, 0.07),
    ],
  },
  wreck: {
    variation: 1,
    priority: 'major',
    echo: 0.7,
    caption: 'Tank destroyed',
    tones: [
      createSineTone(85, 24, 1.5, 0.38),
      createNoiseTone(2.2, 0.42, 2800),
      { wave: 'sawtooth', hz: 420, toHz: 50, seconds: 0.9, gain: 0.07, lowpassHz: 1400 },
    ],
  },
  frost: {
    priority: 'warning',
    echo: 0.8,
    caption: 'Frost bites',
    tones: [1760, 2349, 2637, 3520].map(
      (hz, i): Tone => ({ ...createSineTone(hz, hz * 0.98, 0.7, 0.06), delaySeconds: i * 0.07 }),
    ),
  },
} satisfies Record<string, Sound>;
