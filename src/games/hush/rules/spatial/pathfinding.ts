import TinyQueue from 'tinyqueue';
import { findMinBy } from '../../../../core/math/arrays.ts';
import { clamp, getDistance, getLength, type Point } from '../../../../core/math/geometry.ts';
import type { Level, Segment } from '../levels/level.ts';
import { MONSTER_RADIUS_PX } from '../tuning.ts';
import { memoizeByLevel } from './memoize.ts';
import { hasLineOfSight } from './raycast.ts';

/** One monster diameter, so that no wall can lie between the centers of two adjacent open cells. */
export const CELL_PX = 2 * MONSTER_RADIUS_PX;
const STRAIGHT_COST = 70;
const DIAGONAL_COST = 99;
const OPEN_CELL_SEARCH_RADIUS_CELLS = 2;

export interface NavigationGrid {
  columnCount: number;
  rowCount: number;
  /** 1 for each cell in which a monster would overlap a wall. */
  blocked: Uint8Array;
  /** The extra cost of entering each cell, in multiples of the step cost. */
  penalties?: Uint8Array;
}

export const getNavigationGrid = memoizeByLevel((level): NavigationGrid => {
  const columnCount = Math.ceil(level.width / CELL_PX);
  const rowCount = Math.ceil(level.height / CELL_PX);
  const grid = { columnCount, rowCount, blocked: new Uint8Array(columnCount * rowCount) };
  for (const wall of level.walls) rasterizeSegment(grid, grid.blocked, wall, MONSTER_RADIUS_PX + 1e-6, 1);
  return grid;
});

export function getClosestPointOnSegment([x1, y1, x2, y2]: Segment, { x, y }: Point): Point {
  const spanX = x2 - x1;
  const spanY = y2 - y1;
  const fraction = clamp(((x - x1) * spanX + (y - y1) * spanY) / (spanX * spanX + spanY * spanY || 1), 0, 1);
  return { x: x1 + spanX * fraction, y: y1 + spanY * fraction };
}

/** Raises to `value` each entry of `cellValues` whose cell center is within `radiusPx` of `segment`. */
export function rasterizeSegment(
  grid: NavigationGrid,
  cellValues: Uint8Array,
  segment: Segment,
  radiusPx: number,
  value: number,
): void {
  const [x1, y1, x2, y2] = segment;
  // A long diagonal is split in half, so that the cost is proportional to its length and not to its bounding box.
  if (Math.min(Math.abs(x2 - x1), Math.abs(y2 - y1)) > 8 * radiusPx) {
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    rasterizeSegment(grid, cellValues, [x1, y1, x, y], radiusPx, value);
    rasterizeSegment(grid, cellValues, [x, y, x2, y2], radiusPx, value);
    return;
  }
  const spanX = x2 - x1;
  const spanY = y2 - y1;
  const firstCellIndex = getCellIndex(grid, Math.min(x1, x2) - radiusPx, Math.min(y1, y2) - radiusPx);
  const lastCellIndex = getCellIndex(grid, Math.max(x1, x2) + radiusPx, Math.max(y1, y2) + radiusPx);
  for (let rowStartIndex = firstCellIndex; rowStartIndex <= lastCellIndex; rowStartIndex += grid.columnCount) {
    for (
      let cellIndex = rowStartIndex;
      cellIndex <= rowStartIndex + ((lastCellIndex - firstCellIndex) % grid.columnCount);
      cellIndex++
    ) {
      if (cellValues[cellIndex] >= value) continue;
      // An inlined `getClosestPointOnSegment`: this runs tens of thousands of times per level.
      const x = ((cellIndex % grid.columnCount) + 0.5) * CELL_PX - x1;
      const y = (Math.floor(cellIndex / grid.columnCount) + 0.5) * CELL_PX - y1;
      const fraction = clamp((x * spanX + y * spanY) / (spanX * spanX + spanY * spanY || 1), 0, 1);
      if (getLength(x - spanX * fraction, y - spanY * fraction) <= radiusPx) cellValues[cellIndex] = value;
    }
  }
}

export function getCellIndex({ columnCount, rowCount }: NavigationGrid, x: number, y: number): number {
  return (
    clamp(Math.floor(y / CELL_PX), 0, rowCount - 1) * columnCount + clamp(Math.floor(x / CELL_PX), 0, columnCount - 1)
  );
}

