import { ValidationError } from '../../../../core/errors.ts';
import {
  clamp,
  containsPoint,
  getDistance,
  MISS,
  type Point,
  type Rect,
  sweepBox,
} from '../../../../core/math/geometry.ts';
import { parseWithSchema } from '../../../../core/validation.ts';
import { CLASSIC_LEVEL_SET_SCHEMA, type ClassicLevelDefinition } from './classic-definition.ts';
import type { ClassicLevel, Segment } from './level.ts';

export const CLASSIC_FIELD = { width: 800, height: 600 };
/** The flood fill's resolution. A gap narrower than two cells may count as closed. */
const FILL_CELL_PX = 2;
const COLUMN_COUNT = CLASSIC_FIELD.width / FILL_CELL_PX;
const ROW_COUNT = CLASSIC_FIELD.height / FILL_CELL_PX;
const CELL_SOLID = 1;
const CELL_REACHED = 2;

/**
 * Converts a parsed `LEVELS` object to levels in play order. Throws a `ValidationError` with the path and the cause.
 */
export function convertLevels(levelSet: unknown): { levels: ClassicLevel[]; warnings: string[] } {
  const warnings: string[] = [];
  // JavaScript enumerates integer keys in ascending order.
  const definitions = Object.entries(parseWithSchema('Invalid levels', CLASSIC_LEVEL_SET_SCHEMA, levelSet));
  return {
    levels: definitions.map(([key, definition]) => convertLevel(`Level ${key}`, definition, warnings)),
    warnings,
  };
}

function convertLevel(levelName: string, definition: ClassicLevelDefinition, warnings: string[]): ClassicLevel {
  const boxes = definition.walls.map(([x, y, width, height]): Rect => {
    const size = toPixelPoint([width, height]);
    return { ...toPixelPoint([x, y]), width: size.x, height: size.y };
  });
  const findWallNumber = ({ x, y }: Point): number => boxes.findIndex((box) => containsPoint(box, x, y)) + 1;
  const start = toPixelPoint(definition.pointStartPos);
  if (findWallNumber(start))
    throw new ValidationError(`${levelName}: the start is inside wall ${findWallNumber(start)}.`);
  const cells = floodFill(boxes, start);
  const exits = findExits(cells);
  if (exits.length === 0)
    throw new ValidationError(`${levelName} has no way out: walls close the start off from every edge.`);

  const monsterSpawns = definition.monsterPositions.map(toPixelPoint).map((spawn, i) => {
    if (!findWallNumber(spawn)) return spawn;
    const movedSpawn = findNearestReachablePoint(cells, spawn);
    warnings.push(
      `${levelName}: monster ${i + 1} was inside wall ${findWallNumber(spawn)}, and has been moved out of it.`,
    );
    return movedSpawn;
  });
  return {
    kind: 'classic',
    title: definition.title ?? levelName,
    ...CLASSIC_FIELD,
    walls: boxes.flatMap(getRectEdges),
    exits,
    start,
    monsterSpawns,
  };
}

/** Rounds to 0.001 px, so that floating-point error leaves no gap between adjacent walls. */
function toPixelPoint([x, y]: [number, number]): Point {
  return {
    x: Math.round(x * CLASSIC_FIELD.width * 1000) / 1000,
    y: Math.round(y * CLASSIC_FIELD.height * 1000) / 1000,
  };
}

function getRectEdges({ x, y, width, height }: Rect): Segment[] {
  const right = x + width;
  const bottom = y + height;
  return [
    [x, y, right, y],
    [right, y, right, bottom],
    [right, bottom, x, bottom],
    [x, bottom, x, y],
  ];
}

/** Returns the first and last cell, inclusive, that the interval from `start` of length `size` touches. */
function getCellRange(start: number, size: number, cellCount: number): [number, number] {
  return [
    Math.max(0, Math.ceil(start / FILL_CELL_PX) - 1),
    Math.min(cellCount - 1, Math.floor((start + size) / FILL_CELL_PX)),
  ];
}

