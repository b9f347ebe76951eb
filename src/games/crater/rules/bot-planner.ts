// Target and weapon selection for the bot. Shots are simulated without aim error, to model weapon knowledge.
import { findMinBy } from '../../../core/math/arrays.ts';
import type { Point } from '../../../core/math/geometry.ts';
import { type Random, shuffleInPlace } from '../../../core/math/random.ts';
import { findDirectAngle } from './ai/shot-planner.ts';
import { solveShot } from './ai/solver.ts';
import type { CraterEvent } from './events.ts';
import { ITEMS, isWeapon, SLOT_INDICES, UNLIMITED_AMMO } from './items/catalog.ts';
import { PAYLOADS, type WeaponId } from './items/payloads.ts';
import { getCoverPx, getMission, hasLivingGenerator, isObjective } from './modes/missions/goals.ts';
import type { Aim, State, Tank } from './state.ts';
import { getTankCenter } from './systems/collisions.ts';
import { fireWeapon } from './systems/firing.ts';
import { stepPhysics } from './systems/physics.ts';
import { findRoadEnd } from './systems/tank-movement.ts';
import { isEnemy } from './systems/teams.ts';
import { findSurfaceY } from './terrain/ground.ts';
import { MAX_POWER } from './tuning.ts';

export interface BotShot extends Aim {
  targetX: number;
}

const MAX_TARGET_COUNT = 3;
const MAX_LIMITED_WEAPON_COUNT = 5;
/** The value of a shot is in health points of an enemy. */
const SHOT_VALUE_WEIGHTS = {
  kill: 25,
  objectiveFactor: 1.5,
  friendlyFactor: -2,
  coverPx: -3,
  roadPx: 0.7,
  limitedAmmo: -6,
};
/** Per unit of range error: the lost fraction of a shot's value, and the additional cost of limited ammo. */
const VALUE_LOSS_PER_ERROR = 0.06;
const LIMITED_AMMO_COST_PER_ERROR = 5;
const MAX_VALUED_ROAD_PX = 130;

function getMissionGoal(state: State): string | undefined {
  return state.config.mode === 'missions' ? getMission(state).goal : undefined;
}

function findTargets(state: State, tankIndex: number): Point[] {
  const { tanks, ground } = state;
  const goal = getMissionGoal(state);
  const getTargetPriority = (tank: Tank): number => tank.health - (goal && isObjective(state, tank) ? 1000 : 0);
  const targets = tanks
    .filter((tank, index) => isEnemy(state, tankIndex, index) && !(tank.body === 'keep' && hasLivingGenerator(state)))
    .sort((firstTank, secondTank) => getTargetPriority(firstTank) - getTargetPriority(secondTank))
    .map(getTankCenter);
  if (goal === 'rescue') targets.unshift({ x: tanks[1].x, y: findSurfaceY(ground, tanks[1].x) });
  if (goal === 'escort') {
    const { x, y } = findRoadEnd(state, tanks[1]);
    targets.unshift({ x: x + 20, y: y - 15 });
  }
  return targets.length > 0 ? targets.slice(0, MAX_TARGET_COUNT) : [tanks[tankIndex]];
}

/**
 * Scores the terrain by the cover of `tankIndex` and, in a mission, the protected tank's cover or the truck's reachable
 * x.
 */
function evaluateGround(state: State, tankIndex: number): number {
  const { tanks } = state;
  const goal = getMissionGoal(state);
  const coverPx = getCoverPx(state, tanks[tankIndex]) + (goal === 'rescue' ? getCoverPx(state, tanks[1]) : 0);
  const roadPx = goal === 'escort' ? Math.min(MAX_VALUED_ROAD_PX, findRoadEnd(state, tanks[1]).x - tanks[1].x) : 0;
  return coverPx * SHOT_VALUE_WEIGHTS.coverPx + roadPx * SHOT_VALUE_WEIGHTS.roadPx;
}

