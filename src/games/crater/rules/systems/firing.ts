import { cosDegrees, sinDegrees } from '../../../../core/math/degrees.ts';
import { lerp, type Point } from '../../../../core/math/geometry.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import { computePower, simulateImpactPoint } from '../ai/solver.ts';
import type { CraterEvent } from '../events.ts';
import {
  GUIDANCE_IDS,
  type GuidanceId,
  ITEMS,
  isWeapon,
  SHIELDS,
  type ShieldId,
  SLOT_INDICES,
  UNLIMITED_AMMO,
} from '../items/catalog.ts';
import { PAYLOADS, type WeaponId } from '../items/payloads.ts';
import type { Shell, State, Tank } from '../state.ts';
import { findSurfaceY } from '../terrain/ground.ts';
import { FIELD_WIDTH, FIRE_LOCKOUT_TICKS, MAX_POWER, TURRET_HEIGHT } from '../tuning.ts';
import { createProjectile } from './ballistics.ts';
import { addBlast } from './blasts.ts';
import { getTankCenter } from './collisions.ts';
import { findNearestEnemy } from './teams.ts';

// Firing weapons and using accessories.

export const BATTERY_HEALTH = 10;
const FUEL_PX = 20;
const BEAM_PX_PER_POWER = 7;
const MIN_RING_RADIUS_PX = 20;
/** A wedge blast as (distance, radius) pairs, each a fraction of the payload's radius. */
const WEDGE_CIRCLES = [0, 0.2, 0.2, 0.24, 0.42, 0.32, 0.62, 0.38];
/** Keeps a dirt wedge from burying the shooter. */
const DIRT_WEDGE_OFFSET_PX = 28;

/**
 * Returns the Beacon's point, whose x is set by `tank.power`, or else the enemy nearest to the unguided impact point.
 */
export function getGuidanceTarget(state: State, tankIndex: number): Point {
  const tank = state.tanks[tankIndex];
  if (tank.guidance === 'beacon') {
    const x = lerp(2, FIELD_WIDTH - 2, tank.power / MAX_POWER);
    return { x, y: findSurfaceY(state.ground, x) };
  }
  return getTankCenter(
    findNearestEnemy(state, tankIndex, simulateImpactPoint(state, tankIndex, tank.angle, tank.power, state.wind)) ??
      tank,
  );
}

export function getRingRadius(power: number): number {
  return Math.round(lerp(MIN_RING_RADIUS_PX, PAYLOADS.nova.radius, power / MAX_POWER));
}

export function fireWeapon(state: State, tankIndex: number, emit: Emit<CraterEvent>): void {
  const tank = state.tanks[tankIndex];
  const weaponId = ITEMS[tank.weapon].id as WeaponId;
  const { form, radius, terrainEffect, tracer } = PAYLOADS[weaponId];
  const directionX = cosDegrees(tank.angle);
  const directionY = -sinDegrees(tank.angle);
  if (tank.ammo[tank.weapon] !== UNLIMITED_AMMO) tank.ammo[tank.weapon]--;
  if (!tracer) tank.shotCount++;
  tank.hasLastShotHit = false;
  tank.plannedAim = null;
  tank.hasTrajectoryPreview = tracer === 'smoke';
  state.lastBlastOwnerIndex = tankIndex;
  emit({ kind: 'fired', tankIndex });

  if (form === 'ring') addBlast(state, getTankCenter(tank), weaponId, getRingRadius(tank.power), tankIndex, emit);
  else if (form === 'wedge') {
    for (let i = 0; i < WEDGE_CIRCLES.length; i += 2) {
      const distancePx = WEDGE_CIRCLES[i] * radius + (terrainEffect === 'add' ? DIRT_WEDGE_OFFSET_PX : 0);
      const position = { x: tank.x + directionX * distancePx, y: tank.y - TURRET_HEIGHT + directionY * distancePx };
      addBlast(state, position, weaponId, Math.round(WEDGE_CIRCLES[i + 1] * radius), tankIndex, emit);
    }
  } else {
    const shell = createShell(state, tankIndex, weaponId);
    if (form === 'beam')
      Object.assign(shell, {
        motion: 'beam',
        vx: directionX,
        vy: directionY,
        motionCounter: tank.power * BEAM_PX_PER_POWER,
      });
    state.shells.push(shell);
  }
}

