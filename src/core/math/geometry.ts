export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** The result of a sweep that hits nothing. `MISS` compares greater than any hit fraction. */
export const MISS = Number.POSITIVE_INFINITY;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** The position of `value` between `from` and `to`, clamped to 0..1. */
export function inverseLerp(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Moves `value` toward `target` by at most `maxStep`, without overshooting. */
export function moveToward(value: number, target: number, maxStep: number): number {
  return value < target ? Math.min(target, value + maxStep) : Math.max(target, value - maxStep);
}

/** `value` modulo `period`, in 0..period for negative values too. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** The shortest signed difference `to - from` on a cyclic axis: lanes, a wrapping playfield or angles. */
export function getWrappedDelta(from: number, to: number, period: number): number {
  return wrap(to - from + period / 2, period) - period / 2;
}

export function getLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function getDistance(a: Point, b: Point): number {
  return getLength(a.x - b.x, a.y - b.y);
}

export function containsPoint(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

// Each sweep moves a point from (x, y) by (dx, dy) and returns the fraction of that motion, 0..1, at which it first
// touches the shape, or MISS. For two moving bodies, pass their relative motion.

/** Sweeps against a circle centred on the origin. */
export function sweepCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const clearanceSquared = x * x + y * y - radius * radius;
  if (clearanceSquared <= 0) return 0;
  const closingDotProduct = -(x * dx + y * dy);
  const speedSquared = dx * dx + dy * dy;
  const discriminant = closingDotProduct * closingDotProduct - speedSquared * clearanceSquared;
  if (closingDotProduct <= 0 || discriminant < 0) return MISS;
  const fraction = (closingDotProduct - Math.sqrt(discriminant)) / speedSquared;
  return fraction <= 1 ? fraction : MISS;
}

/** Sweeps against an axis-aligned box centred on the origin, edges included. */
export function sweepBox(x: number, y: number, dx: number, dy: number, halfWidth: number, halfHeight: number): number {
  const entryFraction = Math.max(0, getSlabEntry(x, dx, halfWidth), getSlabEntry(y, dy, halfHeight));
  const exitFraction = Math.min(1, -getSlabEntry(x, -dx, halfWidth), -getSlabEntry(y, -dy, halfHeight));
  return entryFraction <= exitFraction ? entryFraction : MISS;
}

function getSlabEntry(position: number, delta: number, halfExtent: number): number {
  if (delta === 0) return Math.abs(position) <= halfExtent ? -MISS : MISS;
  return ((delta > 0 ? -halfExtent : halfExtent) - position) / delta;
}

/**
 * Sweeps against the segment from the origin to (`edgeX`, `edgeY`). Returns `MISS` if (`dx`, `dy`) is parallel to it.
 */
export function sweepSegment(x: number, y: number, dx: number, dy: number, edgeX: number, edgeY: number): number {
  const crossProduct = dx * edgeY - dy * edgeX;
  if (crossProduct === 0) return MISS;
  const fraction = (y * edgeX - x * edgeY) / crossProduct;
  const segmentFraction = (y * dx - x * dy) / crossProduct;
  return fraction >= 0 && fraction <= 1 && segmentFraction >= 0 && segmentFraction <= 1 ? fraction : MISS;
}

/** Even-odd test of (x, y) against `points`, a flat list of x, y pairs. */
export function isInsidePolygon(points: ArrayLike<number>, x: number, y: number): boolean {
  let isInside = false;
  for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
    const isAbove = points[i + 1] > y;
    if (isAbove === points[j + 1] > y) continue;
    if (x < lerp(points[i], points[j], (y - points[i + 1]) / (points[j + 1] - points[i + 1]))) isInside = !isInside;
  }
  return isInside;
}
