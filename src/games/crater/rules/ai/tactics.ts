import { findMinBy } from '../../../../core/math/arrays.ts';
import { getDistance, moveToward, type Point } from '../../../../core/math/geometry.ts';
import { generateInRange, generateInteger, pickItem, type Random } from '../../../../core/math/random.ts';
import { ITEMS, type ItemFamily, isDamaging, isWeapon } from '../items/catalog.ts';
import { PAYLOADS, type WeaponId } from '../items/payloads.ts';
import type { RangeEstimate, State, Tank } from '../state.ts';
import { isEnemy } from '../systems/teams.ts';
import { findSurfaceY } from '../terrain/ground.ts';
import { FIELD_WIDTH, TANK_HEIGHT } from '../tuning.ts';
import { WALL_RESTITUTION } from '../walls.ts';
import { getCharacter, getUnitPrice } from './characters.ts';
import {
  ELEVATIONS_DEGREES,
  getDefaultBlastRadius,
  type ShotSolution,
  simulateImpactPoint,
  solveShot,
} from './solver.ts';

// Character-dependent choices: target, trajectory and weapon.

/** Target selection minimizes a cost. The bonuses and the noise are in health points. */
const CURRENT_TARGET_BONUS = 8;
const MAX_TARGET_NOISE = 10;
const LAST_ATTACKER_BONUS = 60;
const LEADER_BONUS_PER_WIN = 2;
const ACCEPTABLE_MISS_PX = 25;
/** Steeper shots rarely reach a wall. */
const BANK_ELEVATIONS_DEGREES = ELEVATIONS_DEGREES.slice(0, 6);
const RANDOM_ELEVATION_RANGE = [20, 84] as const;
const MAX_CORRECTION_DEGREES = 2;
const MAX_CORRECTION_POWER = 10;
const NOVA_RANGE_PX = 65;
/** An enemy is in a dip if the ground is higher at this distance on both sides. */
const DIP_PROBE_PX = 40;

export function chooseEnemy(state: State, tankIndex: number, rangeEstimate: RangeEstimate, random: Random): Tank {
  const { tanks } = state;
  const tank = tanks[tankIndex];
  const { targetPolicy, aimStrategy } = getCharacter(tank);
  const enemy = findMinBy(tanks, (candidate) => {
    if (!isEnemy(state, tankIndex, tanks.indexOf(candidate))) return Infinity;
    // Excludes the protected tank of a rescue, because blasts would remove the ground above it and complete the goal.
    if (candidate.controller === 'dummy' && candidate.body === 'tank' && state.config.mode === 'missions')
      return Infinity;
    const currentTargetBonus =
      candidate === tanks[rangeEstimate.targetIndex] && aimStrategy !== 'random' ? CURRENT_TARGET_BONUS : 0;
    const baseCost =
      generateInRange(random, 0, MAX_TARGET_NOISE) -
      currentTargetBonus -
      (targetPolicy === 'random' ? 0 : candidate.winCount * LEADER_BONUS_PER_WIN);
    if (targetPolicy === 'random') return baseCost;
    if (targetPolicy === 'nearest') return baseCost + getDistance(tank, candidate) / 8;
    if (targetPolicy === 'weakest') return baseCost + (candidate.health + candidate.shieldPoints) / 2;
    if (targetPolicy === 'lastAttacker')
      return (
        baseCost + candidate.shieldPoints / 2 - (candidate === tanks[tank.lastAttackerIndex] ? LAST_ATTACKER_BONUS : 0)
      );
    return baseCost - candidate.health;
  });
  return enemy ?? tank;
}

/** Returns a shot that bounces off or wraps through the nearer wall, if the miss is below `ACCEPTABLE_MISS_PX`. */
function solveBankShot(state: State, tankIndex: number, target: Point, wind: number): ShotSolution | undefined {
  const tank = state.tanks[tankIndex];
  const restitution = WALL_RESTITUTION[state.walls];
  if (!restitution && state.walls !== 'wrap') return undefined;
  const wallX = target.x + tank.x < FIELD_WIDTH ? 0 : FIELD_WIDTH;
  const x = restitution
    ? wallX + (wallX - target.x) / restitution
    : target.x + Math.sign(tank.x - target.x) * FIELD_WIDTH;
  const solution = solveShot(state, tankIndex, target, wind, BANK_ELEVATIONS_DEGREES, { x, y: target.y });
  return getDistance(solution.impactPoint, target) < ACCEPTABLE_MISS_PX ? solution : undefined;
}