export function getCellCenter({ columnCount }: NavigationGrid, cellIndex: number): Point {
  return { x: ((cellIndex % columnCount) + 0.5) * CELL_PX, y: (Math.floor(cellIndex / columnCount) + 0.5) * CELL_PX };
}

/** Returns the index of the nearest unblocked cell that is in line of sight of `position`. */
export function findNearestOpenCellIndex(
  level: Level,
  position: Point,
  grid = getNavigationGrid(level),
): number | undefined {
  const openCellIndices: number[] = [];
  for (let rowOffset = -OPEN_CELL_SEARCH_RADIUS_CELLS; rowOffset <= OPEN_CELL_SEARCH_RADIUS_CELLS; rowOffset++) {
    for (
      let columnOffset = -OPEN_CELL_SEARCH_RADIUS_CELLS;
      columnOffset <= OPEN_CELL_SEARCH_RADIUS_CELLS;
      columnOffset++
    ) {
      const cellIndex = getCellIndex(grid, position.x + columnOffset * CELL_PX, position.y + rowOffset * CELL_PX);
      if (!grid.blocked[cellIndex]) openCellIndices.push(cellIndex);
    }
  }
  const getCellDistancePx = (cellIndex: number): number => getDistance(position, getCellCenter(grid, cellIndex));
  const nearestCellIndex = findMinBy(openCellIndices, getCellDistancePx);
  if (nearestCellIndex === undefined || hasLineOfSight(level, position, getCellCenter(grid, nearestCellIndex)))
    return nearestCellIndex;
  return findMinBy(
    openCellIndices.filter((cellIndex) => hasLineOfSight(level, position, getCellCenter(grid, cellIndex))),
    getCellDistancePx,
  );
}

const createSearchBuffers = (cellCount: number) => ({
  costs: new Int32Array(cellCount),
  cameFrom: new Int32Array(cellCount),
  closed: new Uint8Array(cellCount),
  reached: [] as number[],
});
let searchBuffers = createSearchBuffers(0);

/** All searches share these arrays, so that the cost of a short search is independent of the grid size. */
function getSearchBuffers(cellCount: number): typeof searchBuffers {
  if (searchBuffers.closed.length < cellCount) searchBuffers = createSearchBuffers(cellCount);
  return searchBuffers;
}

/** A* without corner cutting. Returns the cell indices from the goal back to `startCellIndex`, or [] without a path. */
export function findPath(
  { columnCount, rowCount, blocked, penalties }: NavigationGrid,
  startCellIndex: number,
  isGoal: (cellIndex: number) => boolean,
  estimateCost: (cellIndex: number) => number = () => 0,
  predecessorIndices = getSearchBuffers(blocked.length).cameFrom,
): number[] {
  const cellCount = blocked.length;
  // Costs start at 1, so 0 marks an unvisited cell. A queue entry is priority × cellCount + cellIndex.
  const { costs, closed: closedFlags, reached: reachedCellIndices } = getSearchBuffers(cellCount);
  for (const cellIndex of reachedCellIndices) costs[cellIndex] = closedFlags[cellIndex] = 0;
  reachedCellIndices.length = 0;
  reachedCellIndices.push(startCellIndex);
  const queue = new TinyQueue([startCellIndex], (a, b) => a - b);
  costs[startCellIndex] = 1;
  while (queue.length > 0) {
    const queueEntry = queue.pop() as number;
    // Entries exceed 32 bits, where the % operator is slow.
    const cellIndex = (queueEntry - Math.floor(queueEntry / cellCount) * cellCount) | 0;
    if (closedFlags[cellIndex]) continue;
    closedFlags[cellIndex] = 1;
    if (isGoal(cellIndex)) {
      const routeCellIndices = [cellIndex];
      for (
        let routeCellIndex = cellIndex;
        routeCellIndex !== startCellIndex;
        routeCellIndex = predecessorIndices[routeCellIndex]
      )
        routeCellIndices.push(predecessorIndices[routeCellIndex]);
      return routeCellIndices;
    }
    const columnIndex = cellIndex % columnCount;
    const rowIndex = (cellIndex - columnIndex) / columnCount;
    for (let rowOffset = rowIndex > 0 ? -1 : 0; rowOffset <= (rowIndex < rowCount - 1 ? 1 : 0); rowOffset++) {
      for (
        let columnOffset = columnIndex > 0 ? -1 : 0;
        columnOffset <= (columnIndex < columnCount - 1 ? 1 : 0);
        columnOffset++
      ) {
        const neighborIndex = cellIndex + rowOffset * columnCount + columnOffset;
        if (
          closedFlags[neighborIndex] ||
          blocked[neighborIndex] ||
          blocked[cellIndex + columnOffset] ||
          blocked[cellIndex + rowOffset * columnCount]
        )
          continue;
        const cost =
          costs[cellIndex] +
          (rowOffset && columnOffset ? DIAGONAL_COST : STRAIGHT_COST) * (penalties ? 1 + penalties[neighborIndex] : 1);
        if (costs[neighborIndex] && costs[neighborIndex] <= cost) continue;
        if (!costs[neighborIndex]) reachedCellIndices.push(neighborIndex);
        costs[neighborIndex] = cost;
        predecessorIndices[neighborIndex] = cellIndex;
        queue.push((cost + estimateCost(neighborIndex)) * cellCount + neighborIndex);
      }
    }
  }
  return [];
}

