import { findMinBy } from '../../../../../core/math/arrays.ts';
import { clamp, containsPoint, getDistance, type Point, type Rect } from '../../../../../core/math/geometry.ts';
import type { Cave, Segment } from '../../levels/level.ts';
import { memoizeByLevel } from '../../spatial/memoize.ts';
import { getClosestPointOnSegment } from '../../spatial/pathfinding.ts';
import { toPolygonEdges } from '../../spatial/polygons.ts';
import { CRUSHER_CYCLE } from './tuning.ts';

/** Returns the tick within the crusher cycle. Each crusher lags the previous `crusherIndex` by `staggerTicks`. */
export function getCrusherCycleTick(tick: number, crusherIndex: number): number {
  return (tick + (CRUSHER_CYCLE.periodTicks - CRUSHER_CYCLE.staggerTicks) * crusherIndex) % CRUSHER_CYCLE.periodTicks;
}

/** Returns 0 for an open crusher and 1 for a closed one. */
export function getCrusherClosure(cycleTick: number): number {
  const closingFraction =
    (cycleTick - CRUSHER_CYCLE.openEndTick) / (CRUSHER_CYCLE.closingEndTick - CRUSHER_CYCLE.openEndTick);
  return clamp(
    Math.min(
      closingFraction,
      (CRUSHER_CYCLE.periodTicks - cycleTick) / (CRUSHER_CYCLE.periodTicks - CRUSHER_CYCLE.closedEndTick),
    ),
    0,
    1,
  );
}

export const getCrusherCenters = memoizeByLevel((cave: Cave) =>
  cave.crushers.map(({ x, y, width, height }): Point => ({ x: x + width / 2, y: y + height / 2 })),
);

/** Returns the crusher whose jaws cover `point` at `tick`. The jaws close along the longer side of the rectangle. */
export function findCrusherCovering({ crushers }: Cave, tick: number, point: Point): Rect | undefined {
  for (let i = 0; i < crushers.length; i++) {
    const box = crushers[i];
    if (!containsPoint(box, point.x, point.y)) continue;
    const fraction = box.width > box.height ? (point.x - box.x) / box.width : (point.y - box.y) / box.height;
    if (Math.abs(2 * fraction - 1) + 1e-9 > 1 - getCrusherClosure(getCrusherCycleTick(tick, i))) return box;
  }
}

export const getPitEdges = memoizeByLevel((cave: Cave) => cave.pits.flatMap(toPolygonEdges));

/** Returns the point on any of `edges` that is nearest to `origin`. */
export function findNearestEdgePoint(edges: Segment[], origin: Point): Point | undefined {
  return findMinBy(
    edges.map((edge) => getClosestPointOnSegment(edge, origin)),
    (point) => getDistance(point, origin),
  );
}
