// Edits of a map's tanks and targets. A placement index counts the tanks first, and then the targets.
import { findMinBy } from '../../../../../core/math/arrays.ts';
import { clamp, getDistance, type Point } from '../../../../../core/math/geometry.ts';
import { findPlacementY } from '../../../rules/maps/load-map.ts';
import type { Placement } from '../../../rules/maps/map-schema.ts';
import { NO_INDEX } from '../../../rules/state.ts';
import { findGroundBelow, findSurfaceY, isSolid } from '../../../rules/terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, MAX_TANKS, TANK_HEIGHT, TANK_WIDTH } from '../../../rules/tuning.ts';
import type { MapContent } from '../../map-content.ts';
import { getMapGround } from '../map-picture/map-ground.ts';

export type PlacementListName = 'tanks' | 'targets';

export function getPlacements({ tanks, targets }: MapContent): Placement[] {
  return [...tanks, ...targets];
}

/** Returns the center of each placement's bottom edge, by placement index. */
export function getRestingPoints(map: MapContent): Point[] {
  const ground = getMapGround(map);
  return getPlacements(map).map((placement) => ({ x: placement.x, y: findPlacementY(ground, placement) }));
}

/** Returns the index of the placement nearest to `point` within `maxDistancePx`, or `NO_INDEX`. */
export function findPlacementIndex(map: MapContent, point: Point, maxDistancePx: number): number {
  const distancesPx = getRestingPoints(map).map(({ x, y }) => getDistance({ x, y: y - TANK_HEIGHT / 2 }, point));
  const getDistanceCost = (placementIndex: number): number =>
    distancesPx[placementIndex] <= maxDistancePx ? distancesPx[placementIndex] : Infinity;
  return findMinBy([...distancesPx.keys()], getDistanceCost) ?? NO_INDEX;
}

/** Returns the resting position of a tank dropped at `point`: the top of the ground below or around `point`. */
export function findDropPoint(map: MapContent, point: Point): Point {
  const ground = getMapGround(map);
  const x = clamp(Math.round(point.x), TANK_WIDTH / 2, FIELD_WIDTH - TANK_WIDTH / 2);
  let y = clamp(Math.round(point.y), 0, FIELD_HEIGHT - 1);
  while (y >= 0 && isSolid(ground, x, y)) y--;
  // A negative `y` means that `point` is in a cavern's roof.
  return { x, y: y < 0 ? findSurfaceY(ground, x) : findGroundBelow(ground, x, y) };
}

/** Replaces the entry at `placementIndex`, or removes the entry if `placement` is undefined. */
export function replacePlacement(map: MapContent, placementIndex: number, placement?: Placement): MapContent {
  const isTank = placementIndex < map.tanks.length;
  const listName = isTank ? 'tanks' : 'targets';
  const listIndex = isTank ? placementIndex : placementIndex - map.tanks.length;
  return { ...map, [listName]: map[listName].toSpliced(listIndex, 1, ...(placement ? [placement] : [])) };
}

/** On the unedited surface, the result omits `y`, so that the placement follows later changes of the surface. */
function createPosition(map: MapContent, point: Point): Placement {
  const { x, y } = findDropPoint(map, point);
  return Math.abs(findPlacementY(getMapGround(map), { x }) - y) <= 1 ? { x } : { x, y: Math.max(0, y - 1) };
}

export function movePlacement(map: MapContent, placementIndex: number, point: Point): MapContent {
  const { x, y, ...equipmentFields } = getPlacements(map)[placementIndex];
  return replacePlacement(map, placementIndex, { ...createPosition(map, point), ...equipmentFields });
}

export function getMaxPlacementCount({ mode }: MapContent, listName: PlacementListName): number {
  if (listName === 'targets') return MAX_TANKS - 1;
  return mode === 'war' ? MAX_TANKS : 1;
}

export function appendPlacement(map: MapContent, listName: PlacementListName, point: Point): MapContent {
  return { ...map, [listName]: [...map[listName], createPosition(map, point)] };
}
