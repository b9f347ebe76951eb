// Converts a route to the next waypoint and the action that the terrain there requires, for the beacon and the bots.

import { containsPoint, getDistance, isInsidePolygon, lerp, type Point } from '../../../../../core/math/geometry.ts';
import type { Gate } from '../../levels/level.ts';
import type { Route } from '../../levels/solver.ts';
import { CELL_PX, getCellCenter, getCellIndex } from '../../spatial/pathfinding.ts';
import { getMidpoint, isInsideAnyPolygon } from '../../spatial/polygons.ts';
import { castRay, hasLineOfSight } from '../../spatial/raycast.ts';
import type { CaveMonster, CaveState } from '../../state.ts';
import { getCrusherCycleTick } from './hazards.ts';
import { getDriftVelocity, getRemainingRunTicks, isMasked } from './terrain.ts';
import { getTrapPhase } from './traps.ts';
import { CRUSHER_CYCLE, NOISES } from './tuning.ts';

const MAX_LOOKAHEAD_CELL_COUNT = 30;
/** The distance, in cells, at which the action for upcoming terrain is returned, to allow for reaction time. */
const ACTION_LOOKAHEAD_CELL_COUNT = 5;
const GATE_RANGE_PX = 90;
const CRUSHER_STOP_DISTANCE_PX = 24;
/** The time needed to sneak through a crusher from `CRUSHER_STOP_DISTANCE_PX` away. */
const CROSSING_TICKS = 95;
/** A longer stretch of water or bones cannot be crossed before a monster arrives. */
const MAX_UNMASKED_CELL_COUNT = 9;
/** A machine that stops within this time no longer masks the next step. */
const MACHINE_MARGIN_TICKS = 30;

/** `walk` leaves the choice between running and sneaking to the player. */
export type WaypointAction = 'walk' | 'run' | 'sneak' | 'wait' | 'throw' | 'clap';

export interface Waypoint extends Point {
  action: WaypointAction;
}

export type KnownMonster = Pick<CaveMonster, 'x' | 'y' | 'kind' | 'aiState'>;

/** Returns the farthest point of `route` that a straight line reaches without a higher penalty than the route's. */
function findFarthestVisiblePoint({ level }: CaveState, player: Point, { grid, cellIndices, goal }: Route): Point {
  let target = cellIndices.length > 2 ? getCellCenter(grid, cellIndices[2]) : goal;
  if (!hasLineOfSight(level, player, target))
    target = getCellCenter(grid, cellIndices[Math.min(1, cellIndices.length - 1)]);
  let maxPenalty = 0;
  for (let i = 0; i < Math.min(cellIndices.length, MAX_LOOKAHEAD_CELL_COUNT); i++) {
    maxPenalty = Math.max(maxPenalty, grid.penalties[cellIndices[i]]);
    if (i < 3 || i % 2) continue;
    const point = getCellCenter(grid, cellIndices[i]);
    for (let sampleIndex = 2; sampleIndex < 2 * i; sampleIndex++) {
      const fraction = sampleIndex / i / 2;
      const cellIndex = getCellIndex(grid, lerp(player.x, point.x, fraction), lerp(player.y, point.y, fraction));
      if (grid.blocked[cellIndex] || grid.penalties[cellIndex] > maxPenalty) return target;
    }
    target = point;
  }
  return target;
}

/** Returns the point `distancePx` from `origin` in the direction of `target`. */
function getPointTowardTarget(origin: Point, target: Point, distancePx: number): Point {
  const fraction = distancePx / (getDistance(origin, target) || 1);
  return { x: lerp(origin.x, target.x, fraction), y: lerp(origin.y, target.y, fraction) };
}

function getGateAction({ level }: CaveState, player: Point, target: Point): WaypointAction | undefined {
  const { x, y } = getPointTowardTarget(player, target, 1);
  const rangePx = Math.min(GATE_RANGE_PX, getDistance(player, target) + CELL_PX);
  const gate = level.gates[castRay(level, player.x, player.y, x - player.x, y - player.y, rangePx).wallIndex];
  if (gate && gate.kind !== 'door') return gate.kind === 'weak' ? 'throw' : 'clap';
}

