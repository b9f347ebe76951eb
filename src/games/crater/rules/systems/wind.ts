import { clamp } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateGaussian, generateInteger, pickItem } from '../../../../core/math/random.ts';
import { countReachableEnemies } from '../ai/solver.ts';
import type { State } from '../state.ts';
import { TERRAINS } from '../terrain/generation.ts';
import { MAX_WIND } from '../tuning.ts';
import { WALLS } from '../walls.ts';

/** Fraction of the previous wind retained in classic mode, so that the previous shot remains informative. */
const WIND_RETENTION = 0.7;
const WIND_STANDARD_DEVIATION = 26;
const BASE_ROUND_WIND = 30;
const MAX_WIND_DRIFT = 5;

function isWindless({ config, ground }: State): boolean {
  return config.wind === 'calm' || TERRAINS[ground.terrain].isAirless === true;
}

/** After round 1, the wind is multiplied by 2 or 4 with probability 0.2. */
export function generateRoundWind(state: State): number {
  const { random } = state;
  const windMultiplier = state.round > 1 && generateBoolean(random, 0.2) ? (generateBoolean(random, 0.4) ? 4 : 2) : 1;
  return isWindless(state)
    ? 0
    : clamp(generateInteger(random, -BASE_ROUND_WIND, BASE_ROUND_WIND) * windMultiplier, -MAX_WIND, MAX_WIND);
}

/** Called between shots. */
export function updateWindAndWalls(state: State): void {
  const { config, random } = state;
  if (config.isClassic) generateClassicWind(state);
  else if (config.wind === 'drifting' && !isWindless(state)) {
    state.wind = clamp(state.wind + generateInteger(random, -MAX_WIND_DRIFT, MAX_WIND_DRIFT), -MAX_WIND, MAX_WIND);
  }
  if (config.walls === 'shifting') state.walls = pickItem(random, WALLS);
}

/**
 * Sets a random `state.wind`. If an enemy is then out of range, uses the first fallback that keeps the most in range.
 */
export function generateClassicWind(state: State): void {
  const randomWind = clamp(
    Math.round(state.wind * WIND_RETENTION + generateGaussian(state.random) * WIND_STANDARD_DEVIATION),
    -MAX_WIND,
    MAX_WIND,
  );
  const enemyCount = state.tanks.filter((tank) => tank.isAlive).length - 1;
  let maxReachableCount = -1;
  for (const wind of [randomWind, Math.trunc(randomWind / 2), 0, MAX_WIND / 2, -MAX_WIND / 2, MAX_WIND, -MAX_WIND]) {
    const reachableCount = countReachableEnemies(state, state.activeTankIndex, wind);
    if (reachableCount <= maxReachableCount) continue;
    state.wind = wind + 0;
    maxReachableCount = reachableCount;
    if (reachableCount === enemyCount) return;
  }
}
