import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../events.ts';
import type { LandslideSpan, State } from '../state.ts';
import { TERRAINS } from '../terrain/generation.ts';
import {
  DEPTH_RANGE_PX,
  DEPTH_UNITS_PER_PX,
  type Ground,
  getColumn,
  LANDSLIDE_TAG,
  toDepthUnits,
} from '../terrain/ground.ts';
import { FALL_PX_PER_TICK_SQ, FIELD_HEIGHT, FIELD_WIDTH } from '../tuning.ts';

/** Delay after the last blast, so that the player sees the crater first. */
const LANDSLIDE_DELAY_TICKS = 8;
const DIAGONAL_DEPTH_UNITS = 23;
const SENTINEL_DISTANCE_PX = 2 * FIELD_HEIGHT;

/** Adds the columns [`left`, `right`) to the pending landslide spans, merging spans that overlap. */
export function scheduleLandslide(state: State, left: number, right: number, maxY: number): void {
  const span = { left: Math.max(0, left), right: Math.min(FIELD_WIDTH, right), maxY: Math.max(0, maxY) };
  state.landslideSpans = state.landslideSpans.filter((existingSpan) => {
    if (existingSpan.right < span.left || existingSpan.left > span.right) return true;
    span.left = Math.min(span.left, existingSpan.left);
    span.right = Math.max(span.right, existingSpan.right);
    span.maxY = Math.max(span.maxY, existingSpan.maxY);
    return false;
  });
  if (span.left < span.right) state.landslideSpans.push(span);
  state.landslideTicks = LANDSLIDE_DELAY_TICKS;
}

/** Returns true while a landslide is pending or animating. */
export function stepLandslides(state: State, emit: Emit<CraterEvent>): boolean {
  if (state.landslideTicks === 0) return false;
  // The terrain changes in one tick, so wait until no tank is falling; otherwise one would be buried in mid-air.
  if (
    state.landslideTicks === 1 &&
    state.landslideSpans.length > 0 &&
    state.tanks.some((tank) => tank.fallDistancePx > 0)
  )
    return true;
  if (--state.landslideTicks > 0) return true;
  const segments = state.landslideSpans.splice(0).flatMap((span) => applyLandslide(state.ground, span));
  if (segments.length === 0) return false;
  state.landslideTicks = Math.ceil(getLandslideDurationTicks(segments));
  emit({ kind: 'landslideStarted', segments });
  return true;
}

export function getLandslideDurationTicks(segments: number[]): number {
  let maxDropPx = 0;
  for (let i = 3; i < segments.length; i += 4) maxDropPx = Math.max(maxDropPx, segments[i]);
  return Math.sqrt((2 * maxDropPx) / FALL_PX_PER_TICK_SQ);
}

/** Returns the subpixel top and bottom y of each solid run in `column`. The last run is the floor. */
function findSolidRuns(columnDepths: Int8Array): number[] {
  const runBoundaries = columnDepths[0] > 0 ? [0] : [];
  for (let y = 1; y < FIELD_HEIGHT; y++) {
    if (columnDepths[y] > 0 !== columnDepths[y - 1] > 0)
      runBoundaries.push(y - 0.5 + columnDepths[y - 1] / (columnDepths[y - 1] - columnDepths[y]));
  }
  if (runBoundaries.length % 2 === 0) runBoundaries.push(FIELD_HEIGHT);
  runBoundaries.push(SENTINEL_DISTANCE_PX);
  return runBoundaries;
}

