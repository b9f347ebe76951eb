import { getLength } from '../../../../core/math/geometry.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../tuning.ts';
import { createRoofFunction, createSurfaceFunction, TERRAINS, type TerrainParameters } from './generation.ts';

export interface Ground extends TerrainParameters {
  /**
   * Log of all terrain edits, as triples. A circle is (x, y, radius): a positive radius removes ground and a negative
   * one adds it. A landslide is (left, right, `LANDSLIDE_TAG` + maxY). Replaying the log rebuilds `depths`.
   */
  edits: number[];
  /**
   * Signed distance field in column-major order, positive inside the ground. Distances let projectiles ray-march
   * through air and give the view antialiased edges.
   */
  depths: Int8Array;
}

export const DEPTH_UNITS_PER_PX = 16;
const MAX_DEPTH_UNITS = 127;
export const LANDSLIDE_TAG = 1000;
/** Depths saturate at this distance from an edge. */
export const DEPTH_RANGE_PX = 8;

export function toDepthUnits(depthPx: number): number {
  return Math.min(MAX_DEPTH_UNITS, Math.max(-MAX_DEPTH_UNITS, Math.round(depthPx * DEPTH_UNITS_PER_PX)));
}

/** Writes the initial depths of the column centered at `x`. */
export function fillColumn(columnDepths: Int8Array, getSurfaceY: (x: number) => number, x: number): void {
  const leftY = getSurfaceY(x - 0.5);
  const rightY = getSurfaceY(x + 0.5);
  const surfaceY = (leftY + rightY) / 2;
  const slopeFactor = getLength(1, rightY - leftY);
  const startY = Math.max(0, Math.floor(surfaceY - DEPTH_RANGE_PX * slopeFactor));
  const endY = Math.min(FIELD_HEIGHT, Math.ceil(surfaceY + DEPTH_RANGE_PX * slopeFactor));
  columnDepths.fill(-MAX_DEPTH_UNITS, 0, startY).fill(MAX_DEPTH_UNITS, endY);
  for (let y = startY; y < endY; y++) columnDepths[y] = toDepthUnits((y + 0.5 - surfaceY) / slopeFactor);
}

/** Call after `fillColumn`. */
export function addRoofToColumn(columnDepths: Int8Array, getRoofY: (x: number) => number, x: number): void {
  const roofY = getRoofY(x);
  const slopeFactor = getLength(1, getRoofY(x + 0.5) - getRoofY(x - 0.5));
  for (let y = 0; y < roofY + DEPTH_RANGE_PX * slopeFactor; y++) {
    columnDepths[y] = Math.max(columnDepths[y], toDepthUnits((roofY - y - 0.5) / slopeFactor));
  }
}

export function getColumn({ depths }: Ground, x: number): Int8Array {
  return depths.subarray(x * FIELD_HEIGHT, (x + 1) * FIELD_HEIGHT);
}

export function createGround(parameters: TerrainParameters): Ground {
  const ground: Ground = { ...parameters, edits: [], depths: new Int8Array(FIELD_WIDTH * FIELD_HEIGHT) };
  const getSurfaceY = createSurfaceFunction(parameters);
  const getRoofY = createRoofFunction(parameters);
  for (let x = 0; x < FIELD_WIDTH; x++) {
    fillColumn(getColumn(ground, x), getSurfaceY, x + 0.5);
    if (getRoofY) addRoofToColumn(getColumn(ground, x), getRoofY, x + 0.5);
  }
  return ground;
}

/** Signed distance from a pixel's center to a circle of `radius` at the origin. */
function getCircleDistanceUnits(columnOffset: number, rowOffset: number, radius: number): number {
  return toDepthUnits(getLength(columnOffset + 0.5, rowOffset + 0.5) - radius);
}

/** Removes a circle of ground, or adds one if `radius` is negative. `x`, `y` and `radius` must be integers. */
export function applyTerrainEdit(ground: Ground, x: number, y: number, radius: number): void {
  ground.edits.push(x, y, radius);
  const { depths } = ground;
  const extentPx = Math.abs(radius) + DEPTH_RANGE_PX;
  const endRowIndex = Math.min(FIELD_HEIGHT, y + extentPx);
  for (let columnIndex = Math.max(0, x - extentPx); columnIndex < Math.min(FIELD_WIDTH, x + extentPx); columnIndex++) {
    for (let rowIndex = Math.max(0, y - extentPx); rowIndex < endRowIndex; rowIndex++) {
      const distanceUnits = getCircleDistanceUnits(columnIndex - x, rowIndex - y, Math.abs(radius));
      const pixelIndex = columnIndex * FIELD_HEIGHT + rowIndex;
      depths[pixelIndex] =
        radius > 0 ? Math.min(depths[pixelIndex], distanceUnits) : Math.max(depths[pixelIndex], -distanceUnits);
    }
  }
}

/** Positive inside the ground. Pixels below or beside the field are solid; pixels above are solid only under a roof. */
export function getDepthUnits(ground: Ground, columnIndex: number, rowIndex: number): number {
  if (columnIndex < 0 || columnIndex >= FIELD_WIDTH || rowIndex >= FIELD_HEIGHT) return MAX_DEPTH_UNITS;
  if (rowIndex < 0) return TERRAINS[ground.terrain].hasRoof ? MAX_DEPTH_UNITS : -DEPTH_RANGE_PX * DEPTH_UNITS_PER_PX;
  return ground.depths[columnIndex * FIELD_HEIGHT + rowIndex];
}

export function isSolid(ground: Ground, x: number, y: number): boolean {
  return x <= 0 || getDepthUnits(ground, Math.floor(x), Math.floor(y)) > 0;
}

/** Returns the first solid row in [`y`, `maxY`), or `maxY`. */
export function findGroundBelow(ground: Ground, x: number, y: number, maxY = FIELD_HEIGHT): number {
  let rowIndex = Math.floor(y);
  while (rowIndex < maxY && !isSolid(ground, x, rowIndex)) rowIndex++;
  return rowIndex;
}

/** Returns the first solid row at `x`, skipping a cavern's roof. */
export function findSurfaceY(ground: Ground, x: number): number {
  let rowIndex = 0;
  while (TERRAINS[ground.terrain].hasRoof && rowIndex < FIELD_HEIGHT && isSolid(ground, x, rowIndex)) rowIndex++;
  return findGroundBelow(ground, x, rowIndex);
}
