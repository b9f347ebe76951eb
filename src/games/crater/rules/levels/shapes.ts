import type { Placement, TerrainEdit } from '../maps/map-schema.ts';

const LEDGE_RADIUS_PX = 12;
const CIRCLE_SPACING_PX = 10;

/** Returns the edits that add a horizontal ledge from `leftX` to `rightX`, as a row of overlapping circles. */
export function createLedgeEdits(leftX: number, rightX: number, y: number): TerrainEdit[] {
  const circleCount = (rightX - leftX) / CIRCLE_SPACING_PX + 1;
  return Array.from({ length: circleCount }, (_, i) => [leftX + CIRCLE_SPACING_PX * i, y, -LEDGE_RADIUS_PX]);
}

/** Returns placements on the surface. */
export function createPlacements(...xCoordinates: number[]): Placement[] {
  return xCoordinates.map((x) => ({ x }));
}

/** Returns the edits that add a vertical wall from `topY` to `bottomY`. */
export function createWallEdits(x: number, topY: number, bottomY: number): TerrainEdit[] {
  const circleCount = (bottomY - topY) / CIRCLE_SPACING_PX + 1;
  return Array.from({ length: circleCount }, (_, i) => [x, topY + CIRCLE_SPACING_PX * i, -LEDGE_RADIUS_PX]);
}

/** Returns the edits that add a rockfall at (`x`, `groundY`). The left side overhangs, which blocks a truck. */
export function createRockfallEdits(x: number, groundY: number): TerrainEdit[] {
  return [
    [x - 6, groundY - 17, -21],
    [x + 20, groundY - 7, -16],
    [x + 9, groundY - 36, -14],
    [x + 37, groundY - 2, -8],
  ];
}