function evaluateShot(state: State, tankIndex: number, { angle, power, weapon }: Aim, random: Random): number {
  const tanks = state.tanks.map((tank) => ({ ...tank, ammo: [...tank.ammo], trail: [] }));
  const ground = { ...state.ground, edits: [], depths: state.ground.depths.slice() };
  const simulatedState: State = { ...state, tanks, ground, random, shells: [], blasts: [], landslideSpans: [] };
  let shotValue = 0;
  const addEventValue = (event: CraterEvent): void => {
    if (event.kind !== 'damaged' && event.kind !== 'shieldDamaged' && event.kind !== 'destroyed') return;
    const damagedTank = tanks[event.tankIndex];
    const enemyFactor =
      getMissionGoal(state) && isObjective(state, damagedTank) ? SHOT_VALUE_WEIGHTS.objectiveFactor : 1;
    const valueFactor = damagedTank.team === tanks[tankIndex].team ? SHOT_VALUE_WEIGHTS.friendlyFactor : enemyFactor;
    shotValue += valueFactor * ('damage' in event ? event.damage : SHOT_VALUE_WEIGHTS.kill);
  };
  Object.assign(tanks[tankIndex], { angle, power, weapon });
  fireWeapon(simulatedState, tankIndex, addEventValue);
  while (stepPhysics(simulatedState, addEventValue));
  return shotValue + evaluateGround(simulatedState, tankIndex) - evaluateGround(state, tankIndex);
}

/** `getRangeError` returns the bot's current range error at `targetX`, in units of power. */
export function chooseBotShot(
  state: State,
  tankIndex: number,
  getRangeError: (targetX: number) => number,
  random: Random,
  elevationsDegrees?: number[],
): BotShot {
  const tank = state.tanks[tankIndex];
  const getPayload = (slotIndex: number) => PAYLOADS[ITEMS[slotIndex].id as WeaponId];
  const isBuried = getCoverPx(state, tank) > 0;
  const limitedSlotIndices = [...tank.ammo.keys()].filter(
    (slotIndex) =>
      tank.ammo[slotIndex] > 0 &&
      isWeapon(ITEMS[slotIndex].id) &&
      !getPayload(slotIndex).tracer &&
      (isBuried || getPayload(slotIndex).form !== 'wedge'),
  );
  const weaponSlotIndices = [
    tank.ammo.indexOf(UNLIMITED_AMMO),
    ...shuffleInPlace(random, limitedSlotIndices).slice(0, MAX_LIMITED_WEAPON_COUNT),
  ].filter((slotIndex) => slotIndex >= 0);
  const shots = findTargets(state, tankIndex).flatMap((target) => {
    const { angle, power } = solveShot(state, tankIndex, target, state.wind, elevationsDegrees);
    return weaponSlotIndices.map((weaponSlotIndex): BotShot => {
      const shot = { angle, power, weapon: weaponSlotIndex, targetX: target.x };
      if (weaponSlotIndex === SLOT_INDICES.lance)
        return { ...shot, angle: findDirectAngle(tank, target, 0), power: MAX_POWER };
      const { form } = getPayload(weaponSlotIndex);
      return form ? { ...shot, angle: 90, power: MAX_POWER, targetX: tank.x } : shot;
    });
  });
  const getShotCost = (shot: BotShot): number => {
    const rangeError = shot.targetX === tank.x ? 0 : getRangeError(shot.targetX);
    const ammoValue =
      tank.ammo[shot.weapon] > 0 ? SHOT_VALUE_WEIGHTS.limitedAmmo - rangeError * LIMITED_AMMO_COST_PER_ERROR : 0;
    return -evaluateShot(state, tankIndex, shot, random) * (1 - rangeError * VALUE_LOSS_PER_ERROR) - ammoValue;
  };
  return (
    findMinBy(shots, getShotCost) ?? { angle: tank.angle, power: tank.power, weapon: tank.weapon, targetX: tank.x }
  );
}
