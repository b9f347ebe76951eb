import { getLength, type Point } from '../../../../core/math/geometry.ts';
import type { Level } from '../levels/level.ts';
import { castRay, getWallTangents } from '../spatial/raycast.ts';
import type { Ray } from '../state.ts';

export function isWithinDistance(a: Point, b: Point, distancePx: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy < distancePx * distancePx;
}

/** Returns true if the head of `ray` is within `rangePx` of `target` on both axes. */
export function isRayTouching(ray: Ray, target: Point, rangePx: number): boolean {
  return Math.abs(ray.x - target.x) < rangePx && Math.abs(ray.y - target.y) < rangePx;
}

export function isOutsideLevel(level: Level, { x, y }: Point): boolean {
  return x < 0 || y < 0 || x > level.width || y > level.height;
}

/** Moves `body` by (`moveX`, `moveY`). A blocked move is projected onto the wall, at most `maxSlideCount` times. */
export function moveAndSlide(level: Level, body: Point, moveX: number, moveY: number, maxSlideCount = 1): void {
  const movePx = getLength(moveX, moveY);
  if (movePx === 0) return;
  const dx = moveX / movePx;
  const dy = moveY / movePx;
  const { distancePx, wallIndex } = castRay(level, body.x, body.y, dx, dy, movePx);
  body.x += dx * distancePx;
  body.y += dy * distancePx;
  if (wallIndex < 0 || maxSlideCount === 0) return;
  const tangent = getWallTangents(level)[wallIndex];
  const slidePx = (movePx - distancePx) * (dx * tangent.x + dy * tangent.y);
  moveAndSlide(level, body, tangent.x * slidePx, tangent.y * slidePx, maxSlideCount - 1);
}