/** Labels the connected components, so that an unreachable target is rejected without searching the whole grid. */
const getRegionLabels = memoizeByLevel((level) => {
  const { columnCount, blocked } = getNavigationGrid(level);
  const regionLabels = new Int32Array(blocked.length);
  for (let seedCellIndex = 0; seedCellIndex < blocked.length; seedCellIndex++) {
    const openCellIndices = [seedCellIndex];
    for (let cellIndex = openCellIndices.pop(); cellIndex !== undefined; cellIndex = openCellIndices.pop()) {
      if (blocked[cellIndex] !== 0 || regionLabels[cellIndex]) continue;
      regionLabels[cellIndex] = seedCellIndex + 1;
      openCellIndices.push(cellIndex - columnCount, cellIndex + columnCount);
      if (cellIndex % columnCount > 0) openCellIndices.push(cellIndex - 1);
      if ((cellIndex + 1) % columnCount > 0) openCellIndices.push(cellIndex + 1);
    }
  }
  return regionLabels;
});

export function findShortestRoute(level: Level, origin: Point, target: Point): number[] {
  const grid = getNavigationGrid(level);
  const startCellIndex = findNearestOpenCellIndex(level, origin);
  const goalCellIndex = findNearestOpenCellIndex(level, target);
  if (
    startCellIndex === undefined ||
    goalCellIndex === undefined ||
    getRegionLabels(level)[startCellIndex] !== getRegionLabels(level)[goalCellIndex]
  )
    return [];
  const [goalColumnIndex, goalRowIndex] = [
    goalCellIndex % grid.columnCount,
    Math.floor(goalCellIndex / grid.columnCount),
  ];
  const estimateCost = (cellIndex: number): number => {
    const columnOffset = Math.abs((cellIndex % grid.columnCount) - goalColumnIndex);
    const rowOffset = Math.abs(Math.floor(cellIndex / grid.columnCount) - goalRowIndex);
    return STRAIGHT_COST * Math.abs(columnOffset - rowOffset) + DIAGONAL_COST * Math.min(columnOffset, rowOffset);
  };
  return findPath(grid, startCellIndex, (cellIndex) => cellIndex === goalCellIndex, estimateCost);
}

export interface DistanceField {
  grid: NavigationGrid;
  /** Per cell: the walking distance from the origin, or Infinity if the cell is unreachable. */
  distancesPx: Float32Array;
  /** Per reachable cell: the next cell toward the origin. */
  predecessorIndices: Int32Array;
}

export function computeDistanceField(level: Level, origin: Point): DistanceField {
  const grid = getNavigationGrid(level);
  const distancesPx = new Float32Array(grid.blocked.length).fill(Infinity);
  const predecessorIndices = new Int32Array(grid.blocked.length).fill(-1);
  // `findPath` tests the cells in order of distance, so each predecessor's distance is already known.
  const recordDistance = (cellIndex: number): boolean => {
    const predecessorIndex = predecessorIndices[cellIndex];
    const indexOffset = Math.abs(cellIndex - predecessorIndex);
    const stepPx = indexOffset === 1 || indexOffset === grid.columnCount ? CELL_PX : Math.SQRT2 * CELL_PX;
    distancesPx[cellIndex] = predecessorIndex < 0 ? 0 : distancesPx[predecessorIndex] + stepPx;
    return false;
  };
  const originCellIndex = findNearestOpenCellIndex(level, origin);
  if (originCellIndex !== undefined) findPath(grid, originCellIndex, recordDistance, undefined, predecessorIndices);
  return { grid, distancesPx, predecessorIndices };
}
