import { getLength, MISS, type Point, sweepBox } from '../../../core/math/geometry.ts';

/** An axis-aligned box that moved from (`previousX`, `previousY`) to (`x`, `y`) during the current tick. */
export interface Body extends Point {
  previousX: number;
  previousY: number;
  halfWidth: number;
  halfHeight: number;
  /** If true, the body is deleted from its array at the end of the tick. */
  isRemoved: boolean;
}

/** Adds the `Body` fields to `properties` in place: objects built with a spread are slower to create and to read. */
export function createBody<Properties extends object>(
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  properties: Properties,
): Properties & Body {
  const body = properties as Properties & Body;
  body.x = x;
  body.y = y;
  body.previousX = x;
  body.previousY = y;
  body.halfWidth = halfWidth;
  body.halfHeight = halfHeight;
  body.isRemoved = false;
  return body;
}

export function moveBody(body: Body, x: number, y: number): void {
  body.previousX = body.x;
  body.previousY = body.y;
  body.x = x;
  body.y = y;
}

/** Sets both the current and the previous position, so that no collision is swept along the way. */
export function teleportBody(body: Body, x: number, y: number): void {
  body.x = body.previousX = x;
  body.y = body.previousY = y;
}

/** Moves `body` at most `speed` units toward (`x`, `y`). Returns true if `body` reached that point. */
export function moveBodyToward(body: Body, x: number, y: number, speed: number): boolean {
  const remainingDistance = getLength(x - body.x, y - body.y);
  if (remainingDistance <= speed) moveBody(body, x, y);
  else
    moveBody(
      body,
      body.x + ((x - body.x) * speed) / remainingDistance,
      body.y + ((y - body.y) * speed) / remainingDistance,
    );
  return remainingDistance <= speed;
}

export function isPresent(body: Body): boolean {
  return !body.isRemoved;
}

/** Returns the fraction of this tick at which `a` and `b` first overlap, or `MISS`. */
export function getCollisionTime(a: Body, b: Body): number {
  if (b.isRemoved) return MISS;
  const x = a.previousX - b.previousX;
  const y = a.previousY - b.previousY;
  return sweepBox(x, y, a.x - b.x - x, a.y - b.y - y, a.halfWidth + b.halfWidth, a.halfHeight + b.halfHeight);
}