/** Solves a shot at `target` with the character's `aimStrategy`, falling back to the default elevations. */
export function solveShotForCharacter(
  state: State,
  tankIndex: number,
  target: Point,
  wind: number,
  isSameEnemy: boolean,
  random: Random,
): ShotSolution {
  const tank = state.tanks[tankIndex];
  const { preferredElevations, aimStrategy } = getCharacter(tank);
  const solveWithElevations = (...initialElevations: number[]): ShotSolution =>
    solveShot(state, tankIndex, target, wind, [...initialElevations, ...ELEVATIONS_DEGREES]);
  if (aimStrategy === 'bankShot') return solveBankShot(state, tankIndex, target, wind) ?? solveWithElevations();
  if (aimStrategy === 'random') return solveWithElevations(generateInteger(random, ...RANDOM_ELEVATION_RANGE));
  if (aimStrategy === 'incremental') {
    const previousElevation = Math.min(tank.angle, Math.abs(180 - tank.angle));
    const shot = solveWithElevations(
      previousElevation,
      previousElevation + MAX_CORRECTION_DEGREES,
      previousElevation - MAX_CORRECTION_DEGREES,
    );
    if (!isSameEnemy || Math.abs(shot.angle - tank.angle) > MAX_CORRECTION_DEGREES) return shot;
    const power = moveToward(tank.power, shot.power, MAX_CORRECTION_POWER);
    return { angle: shot.angle, power, impactPoint: simulateImpactPoint(state, tankIndex, shot.angle, power, wind) };
  }
  const shot = solveWithElevations(...preferredElevations);
  const isBlocked = aimStrategy === 'adaptive' && getDistance(shot.impactPoint, target) >= ACCEPTABLE_MISS_PX;
  return (isBlocked && solveBankShot(state, tankIndex, target, wind)) || shot;
}

/** Returns the weapon families suited to the enemy's shield and position. */
function getEffectiveFamilies({ ground }: State, enemy: Tank): ItemFamily[] {
  if (enemy.shield) return ['Energy'];
  if (findSurfaceY(ground, enemy.x) < enemy.y - TANK_HEIGHT) return ['Burrow', 'Energy'];
  const isInDip =
    findSurfaceY(ground, enemy.x - DIP_PROBE_PX) < enemy.y && findSurfaceY(ground, enemy.x + DIP_PROBE_PX) < enemy.y;
  return isInDip ? ['Roll', 'Fire'] : ['Blast', 'Split', 'Hop'];
}

/** Returns a weapon slot. `impactDistancePx` is measured from the shooter. Defaults to the cheapest owned weapon. */
export function chooseWeapon(
  state: State,
  tank: Tank,
  enemy: Tank,
  impactDistancePx: number,
  shouldUsePremiumWeapon: boolean,
  random: Random,
): number {
  const isImpactWithinBlastRadius = impactDistancePx <= getDefaultBlastRadius(state);
  const ownedSlots = ITEMS.flatMap(({ id }, slotIndex) => (tank.ammo[slotIndex] && isWeapon(id) ? [slotIndex] : []));
  const usableSlots = ownedSlots.filter((slotIndex) => {
    const { digTicks, bores, radius, form } = PAYLOADS[ITEMS[slotIndex].id as WeaponId];
    if (tank.ammo[slotIndex] < 0) return false;
    if (form === 'ring') return getDistance(tank, enemy) < NOVA_RANGE_PX;
    if (isImpactWithinBlastRadius) return (digTicks && !bores) || form === 'beam';
    return (
      shouldUsePremiumWeapon &&
      impactDistancePx > 2 * radius &&
      (isDamaging(ITEMS[slotIndex]) || (state.config.isClassic && tank.health < enemy.health))
    );
  });
  const families = getCharacter(tank).aimStrategy === 'adaptive' ? getEffectiveFamilies(state, enemy) : [];
  const effectiveSlots = usableSlots.filter((slotIndex) => families.includes(ITEMS[slotIndex].family));
  if (usableSlots.length > 0) return pickItem(random, effectiveSlots.length > 0 ? effectiveSlots : usableSlots);
  return findMinBy(ownedSlots, (slotIndex) => (tank.ammo[slotIndex] < 0 ? -1 : getUnitPrice(slotIndex))) ?? tank.weapon;
}