function getTrapAction(state: CaveState, player: Point, target: Point, pointAhead: Point): WaypointAction | undefined {
  const { level, tick } = state;
  const { x, y } = getPointTowardTarget(player, target, CRUSHER_STOP_DISTANCE_PX);
  const isCrusherBlocking = level.crushers.some(
    (crusherRect, i) =>
      getCrusherCycleTick(tick, i) > CRUSHER_CYCLE.openEndTick - CROSSING_TICKS &&
      !containsPoint(crusherRect, player.x, player.y) &&
      containsPoint(crusherRect, x, y),
  );
  if (isCrusherBlocking) return 'wait';
  let action: WaypointAction | undefined;
  for (const [trapIndex, { kind, polygon }] of level.traps.entries()) {
    const isInside = isInsidePolygon(polygon, player.x, player.y);
    if (!isInside && !isInsidePolygon(polygon, pointAhead.x, pointAhead.y) && !isInsidePolygon(polygon, x, y)) continue;
    const phase = getTrapPhase(state, trapIndex);
    if (phase === 'warning' || phase === 'lethal') {
      if (isInside) return 'run';
      action = 'wait';
    } else action ??= kind === 'brittle' ? 'run' : 'sneak';
  }
  return action;
}

/** Drifting is silent, so the action in a current is `wait` until `pointAhead` is outside the current. */
function getGroundAction(state: CaveState, player: Point, pointAhead: Point): WaypointAction | undefined {
  const { level, tick, doorTimers, initialLevel } = state;
  const isInCurrent = (point: Point): boolean => {
    const { x, y } = getDriftVelocity(level, point);
    return x !== 0 || y !== 0;
  };
  if (isInCurrent(player) && isInCurrent(pointAhead)) return 'wait';
  const isLoudAhead = isLoudGround(state, pointAhead);
  const machine = level.machines.find(({ polygon }) => isInsidePolygon(polygon, pointAhead.x, pointAhead.y));
  if (machine && isLoudAhead && getRemainingRunTicks(machine, tick) < MACHINE_MARGIN_TICKS) return 'wait';
  const isSilent = (point: Point): boolean =>
    isInsideAnyPolygon(level.mossAreas, point) || isMasked({ ...state, tick: tick + MACHINE_MARGIN_TICKS }, point);
  const shouldPreferRunning =
    (isSilent(player) && isSilent(pointAhead)) ||
    (isLoudAhead && isInsideAnyPolygon(level.boneAreas, player)) ||
    level.sporeAreas.some(({ polygon }) => isInsidePolygon(polygon, player.x, player.y)) ||
    doorTimers.some(({ gateId }) => {
      const doorMidpoint = getMidpoint((initialLevel.gates.find(({ id }) => id === gateId) as Gate).wall);
      return (
        getDistance(doorMidpoint, player) > 2 * CELL_PX &&
        getDistance(doorMidpoint, pointAhead) < getDistance(doorMidpoint, player) + CELL_PX
      );
    });
  if (shouldPreferRunning) return 'run';
}

function isLoudGround({ level }: CaveState, point: Point): boolean {
  return isInsideAnyPolygon(level.waterAreas, point) || isInsideAnyPolygon(level.boneAreas, point);
}

/** Returns a sleeping monster that would catch a player on the loud ground that `routePoints` are about to enter. */
function findMonsterToLure(
  state: CaveState,
  player: Point,
  routePoints: Point[],
  monsters: KnownMonster[],
): Point | undefined {
  const isUnmaskedLoudGround = (point: Point): boolean => {
    const { x, y } = getDriftVelocity(state.level, point);
    const isInMachine = state.level.machines.some(({ polygon }) => isInsidePolygon(polygon, point.x, point.y));
    return x === 0 && y === 0 && !isInMachine && isLoudGround(state, point);
  };
  if (isLoudGround(state, player) || !routePoints.slice(ACTION_LOOKAHEAD_CELL_COUNT - 1).every(isUnmaskedLoudGround))
    return;
  return monsters.find(
    (monster) =>
      monster.aiState === 'asleep' &&
      (monster.kind === 'sleeper' || monster.kind === 'lurker') &&
      getDistance(monster, player) < NOISES.splash.rangePx &&
      hasLineOfSight(state.level, player, monster),
  );
}

export function findWaypoint(state: CaveState, player: Point, route: Route, monsters: KnownMonster[]): Waypoint {
  const target = findFarthestVisiblePoint(state, player, route);
  const routePoints = route.cellIndices
    .slice(0, ACTION_LOOKAHEAD_CELL_COUNT + MAX_UNMASKED_CELL_COUNT)
    .map((cellIndex) => getCellCenter(route.grid, cellIndex));
  const pointAhead = routePoints[ACTION_LOOKAHEAD_CELL_COUNT - 1] ?? route.goal;
  const monster =
    routePoints.length > MAX_UNMASKED_CELL_COUNT && findMonsterToLure(state, player, routePoints, monsters);
  if (monster) return { x: monster.x, y: monster.y, action: 'throw' };
  const action =
    getGateAction(state, player, target) ??
    getTrapAction(state, player, target, pointAhead) ??
    getGroundAction(state, player, pointAhead);
  return { x: target.x, y: target.y, action: action ?? 'walk' };
}
