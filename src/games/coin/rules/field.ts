import { clamp, getWrappedDelta, type Point, sweepCircle, wrap } from '../../../core/math/geometry.ts';
import { atan2 } from '../../../core/math/transcendental.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import type { Body } from './state.ts';

export const HALF_WIDTH = 280;
export const HALF_HEIGHT = 220;
const RAIL_GAP_PX = 40;
export const RAIL_HALF_WIDTH = HALF_WIDTH + RAIL_GAP_PX;
export const RAIL_HALF_HEIGHT = HALF_HEIGHT + RAIL_GAP_PX;
export const RAIL_LENGTH_PX = 4 * (RAIL_HALF_WIDTH + RAIL_HALF_HEIGHT);
export const RADIUS_PX_PER_SIZE = 10;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

export function isInField(x: number, y: number, marginPx = 0): boolean {
  return Math.abs(x) <= HALF_WIDTH + marginPx && Math.abs(y) <= HALF_HEIGHT + marginPx;
}

export function clampToField({ x, y }: Point): Point {
  return { x: clamp(x, -HALF_WIDTH, HALF_WIDTH), y: clamp(y, -HALF_HEIGHT, HALF_HEIGHT) };
}

export function moveBody(body: Body): void {
  body.x += body.vx * TICK_SECONDS;
  body.y += body.vy * TICK_SECONDS;
}

export function moveAndWrapBody(body: Body): void {
  moveBody(body);
  if (isInField(body.x, body.y)) return;
  body.x = getWrappedDelta(0, body.x, 2 * HALF_WIDTH);
  body.y = getWrappedDelta(0, body.y, 2 * HALF_HEIGHT);
}

/** Returns whether `a` and `b` come within `distancePx` of each other during the next tick. */
export function willCollide(a: Body, b: Body, distancePx: number): boolean {
  return sweepCircle(a.x - b.x, a.y - b.y, (a.vx - b.vx) * TICK_SECONDS, (a.vy - b.vy) * TICK_SECONDS, distancePx) <= 1;
}

/** Returns the point at distance `railPx` along the rail, clockwise from its top left corner. */
export function getRailPosition(railPx: number): Point {
  const wrappedPx = wrap(railPx, RAIL_LENGTH_PX);
  // The second half of the rail is the first half rotated by 180° about the origin.
  const sign = wrappedPx < RAIL_LENGTH_PX / 2 ? 1 : -1;
  const halfLapPx = wrappedPx % (RAIL_LENGTH_PX / 2);
  return {
    x: sign * Math.min(halfLapPx - RAIL_HALF_WIDTH, RAIL_HALF_WIDTH),
    y: sign * (Math.max(0, halfLapPx - 2 * RAIL_HALF_WIDTH) - RAIL_HALF_HEIGHT),
  };
}

export function getBearing(origin: Point, target: Point): number {
  return atan2(target.y - origin.y, target.x - origin.x);
}
