import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, getLength, type Point, sweepCircle } from '../../../../../core/math/geometry.ts';
import { createRandom, generateGaussian } from '../../../../../core/math/random.ts';
import { TAU } from '../../../../../core/math/trigonometry.ts';
import { createIdleInput } from '../../../../../core/simulation/input-spec.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../../../core/simulation/observation-delay.ts';
import type { InputSource, Skill } from '../../../../../core/simulation/rules.ts';
import { FULL_SPEED_AXIS, INPUT_SPEC, type Input } from '../../input.ts';
import type { Level } from '../../levels/level.ts';
import { EAST, rotateDirection } from '../../spatial/direction.ts';
import {
  CELL_PX,
  findNearestOpenCellIndex,
  findPath,
  getCellCenter,
  getCellIndex,
  getNavigationGrid,
  type NavigationGrid,
} from '../../spatial/pathfinding.ts';
import { castRay, hasLineOfSight, traceRayPath } from '../../spatial/raycast.ts';
import type { ClassicState } from '../../state.ts';
import { isOutsideLevel } from '../../systems/collisions.ts';
import { CONTINUE_DELAY_TICKS, RAY_PX_PER_TICK } from '../../tuning.ts';
import { getTicksUntilRoar } from './monsters.ts';
import { KILL_RANGE_PX, RAY_RANGE_PX, WALK_PX_PER_TICK } from './tuning.ts';

/** Per skill: the bot's call timing, its steering error, and its error in estimating a ray's position. */
const SKILL_PROFILES = {
  novice: { pauseAfterCallTicks: 70, callIntervalTicks: 110, aimErrorRadians: 0.35, positionErrorPx: 9 },
  regular: { pauseAfterCallTicks: 35, callIntervalTicks: 100, aimErrorRadians: 0.2, positionErrorPx: 4 },
  expert: { pauseAfterCallTicks: 0, callIntervalTicks: 90, aimErrorRadians: 0.08, positionErrorPx: 1 },
};
const DECISION_INTERVAL_TICKS = 4;
const ECHO_RAY_COUNT = 120;
const FRONTIER_DISTANCE_CELLS = 7;
const FRONTIER_CALL_INTERVAL_TICKS = 55;
const PREDICTION_TICKS = 22;
const THREAT_RANGE_PX = 170;
const CANDIDATE_TURN_ANGLES = [0, 1, -1, 2, -2, 3, -3, 4].map((stepCount) => (stepCount * TAU) / 8);

/** A monster's rays are hard to dodge within this distance. */
const MONSTER_CLEARANCE_PX = 75;
const CLEARANCE_WEIGHT = 0.15;

type Threat = Point & { dx: number; dy: number };
type ObservedMonster = Point & { roarTicks: number };

/**
 * Returns a bot that maps only the cells crossed by the rays of its own calls. `exploredCells` persists across deaths.
 */
