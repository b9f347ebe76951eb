import { cosDegrees, sinDegrees } from '../../../../core/math/degrees.ts';
import { clamp, getDistance, type Point } from '../../../../core/math/geometry.ts';
import { PAYLOADS } from '../items/payloads.ts';
import type { State } from '../state.ts';
import { createProjectile, getGravity, stepProjectile } from '../systems/ballistics.ts';
import { getDistanceToTank, getTankCenter, NO_CONTACT, OUT_OF_BOUNDS } from '../systems/collisions.ts';
import { isEnemy } from '../systems/teams.ts';
import {
  BARREL_LENGTH,
  MAX_POWER,
  MAX_SHELL_TICKS,
  PX_PER_SECOND_PER_POWER,
  PX_PER_SECOND_SQ_PER_WIND,
  TURRET_HEIGHT,
} from '../tuning.ts';

/** Search order: a medium lob, higher lobs, flat shots, then near-vertical shots that rely on wind. */
export const ELEVATIONS_DEGREES = [50, 56, 44, 61, 66, 38, 70, 74, 77, 80, 83, 86, 30, 20, 10, 89, 93, 98];
const TOLERANCE_PX = 12;
/** Added to the impact y of an out-of-bounds shell, so that the solver avoids such shots. */
const OUT_OF_BOUNDS_PENALTY_PX = 60;

export interface ShotSolution {
  angle: number;
  power: number;
  /** Where an unguided shell lands. */
  impactPoint: Point;
}

/** Returns the valid power whose parabola at `angle` passes closest to `target`. */
export function computePower(state: State, origin: Point, angle: number, target: Point, wind: number): number {
  const gravity = getGravity(state);
  const directionX = cosDegrees(angle);
  const directionY = -sinDegrees(angle);
  const dx = target.x - origin.x - directionX * BARREL_LENGTH;
  const dy = target.y - origin.y + TURRET_HEIGHT - directionY * BARREL_LENGTH;
  const windAcceleration = wind * PX_PER_SECOND_SQ_PER_WIND;
  // Perpendicular to the barrel, only wind and gravity displace the shell, which determines the time of flight.
  const halfTimeSq = (dx * directionY - dy * directionX) / (windAcceleration * directionY - gravity * directionX);
  if (!(halfTimeSq > 0 && halfTimeSq < Infinity)) return MAX_POWER;
  const axialDistance = (dx - windAcceleration * halfTimeSq) * directionX + (dy - gravity * halfTimeSq) * directionY;
  return clamp(Math.round(axialDistance / Math.sqrt(2 * halfTimeSq) / PX_PER_SECOND_PER_POWER), 0, MAX_POWER);
}

export function simulateImpactPoint(
  state: State,
  shooterIndex: number,
  angle: number,
  power: number,
  wind: number,
): Point {
  const shell = createProjectile(state, shooterIndex, angle, power);
  let contact = NO_CONTACT;
  for (let tick = 0; contact === NO_CONTACT && tick < MAX_SHELL_TICKS; tick++)
    contact = stepProjectile(state, shell, wind);
  return contact === OUT_OF_BOUNDS ? { x: shell.x, y: shell.y + OUT_OF_BOUNDS_PENALTY_PX } : shell;
}

/** Blast radius of the weapon with unlimited ammo. */
export function getDefaultBlastRadius({ config }: State): number {
  return (config.isClassic ? PAYLOADS.shell : PAYLOADS.pebble).radius;
}

/**
 * Returns the shot that lands nearest `target`, penalizing self-damage. Simulates at most one shell per elevation. For
 * a bank shot, `aimPoint` is `target` mirrored in the wall.
 */
export function solveShot(
  state: State,
  shooterIndex: number,
  target: Point,
  wind: number,
  elevationsDegrees = ELEVATIONS_DEGREES,
  aimPoint = target,
): ShotSolution {
  const tank = state.tanks[shooterIndex];
  let bestSolution: ShotSolution = { angle: tank.angle, power: tank.power, impactPoint: tank };
  let minCost = Infinity;
  for (const elevationDegrees of elevationsDegrees) {
    const angle = aimPoint.x > tank.x ? elevationDegrees : 180 - elevationDegrees;
    const power = computePower(state, tank, angle, aimPoint, wind);
    const impactPoint = simulateImpactPoint(state, shooterIndex, angle, power, wind);
    const cost =
      getDistance(impactPoint, target) * (getDistanceToTank(tank, impactPoint) <= getDefaultBlastRadius(state) ? 3 : 1);
    if (cost >= minCost) continue;
    bestSolution = { angle, power, impactPoint };
    minCost = cost;
    if (cost <= TOLERANCE_PX) break;
  }
  return bestSolution;
}

/** Counts the living enemies that the default weapon can damage in `wind`. */
export function countReachableEnemies(state: State, shooterIndex: number, wind: number): number {
  return state.tanks.filter(
    (_, tankIndex) => isEnemy(state, shooterIndex, tankIndex) && canHitTank(state, shooterIndex, tankIndex, wind),
  ).length;
}

function canHitTank(state: State, shooterIndex: number, targetIndex: number, wind: number): boolean {
  const enemy = state.tanks[targetIndex];
  // The 1 px margin allows for the rounding of the blast's center.
  return (
    getDistanceToTank(enemy, solveShot(state, shooterIndex, getTankCenter(enemy), wind).impactPoint) <
    getDefaultBlastRadius(state) - 1
  );
}

/** Verifies by simulation that every tank can damage every other tank with the default weapon. */
export function isRoundFair(state: State): boolean {
  const { tanks, wind } = state;
  return tanks.every((_, shooterIndex) =>
    tanks.every((_, targetIndex) => shooterIndex === targetIndex || canHitTank(state, shooterIndex, targetIndex, wind)),
  );
}
