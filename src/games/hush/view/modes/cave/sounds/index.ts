import type { Sound } from '../../../../../../engine/audio/sound.ts';
import type { NoiseKind } from '../../../../rules/modes/cave/tuning.ts';
import { addDelayedRepeats, SOUNDS } from '../../../sounds.ts';
import {
  createNoise,
  createRattleTones,
  createSawtooth,
  createSine,
  createSound,
  createTriangle,
  createWarningSound,
} from './factories.ts';
import { MECHANISM_SOUNDS } from './mechanisms.ts';
import { MONSTER_SOUNDS } from './monsters.ts';
import { TERRAIN_SOUNDS } from './terrain.ts';

export const CAVE_SOUNDS: Record<NoiseKind, Sound> = {
  step: {
    variation: 0.2,
    ...createSound(
      undefined,
      0.5,
      createNoise(900, 300, 0.07, 0.26),
      createSine(140, 70, 0.08, 0.12),
      createNoise(2600, 1800, 0.05, 0.06, 0.05),
    ),
  },
  gasp: createSound(undefined, 0.9, createNoise(700, 1500, 0.5, 0.12, 0, { attackSeconds: 0.2, lowpassHz: 2600 })),
  tiptoe: SOUNDS.step,
  splash: {
    variation: 0.2,
    ...createSound(
      'Splash',
      0.6,
      createNoise(1400, 3600, 0.3, 0.24),
      createSine(380, 900, 0.09, 0.07, 0.05),
      createSine(560, 1300, 0.07, 0.05, 0.16),
    ),
  },
  clap: createSound(
    undefined,
    0.9,
    createNoise(1100, 900, 0.02, 0.4),
    ...addDelayedRepeats(createNoise(1700, 1100, 0.2, 0.5, 0.012), [0.4, 0.85, 1.4]),
  ),
  throw: createSound(undefined, 0, createNoise(500, 1800, 0.2, 0.12, 0, { attackSeconds: 0.08 })),
  stone: createSound(
    'A stone lands',
    0.8,
    createTriangle(1250, 900, 0.05, 0.3),
    ...createRattleTones(2600, 4, 0.08, 0.4),
  ),
  chime: SOUNDS.exitFound,
  muffledStep: {
    variation: 1,
    ...createSound('Soft moss', 0, createNoise(1300, 600, 0.14, 0.16, 0, { attackSeconds: 0.04 })),
  },
  crunch: {
    variation: 1,
    ...createSound(
      'Bones crunch',
      0.5,
      ...createRattleTones(2400, 5, 0.028, 0.5),
      createTriangle(620, 380, 0.05, 0.12),
    ),
  },
  wheeze: createSound(
    'Spores: hurry',
    0.2,
    createNoise(1800, 2800, 0.5, 0.12, 0, { attackSeconds: 0.3 }),
    createSine(1250, 1480, 0.4, 0.03, 0.1, { attackSeconds: 0.2 }),
  ),
  cough: createSound(
    'A cough',
    0.7,
    ...[0, 0.2].flatMap((delaySeconds) => [
      createNoise(1000, 450, 0.14, 0.45, delaySeconds),
      createSawtooth(190, 110, 0.1, 0.12, delaySeconds, { lowpassHz: 900 }),
    ]),
  ),
  gurgle: createWarningSound(
    'Deep water: you are drowning',
    0.3,
    ...[750, 520, 900, 620, 1050].map((frequencyHz, i) =>
      createSine(frequencyHz, 2 * frequencyHz, 0.08, 0.22, 0.07 * i),
    ),
  ),
  moan: createSound(
    'Your partner calls for help',
    0.8,
    createTriangle(440, 349, 0.7, 0.2, 0, { attackSeconds: 0.12, vibratoHz: 5, vibratoCents: 40 }),
    createNoise(1800, 1100, 0.5, 0.12),
  ),
  revive: createSound(
    'Back on your feet',
    0.9,
    createNoise(700, 1700, 0.5, 0.14, 0, { attackSeconds: 0.3 }),
    ...[349, 440, 698].map((frequencyHz, i) => createTriangle(frequencyHz, frequencyHz, 0.8, 0.1, 0.1 * i)),
  ),
  ...TERRAIN_SOUNDS,
  ...MECHANISM_SOUNDS,
  ...MONSTER_SOUNDS,
};

/** The audio equivalent of the ring that shows a clap's charge. */
export const CLAP_CHARGE_SOUND: Sound = { loop: true, priority: 'major', tones: [createTriangle(196, 196, 1, 0.05)] };

/** Two tones that beat against each other. The gain follows the stalker's proximity. */
export const STALKER_DRONE_SOUND: Sound = {
  loop: true,
  tones: [55, 58, 156].map((frequencyHz) =>
    createTriangle(frequencyHz, frequencyHz, 2, frequencyHz > 100 ? 0.015 : 0.05),
  ),
};
