import type { EmitEvent } from '../events.ts';
import { getMode } from '../modes/index.ts';
import { MAX_LIFE_COUNT, type State } from '../state.ts';

export const CHAIN_TICKS = 90;
export const KILLS_PER_MULTIPLIER_STEP = 5;
export const MAX_MULTIPLIER = 8;
export const CLOSE_KILL_Z = 30;
export const CLOSE_KILL_FACTOR = 2;
export const RIM_KILL_FACTOR = 3;
/** In modes with kill chains, the first extra life requires this multiple of the `extraLife` option. */
export const CHAIN_LIFE_FACTOR = 5;

/** The selectable start levels, and the bonus for clearing each, in thousands of points. */
// biome-ignore format: a table
export const START_BONUSES: Record<number, number> = {
  1: 0, 3: 6, 5: 16, 7: 32, 9: 54, 11: 74, 13: 94, 15: 114, 17: 134, 20: 152, 22: 170, 24: 188, 26: 208, 28: 226,
  31: 248, 33: 266, 36: 300, 40: 340, 44: 382, 47: 415, 49: 439, 52: 472, 56: 531, 60: 581, 63: 624, 65: 656,
  73: 766, 81: 898,
};

export function getStartBonus(level: number): number {
  return level in START_BONUSES ? 1000 * START_BONUSES[level] : getStartBonus(level - 1);
}

export function getTotalScore({ claws }: State): number {
  return claws.reduce((sum, claw) => sum + claw.score, 0);
}

/** The extra lives earned at `score`. Kill chains inflate scores, so in those modes each threshold doubles. */
function countEarnedLives(state: State, score: number): number {
  const { hasArcadeRules, hasOverdriveRules } = getMode(state);
  if (hasOverdriveRules) return 32 - Math.clz32(score / (CHAIN_LIFE_FACTOR * state.extraLifePoints));
  return hasArcadeRules ? Math.floor(score / state.extraLifePoints) : 0;
}

/** Grants at most one extra life, even if `points` crosses several thresholds. */
export function addPoints(state: State, seatIndex: number, points: number, emit: EmitEvent): void {
  const claw = state.claws[seatIndex];
  const previousEarnedLifeCount = countEarnedLives(state, claw.score);
  claw.score += points;
  if (claw.lifeCount >= MAX_LIFE_COUNT || countEarnedLives(state, claw.score) === previousEarnedLifeCount) return;
  claw.lifeCount++;
  emit({ kind: 'earnedLife', seatIndex });
}

/** Divides `points` equally among the claws. */
export function addSharedPoints(state: State, points: number, emit: EmitEvent): void {
  for (const seatIndex of state.claws.keys()) addPoints(state, seatIndex, points / state.claws.length, emit);
}

/** The factor by which Overdrive multiplies the points of a shot kill at depth `z`. */
export function getCloseKillFactor(z: number): number {
  return z === 0 ? RIM_KILL_FACTOR : z <= CLOSE_KILL_Z ? CLOSE_KILL_FACTOR : 1;
}

export function getChainMultiplier({ chainLength }: State): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(chainLength / KILLS_PER_MULTIPLIER_STEP));
}

export function extendChain(state: State, emit: EmitEvent): void {
  const previousMultiplier = getChainMultiplier(state);
  state.chainLength++;
  state.chainTicks = CHAIN_TICKS;
  state.statistics.maxChainLength = Math.max(state.statistics.maxChainLength, state.chainLength);
  state.levelStatistics.maxChainLength = Math.max(state.levelStatistics.maxChainLength, state.chainLength);
  if (getChainMultiplier(state) > previousMultiplier)
    emit({ kind: 'multiplierRaised', multiplier: previousMultiplier + 1 });
}

export function resetChain(state: State, emit: EmitEvent): void {
  if (getChainMultiplier(state) > 1) emit({ kind: 'chainBroke' });
  state.chainLength = state.chainTicks = 0;
}
