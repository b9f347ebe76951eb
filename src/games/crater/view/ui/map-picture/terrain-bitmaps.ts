// The sky and ground of a map that is being edited. A changed region is shaded at once at a low resolution, and then
// at full resolution over the next frames.
import { clamp, type Rect } from '../../../../../core/math/geometry.ts';
import { createBitmap } from '../../../../../engine/graphics/bitmap.ts';
import type { BattleMap } from '../../../rules/maps/map-schema.ts';
import type { Ground } from '../../../rules/terrain/ground.ts';
import { FIELD_WIDTH } from '../../../rules/tuning.ts';
import { type BitmapLayer, createBitmapLayer, shadeRegion } from '../../draw/scenery.ts';
import { paintSky } from '../../draw/sky.ts';
import { createTerrainShader, getTerrainKey, type TerrainShader } from '../../draw/terrain-shader.ts';
import { countCommonEdits, getMapGround } from './map-ground.ts';

export interface TerrainBitmaps {
  map: BattleMap;
  ground: Ground;
  shader: TerrainShader;
  pixelsPerUnit: number;
  skyLayer: BitmapLayer;
  groundLayer: BitmapLayer;
  /** The columns [`startColumn`, `endColumn`) of the ground bitmap still have the low resolution. */
  pendingRange: ColumnRange;
}

interface ColumnRange {
  startColumn: number;
  endColumn: number;
}

const PIXELS_PER_FRAME = 50_000;
/** The shader's smoothing distance for the surface, which also bounds the shading of an edit's edge. */
const SHADING_MARGIN_PX = 80;
const EDIT_MARGIN_PX = 10;

/** `area` is the world rectangle to cover. */
export function createTerrainBitmaps(map: BattleMap, area: Rect, pixelsPerUnit: number): TerrainBitmaps {
  const ground = getMapGround(map);
  const shader = createTerrainShader(ground);
  const createLayer = (): BitmapLayer =>
    createBitmapLayer(area.x, area.y, area.x + area.width, area.y + area.height, pixelsPerUnit);
  const [skyLayer, groundLayer] = [createLayer(), createLayer()];
  skyLayer.bitmap.context.setTransform(
    pixelsPerUnit,
    0,
    0,
    pixelsPerUnit,
    -area.x * pixelsPerUnit,
    -area.y * pixelsPerUnit,
  );
  paintSky(skyLayer.bitmap.context, skyLayer, shader, ground);
  const pendingRange = { startColumn: 0, endColumn: 0 };
  const bitmaps = { map, ground, shader, pixelsPerUnit, skyLayer, groundLayer, pendingRange };
  invalidateSpan(bitmaps, -Infinity, Infinity);
  return bitmaps;
}

/** `map` must have the `terrain` and `seed` of `bitmaps.map`. */
export function updateTerrainBitmaps(bitmaps: TerrainBitmaps, map: BattleMap): void {
  const changedXs = findChangedXs(bitmaps.map, map);
  bitmaps.map = map;
  if (changedXs.length === 0) return;
  bitmaps.ground = getMapGround(map);
  if (bitmaps.shader.key !== getTerrainKey(bitmaps.ground)) bitmaps.shader = createTerrainShader(bitmaps.ground);
  invalidateSpan(bitmaps, Math.min(...changedXs), Math.max(...changedXs));
}

/** Returns world x values that bound every difference between the two grounds. */
function findChangedXs(previousMap: BattleMap, map: BattleMap): number[] {
  const { heightProfile } = map;
  if (heightProfile.length !== previousMap.heightProfile.length) return [-Infinity, Infinity];
  const spacingPx = FIELD_WIDTH / (heightProfile.length - 1);
  const heightXs = heightProfile.flatMap((height, i) =>
    height === previousMap.heightProfile[i]
      ? []
      : [(i - 1) * spacingPx - SHADING_MARGIN_PX, (i + 1) * spacingPx + SHADING_MARGIN_PX],
  );
  const commonEditCount = countCommonEdits(previousMap, map);
  const editXs = [...previousMap.edits.slice(commonEditCount), ...map.edits.slice(commonEditCount)].flatMap(
    ([x, , radius]) => [x - Math.abs(radius) - EDIT_MARGIN_PX, x + Math.abs(radius) + EDIT_MARGIN_PX],
  );
  return [...heightXs, ...editXs];
}

function invalidateSpan(bitmaps: TerrainBitmaps, leftX: number, rightX: number): void {
  const { groundLayer, pixelsPerUnit, pendingRange } = bitmaps;
  const { width, height } = groundLayer.bitmap.canvas;
  const toColumnIndex = (x: number): number => clamp(Math.round((x - groundLayer.x) * pixelsPerUnit), 0, width);
  const [startColumn, endColumn] = [toColumnIndex(leftX), toColumnIndex(rightX)];
  const resolutionScale = Math.min(1, Math.sqrt(PIXELS_PER_FRAME / ((endColumn - startColumn) * height)));
  shadeColumns(bitmaps, { startColumn, endColumn }, resolutionScale);
  if (resolutionScale === 1) return;
  bitmaps.pendingRange = hasPendingColumns(bitmaps)
    ? {
        startColumn: Math.min(startColumn, pendingRange.startColumn),
        endColumn: Math.max(endColumn, pendingRange.endColumn),
      }
    : { startColumn, endColumn };
}

export function hasPendingColumns({ pendingRange }: TerrainBitmaps): boolean {
  return pendingRange.startColumn < pendingRange.endColumn;
}

/** Shades about `PIXELS_PER_FRAME` pixels of `bitmaps.pendingRange` at full resolution. */
export function refineTerrainBitmaps(bitmaps: TerrainBitmaps): void {
  const { pendingRange, groundLayer } = bitmaps;
  const columnCount = Math.ceil(PIXELS_PER_FRAME / groundLayer.bitmap.canvas.height);
  const endColumn = Math.min(pendingRange.endColumn, pendingRange.startColumn + columnCount);
  shadeColumns(bitmaps, { startColumn: pendingRange.startColumn, endColumn }, 1);
  pendingRange.startColumn = endColumn;
}

function shadeColumns(
  { shader, ground, groundLayer, pixelsPerUnit }: TerrainBitmaps,
  { startColumn, endColumn }: ColumnRange,
  resolutionScale: number,
): void {
  const { context, canvas } = groundLayer.bitmap;
  const columnCount = endColumn - startColumn;
  if (columnCount <= 0) return;
  const sampleColumnCount = Math.ceil(columnCount * resolutionScale);
  // `shadeRegion` samples square pixels, so the row count follows from the rounded column count.
  const sampleSizePx = columnCount / sampleColumnCount;
  const sampleBitmap = createBitmap(sampleColumnCount, Math.ceil(canvas.height / sampleSizePx));
  const area = { ...groundLayer, x: groundLayer.x + startColumn / pixelsPerUnit, width: columnCount / pixelsPerUnit };
  sampleBitmap.context.putImageData(shadeRegion(shader, ground, area, sampleBitmap.canvas), 0, 0);
  context.clearRect(startColumn, 0, columnCount, canvas.height);
  context.drawImage(sampleBitmap.canvas, startColumn, 0, columnCount, sampleBitmap.canvas.height * sampleSizePx);
}
