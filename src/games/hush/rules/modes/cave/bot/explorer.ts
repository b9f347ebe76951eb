// Plans routes through the explored cells only: to a known goal if one is reachable, and otherwise to a frontier.

import { findMinBy } from '../../../../../../core/math/arrays.ts';
import { getDistance, isInsidePolygon, type Point } from '../../../../../../core/math/geometry.ts';
import { getCaveKey } from '../../../levels/intern-cave.ts';
import type { Cave } from '../../../levels/level.ts';
import type { Route } from '../../../levels/solver.ts';
import {
  addPitCosts,
  addRestingMonsterCosts,
  copyGrid,
  getTerrainGrid,
  type PenaltyZone,
} from '../../../levels/walking-costs.ts';
import {
  CELL_PX,
  findNearestOpenCellIndex,
  findPath,
  getCellCenter,
  getCellIndex,
  rasterizeSegment,
} from '../../../spatial/pathfinding.ts';
import type { CavePlayer, CaveState } from '../../../state.ts';
import type { KnownMonster } from '../waypoints.ts';
import {
  createExploredGrid,
  isFrontierCell,
  markNeighborsExplored,
  recordRestingMonsters,
  recordSoundWaves,
} from './explored-grid.ts';

const TRACE_INTERVAL_TICKS = 10;
const REPLAN_INTERVAL_TICKS = { min: 15, max: 90 };
/**
 * A frontier's cost is its penalized walking distance plus these multiples of its depth and its distance from
 * `landmarkPoint`.
 */
const FRONTIER_WEIGHTS = { penalty: 0.15, depth: -0.7, clue: 0.6, openedDoor: 2.7 };
const DEATH_ZONE: PenaltyZone = [45, 14];
/** `bonusPx` is subtracted from the cost of a frontier within `radiusPx` of `previousGoal`, to prevent oscillation. */
const GOAL_HYSTERESIS = { radiusPx: 120, bonusPx: 60 };
/** `exploredGrid.openedDoor` is the landmark until the bot has been within this distance of the door. */
const LANDMARK_REACHED_RADIUS_PX = 60;
/** The number of leading route cells searched for the bot's position. Without a match, the route is replanned. */
const REJOIN_CELL_COUNT = 12;

export interface Navigator {
  /** Returns the route for `player`, or undefined if no goal or frontier is reachable. */
  findRoute(state: CaveState, player: CavePlayer, monsters: KnownMonster[]): Route | undefined;
  /** Called once after each death of `player`. */
  recordDeath?(state: CaveState, player: CavePlayer): void;
}

