// Values shared by the waves of Campaign and Endless.

import type { AlienTypeId } from '../alien-types.ts';
import type { HalfRow, ObstacleSchedule } from './wave.ts';

export const RARE_DIVE_TICKS = 210;
export const FREQUENT_DIVE_TICKS = 100;

export const SPARSE_ROCKS: ObstacleSchedule = { intervalTicks: 150 };
export const ROCK_STORM: ObstacleSchedule = { intervalTicks: 18, obstacleCount: 46, satelliteProbability: 0.1 };
export const SATELLITE_STORM: ObstacleSchedule = { intervalTicks: 30, obstacleCount: 34, satelliteProbability: 0.75 };

export const BASIC_FLIERS: AlienTypeId[] = ['red', 'green', 'blue', 'violet'];

/** Returns the five rows of a challenge stage. Each row after `firstHalfRow` shifts the colors by one more. */
export function createChallengeRows(firstHalfRow: AlienTypeId[]): HalfRow[] {
  return Array.from({ length: 5 }, (_, rowIndex) =>
    firstHalfRow.map((type) => BASIC_FLIERS[(BASIC_FLIERS.indexOf(type) + rowIndex) % BASIC_FLIERS.length]),
  );
}
