// The cost of walking through each cell of a cave, for the solver and the bots.

import type { Point } from '../../../../core/math/geometry.ts';
import { isInsidePolygon } from '../../../../core/math/geometry.ts';
import type { MonsterKind } from '../modes/cave/tuning.ts';
import { memoizeByLevel } from '../spatial/memoize.ts';
import {
  CELL_PX,
  getCellIndex,
  getNavigationGrid,
  type NavigationGrid,
  rasterizeSegment,
} from '../spatial/pathfinding.ts';
import { computeBounds, toPolygonEdges } from '../spatial/polygons.ts';
import type { Cave } from './level.ts';

export type WeightedGrid = Required<NavigationGrid>;

/** The penalty of the cells within `radiusPx` of an obstacle. */
export type PenaltyZone = [radiusPx: number, penalty: number];

const PIT_CLEARANCE_PX = 8;
const PIT_ZONES: PenaltyZone[] = [
  [20, 12],
  [32, 4],
];
const WALL_ZONE: PenaltyZone = [16, 1];
/** Applies to weak walls, sound doors, tripwires and bells, each of which makes a noise. */
const MECHANISM_ZONE: PenaltyZone = [24, 10];
const LOUD_GROUND_PENALTY = 5;
const TRAP_PENALTY = 2;
const RESTING_MONSTER_ZONES: PenaltyZone[] = [
  [38, 30],
  [60, 6],
];
/** A mimic wakes at a greater distance, and a lurker is faster than other monsters. */
const OUTER_ZONES: Partial<Record<MonsterKind, PenaltyZone>> = { mimic: [84, 20], lurker: [130, 9] };

export function copyGrid(grid: WeightedGrid): WeightedGrid {
  return { ...grid, blocked: grid.blocked.slice(), penalties: grid.penalties.slice() };
}

export function addPitCosts(grid: WeightedGrid, pits: number[][]): void {
  for (const edge of pits.flatMap(toPolygonEdges)) {
    rasterizeSegment(grid, grid.blocked, edge, PIT_CLEARANCE_PX, 1);
    for (const zone of PIT_ZONES) rasterizeSegment(grid, grid.penalties, edge, ...zone);
  }
}

export function addRestingMonsterCosts(grid: WeightedGrid, kind: MonsterKind, { x, y }: Point): void {
  for (const zone of [...RESTING_MONSTER_ZONES, OUTER_ZONES[kind]])
    if (zone) rasterizeSegment(grid, grid.penalties, [x, y, x, y], ...zone);
}

/** Raises the penalty of each cell whose center is inside `polygon` to `penalty`. */
function addAreaCosts(grid: WeightedGrid, polygon: number[], penalty: number): void {
  const [minX, minY, maxX, maxY] = computeBounds(polygon);
  const toCellCenter = (coordinatePx: number): number => (Math.floor(coordinatePx / CELL_PX) + 0.5) * CELL_PX;
  for (let y = toCellCenter(minY); y < maxY; y += CELL_PX) {
    for (let x = toCellCenter(minX); x < maxX; x += CELL_PX) {
      const cellIndex = getCellIndex(grid, x, y);
      if (grid.penalties[cellIndex] < penalty && isInsidePolygon(polygon, x, y)) grid.penalties[cellIndex] = penalty;
    }
  }
}

/**
 * Returns the costs of everything that any sound reveals, which excludes monsters and hidden drops. Weak walls and
 * sound doors are passable, because opening them requires no switch.
 */
export const getTerrainGrid = memoizeByLevel((cave: Cave): WeightedGrid => {
  const walls = cave.walls.filter((_, wallIndex) => (cave.gates[wallIndex]?.kind ?? 'door') === 'door');
  const wallGrid = getNavigationGrid({ ...cave, walls });
  const grid = { ...wallGrid, penalties: new Uint8Array(wallGrid.blocked.length) };
  for (const wall of walls) rasterizeSegment(grid, grid.penalties, wall, ...WALL_ZONE);
  for (const { kind, wall } of cave.gates)
    if (kind !== 'door') rasterizeSegment(grid, grid.penalties, wall, ...MECHANISM_ZONE);
  for (const { wire } of cave.tripwires) rasterizeSegment(grid, grid.penalties, wire, ...MECHANISM_ZONE);
  for (const { x, y } of cave.bells) rasterizeSegment(grid, grid.penalties, [x, y, x, y], ...MECHANISM_ZONE);
  for (const polygon of [...cave.waterAreas, ...cave.boneAreas]) addAreaCosts(grid, polygon, LOUD_GROUND_PENALTY);
  for (const { polygon } of [...cave.traps, ...cave.sporeAreas]) addAreaCosts(grid, polygon, TRAP_PENALTY);
  addPitCosts(grid, cave.pits);
  return grid;
});
