// Finds a path through a cave via the switches, ignoring timers and moving monsters.

import type { Point } from '../../../../core/math/geometry.ts';
import { memoizeByLevel } from '../spatial/memoize.ts';
import { findNearestOpenCellIndex, findPath, getCellCenter } from '../spatial/pathfinding.ts';
import { isInsideAnyPolygon } from '../spatial/polygons.ts';
import { applySwitch } from './build-cave.ts';
import type { Cave, FloorSwitch } from './level.ts';
import { addPitCosts, addRestingMonsterCosts, copyGrid, getTerrainGrid, type WeightedGrid } from './walking-costs.ts';

export interface Route {
  grid: WeightedGrid;
  /** In walking order, from the cell of the origin. */
  cellIndices: number[];
  /** The position at the end of the route. */
  goal: Point;
}

interface SolverRoute extends Route {
  /** The switch at `goal`, or undefined if `goal` is an exit. */
  floorSwitch?: FloorSwitch;
}

/** Adds the costs that are available only to the solver: hidden drops, and the spawns of resting monsters. */
const getSolverGrid = memoizeByLevel((cave: Cave): WeightedGrid => {
  const grid = copyGrid(getTerrainGrid(cave));
  addPitCosts(grid, cave.drops);
  for (const { kind, patrolPoints, channel } of cave.monsterSpawns)
    if (patrolPoints.length === 1 && channel === 0) addRestingMonsterCosts(grid, kind, patrolPoints[0]);
  return grid;
});

const getFlowFieldCache = memoizeByLevel(() => new Map<Point, Int32Array>());

/** Returns, for each cell, the index of the next cell toward `goal`, or -1 if there is no route. */
function getFlowField(cave: Cave, goal: Point): Int32Array {
  const cachedFlowField = getFlowFieldCache(cave).get(goal);
  if (cachedFlowField) return cachedFlowField;
  const grid = getSolverGrid(cave);
  const flowField = new Int32Array(grid.blocked.length).fill(-1);
  const goalCellIndex = isInsideAnyPolygon(cave.pits, goal) ? undefined : findNearestOpenCellIndex(cave, goal, grid);
  if (goalCellIndex !== undefined) {
    findPath(grid, goalCellIndex, () => false, undefined, flowField);
    flowField[goalCellIndex] = goalCellIndex;
  }
  getFlowFieldCache(cave).set(goal, flowField);
  return flowField;
}

/** Returns the route to the first exit that is reachable from `origin`, or else to the first reachable switch. */
export function findSolverRoute(cave: Cave, origin: Point): SolverRoute | undefined {
  const grid = getSolverGrid(cave);
  const startCellIndex = findNearestOpenCellIndex(cave, origin, grid);
  if (startCellIndex === undefined) return;
  const isReachable = (point: Point): boolean => getFlowField(cave, point)[startCellIndex] >= 0;
  const exit = cave.exits.find(isReachable);
  const floorSwitch = exit ? undefined : cave.switches.find(isReachable);
  const goal = exit ?? floorSwitch;
  if (!goal) return;
  const flowField = getFlowField(cave, goal);
  const cellIndices = [startCellIndex];
  for (let cellIndex = startCellIndex; flowField[cellIndex] !== cellIndex; cellIndex = flowField[cellIndex])
    cellIndices.push(flowField[cellIndex]);
  return { grid, cellIndices, goal, floorSwitch };
}

/** Returns a path from the start to an exit that avoids pits and drops, or undefined if there is none. */
export function findSolutionPath(initialCave: Cave): Point[] | undefined {
  const path = [initialCave.start];
  if (isInsideAnyPolygon(initialCave.pits, initialCave.start)) return;
  for (let cave = initialCave; ;) {
    const route = findSolverRoute(cave, path[path.length - 1]);
    if (!route) return;
    for (const cellIndex of route.cellIndices) path.push(getCellCenter(route.grid, cellIndex));
    if (!route.floorSwitch) return path;
    cave = applySwitch(cave, route.floorSwitch);
  }
}