function floodFill(boxes: Rect[], start: Point): Uint8Array {
  const cells = new Uint8Array(COLUMN_COUNT * ROW_COUNT);
  for (const box of boxes) {
    const [left, right] = getCellRange(box.x, box.width, COLUMN_COUNT);
    const [top, bottom] = getCellRange(box.y, box.height, ROW_COUNT);
    for (let rowIndex = top; rowIndex <= bottom && left <= right; rowIndex++) {
      cells.fill(CELL_SOLID, rowIndex * COLUMN_COUNT + left, rowIndex * COLUMN_COUNT + right + 1);
    }
  }
  const stack: number[] = [];
  const visitCell = (columnIndex: number, rowIndex: number): void => {
    const cellIndex = rowIndex * COLUMN_COUNT + columnIndex;
    if (columnIndex < 0 || columnIndex >= COLUMN_COUNT || cells[cellIndex] !== 0) return;
    cells[cellIndex] = CELL_REACHED;
    stack.push(cellIndex);
  };
  // The start may share a cell with a wall, so the fill is seeded from every adjacent cell in line of sight.
  const columnIndex = clamp(Math.floor(start.x / FILL_CELL_PX), 0, COLUMN_COUNT - 1);
  const rowIndex = clamp(Math.floor(start.y / FILL_CELL_PX), 0, ROW_COUNT - 1);
  for (let i = 0; i < 9; i++) {
    const cellColumnIndex = columnIndex + (i % 3) - 1;
    const cellRowIndex = rowIndex + Math.floor(i / 3) - 1;
    if (!boxes.some((box) => isBoxBetween(box, start, getFillCellCenter(cellColumnIndex, cellRowIndex))))
      visitCell(cellColumnIndex, cellRowIndex);
  }
  for (let cellIndex = stack.pop(); cellIndex !== undefined; cellIndex = stack.pop()) {
    const cellColumnIndex = cellIndex % COLUMN_COUNT;
    const cellRowIndex = (cellIndex - cellColumnIndex) / COLUMN_COUNT;
    visitCell(cellColumnIndex - 1, cellRowIndex);
    visitCell(cellColumnIndex + 1, cellRowIndex);
    visitCell(cellColumnIndex, cellRowIndex - 1);
    visitCell(cellColumnIndex, cellRowIndex + 1);
  }
  return cells;
}

function getFillCellCenter(columnIndex: number, rowIndex: number): Point {
  return { x: (columnIndex + 0.5) * FILL_CELL_PX, y: (rowIndex + 0.5) * FILL_CELL_PX };
}

function isBoxBetween({ x, y, width, height }: Rect, startPoint: Point, endPoint: Point): boolean {
  return (
    sweepBox(
      startPoint.x - x - width / 2,
      startPoint.y - y - height / 2,
      endPoint.x - startPoint.x,
      endPoint.y - startPoint.y,
      width / 2,
      height / 2,
    ) !== MISS
  );
}

/** Returns the reachable parts of the field's border, each directed clockwise. */
function findExits(cells: Uint8Array): Segment[] {
  return getRectEdges({ x: 0, y: 0, ...CLASSIC_FIELD }).flatMap(([x1, y1, x2, y2]) => {
    const stepCount = Math.abs(x2 - x1 + y2 - y1) / FILL_CELL_PX;
    const getEdgePoint = (stepIndex: number): [number, number] => [
      x1 + Math.sign(x2 - x1) * stepIndex * FILL_CELL_PX,
      y1 + Math.sign(y2 - y1) * stepIndex * FILL_CELL_PX,
    ];
    const exits: Segment[] = [];
    let startIndex = 0;
    for (let stepIndex = 0; stepIndex <= stepCount; stepIndex++) {
      const [x, y] = getEdgePoint(stepIndex + 0.5);
      const cellIndex =
        Math.min(ROW_COUNT - 1, Math.floor(y / FILL_CELL_PX)) * COLUMN_COUNT +
        Math.min(COLUMN_COUNT - 1, Math.floor(x / FILL_CELL_PX));
      if (stepIndex < stepCount && cells[cellIndex] === CELL_REACHED) continue;
      if (stepIndex > startIndex) exits.push([...getEdgePoint(startIndex), ...getEdgePoint(stepIndex)]);
      startIndex = stepIndex + 1;
    }
    return exits;
  });
}

function findNearestReachablePoint(cells: Uint8Array, target: Point): Point {
  let nearestPoint = target;
  let nearestPx = MISS;
  for (let cellIndex = 0; cellIndex < cells.length; cellIndex++) {
    if (cells[cellIndex] !== CELL_REACHED) continue;
    const point = getFillCellCenter(cellIndex % COLUMN_COUNT, Math.floor(cellIndex / COLUMN_COUNT));
    if (getDistance(point, target) >= nearestPx) continue;
    nearestPoint = point;
    nearestPx = getDistance(point, target);
  }
  return nearestPoint;
}
