import { getLength, type Point, sweepSegment } from '../../../../core/math/geometry.ts';
import type { Level } from '../levels/level.ts';
import { memoizeByLevel } from './memoize.ts';
import { createSegmentGrid } from './segment-grid.ts';

/** Walls are extended by this much at both ends, so that rounding leaves no gap where two of them meet. */
const OVERLAP_PX = 1e-6;
/** Distance in front of the hit wall at which a raycast stops. */
const WALL_CLEARANCE_PX = 0.01;
/** Two hits within this distance of each other count as simultaneous. */
const TIE_TOLERANCE_PX = 1e-4;
const PARALLEL_TOLERANCE = 1e-9;
/** Floats per wall in `wallData`: the extended start point, the extended span and the unit tangent. */
const WALL_STRIDE = 6;
const MAX_PATH_SEGMENT_COUNT = 8;

interface RaycastHit {
  /** The unobstructed distance, at most `maxDistancePx`. */
  distancePx: number;
  /** The index of the wall that was hit, or -1. */
  wallIndex: number;
  /** The direction after the hit, or the original direction if no wall was hit. */
  reflectedDx: number;
  reflectedDy: number;
}

/** A straight part of a reflected path. `x` and `y` are its start point. */
export interface RaySegment extends Point {
  dx: number;
  dy: number;
  /** The distances along the whole path at which the segment starts and ends. */
  fromPx: number;
  toPx: number;
  /** The index of the wall at its end, or -1. */
  wallIndex: number;
}

/** Returns the unit direction of each wall. */
export const getWallTangents = memoizeByLevel((level) =>
  level.walls.map(([x1, y1, x2, y2]): Point => {
    const length = getLength(x2 - x1, y2 - y1) || 1;
    return { x: (x2 - x1) / length, y: (y2 - y1) / length };
  }),
);

const getWallLookup = memoizeByLevel((level) => ({
  grid: createSegmentGrid(level.walls, WALL_CLEARANCE_PX),
  wallData: Float64Array.from(
    level.walls.flatMap(([x1, y1, x2, y2], wallIndex) => {
      const { x, y } = getWallTangents(level)[wallIndex];
      const [overlapX, overlapY] = [x * OVERLAP_PX, y * OVERLAP_PX];
      return [x1 - overlapX, y1 - overlapY, x2 - x1 + 2 * overlapX, y2 - y1 + 2 * overlapY, x, y];
    }),
  ),
}));

/** Casts from (`x`, `y`) along the unit vector (`dx`, `dy`). A wall mirrors the direction, and a corner reverses it. */
export function castRay(level: Level, x: number, y: number, dx: number, dy: number, maxDistancePx: number): RaycastHit {
  const { grid, wallData } = getWallLookup(level);
  const { left, top, cellSizePx, columnCount, rowCount, cellOffsets, segmentIndices } = grid;
  const castPx = maxDistancePx + WALL_CLEARANCE_PX;
  let columnIndex = Math.floor((x - left) / cellSizePx);
  let rowIndex = Math.floor((y - top) / cellSizePx);
  // The distances along the ray to the exits from the current column and the current row.
  let columnExitPx = dx ? (left + (dx > 0 ? columnIndex + 1 : columnIndex) * cellSizePx - x) / dx : Infinity;
  let rowExitPx = dy ? (top + (dy > 0 ? rowIndex + 1 : rowIndex) * cellSizePx - y) / dy : Infinity;
  let nearestPx = Infinity;
  let wallIndex = -1;
  let tangentX = 0;
  let tangentY = 0;
  let isCorner = false;
  // Grid traversal (DDA), until a cell starts beyond the nearest hit.
  let cellEntryPx = -Infinity;
  while (cellEntryPx <= castPx && cellEntryPx < nearestPx + TIE_TOLERANCE_PX) {
    if (columnIndex >= 0 && columnIndex < columnCount && rowIndex >= 0 && rowIndex < rowCount) {
      const cellIndex = rowIndex * columnCount + columnIndex;
      for (let i = cellOffsets[cellIndex], endOffset = cellOffsets[cellIndex + 1]; i < endOffset; i++) {
        const offset = WALL_STRIDE * segmentIndices[i];
        const relativeX = x - wallData[offset];
        const relativeY = y - wallData[offset + 1];
        const hitPx =
          castPx *
          sweepSegment(relativeX, relativeY, dx * castPx, dy * castPx, wallData[offset + 2], wallData[offset + 3]);
        if (hitPx < nearestPx - TIE_TOLERANCE_PX) {
          nearestPx = hitPx;
          wallIndex = segmentIndices[i];
          tangentX = wallData[offset + 4];
          tangentY = wallData[offset + 5];
          isCorner = false;
        } else if (hitPx < nearestPx + TIE_TOLERANCE_PX) {
          isCorner ||= Math.abs(wallData[offset + 4] * tangentY - wallData[offset + 5] * tangentX) > PARALLEL_TOLERANCE;
        }
      }
    }
    if (columnExitPx < rowExitPx) {
      cellEntryPx = columnExitPx;
      columnExitPx += cellSizePx / Math.abs(dx);
      columnIndex += dx > 0 ? 1 : -1;
    } else {
      cellEntryPx = rowExitPx;
      rowExitPx += cellSizePx / Math.abs(dy);
      rowIndex += dy > 0 ? 1 : -1;
    }
  }
  if (wallIndex < 0) return { distancePx: maxDistancePx, wallIndex, reflectedDx: dx, reflectedDy: dy };
  const tangentScale = isCorner ? 0 : 2 * (dx * tangentX + dy * tangentY);
  return {
    distancePx: Math.max(0, nearestPx - WALL_CLEARANCE_PX),
    wallIndex,
    reflectedDx: tangentScale * tangentX - dx,
    reflectedDy: tangentScale * tangentY - dy,
  };
}

export function hasLineOfSight(level: Level, origin: Point, target: Point): boolean {
  const offsetX = target.x - origin.x;
  const offsetY = target.y - origin.y;
  const distancePx = getLength(offsetX, offsetY);
  if (distancePx === 0) return true;
  return castRay(level, origin.x, origin.y, offsetX / distancePx, offsetY / distancePx, distancePx).wallIndex < 0;
}

/** Follows a ray from `origin` through its reflections, for at most `rangePx` and `maxSegmentCount`. */
export function traceRayPath(
  level: Level,
  origin: Point,
  direction: Point,
  rangePx: number,
  maxSegmentCount = MAX_PATH_SEGMENT_COUNT,
): RaySegment[] {
  const segments: RaySegment[] = [];
  let { x, y } = origin;
  let { x: dx, y: dy } = direction;
  let fromPx = 0;
  while (segments.length < maxSegmentCount) {
    const { distancePx, wallIndex, reflectedDx, reflectedDy } = castRay(level, x, y, dx, dy, rangePx - fromPx);
    segments.push({ x, y, dx, dy, fromPx, toPx: fromPx + distancePx, wallIndex });
    if (wallIndex < 0) break;
    x += dx * distancePx;
    y += dy * distancePx;
    fromPx += distancePx;
    dx = reflectedDx;
    dy = reflectedDy;
  }
  return segments;
}
