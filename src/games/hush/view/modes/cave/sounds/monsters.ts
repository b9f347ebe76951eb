import type { Sound } from '../../../../../../engine/audio/sound.ts';
import { createThumpTones, SOUNDS } from '../../../sounds.ts';
import {
  createNoise,
  createRattleTones,
  createSawtooth,
  createSine,
  createSound,
  createTriangle,
  createWarningSound,
  GROWL_TIMBRE,
} from './factories.ts';

export const MONSTER_SOUNDS = {
  snore: {
    ...SOUNDS.snore,
    tones: SOUNDS.snore.tones.map((tone) => ({ ...tone, gain: tone.gain * 1.7, lowpassHz: 900 })),
  },
  whine: createSound(
    'A screamer whimpers',
    0.5,
    createTriangle(830, 620, 0.7, 0.1, 0, { attackSeconds: 0.25, vibratoHz: 9, vibratoCents: 70 }),
    createNoise(2400, 1500, 0.5, 0.05),
  ),
  click: createSound(
    'Something prowls',
    0.4,
    ...createRattleTones(3200, 3, 0.045, 0.45),
    createSine(190, 110, 0.06, 0.12),
  ),
  growl: SOUNDS.growl,
  snarl: createWarningSound(
    'Something hunts',
    0.3,
    createSawtooth(110, 62, 0.3, 0.24, 0, GROWL_TIMBRE),
    createNoise(1500, 500, 0.22, 0.2),
  ),
  shriek: createWarningSound(
    'A shriek',
    0.9,
    ...[1245, 1320].map((frequencyHz) =>
      createSawtooth(frequencyHz * 0.7, frequencyHz * 1.3, 1, 0.11, 0, {
        ...GROWL_TIMBRE,
        lowpassHz: 3600,
        vibratoCents: 90,
        holdSeconds: 0.4,
      }),
    ),
  ),
  sigh: createSound(
    'It gives up',
    0.5,
    createNoise(1000, 260, 1.1, 0.22, 0, { attackSeconds: 0.15 }),
    createSawtooth(80, 40, 0.9, 0.1, 0, GROWL_TIMBRE),
  ),
  squash: createSound(
    'Something is crushed',
    0.7,
    createSawtooth(400, 50, 0.5, 0.25, 0, GROWL_TIMBRE),
    ...createRattleTones(900, 5, 0.05, 0.4),
  ),
  sniff: createWarningSound(
    'Something sniffs',
    0.2,
    ...[0, 0.11].map((delaySeconds) => createNoise(1900, 3800, 0.09, 0.3, delaySeconds, { attackSeconds: 0.05 })),
    createSawtooth(90, 70, 0.14, 0.08, 0.2, GROWL_TIMBRE),
  ),
  bubble: createSound(
    'Something under the water',
    0.6,
    ...[170, 240, 140, 290].map((frequencyHz, i) => createSine(frequencyHz, 2.6 * frequencyHz, 0.09, 0.2, 0.1 * i)),
    createNoise(2400, 3400, 0.3, 0.12, 0.1, { attackSeconds: 0.1 }),
  ),
  // A detuned, pitch-modulated variant of the exit's chime.
  falseChime: createSound(
    'A way out, off key',
    0.9,
    ...[1109, 1568, 2093].map((frequencyHz, i) =>
      createSine(frequencyHz, 0.96 * frequencyHz, 1.4, 0.08, i * 0.11, { vibratoHz: 6, vibratoCents: 30 }),
    ),
  ),
  tread: createWarningSound(
    'Heavy steps',
    0.7,
    ...createThumpTones(0, 0.5),
    createNoise(700, 260, 0.09, 0.3),
    createNoise(1100, 1900, 0.26, 0.1, 0.12, { attackSeconds: 0.18 }),
  ),
  doubleClap: createWarningSound(
    'Two dry claps',
    0.15,
    ...[0, 0.26].flatMap((delaySeconds) => [
      createNoise(1300, 800, 0.05, 0.55, delaySeconds),
      createTriangle(420, 240, 0.04, 0.2, delaySeconds),
    ]),
  ),
  howl: createWarningSound(
    'It has heard you',
    1,
    ...[98, 139, 147].map((frequencyHz) =>
      createSawtooth(frequencyHz, 2 * frequencyHz, 1.5, 0.13, 0, {
        ...GROWL_TIMBRE,
        vibratoHz: 6,
        vibratoCents: 60,
        lowpassHz: 1700,
        holdSeconds: 0.7,
      }),
    ),
    createNoise(400, 2200, 1.1, 0.16, 0, { attackSeconds: 0.6 }),
  ),
} satisfies Record<string, Sound>;
