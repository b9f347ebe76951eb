import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import { getClassicCycleIndex } from './levels/classic-waves.ts';
import type { Difficulty } from './state.ts';

export function getClassicDifficulty(level: number): Difficulty {
  return {
    // The maximum is one cell per 50 ms.
    bombSpeed: Math.min(10, 4 + 0.4 * (level - 1)),
    speedMultiplier: Math.min(2, 1 + 0.22 * getClassicCycleIndex(level)),
    bombIntervalTicks: 0,
    healthMultiplier: 1,
  };
}

/** Returns the interval between steps of Classic's fleet: 750 ms, minus 70 ms per level, down to 260 ms. */
export function getStepIntervalTicks(level: number): number {
  return Math.round((Math.max(260, 750 - 70 * (level - 1)) * TICKS_PER_SECOND) / 1000);
}

/**
 * `progress` rises from 0 at level 1 to 1 at `referenceLevel`, and continues past it. The terms that divide by
 * `level` make bombs slower and rarer in the first waves, for new players.
 */
export function getSwarmDifficulty(level: number, referenceLevel: number): Difficulty {
  const progress = (level - 1) / (referenceLevel - 1);
  // Health, bomb speed and bomb rate rise in steps between sectors, as modules multiply the ship's damage and defenses.
  const tierCount = Math.floor(4.99 * progress);
  return {
    bombSpeed: Math.min(
      10,
      7.7 + 1.3 * Math.min(2, tierCount) + 0.3 * Math.max(0, 5 * progress - 5) - 10.5 / (level + 2),
    ),
    speedMultiplier: Math.min(1.55, 1 + 0.35 * Math.sqrt(progress)),
    bombIntervalTicks: Math.ceil(
      12 / (1 + 0.7 * Math.sqrt(progress) + 0.7 * Math.min(1, tierCount)) + 45 / (level * level),
    ),
    healthMultiplier: Math.min(8, 1 + 0.45 * tierCount + 0.15 * tierCount * tierCount),
  };
}