/** Returns a navigator for one level that uses only what sound revealed at least `reactionTicks` ago. */
export function createExplorer(cave: Cave, reactionTicks: number): Navigator {
  const exploredGrid = createExploredGrid(cave);
  const cellCount = exploredGrid.exploredFlags.length;
  const predecessorIndices = new Int32Array(cellCount);
  const distancesPx = new Float32Array(cellCount);
  /** Per cell: the walking distance from the start, along the route that discovered the cell. */
  const depthsPx = new Float32Array(cellCount);
  let route: Route | undefined;
  let isFrontierRoute = false;
  let plannedCaveKey = getCaveKey(cave);
  let plannedDropCount = 0;
  let planOrigin = { ...cave.start, depthPx: 1 };
  let planTick = -Infinity;
  let tracedTick = 0;

  /** Returns the known goals, in order of priority: a downed partner, the exits, then the switches. */
  function getKnownGoals({ level, players }: CaveState): Point[] {
    const isGoalKnown = ({ x, y }: Point): boolean =>
      exploredGrid.exploredFlags[getCellIndex(getTerrainGrid(level), x, y)] === 1 ||
      exploredGrid.heardGoals.some((heardGoal) => heardGoal.x === x && heardGoal.y === y);
    return [
      ...players.filter(({ status }) => status === 'down'),
      ...[...level.exits, ...level.switches].filter(isGoalKnown),
    ];
  }

  function planRoute(state: CaveState, player: CavePlayer): Route | undefined {
    const { level } = state;
    const grid = copyGrid(getTerrainGrid(level));
    markNeighborsExplored(exploredGrid, getCellIndex(grid, player.x, player.y));
    for (let cellIndex = 0; cellIndex < cellCount; cellIndex++)
      grid.blocked[cellIndex] |= 1 - exploredGrid.exploredFlags[cellIndex];
    addPitCosts(
      grid,
      level.drops.filter((_, dropIndex) => exploredGrid.knownDropIndices.has(dropIndex)),
    );
    for (const monster of exploredGrid.restingMonsters) addRestingMonsterCosts(grid, monster.kind, monster);
    for (const { x, y } of exploredGrid.deathPositions)
      rasterizeSegment(grid, grid.penalties, [x, y, x, y], ...DEATH_ZONE);
    const startCellIndex = findNearestOpenCellIndex(level, player, grid);
    if (startCellIndex === undefined) return;

    const frontierIndices: number[] = [];
    predecessorIndices.fill(-1);
    distancesPx[startCellIndex] = 0;
    depthsPx[startCellIndex] ||= planOrigin.depthPx + getDistance(planOrigin, player);
    planOrigin = { x: player.x, y: player.y, depthPx: depthsPx[startCellIndex] };
    const visitCell = (cellIndex: number): boolean => {
      const predecessorIndex = predecessorIndices[cellIndex];
      if (predecessorIndex >= 0) {
        const indexOffset = Math.abs(cellIndex - predecessorIndex);
        const stepPx = CELL_PX * (indexOffset === 1 || indexOffset === grid.columnCount ? 1 : Math.SQRT2);
        distancesPx[cellIndex] =
          distancesPx[predecessorIndex] + stepPx * (1 + FRONTIER_WEIGHTS.penalty * grid.penalties[cellIndex]);
        depthsPx[cellIndex] ||= depthsPx[predecessorIndex] + stepPx;
      }
      if (isFrontierCell(exploredGrid, cellIndex)) frontierIndices.push(cellIndex);
      return false;
    };
    findPath(grid, startCellIndex, visitCell, undefined, predecessorIndices);
    const createRoute = (goalCellIndex: number, goal: Point): Route => {
      const cellIndices: number[] = [];
      for (let cellIndex = goalCellIndex; cellIndex >= 0; cellIndex = predecessorIndices[cellIndex])
        cellIndices.push(cellIndex);
      return { grid, cellIndices: cellIndices.reverse(), goal: { x: goal.x, y: goal.y } };
    };

    const goals = getKnownGoals(state);
    for (const goal of goals) {
      const goalCellIndex = findNearestOpenCellIndex(level, goal, grid) ?? -1;
      isFrontierRoute = false;
      if (goalCellIndex === startCellIndex || predecessorIndices[goalCellIndex] >= 0)
        return createRoute(goalCellIndex, goal);
    }
    const landmarkPoint = exploredGrid.openedDoor ?? goals.at(-1);
    const previousGoal = route?.goal;
    const frontierIndex = findMinBy(frontierIndices, (cellIndex) => {
      const point = getCellCenter(grid, cellIndex);
      const isNearPreviousGoal = previousGoal && getDistance(point, previousGoal) < GOAL_HYSTERESIS.radiusPx;
      return (
        distancesPx[cellIndex] +
        FRONTIER_WEIGHTS.depth * depthsPx[cellIndex] * Number(!exploredGrid.openedDoor) +
        (landmarkPoint
          ? FRONTIER_WEIGHTS[exploredGrid.openedDoor ? 'openedDoor' : 'clue'] * getDistance(point, landmarkPoint)
          : 0) -
        (isNearPreviousGoal ? GOAL_HYSTERESIS.bonusPx : 0)
      );
    });
    isFrontierRoute = true;
    return frontierIndex === undefined ? undefined : createRoute(frontierIndex, getCellCenter(grid, frontierIndex));
  }

  /** Removes the cells that `player` has passed. Returns false if `player` has left the route. */
  function advanceRoute({ grid, cellIndices }: Route, player: Point): boolean {
    const getCellDistancePx = (cellIndex: number): number => getDistance(player, getCellCenter(grid, cellIndex));
    const nearestCellIndex = findMinBy(cellIndices.slice(0, REJOIN_CELL_COUNT), getCellDistancePx) as number;
    cellIndices.splice(0, cellIndices.indexOf(nearestCellIndex));
    return getCellDistancePx(nearestCellIndex) < 2.5 * CELL_PX;
  }

  return {
    findRoute(state, player, monsters) {
      const { tick, level } = state;
      if (tick - reactionTicks - tracedTick >= TRACE_INTERVAL_TICKS) {
        recordSoundWaves(exploredGrid, state, tracedTick, tick - reactionTicks);
        tracedTick = tick - reactionTicks;
      }
      recordRestingMonsters(exploredGrid, monsters);
      if (exploredGrid.openedDoor && getDistance(exploredGrid.openedDoor, player) < LANDMARK_REACHED_RADIUS_PX)
        exploredGrid.openedDoor = undefined;
      const isRouteValid =
        route !== undefined &&
        advanceRoute(route, player) &&
        route.cellIndices.length > 2 &&
        (!isFrontierRoute || isFrontierCell(exploredGrid, route.cellIndices.at(-1) as number));
      const hasCaveChanged =
        getCaveKey(level) !== plannedCaveKey || exploredGrid.knownDropIndices.size !== plannedDropCount;
      if (hasCaveChanged || tick - planTick >= REPLAN_INTERVAL_TICKS[isRouteValid ? 'max' : 'min']) {
        route = planRoute(state, player);
        plannedCaveKey = getCaveKey(level);
        plannedDropCount = exploredGrid.knownDropIndices.size;
        planTick = tick;
      }
      return route;
    },
    recordDeath({ level }, { x, y }) {
      for (const [dropIndex, polygon] of level.drops.entries())
        if (isInsidePolygon(polygon, x, y)) exploredGrid.knownDropIndices.add(dropIndex);
      exploredGrid.deathPositions.push({ x, y });
      exploredGrid.openedDoor = route = undefined;
      planTick = -Infinity;
      tracedTick = 0;
    },
  };
}
