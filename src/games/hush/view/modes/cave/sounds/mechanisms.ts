import type { Sound } from '../../../../../../engine/audio/sound.ts';
import { createThumpTones } from '../../../sounds.ts';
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

export const MECHANISM_SOUNDS = {
  crumble: createSound('A wall falls', 0.8, ...createThumpTones(0, 0.4), ...createRattleTones(700, 10, 0.09, 0.5)),
  switch: createSound(
    'A switch',
    0.6,
    createNoise(2000, 900, 0.03, 0.3),
    createTriangle(440, 440, 0.3, 0.14, 0.06),
    createTriangle(660, 660, 0.7, 0.14, 0.18),
  ),
  door: createSound(
    'A door opens',
    0.8,
    createSawtooth(55, 82, 1.3, 0.3, 0.3, { ...GROWL_TIMBRE, vibratoHz: 11, holdSeconds: 0.7 }),
    ...createThumpTones(1.4, 0.4),
  ),
  hum: createSound(
    'A switch hums',
    0.3,
    createSawtooth(220, 220, 0.8, 0.12, 0, { attackSeconds: 0.2, lowpassHz: 3600, vibratoHz: 8, vibratoCents: 30 }),
  ),
  sing: createSound(
    'A door sings: clap',
    0.7,
    ...[523, 784].map((frequencyHz, i) =>
      createTriangle(frequencyHz, frequencyHz, 0.9, 0.1, 0.2 * i, {
        attackSeconds: 0.25,
        vibratoHz: 5,
        vibratoCents: 18,
      }),
    ),
  ),
  tick: createSound('A door ticks', 0.2, createTriangle(1500, 1400, 0.04, 0.3), createNoise(3400, 3000, 0.02, 0.3)),
  doorShut: createSound(
    'A door shuts',
    0.8,
    ...createThumpTones(0, 0.5),
    createNoise(900, 250, 0.3, 0.3),
    createTriangle(330, 220, 0.4, 0.14),
  ),
  bell: createWarningSound(
    'A bell rings',
    0.9,
    ...[220, 440, 524, 660, 1190].map((frequencyHz, i) => createSine(frequencyHz, frequencyHz, 2.2 - 0.3 * i, 0.11)),
    createNoise(2800, 2000, 0.03, 0.3),
  ),
  bellHum: createSound(
    'A bell hums',
    0.6,
    ...[660, 664, 1190].map((frequencyHz) => createSine(frequencyHz, frequencyHz, 1, 0.06, 0, { attackSeconds: 0.3 })),
  ),
  twang: createWarningSound(
    'A wire snaps',
    0.7,
    createSawtooth(740, 330, 0.5, 0.18, 0, { lowpassHz: 4000, toLowpassHz: 600, vibratoHz: 30, vibratoCents: 80 }),
    createNoise(3600, 2400, 0.03, 0.3),
  ),
  engine: createSound(
    'A machine roars',
    0.3,
    createSawtooth(65, 65, 0.6, 0.2, 0, { ...GROWL_TIMBRE, vibratoHz: 12, lowpassHz: 900, holdSeconds: 0.4 }),
    ...createRattleTones(900, 4, 0.125, 0.2),
  ),
  windDown: createWarningSound(
    'The machine stops',
    0.4,
    createSawtooth(260, 40, 0.8, 0.24, 0, { ...GROWL_TIMBRE, vibratoHz: 12, holdSeconds: 0.3 }),
    createNoise(3000, 900, 0.7, 0.12),
  ),
} satisfies Record<string, Sound>;
