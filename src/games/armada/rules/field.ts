/** Lengths are in field units. The field is a square of 20 by 20 cells, and y increases downward. */
export const CELL_SIZE = 30;
export const CELL_COUNT = 20;
export const FIELD_SIZE = CELL_SIZE * CELL_COUNT;
export const FIELD_CENTER = FIELD_SIZE / 2;
const SHIP_ROW_INDEX = 18;

export function getCellCenter(cellIndex: number): number {
  return (cellIndex + 0.5) * CELL_SIZE;
}

export function getCellIndex(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}

export const MIN_X = getCellCenter(0);
export const MAX_X = getCellCenter(CELL_COUNT - 1);
export const SHIP_Y = getCellCenter(SHIP_ROW_INDEX);
/** Where aliens and obstacles that enter from the top spawn. */
export const ABOVE_FIELD_Y = -70;