function createShell(state: State, ownerIndex: number, weaponId: WeaponId): Shell {
  const tank = state.tanks[ownerIndex];
  // A tracer does not consume guidance or a fuse.
  const isLiveRound = !PAYLOADS[weaponId].tracer;
  const guidance = isLiveRound ? tank.guidance : null;
  const target = guidance ? getGuidanceTarget(state, ownerIndex) : tank;
  if (guidance === 'abacus') tank.power = computePower(state, tank, tank.angle, target, state.wind);
  const projectile = createProjectile(
    state,
    ownerIndex,
    tank.angle,
    guidance === 'beacon' ? 0.8 * MAX_POWER : tank.power,
  );
  tank.trail = [];
  if (isLiveRound) {
    tank.guidance = null;
    tank.hasFuse = false;
  }
  const positions = { targetX: target.x, targetY: target.y, previousX: projectile.x, previousY: projectile.y };
  return {
    ...projectile,
    ...positions,
    payload: weaponId,
    ownerIndex,
    guidance,
    motion: 'fly',
    recordsTrail: true,
    ageTicks: 0,
    motionCounter: 0,
  };
}

/** Sets `tank.weapon` to a weapon that has ammo, if there is one. */
export function selectAvailableWeapon(tank: Tank): void {
  const canFireSlot = (slotIndex: number): boolean => Boolean(tank.ammo[slotIndex]) && isWeapon(ITEMS[slotIndex].id);
  const candidateSlotIndices = [tank.weapon, tank.lastWeapon, tank.ammo.indexOf(UNLIMITED_AMMO), ...tank.ammo.keys()];
  tank.weapon = tank.lastWeapon = candidateSlotIndices.find(canFireSlot) ?? tank.lastWeapon;
}

/** Does not end the turn. The item at `slotIndex` is consumed only if `applyAccessory` returns true. */
export function activateAccessory(state: State, tankIndex: number, slotIndex: number, emit: Emit<CraterEvent>): void {
  const tank = state.tanks[tankIndex];
  const { id } = ITEMS[slotIndex];
  const isUsed = applyAccessory(tank, slotIndex);
  if (isUsed) {
    tank.ammo[slotIndex]--;
    if (id === 'fuel') state.lastBlastOwnerIndex = tankIndex;
    emit({ kind: 'itemUsed', tankIndex, itemId: id });
  }
  tank.reloadTicks = Math.max(tank.reloadTicks, FIRE_LOCKOUT_TICKS);
  if (id !== 'fuel' || tank.ammo[slotIndex] === 0) selectAvailableWeapon(tank);
}

function applyAccessory(tank: Tank, slotIndex: number): boolean {
  const { id } = ITEMS[slotIndex];
  if (id === 'fuel') tank.remainingDrivePx = cosDegrees(tank.angle) < 0 ? -FUEL_PX : FUEL_PX;
  else if (id === 'battery') {
    if (tank.health === tank.maxHealth) return false;
    tank.health = Math.min(tank.maxHealth, tank.health + BATTERY_HEALTH);
  } else if (id === 'fuse') {
    if (tank.hasFuse) return false;
    tank.hasFuse = true;
  } else if (GUIDANCE_IDS.includes(id as GuidanceId)) {
    if (tank.guidance) tank.ammo[SLOT_INDICES[tank.guidance]]++;
    tank.guidance = id as GuidanceId;
  } else {
    const { points } = SHIELDS[id as ShieldId];
    if (tank.shield === id && tank.shieldPoints === points) return false;
    tank.shield = id as ShieldId;
    tank.shieldPoints = points;
  }
  return true;
}