/** Collapses the gaps in each column of the span. Returns the moved segments as (x, top, bottom, drop) quadruples. */
export function applyLandslide(ground: Ground, { left, right, maxY }: LandslideSpan): number[] {
  const segments: number[] = [];
  const runsByColumn = new Map<number, number[]>();
  let top = FIELD_HEIGHT;
  let bottom = 0;
  for (let x = left; x < right; x++) {
    const runs = findSolidRuns(getColumn(ground, x));
    for (let i = runs.length - 4; i >= 0; i -= 2) {
      const isRoof = runs[i] === 0 && TERRAINS[ground.terrain].hasRoof;
      if (isRoof || runs[i + 1] > maxY) continue;
      const dropPx = runs[i + 2] - runs[i + 1];
      segments.push(x, runs[i], runs[i + 1], dropPx);
      top = Math.min(top, runs[i]);
      bottom = Math.max(bottom, runs[i + 2]);
      runs.splice(i, 3, runs[i] + dropPx);
      runsByColumn.set(x, runs);
    }
  }
  if (segments.length === 0) return segments;
  ground.edits.push(left, right, LANDSLIDE_TAG + maxY);
  const fromX = Math.max(0, segments[0] - DEPTH_RANGE_PX);
  const toX = Math.min(FIELD_WIDTH, segments[segments.length - 4] + 1 + DEPTH_RANGE_PX);
  const fromY = Math.max(0, Math.floor(top) - DEPTH_RANGE_PX);
  const toY = Math.min(FIELD_HEIGHT, Math.ceil(bottom) + DEPTH_RANGE_PX);
  for (let x = fromX; x < toX; x++) {
    const columnDepths = getColumn(ground, x);
    writeRuns(columnDepths, runsByColumn.get(x) ?? findSolidRuns(columnDepths), fromY, toY);
  }
  propagateDistances(ground.depths, fromX, toX, fromY, toY);
  return segments;
}

/** Writes the vertical signed distances to `runBoundaries` for the rows [`fromY`, `toY`). */
function writeRuns(columnDepths: Int8Array, runBoundaries: number[], fromY: number, toY: number): void {
  for (let y = fromY, edgeIndex = 0; y < toY; y++) {
    while (runBoundaries[edgeIndex] <= y + 0.5) edgeIndex++;
    const distanceAbovePx =
      edgeIndex > 0 && runBoundaries[edgeIndex - 1] > 0 ? y + 0.5 - runBoundaries[edgeIndex - 1] : SENTINEL_DISTANCE_PX;
    const depthUnits = toDepthUnits(Math.min(distanceAbovePx, runBoundaries[edgeIndex] - y - 0.5));
    columnDepths[y] = edgeIndex % 2 ? Math.max(1, depthUnits) : -depthUnits;
  }
}

/** Converts vertical distances to 2D distances, so that ray marching does not skip a new cliff. */
function propagateDistances(depths: Int8Array, fromX: number, toX: number, fromY: number, toY: number): void {
  const clampDepth = (pixelIndex: number, maxMagnitude: number): void => {
    if (maxMagnitude < Math.abs(depths[pixelIndex]))
      depths[pixelIndex] = depths[pixelIndex] > 0 ? maxMagnitude : -maxMagnitude;
  };
  // At a horizontal sign change, scale both depths so that their magnitudes sum to one pixel.
  for (let x = Math.max(1, fromX); x < toX; x++) {
    for (let pixelIndex = x * FIELD_HEIGHT + fromY; pixelIndex < x * FIELD_HEIGHT + toY; pixelIndex++) {
      const depthUnits = depths[pixelIndex];
      const leftDepthUnits = depths[pixelIndex - FIELD_HEIGHT];
      if (depthUnits > 0 === leftDepthUnits > 0) continue;
      clampDepth(pixelIndex, Math.ceil((DEPTH_UNITS_PER_PX * depthUnits) / (depthUnits - leftDepthUnits)));
      clampDepth(
        pixelIndex - FIELD_HEIGHT,
        Math.ceil((DEPTH_UNITS_PER_PX * leftDepthUnits) / (leftDepthUnits - depthUnits)),
      );
    }
  }
  // Chamfer distance transform: one pass to the right and one to the left.
  for (const direction of [1, -1]) {
    for (let i = 1; i < toX - fromX; i++) {
      const columnOffset = (direction > 0 ? fromX + i : toX - 1 - i) * FIELD_HEIGHT;
      for (let pixelIndex = columnOffset + fromY + 1; pixelIndex < columnOffset + toY - 1; pixelIndex++) {
        const neighborIndex = pixelIndex - direction * FIELD_HEIGHT;
        const diagonalDistance =
          Math.min(Math.abs(depths[neighborIndex - 1]), Math.abs(depths[neighborIndex + 1])) + DIAGONAL_DEPTH_UNITS;
        clampDepth(pixelIndex, Math.min(diagonalDistance, Math.abs(depths[neighborIndex]) + DEPTH_UNITS_PER_PX));
      }
    }
  }
}
