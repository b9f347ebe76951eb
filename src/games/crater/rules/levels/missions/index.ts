import { CANYON_MISSIONS } from './canyon.ts';
import { CAVERN_MISSIONS } from './cavern.ts';
import { HILLS_MISSIONS } from './hills.ts';
import { ISLANDS_MISSIONS } from './islands.ts';
import type { Mission } from './mission-definition.ts';
import { MOON_MISSIONS } from './moon.ts';
import { PEAKS_MISSIONS } from './peaks.ts';

export const MISSIONS: Mission[] = [
  ...HILLS_MISSIONS,
  ...CANYON_MISSIONS,
  ...PEAKS_MISSIONS,
  ...ISLANDS_MISSIONS,
  ...CAVERN_MISSIONS,
  ...MOON_MISSIONS,
];
