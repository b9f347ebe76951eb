import { findMinBy } from '../../../../core/math/arrays.ts';
import { cosDegrees, sinDegrees } from '../../../../core/math/degrees.ts';
import { clamp, getLength, getWrappedDelta, moveToward, type Point, wrap } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateGaussian, generateInRange, type Random } from '../../../../core/math/random.ts';
import type { Skill } from '../../../../core/simulation/rules.ts';
import { SKILL_PROFILES } from '../difficulty.ts';
import { SLOT_INDICES } from '../items/catalog.ts';
import type { Aim, RangeEstimate, State, Tank } from '../state.ts';
import { getDistanceToTank, getTankCenter } from '../systems/collisions.ts';
import { findSurfaceY, isSolid } from '../terrain/ground.ts';
import { FIELD_WIDTH, FULL_TURN_DEGREES, MAX_POWER, TANK_HEIGHT, TURRET_HEIGHT } from '../tuning.ts';
import { getCharacter } from './characters.ts';
import { chooseEnemy, chooseWeapon, solveShotForCharacter } from './tactics.ts';

const CONFIDENT_ERROR_PX = 60;
const ERROR_PER_PX_MOVED = 0.4;
const EDGE_MARGIN_PX = 6;
const DEGREES_PER_TICK = 3;
const POWER_PER_TICK = 2;
/** Outside classic mode, damage falls off with distance, so aim errors are scaled down. */
const FALLOFF_ERROR_SCALE = 0.65;
/** Applies when `aimStrategy` is `random`. */
const RANDOM_SHOT_PROBABILITY = 0.2;
/** Weapons that free a buried tank, in order of preference. */
const CLEARING_SLOTS = [SLOT_INDICES.gale, SLOT_INDICES.broom, SLOT_INDICES.scoop, SLOT_INDICES.quarry];
const ALL_ANGLES = Array.from({ length: FULL_TURN_DEGREES }, (_, angle) => angle);

export function createRangeEstimate(): RangeEstimate {
  return { targetIndex: -1, offsetX: 0, offsetY: 0, errorPx: 0 };
}

/** Plans this turn's shot, and updates `rangeEstimate` with the reduced error for the next one. */
export function planShot(
  state: State,
  tankIndex: number,
  skill: Skill,
  rangeEstimate: RangeEstimate,
  random: Random,
): Aim {
  const profile = SKILL_PROFILES[skill];
  const tank = state.tanks[tankIndex];
  const { isClassic } = state.config;
  const character = getCharacter(tank);
  const clearingSlotIndex = CLEARING_SLOTS.find((slotIndex) => tank.ammo[slotIndex] > 0);
  if (clearingSlotIndex && isSolid(state.ground, tank.x, tank.y - TURRET_HEIGHT - 4))
    return { angle: 90, power: tank.power, weapon: clearingSlotIndex };
  const enemy = chooseEnemy(state, tankIndex, rangeEstimate, random);

  const targetIndex = state.tanks.indexOf(enemy);
  const offsetX = enemy.x - tank.x;
  const offsetY = enemy.y - tank.y;
  const isSameEnemy = targetIndex === rangeEstimate.targetIndex;
  const errorPx = isSameEnemy
    ? rangeEstimate.errorPx +
      ERROR_PER_PX_MOVED * getLength(offsetX - rangeEstimate.offsetX, offsetY - rangeEstimate.offsetY)
    : profile.initialErrorPx *
      character.initialErrorScale *
      (rangeEstimate.targetIndex < 0 ? 1 : profile.errorRetention);
  Object.assign(rangeEstimate, {
    targetIndex,
    offsetX,
    offsetY,
    errorPx: errorPx * profile.errorRetention * character.errorRetentionScale,
  });

  // The error scales with the distance to the enemy.
  const errorScale = clamp(Math.abs(offsetX) / 200, 0.5, 1) * (isClassic ? 1 : FALLOFF_ERROR_SCALE);
  const aimErrorPx =
    (errorPx * generateInRange(random, 0.7, 1.2) * (generateBoolean(random, 0.65) ? -1 : 1) +
      generateGaussian(random) * profile.noisePx * character.noiseScale) *
    errorScale;
  const isRandomShot = character.aimStrategy === 'random' && generateBoolean(random, RANDOM_SHOT_PROBABILITY);
  const estimatedX = isRandomShot ? generateInRange(random, 0, FIELD_WIDTH) : enemy.x + Math.sign(offsetX) * aimErrorPx;
  const x = clamp(estimatedX, EDGE_MARGIN_PX, FIELD_WIDTH - EDGE_MARGIN_PX);
  const target = {
    x,
    y: Math.min(findSurfaceY(state.ground, x), Math.abs(aimErrorPx) < 20 ? enemy.y - TANK_HEIGHT / 2 : Infinity),
  };
  const wind = state.wind * generateInRange(random, ...profile.windFactorRange);
  const { angle, power, impactPoint } = solveShotForCharacter(state, tankIndex, target, wind, isSameEnemy, random);

  const shouldUsePremiumWeapon =
    character.aimStrategy === 'random' ||
    (errorPx <= CONFIDENT_ERROR_PX && generateBoolean(random, profile.premiumWeaponProbability));
  const weaponSlotIndex = chooseWeapon(
    state,
    tank,
    enemy,
    getDistanceToTank(tank, impactPoint),
    shouldUsePremiumWeapon,
    random,
  );
  if (weaponSlotIndex === SLOT_INDICES.lance)
    return {
      angle: findDirectAngle(tank, getTankCenter(enemy), aimErrorPx / 2),
      power: MAX_POWER,
      weapon: weaponSlotIndex,
    };
  return { angle, power: weaponSlotIndex === SLOT_INDICES.nova ? MAX_POWER : power, weapon: weaponSlotIndex };
}

/** Returns the integer angle that points most directly at `target`, offset vertically by `errorPx`. */
export function findDirectAngle(tank: Tank, target: Point, errorPx: number): number {
  const heightPx = tank.y - TURRET_HEIGHT - target.y + errorPx;
  return findMinBy(ALL_ANGLES, (angle) => -(target.x - tank.x) * cosDegrees(angle) - heightPx * sinDegrees(angle)) ?? 0;
}

/** Returns `currentAim` advanced one tick toward `plannedAim`, at a rate slow enough to see. */
export function stepAimToward(currentAim: Aim, plannedAim: Aim, speedScale = 1): Aim {
  const deltaDegrees = clamp(
    getWrappedDelta(currentAim.angle, plannedAim.angle, FULL_TURN_DEGREES),
    -DEGREES_PER_TICK * speedScale,
    DEGREES_PER_TICK * speedScale,
  );
  return {
    angle: wrap(currentAim.angle + deltaDegrees, FULL_TURN_DEGREES),
    power: moveToward(currentAim.power, plannedAim.power, POWER_PER_TICK * speedScale),
    weapon: plannedAim.weapon,
  };
}

export function isSameAim(firstAim: Aim, secondAim: Aim): boolean {
  return (
    firstAim.angle === secondAim.angle && firstAim.power === secondAim.power && firstAim.weapon === secondAim.weapon
  );
}
