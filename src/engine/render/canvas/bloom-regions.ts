// Upscaling the bloom is the most expensive step of a frame, and most of the bloom is black. Finds the lit regions.
import type { DrawLayer, DrawList } from '../../graphics/draw-list.ts';
import { getBloomAlpha, TILE_CELLS } from '../renderer.ts';

/** Tiles below this brightness, in fully lit cells, produce no visible bloom. */
const MIN_TILE_BRIGHTNESS = 0.1;
/** Each region costs a canvas call, so regions are `BAND_TILE_COUNT` high and merge across `MAX_GAP_TILE_COUNT`. */
const BAND_TILE_COUNT = 2;
const MAX_GAP_TILE_COUNT = 4;

let tileBrightness = new Float32Array();

/**
 * Writes the left, top, right and bottom of each lit region to `regions`, in tiles, and returns the number of values
 * written. Returns null if a reflection or lights cover the whole viewport.
 */
export function findBloomRegions(
  regions: number[],
  drawList: DrawList,
  bloomLayer: DrawLayer,
  tileSizePx: number,
  columnCount: number,
  rowCount: number,
): number | null {
  if (tileBrightness.length < columnCount * rowCount) tileBrightness = new Float32Array(columnCount * rowCount);
  if (
    drawList.reflectionLayer.commandCount > 0 ||
    !accumulateBrightness(drawList, bloomLayer, tileSizePx, columnCount, rowCount)
  )
    return null;
  let valueCount = 0;
  for (let topRowIndex = 0; topRowIndex < rowCount; topRowIndex += BAND_TILE_COUNT) {
    for (
      let columnIndex = 0, rightColumnIndex = -columnCount - MAX_GAP_TILE_COUNT;
      columnIndex < columnCount;
      columnIndex++
    ) {
      for (
        let rowIndex = Math.max(0, topRowIndex - 1);
        rowIndex <= topRowIndex + BAND_TILE_COUNT && rowIndex < rowCount;
        rowIndex++
      ) {
        if (tileBrightness[rowIndex * columnCount + columnIndex] < MIN_TILE_BRIGHTNESS) continue;
        if (columnIndex > rightColumnIndex + MAX_GAP_TILE_COUNT) {
          regions[valueCount] = columnIndex - 1;
          regions[valueCount + 1] = topRowIndex;
          valueCount += 4;
        }
        regions[valueCount - 2] = rightColumnIndex = columnIndex + 2;
        regions[valueCount - 1] = topRowIndex + BAND_TILE_COUNT;
      }
    }
  }
  return valueCount;
}

/** Adds each command's brightness to the tiles that it overlaps. Returns false once lights cover the viewport. */
function accumulateBrightness(
  { coordinates }: DrawList,
  bloomLayer: DrawLayer,
  tileSizePx: number,
  columnCount: number,
  rowCount: number,
): boolean {
  tileBrightness.fill(0);
  for (let i = 0, remainingTileCount = columnCount * rowCount; i < bloomLayer.commandCount; i++) {
    const command = bloomLayer.commands[i];
    const { kind, startIndex, endIndex } = command;
    const alpha = kind === 'light' ? command.alpha : getBloomAlpha(command);
    const isEllipse = kind === 'light' || kind === 'dot';
    // A line contributes each segment's bounding box; a fill contributes the bounding box of all its points.
    let left = coordinates[startIndex] / tileSizePx;
    let top = coordinates[startIndex + 1] / tileSizePx;
    let right = left;
    let bottom = top;
    for (
      let coordinateIndex = startIndex + 2;
      alpha > 0 && coordinateIndex < (kind === 'loop' ? endIndex + 2 : endIndex);
      coordinateIndex += 2
    ) {
      const x = coordinates[coordinateIndex < endIndex ? coordinateIndex : startIndex] / tileSizePx;
      const y = coordinates[(coordinateIndex < endIndex ? coordinateIndex : startIndex) + 1] / tileSizePx;
      left = isEllipse ? left - x : Math.min(left, x);
      top = isEllipse ? top - y : Math.min(top, y);
      right = isEllipse ? right + x : Math.max(right, x);
      bottom = isEllipse ? bottom + y : Math.max(bottom, y);
      if (kind === 'fill' && coordinateIndex + 2 < endIndex) continue;
      const addedBrightness = alpha * (right - left + bottom - top) * TILE_CELLS;
      for (let rowIndex = Math.max(0, top) | 0; rowIndex < rowCount && rowIndex <= bottom; rowIndex++) {
        for (
          let columnIndex = Math.max(0, left) | 0;
          columnIndex < columnCount && columnIndex <= right;
          columnIndex++
        ) {
          tileBrightness[rowIndex * columnCount + columnIndex] += addedBrightness;
          if (kind === 'light' && --remainingTileCount < 0) return false;
        }
      }
      left = right = x;
      top = bottom = y;
    }
  }
  return true;
}
