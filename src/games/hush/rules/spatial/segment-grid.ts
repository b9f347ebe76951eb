import { clamp } from '../../../../core/math/geometry.ts';
import type { Segment } from '../levels/level.ts';

/** Returns the unique indices of a superset of the segments that touch the box from (`x1`, `y1`) to (`x2`, `y2`). */
export type SegmentQuery = (x1: number, y1: number, x2: number, y2: number) => number[];

/** A uniform grid in row-major order. Cell `n` owns `segmentIndices` from `cellOffsets[n]` to `cellOffsets[n + 1]`. */
export interface SegmentGrid {
  left: number;
  top: number;
  cellSizePx: number;
  columnCount: number;
  rowCount: number;
  cellOffsets: Int32Array;
  segmentIndices: Int32Array;
}

/** The cell size is proportional to the mean segment spacing, which bounds the segment count per cell. */
const CELL_SIZE = { spacingFactor: 0.6, minPx: 16, maxPx: 64, maxCellsPerAxis: 512 };

/** Inserts each segment, expanded by `marginPx`, into every cell that it overlaps. */
export function createSegmentGrid(segments: Segment[], marginPx: number): SegmentGrid {
  const findMinCoordinate = (axisIndex: number, sign: number): number =>
    segments.reduce(
      (minCoordinate, segment) => Math.min(minCoordinate, sign * segment[axisIndex], sign * segment[axisIndex + 2]),
      0,
    ) - marginPx;
  const [left, top] = [findMinCoordinate(0, 1), findMinCoordinate(1, 1)];
  const [width, height] = [-findMinCoordinate(0, -1) - left, -findMinCoordinate(1, -1) - top];
  const spacingPx = Math.sqrt((width * height) / (segments.length + 1));
  const cellSizePx = Math.max(
    clamp(CELL_SIZE.spacingFactor * spacingPx, CELL_SIZE.minPx, CELL_SIZE.maxPx),
    Math.max(width, height) / CELL_SIZE.maxCellsPerAxis,
  );
  const toCellCoordinate = (coordinatePx: number): number => Math.max(0, Math.floor(coordinatePx / cellSizePx));
  const [columnCount, rowCount] = [toCellCoordinate(width) + 1, toCellCoordinate(height) + 1];
  const forEachCell = (visitCell: (index: number, segmentIndex: number) => void): void => {
    for (const [segmentIndex, [x1, y1, x2, y2]] of segments.entries()) {
      const lastRowIndex = toCellCoordinate(Math.max(y1, y2) + marginPx - top);
      for (let rowIndex = toCellCoordinate(Math.min(y1, y2) - marginPx - top); rowIndex <= lastRowIndex; rowIndex++) {
        const interpolateX = (y: number): number => x1 + (x2 - x1) * clamp((top + y - y1) / (y2 - y1), 0, 1);
        const [startX, endX] =
          y1 === y2
            ? [x1, x2]
            : [interpolateX(rowIndex * cellSizePx - marginPx), interpolateX((rowIndex + 1) * cellSizePx + marginPx)];
        const lastColumnIndex = Math.min(columnCount - 1, toCellCoordinate(Math.max(startX, endX) + marginPx - left));
        for (
          let columnIndex = toCellCoordinate(Math.min(startX, endX) - marginPx - left);
          columnIndex <= lastColumnIndex;
          columnIndex++
        ) {
          visitCell(rowIndex * columnCount + columnIndex, segmentIndex);
        }
      }
    }
  };
  // Counting sort. Offsets start shifted by one index, and the insertion pass increments each into position.
  const cellOffsets = new Int32Array(columnCount * rowCount + 2);
  forEachCell((index) => cellOffsets[index + 2]++);
  for (let index = 1; index < cellOffsets.length; index++) cellOffsets[index] += cellOffsets[index - 1];
  const segmentIndices = new Int32Array(cellOffsets[cellOffsets.length - 1]);
  forEachCell((index, segmentIndex) => (segmentIndices[cellOffsets[index + 1]++] = segmentIndex));
  return { left, top, cellSizePx, columnCount, rowCount, cellOffsets, segmentIndices };
}

export function createSegmentQuery(segments: Segment[], marginPx: number): SegmentQuery {
  if (segments.length === 0) return () => [];
  const { left, top, cellSizePx, columnCount, rowCount, cellOffsets, segmentIndices } = createSegmentGrid(
    segments,
    marginPx,
  );
  const toCellCoordinate = (coordinatePx: number, cellCount: number): number =>
    clamp(Math.floor(coordinatePx / cellSizePx), 0, cellCount - 1);
  const lastQueryIds = new Float64Array(segments.length);
  let queryId = 0;
  return (x1, y1, x2, y2) => {
    const matchedIndices: number[] = [];
    queryId++;
    const firstColumnIndex = toCellCoordinate(Math.min(x1, x2) - left, columnCount);
    const lastColumnIndex = toCellCoordinate(Math.max(x1, x2) - left, columnCount);
    const lastRowIndex = toCellCoordinate(Math.max(y1, y2) - top, rowCount);
    for (let rowIndex = toCellCoordinate(Math.min(y1, y2) - top, rowCount); rowIndex <= lastRowIndex; rowIndex++) {
      for (
        let index = cellOffsets[rowIndex * columnCount + firstColumnIndex];
        index < cellOffsets[rowIndex * columnCount + lastColumnIndex + 1];
        index++
      ) {
        if (lastQueryIds[segmentIndices[index]] !== queryId) matchedIndices.push(segmentIndices[index]);
        lastQueryIds[segmentIndices[index]] = queryId;
      }
    }
    return matchedIndices;
  };
}
