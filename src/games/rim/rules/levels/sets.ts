// Level numbering: sets of wells, and Overdrive's two loops.

export const LEVELS_PER_SET = 16;
/** Arcade has one loop. Overdrive has two, and its second starts at level `LEVELS_PER_LOOP + 1`. */
export const LEVELS_PER_LOOP = 99;

export function getLoopIndex(level: number): number {
  return Math.floor((level - 1) / LEVELS_PER_LOOP);
}

/** The number of `level` within its loop, from 1 to `LEVELS_PER_LOOP`. */
export function getLevelInLoop(level: number): number {
  return ((level - 1) % LEVELS_PER_LOOP) + 1;
}

/** From 0 to 6. The last set has three levels. */
export function getSetIndex(level: number): number {
  return Math.floor((getLevelInLoop(level) - 1) / LEVELS_PER_SET);
}

/** The last level of the set that contains `level`. In Overdrive, that level has a boss. */
export function getLastLevelOfSet(level: number): number {
  return LEVELS_PER_LOOP * getLoopIndex(level) + Math.min(LEVELS_PER_LOOP, (getSetIndex(level) + 1) * LEVELS_PER_SET);
}
