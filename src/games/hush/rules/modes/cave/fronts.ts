// Floods and cave-ins. Each spreads from its origin by walking distance, and passes through gates.

import type { Point } from '../../../../../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import { removeAllGates } from '../../levels/build-cave.ts';
import type { Cave, Front } from '../../levels/level.ts';
import { memoizeByLevel } from '../../spatial/memoize.ts';
import {
  computeDistanceField,
  findNearestOpenCellIndex,
  getCellCenter,
  getCellIndex,
} from '../../spatial/pathfinding.ts';
import type { CaveState } from '../../state.ts';

/** The width of the shallow band behind a flood's front. */
export const SHALLOW_WATER_PX = 100;
/** A front is audible within this walking distance. */
const FRONT_WARNING_RANGE_PX = 320;
const START_DELAY_TICKS = TICKS_PER_SECOND;

/** Returns one distance field per entry of `Cave.fronts`. */
export const getFrontFields = memoizeByLevel((initialCave: Cave) =>
  initialCave.fronts.map((front) => computeDistanceField(removeAllGates(initialCave), front)),
);

/** Returns the front's spread distance: negative during `START_DELAY_TICKS`, and -Infinity until `channel` fires. */
export function getFrontExtentPx({ channelTicks, tick }: CaveState, { channel, pxPerTick }: Front): number {
  return channelTicks[channel] < 0 ? -Infinity : (tick - channelTicks[channel] - START_DELAY_TICKS) * pxPerTick;
}

function findFieldCellIndex(initialCave: Cave, point: Point): number {
  const [{ grid }] = getFrontFields(initialCave);
  const cellIndex = getCellIndex(grid, point.x, point.y);
  return grid.blocked[cellIndex]
    ? (findNearestOpenCellIndex(removeAllGates(initialCave), point) ?? cellIndex)
    : cellIndex;
}

/** Returns the walking distance from the nearest front of `kind` to `point`, which is negative behind the front. */
export function getFrontGapPx(state: CaveState, kind: Front['kind'], point: Point): number {
  const { initialLevel } = state;
  let minGapPx = Infinity;
  for (let i = 0; i < initialLevel.fronts.length; i++) {
    const front = initialLevel.fronts[i];
    if (front.kind !== kind) continue;
    const distancePx = getFrontFields(initialLevel)[i].distancesPx[findFieldCellIndex(initialLevel, point)];
    minGapPx = Math.min(minGapPx, distancePx - getFrontExtentPx(state, front));
  }
  return minGapPx;
}

/** Returns the point at which front `frontIndex` approaches `listener`, or undefined if the front is out of range. */
export function findAudibleFrontPoint(state: CaveState, frontIndex: number, listener: Point): Point | undefined {
  const { grid, distancesPx, predecessorIndices } = getFrontFields(state.initialLevel)[frontIndex];
  const extentPx = getFrontExtentPx(state, state.initialLevel.fronts[frontIndex]);
  let cellIndex = findFieldCellIndex(state.initialLevel, listener);
  if (extentPx === -Infinity || distancesPx[cellIndex] - Math.max(0, extentPx) > FRONT_WARNING_RANGE_PX) return;
  while (distancesPx[cellIndex] > Math.max(0, extentPx)) cellIndex = predecessorIndices[cellIndex];
  return getCellCenter(grid, cellIndex);
}