export function createClassicBot(skill: Skill, seed: number): InputSource<ClassicState, Input> {
  const profile = SKILL_PROFILES[skill];
  const random = createRandom(seed, 1);
  const delayObservation = createObservationDelay<{ threats: Threat[]; awakeMonsters: ObservedMonster[] }>(skill);
  const input: Input = createIdleInput(INPUT_SPEC);
  let exploredLevelNumber = 0;
  let exploredCells = new Uint8Array();
  let route: number[] = [];
  let lastCallTick = 0;

  return (state) => {
    const { level, tick, player } = state;
    const grid = getNavigationGrid(level);
    const { threats, awakeMonsters } = delayObservation({
      threats: state.rays
        .filter((ray) => ray.owner === 'monster' && getDistance(ray, player) < THREAT_RANGE_PX)
        .map(({ x, y, dx, dy }) => ({ x, y, dx, dy })),
      awakeMonsters: state.monsters
        .filter(({ isAwake }) => isAwake)
        .map((monster) => ({
          x: monster.x,
          y: monster.y,
          roarTicks: getTicksUntilRoar(monster) - REACTION_TICKS[skill],
        })),
    });
    input.call = false;
    input.proceed = state.phaseTicks > 2 * CONTINUE_DELAY_TICKS && state.phase !== 'playing';
    if (exploredLevelNumber !== state.levelNumber) exploredCells = new Uint8Array(grid.blocked.length);
    exploredLevelNumber = state.levelNumber;
    if (state.phase !== 'playing' || tick < REACTION_TICKS[skill]) {
      route = [];
      // This `lastCallTick` makes the bot call at the start of each attempt until `deathCount` reaches 3.
      lastCallTick = -3 * profile.callIntervalTicks - profile.pauseAfterCallTicks;
      input.x = input.y = 0;
      return input;
    }
    if (tick % DECISION_INTERVAL_TICKS > 0) return input;

    const isNearFrontier = route.length > 0 && route.length < FRONTIER_DISTANCE_CELLS && !exploredCells[route[0]];
    // The call interval increases with each death.
    const intervalTicks = isNearFrontier
      ? FRONTIER_CALL_INTERVAL_TICKS
      : profile.callIntervalTicks * (1 + state.attemptStatistics.deathCount);
    if (tick - lastCallTick >= profile.pauseAfterCallTicks + intervalTicks) {
      input.call = true;
      lastCallTick = tick;
      markExploredCells(level, player, exploredCells);
      route = [];
    }
    while (route.length > 1 && getDistance(player, getCellCenter(grid, route[route.length - 1])) < 2 * CELL_PX) {
      if (!hasLineOfSight(level, player, getCellCenter(grid, route[route.length - 2]))) break;
      route.pop();
    }
    if (route.length === 0 || !hasLineOfSight(level, player, getCellCenter(grid, route[route.length - 1])))
      route = planRoute(level, player, exploredCells);

    const goal = route.length === 0 ? player : getCellCenter(grid, route[route.length - 1]);
    const isLeaving = route.length === 1 && isBorderCell(grid, route[0]);
    const aimPoint = isLeaving ? getOutsidePoint(level, goal) : goal;
    const targetDirection = rotateDirection(
      { x: aimPoint.x - player.x, y: aimPoint.y - player.y },
      generateGaussian(random) * profile.aimErrorRadians,
    );
    const isPaused =
      tick - lastCallTick < profile.pauseAfterCallTicks && threats.length === 0 && awakeMonsters.length === 0;
    const delayTravelPx = REACTION_TICKS[skill] * RAY_PX_PER_TICK;
    const estimatedThreats = threats.map(({ x, y, dx, dy }) => ({
      x: x + dx * delayTravelPx + generateGaussian(random) * profile.positionErrorPx,
      y: y + dy * delayTravelPx + generateGaussian(random) * profile.positionErrorPx,
      dx,
      dy,
    }));
    const bestTurnAngle =
      findMinBy(
        CANDIDATE_TURN_ANGLES,
        (turnAngle) =>
          Math.abs(turnAngle) +
          20 * computeRisk(level, player, rotateDirection(targetDirection, turnAngle), estimatedThreats, awakeMonsters),
      ) ?? 0;
    input.x = isPaused ? 0 : Math.round(FULL_SPEED_AXIS * rotateDirection(targetDirection, bestTurnAngle).x);
    input.y = isPaused ? 0 : Math.round(FULL_SPEED_AXIS * rotateDirection(targetDirection, bestTurnAngle).y);
    return input;
  };
}

