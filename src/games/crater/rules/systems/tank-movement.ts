import { clamp, type Point } from '../../../../core/math/geometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import { SLOT_INDICES } from '../items/catalog.ts';
import type { State, Tank } from '../state.ts';
import { findGroundBelow, isSolid } from '../terrain/ground.ts';
import { FALL_PX_PER_TICK, FALL_PX_PER_TICK_SQ, FIELD_WIDTH, TANK_HEIGHT, TANK_WIDTH } from '../tuning.ts';
import { applyHealthDamage, isSubmerged } from './damage.ts';

// Driving, falling and drowning.

const SAFE_FALL_PX = 12;
const DAMAGE_PER_PX_FALLEN = 0.5;
const PARACHUTE_DAMAGE_THRESHOLD = 5;
const PARACHUTE_PX_PER_TICK = 1.5;
const MIN_SUPPORT_PX = 3;
const MAX_CLIMB_PX = 3;
/** High enough for a truck to cross craters, but not overhangs or cliffs. */
const MAX_TRUCK_CLIMB_PX = 12;

function getFallDamage(fallPx: number): number {
  return Math.floor(Math.max(0, fallPx - SAFE_FALL_PX) * DAMAGE_PER_PX_FALLEN);
}

function isTankSupported({ ground, config }: State, { x, y }: Tank): boolean {
  if (!isSolid(ground, x, y)) return false;
  let supportPx = 0;
  for (let offsetX = -2; offsetX <= 2; offsetX++) supportPx += Number(isSolid(ground, x + offsetX, y + 1));
  return config.isClassic || supportPx >= MIN_SUPPORT_PX;
}

/** Moves `tank` 1 px horizontally. Climbing also consumes `remainingDrivePx`, which a collision resets to 0. */
function stepDriving(state: State, tank: Tank): void {
  const direction = Math.sign(tank.remainingDrivePx);
  const x = clamp(tank.x + direction, TANK_WIDTH / 2, FIELD_WIDTH - TANK_WIDTH / 2);
  const maxClimbPx = tank.body === 'truck' ? MAX_TRUCK_CLIMB_PX : MAX_CLIMB_PX;
  const y = findGroundBelow(state.ground, x, tank.y - maxClimbPx - 1, tank.y + maxClimbPx);
  const isBlockingTank = (otherTank: Tank): boolean =>
    otherTank.isAlive &&
    (otherTank.x - tank.x) * direction > 0 &&
    Math.abs(otherTank.x - x) < TANK_WIDTH &&
    Math.abs(otherTank.y - y) < TANK_HEIGHT;
  if (y < tank.y - maxClimbPx || y < 0 || state.tanks.some(isBlockingTank)) {
    tank.remainingDrivePx = 0;
    return;
  }
  tank.remainingDrivePx = direction * Math.max(0, Math.abs(tank.remainingDrivePx) - 1 - Math.max(0, tank.y - y)) + 0;
  tank.x = x;
  tank.y = y;
}

/** Returns the farthest point to the right to which `truck` could drive. */
export function findRoadEnd({ ground }: State, truck: Tank): Point {
  let { x, y } = truck;
  for (; x < FIELD_WIDTH - TANK_WIDTH / 2; x++) {
    const nextY = findGroundBelow(ground, x + 1, y - MAX_TRUCK_CLIMB_PX - 1);
    if (nextY < y - MAX_TRUCK_CLIMB_PX) break;
    y = nextY;
  }
  return { x, y };
}

function stepFalling(state: State, tankIndex: number, emit: Emit<CraterEvent>): void {
  const tank = state.tanks[tankIndex];
  const shouldOpenParachute = () =>
    getFallDamage(findGroundBelow(state.ground, tank.x, tank.y) - tank.y + tank.fallDistancePx) >
    PARACHUTE_DAMAGE_THRESHOLD;
  if (tank.isAlive && !tank.isParachuteOpen && tank.ammo[SLOT_INDICES.parachute] > 0 && shouldOpenParachute()) {
    tank.ammo[SLOT_INDICES.parachute]--;
    tank.isParachuteOpen = true;
    emit({ kind: 'parachuteOpened', tankIndex });
  }
  const freeFallPxPerTick = Math.sqrt(2 * FALL_PX_PER_TICK_SQ * tank.fallDistancePx);
  const speedPxPerTick = state.config.isClassic
    ? 0
    : Math.round(tank.isParachuteOpen ? Math.min(freeFallPxPerTick, PARACHUTE_PX_PER_TICK) : freeFallPxPerTick);
  for (
    let remainingPx = Math.max(FALL_PX_PER_TICK, speedPxPerTick);
    remainingPx > 0 && !isTankSupported(state, tank);
    remainingPx--
  ) {
    tank.y++;
    tank.fallDistancePx++;
  }
}

/** Includes destroyed tanks. Returns true while any tank is moving. */
export function stepTankMovement(state: State, emit: Emit<CraterEvent>): boolean {
  const { isClassic, goal } = state.config;
  let isMoving = false;
  for (let tankIndex = 0; tankIndex < state.tanks.length; tankIndex++) {
    const tank = state.tanks[tankIndex];
    if (!isTankSupported(state, tank)) stepFalling(state, tankIndex, emit);
    else if (tank.fallDistancePx > 0) {
      emit({ kind: 'landed', tankIndex, fallPx: tank.fallDistancePx });
      if (!isClassic && !tank.isParachuteOpen)
        applyHealthDamage(state, tankIndex, getFallDamage(tank.fallDistancePx), state.lastBlastOwnerIndex, emit);
      tank.fallDistancePx = 0;
      tank.isParachuteOpen = false;
    } else if (tank.remainingDrivePx !== 0) stepDriving(state, tank);
    else continue;
    isMoving ||= !isClassic || tank.fallDistancePx > 0;
    if (isSubmerged(state, tank) && tank.health > 0 && goal !== 'points') {
      applyHealthDamage(state, tankIndex, tank.health, state.lastBlastOwnerIndex, emit);
      if (tank.health === 0) emit({ kind: 'drowned', tankIndex });
    }
  }
  return isMoving;
}
