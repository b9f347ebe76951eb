import { ITEMS, isWeapon } from '../../items/catalog.ts';
import type { Mission } from '../../levels/missions/mission-definition.ts';
import { MISSION_LEVELS_MODULE } from '../../modules.ts';
import type { State, Tank } from '../../state.ts';
import { findSurfaceY } from '../../terrain/ground.ts';

export const PLAYER_TEAM = 0;
export const ENEMY_TEAM = 1;
export const CONVOY_EXIT_X = 590;
/** The `rescue` goal is reached when `getCoverPx` of the protected tank is at most this. */
const MAX_FREE_COVER_PX = 4;

export type MissionOutcome = 'won' | 'playerDestroyed' | 'friendDestroyed' | 'outOfAmmo' | 'outOfTurns';

export function getMission({ round }: Pick<State, 'round'>): Mission {
  return MISSION_LEVELS_MODULE.get().MISSIONS[round - 1];
}

/** Returns the unit to protect in an `escort` or `rescue` mission, and otherwise undefined. */
function getProtectedTank(state: State): Tank | undefined {
  const { goal } = getMission(state);
  return goal === 'escort' || goal === 'rescue' ? state.tanks[1] : undefined;
}

/** Whether destroying `tank` is part of the goal. */
export function isObjective(state: State, { team, body }: Tank): boolean {
  const { goal } = getMission(state);
  if (goal === 'demolish') return body === 'tower';
  if (goal === 'fortress') return body === 'keep' || body === 'generator';
  return team === ENEMY_TEAM && (goal === 'defeat' || goal === 'fixedKit');
}

export function hasLivingGenerator({ tanks }: State): boolean {
  return tanks.some(({ body, isAlive }) => body === 'generator' && isAlive);
}

/** Returns the distance from the tank's base up to the open surface. */
export function getCoverPx({ ground }: State, { x, y }: Tank): number {
  return Math.max(0, y - findSurfaceY(ground, x));
}

function isGoalReached(state: State): boolean {
  const { goal, turnLimit } = getMission(state);
  const { tanks, turnCycle } = state;
  if (goal === 'holdOut') return turnCycle > turnLimit;
  if (goal === 'escort') return tanks[1].x >= CONVOY_EXIT_X;
  if (goal === 'rescue') return getCoverPx(state, tanks[1]) <= MAX_FREE_COVER_PX;
  // Generators are excluded, because a keep can be destroyed by submersion while they are alive.
  return !tanks.some((tank) => tank.isAlive && isObjective(state, tank) && tank.body !== 'generator');
}

/** Returns undefined while the mission continues. */
export function getMissionOutcome(state: State): MissionOutcome | undefined {
  const [player] = state.tanks;
  if (!player.isAlive) return 'playerDestroyed';
  if (getProtectedTank(state)?.isAlive === false) return 'friendDestroyed';
  if (isGoalReached(state)) return 'won';
  if (!ITEMS.some(({ id }, slotIndex) => player.ammo[slotIndex] !== 0 && isWeapon(id))) return 'outOfAmmo';
  return state.turnCycle > getMission(state).turnLimit ? 'outOfTurns' : undefined;
}

/** Returns whether each star condition of a won mission is met: the goal, `par` and `starHealth`. */
export function getStarConditions(state: State): [boolean, boolean, boolean] {
  const { goal, par, starHealth } = getMission(state);
  const [player] = state.tanks;
  const isParMet = goal === 'holdOut' ? player.killCount >= par : player.shotCount <= par;
  return [true, isParMet, (getProtectedTank(state) ?? player).health >= starHealth];
}

export function countMissionStars(state: State): number {
  return getStarConditions(state).filter(Boolean).length;
}
