// Route planning and route following for the monsters of all modes.

import { getDistance, type Point } from '../../../../core/math/geometry.ts';
import type { Level } from '../levels/level.ts';
import { CELL_PX, findShortestRoute, getCellCenter, getNavigationGrid } from '../spatial/pathfinding.ts';
import { hasLineOfSight } from '../spatial/raycast.ts';
import type { Monster } from '../state.ts';
import { moveAndSlide } from './collisions.ts';

/** A route is recomputed once the target has moved more than this distance and this fraction of the route's length. */
const REPATH_DISTANCE_PX = 30;
const REPATH_ROUTE_FRACTION = 0.4;

export function updateRoute(level: Level, monster: Monster, target: Point): void {
  const tolerancePx = Math.max(REPATH_DISTANCE_PX, monster.route.length * CELL_PX * REPATH_ROUTE_FRACTION);
  if (hasLineOfSight(level, monster, target)) {
    monster.routeTarget = null;
    monster.route = [];
  } else if (!monster.routeTarget || getDistance(monster.routeTarget, target) > tolerancePx) {
    monster.routeTarget = { x: target.x, y: target.y };
    monster.route = findShortestRoute(level, monster, target);
    // Skip the current cell, so that `monster` does not step backward to that cell's center.
    const secondCellIndex = monster.route.at(-2);
    if (
      secondCellIndex !== undefined &&
      hasLineOfSight(level, monster, getCellCenter(getNavigationGrid(level), secondCellIndex))
    )
      monster.route.pop();
  }
}

export function followRoute(
  level: Level,
  monster: Monster,
  target: Point,
  pxPerTick: number,
  stopDistancePx = 0,
): void {
  const cellIndex = monster.route.at(-1);
  const waypoint = cellIndex === undefined ? target : getCellCenter(getNavigationGrid(level), cellIndex);
  const distancePx = getDistance(monster, waypoint);
  if (cellIndex === undefined && distancePx <= stopDistancePx) return;
  const stepFraction = pxPerTick / Math.max(distancePx, pxPerTick);
  moveAndSlide(level, monster, (waypoint.x - monster.x) * stepFraction, (waypoint.y - monster.y) * stepFraction);
  if (cellIndex === undefined || distancePx > 2 * pxPerTick) return;
  monster.route.pop();
  if (monster.route.length === 0) monster.routeTarget = null;
}