function markExploredCells(level: Level, origin: Point, exploredCells: Uint8Array): void {
  const grid = getNavigationGrid(level);
  for (let i = 0; i < ECHO_RAY_COUNT; i++) {
    const direction = rotateDirection(EAST, (TAU * (i + 0.5)) / ECHO_RAY_COUNT);
    for (const segment of traceRayPath(level, origin, direction, RAY_RANGE_PX)) {
      for (let offsetPx = 0; offsetPx < segment.toPx - segment.fromPx; offsetPx += CELL_PX) {
        const point = { x: segment.x + segment.dx * offsetPx, y: segment.y + segment.dy * offsetPx };
        if (isOutsideLevel(level, point)) break;
        for (let neighborIndex = 0; neighborIndex < 9; neighborIndex++) {
          exploredCells[
            getCellIndex(
              grid,
              point.x + ((neighborIndex % 3) - 1) * CELL_PX,
              point.y + (Math.floor(neighborIndex / 3) - 1) * CELL_PX,
            )
          ] = 1;
        }
      }
    }
  }
}

function isBorderCell({ columnCount, rowCount }: NavigationGrid, cellIndex: number): boolean {
  return cellIndex < columnCount || cellIndex >= columnCount * (rowCount - 1) || (cellIndex + 1) % columnCount < 2;
}

/** Returns a point just outside the nearest border of the level. */
function getOutsidePoint({ width, height }: Level, { x, y }: Point): Point {
  const offsetCoordinateOutward = (coordinate: number, size: number): number =>
    coordinate + 4 * CELL_PX * (Number(coordinate > size - CELL_PX) - Number(coordinate < CELL_PX));
  return { x: offsetCoordinateOutward(x, width), y: offsetCoordinateOutward(y, height) };
}

/** Returns a route to an explored border cell if there is one, and otherwise to the nearest unexplored cell. */
function planRoute(level: Level, origin: Point, exploredCells: Uint8Array): number[] {
  const grid = getNavigationGrid(level);
  const startCellIndex = findNearestOpenCellIndex(level, origin);
  if (startCellIndex === undefined) return [];
  const exploredGrid = {
    ...grid,
    blocked: grid.blocked.map((blockedFlag, cellIndex) => blockedFlag | (1 - exploredCells[cellIndex])),
  };
  const exitRoute = findPath(exploredGrid, startCellIndex, (cellIndex) => isBorderCell(grid, cellIndex));
  return exitRoute.length > 0 ? exitRoute : findPath(grid, startCellIndex, (cellIndex) => !exploredCells[cellIndex]);
}

/**
 * Scores a walking direction: earlier collisions with `threats`, and being near a monster at its next roar, score
 * higher.
 */
function computeRisk(
  level: Level,
  player: Point,
  { x: walkX, y: walkY }: Point,
  threats: Threat[],
  awakeMonsters: ObservedMonster[],
): number {
  if (threats.length + awakeMonsters.length === 0) return 0;
  const { distancePx: walkablePx } = castRay(
    level,
    player.x,
    player.y,
    walkX,
    walkY,
    WALK_PX_PER_TICK * PREDICTION_TICKS,
  );
  const rayTravelPx = RAY_PX_PER_TICK * PREDICTION_TICKS;
  let risk = 0;
  for (const { x, y, dx, dy } of threats) {
    const moveX = dx * rayTravelPx - walkX * walkablePx;
    const moveY = dy * rayTravelPx - walkY * walkablePx;
    const fraction = sweepCircle(x - player.x, y - player.y, moveX, moveY, getLength(KILL_RANGE_PX, KILL_RANGE_PX) + 2);
    risk += Math.max(0, 1.2 - fraction);
  }
  for (const monster of awakeMonsters) {
    if (monster.roarTicks < 0 || !hasLineOfSight(level, player, monster)) continue;
    const walkedPx = castRay(
      level,
      player.x,
      player.y,
      walkX,
      walkY,
      WALK_PX_PER_TICK * (monster.roarTicks + 1),
    ).distancePx;
    const futurePosition = { x: player.x + walkX * walkedPx, y: player.y + walkY * walkedPx };
    risk += CLEARANCE_WEIGHT * Math.max(0, 1 - getDistance(futurePosition, monster) / MONSTER_CLEARANCE_PX);
  }
  return risk;
}
