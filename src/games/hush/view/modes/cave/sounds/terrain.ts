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

export const TERRAIN_SOUNDS = {
  drip: createSound('Drip', 1, createSine(700, 1900, 0.07, 0.2), createNoise(4000, 3000, 0.015, 0.1)),
  flies: createSound(
    'Flies',
    0.1,
    createSawtooth(196, 233, 0.9, 0.08, 0, { attackSeconds: 0.3, vibratoHz: 7, vibratoCents: 140, lowpassHz: 6000 }),
  ),
  hiss: createSound('Deadly ground', 0.1, createNoise(5200, 6400, 0.45, 0.13, 0, { attackSeconds: 0.1 })),
  grind: createWarningSound(
    'A crusher grinds',
    0.4,
    createSawtooth(60, 150, 0.8, 0.24, 0, { ...GROWL_TIMBRE, vibratoHz: 16, attackSeconds: 0.5 }),
    ...createRattleTones(1500, 7, 0.09, 0.16),
  ),
  slam: createSound(
    'A crusher slams',
    0.9,
    ...createThumpTones(0, 0.5),
    createNoise(1300, 200, 0.4, 0.4),
    createTriangle(311, 305, 0.6, 0.08),
    createNoise(300, 1400, 0.6, 0.12, 0.4, { attackSeconds: 0.45 }),
  ),
  signal: createSound(
    'Three claps',
    1,
    ...[392, 494, 587].flatMap((frequencyHz, i) => [
      createNoise(1500, 1100, 0.08, 0.3, 0.22 * i),
      createSine(frequencyHz, frequencyHz, 0.6, 0.08, 0.22 * i),
    ]),
  ),
  rush: createWarningSound(
    'Water is rising',
    0.6,
    createNoise(500, 1500, 0.9, 0.34, 0, { attackSeconds: 0.3 }),
    createNoise(3200, 2200, 0.8, 0.1, 0, { attackSeconds: 0.3 }),
    createSine(220, 520, 0.1, 0.08, 0.3),
  ),
  rumble: createWarningSound(
    'The roof is coming down',
    0.7,
    createNoise(120, 70, 0.9, 0.6, 0, { attackSeconds: 0.15 }),
    ...createThumpTones(0.1, 0.35),
    ...createRattleTones(800, 6, 0.08, 0.3),
  ),
  creak: createSound(
    'The ground creaks',
    0.3,
    createSawtooth(150, 210, 0.35, 0.12, 0, {
      attackSeconds: 0.1,
      lowpassHz: 1800,
      resonance: 12,
      vibratoHz: 38,
      vibratoCents: 500,
    }),
  ),
  crack: createWarningSound(
    'The ground cracks: run',
    0.5,
    ...createRattleTones(2200, 4, 0.035, 0.6),
    createSine(160, 70, 0.12, 0.2),
  ),
  collapse: createWarningSound(
    'The ground falls',
    0.9,
    ...createThumpTones(0, 0.5),
    createNoise(1200, 90, 1.3, 0.4),
    ...createRattleTones(700, 8, 0.12, 0.3),
  ),
  settle: createSound(
    'Rubble fills the hole',
    0.5,
    ...createRattleTones(900, 7, 0.1, 0.3),
    ...createThumpTones(0.7, 0.3),
  ),
  tinkle: createSound(
    'Loose spikes overhead',
    0.7,
    ...[2637, 3136, 2794].map((frequencyHz, i) => createTriangle(frequencyHz, frequencyHz, 0.14, 0.08, 0.07 * i)),
  ),
  rattle: createWarningSound(
    'Spikes shake loose',
    0.5,
    ...[2637, 3136, 2349, 2794, 3520].map((frequencyHz, i) =>
      createTriangle(frequencyHz, 0.9 * frequencyHz, 0.1, 0.16, 0.06 * i),
    ),
    createNoise(900, 1800, 0.3, 0.2),
  ),
  shatter: createWarningSound(
    'Spikes fall',
    0.9,
    ...createThumpTones(0, 0.4),
    ...createRattleTones(4200, 9, 0.05, 0.5),
  ),
  trickle: createWarningSound(
    'Pebbles fall away: clap',
    0.9,
    ...[1900, 1500, 1150, 860].map((frequencyHz, i) =>
      createTriangle(frequencyHz, 0.8 * frequencyHz, 0.04, 0.2 * 0.8 ** i, 0.1 * i),
    ),
  ),
  dropFound: createSound('A drop', 1, createSine(660, 110, 1.1, 0.18, 0.2), createNoise(2400, 500, 1, 0.12, 0.2)),
  stream: createSound(
    'Running water',
    0.4,
    createNoise(1500, 2300, 0.8, 0.12, 0, { attackSeconds: 0.3 }),
    ...[520, 700, 610].map((frequencyHz, i) => createSine(frequencyHz, 1.6 * frequencyHz, 0.06, 0.06, 0.15 + 0.17 * i)),
  ),
} satisfies Record<string, Sound>;
