import { getLength, getWrappedDelta, type Point } from '../../../../core/math/geometry.ts';
import { atan2, exp } from '../../../../core/math/transcendental.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import { isInField, RADIUS_PX_PER_SIZE } from '../field.ts';
import type { Body, Rock, Ship } from '../state.ts';
import { SHIP_RADIUS_PX } from '../systems/ship.ts';

export const MIN_THREAT_SCORE = 0.3;
export const MIN_TARGET_SCORE = 0.1;
export const AIM_TOLERANCE_RADIANS = 0.1;
/** Thrust is applied only while the ship's axis is within this angle of the target direction. */
const THRUST_TOLERANCE_RADIANS = 1.1;
const MAX_INTERCEPT_SECONDS = 0.8;

/** Time and distance of a body's closest approach to the ship, assuming constant velocities. */
export interface ClosestApproach {
  /** 0 if the body is moving away. */
  seconds: number;
  distancePx: number;
}

export function predictClosestApproach(ship: Body, body: Body): ClosestApproach {
  const x = body.x - ship.x;
  const y = body.y - ship.y;
  const vx = body.vx - ship.vx;
  const vy = body.vy - ship.vy;
  const approachSeconds = Math.max(0, -(x * vx + y * vy) / (vx * vx + vy * vy || 1));
  return { seconds: approachSeconds, distancePx: getLength(x + vx * approachSeconds, y + vy * approachSeconds) };
}

/** Returns the distance between the two hit circles at `approach`. A negative value predicts a collision. */
export function getClearancePx(rock: Rock, approach: ClosestApproach): number {
  return approach.distancePx - SHIP_RADIUS_PX - RADIUS_PX_PER_SIZE * rock.size;
}

export function computeThreatScore(rock: Rock, approach: ClosestApproach): number {
  if (approach.seconds === 0 || rock.isHidden) return 0;
  const clearancePx = getClearancePx(rock, approach);
  return exp(-clearancePx / 40) + exp(-clearancePx / 120) + exp(-approach.seconds);
}

/** Small rocks with little clearance score highest. */
export function computeTargetScore(rock: Rock, approach: ClosestApproach): number {
  return rock.isHidden ? 0 : exp(1 - rock.size - getClearancePx(rock, approach) / 200);
}

/**
 * Returns where and after how many seconds a shot fired now at `shotSpeed` would hit `body`. If that point is outside
 * the field or beyond `MAX_INTERCEPT_SECONDS`, returns the body's current position and 0 seconds.
 */
export function predictIntercept(ship: Body, body: Body, shotSpeed: number): Point & { seconds: number } {
  const x = body.x - ship.x;
  const y = body.y - ship.y;
  const vx = body.vx - ship.vx;
  const vy = body.vy - ship.vy;
  const distanceSq = x * x + y * y;
  const positionDotVelocity = x * vx + y * vy;
  const speedSqDifference = shotSpeed * shotSpeed - vx * vx - vy * vy;
  // NaN if the shot cannot catch the body, which fails every comparison below.
  const interceptSeconds =
    distanceSq /
    (Math.sqrt(positionDotVelocity * positionDotVelocity + speedSqDifference * distanceSq) - positionDotVelocity);
  const isReachable =
    interceptSeconds > 0 &&
    interceptSeconds <= MAX_INTERCEPT_SECONDS &&
    isInField(body.x + body.vx * interceptSeconds, body.y + body.vy * interceptSeconds);
  const leadSeconds = isReachable ? interceptSeconds : 0;
  return { x: body.x + body.vx * leadSeconds, y: body.y + body.vy * leadSeconds, seconds: leadSeconds };
}

/** Sets the controls to accelerate along (`x`, `y`), with forward or reverse thrust, whichever needs less rotation. */
export function accelerateToward({ heading, controls }: Ship, x: number, y: number): void {
  const headingError = getWrappedDelta(heading, atan2(y, x), TAU);
  const axisError = getWrappedDelta(0, headingError, Math.PI);
  controls.turn = Math.abs(axisError) < AIM_TOLERANCE_RADIANS ? 0 : Math.sign(axisError);
  controls.thrust = Math.abs(axisError) > THRUST_TOLERANCE_RADIANS ? 0 : Math.abs(headingError) < Math.PI / 2 ? 1 : -1;
}
