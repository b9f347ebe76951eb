import { clamp, type Rect } from '../../../../core/math/geometry.ts';
import { type Bitmap, createBitmap, invalidateBitmap } from '../../../../engine/graphics/bitmap.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawImage, setStyle } from '../../../../engine/graphics/shapes.ts';
import { DEPTH_RANGE_PX, type Ground, LANDSLIDE_TAG } from '../../rules/terrain/ground.ts';
import { FIELD_HEIGHT } from '../../rules/tuning.ts';
import type { Layout } from '../layout.ts';
import { paintSky } from './sky.ts';
import { shadeTerrain, type TerrainShader } from './terrain-shader.ts';

/** A bitmap and the world rectangle that it covers. */
export interface BitmapLayer extends Rect {
  bitmap: Bitmap;
}

/** Falling dirt is animated by copying strips of `snapshot` downward. */
export interface LandslideAnimation {
  strips: Int32Array;
  snapshot: Bitmap;
  bounds: Rect;
  ticks: number;
  lastTick: number;
}

/** Sky and ground bitmaps, rendered at device resolution for one window size. */
export interface Scenery {
  shader: TerrainShader;
  viewableBounds: Rect;
  pixelsPerUnit: number;
  sky: BitmapLayer;
  ground: BitmapLayer;
  /** Rendered on first use. */
  clouds: Bitmap[];
  /** The most recently drawn ground, and its edits that are rendered or queued. */
  sourceGround: Ground;
  edits: number[];
  /** Stack of regions of the ground bitmap that need shading. */
  dirtyRects: Rect[];
  landslide: LandslideAnimation | null;
  /** Consecutive frames for which the layout has not matched. */
  staleFrames: number;
}

/** Margin for screen shake. */
const MARGIN_PX = 20;
/** Debounces resizing: the existing bitmaps are stretched for this many frames. */
const MAX_STALE_FRAME_COUNT = 6;
/** Shading budget per frame. A new ground is first shown as a preview, downscaled by `PREVIEW_DOWNSCALE`. */
const PIXELS_PER_FRAME = 30_000;
/** With a GPU the main thread has time for a larger budget, which shades a 4K ground within this many frames. */
const ACCELERATED_SHADING_FRAME_COUNT = 60;
/** Multiplies `framePixelBudget` while paused, when the only limit is the 50 ms long task threshold. */
const PAUSED_BUDGET_FACTOR = 3;
const PREVIEW_DOWNSCALE = 4;
const EDGE_PX = DEPTH_RANGE_PX + 2;

/** Shared across views, because each seek in a replay creates a new view. Most recently used first. */
let sceneryCache: Scenery[] = [];
const MAX_CACHED_SCENERY_COUNT = 3;

export function createBitmapLayer(
  x: number,
  y: number,
  right: number,
  bottom: number,
  pixelsPerUnit: number,
): BitmapLayer {
  const bitmap = createBitmap((right - x) * pixelsPerUnit, (bottom - y) * pixelsPerUnit);
  return { bitmap, x, y, width: bitmap.canvas.width / pixelsPerUnit, height: bitmap.canvas.height / pixelsPerUnit };
}

function paintScenery(shader: TerrainShader, ground: Ground, layout: Layout, pixelsPerUnit: number): Scenery {
  const { viewableBounds } = layout;
  const margin = Math.round((MARGIN_PX * pixelsPerUnit) / layout.scale) / pixelsPerUnit;
  const left = viewableBounds.x - margin;
  const top = viewableBounds.y - margin;
  const right = viewableBounds.x + viewableBounds.width + margin;
  const bottom = viewableBounds.y + viewableBounds.height + margin;

  const skyLayer = createBitmapLayer(left, top, right, Math.min(bottom, FIELD_HEIGHT + 2), pixelsPerUnit);
  skyLayer.bitmap.context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, -left * pixelsPerUnit, -top * pixelsPerUnit);
  paintSky(skyLayer.bitmap.context, skyLayer, shader, ground);

  const groundTop = shader.getRoofY ? top : top + Math.max(0, Math.floor(-top * pixelsPerUnit)) / pixelsPerUnit;
  const layer = createBitmapLayer(left, groundTop, right, bottom, pixelsPerUnit);
  layer.bitmap.isLit = true;
  const { width, height } = layer.bitmap.canvas;
  const previewBitmap = createBitmap(width / PREVIEW_DOWNSCALE, height / PREVIEW_DOWNSCALE);
  const previewPixels = shadeRegion(shader, ground, layer, previewBitmap.canvas);
  const y = Math.max(
    0,
    Math.floor(previewPixels.data.findIndex(Boolean) / 4 / previewPixels.width - 4) * PREVIEW_DOWNSCALE,
  );
  previewBitmap.context.putImageData(previewPixels, 0, 0);
  layer.bitmap.context.drawImage(previewBitmap.canvas, 0, 0, width, height);

  const updateFields = {
    sourceGround: ground,
    edits: [...ground.edits],
    dirtyRects: [{ x: 0, y, width, height: height - y }],
    landslide: null,
  };
  return {
    shader,
    viewableBounds: { ...viewableBounds },
    pixelsPerUnit,
    sky: skyLayer,
    ground: layer,
    clouds: [],
    ...updateFields,
    staleFrames: 0,
  };
}

export function shadeRegion(
  shader: TerrainShader,
  ground: Ground,
  area: Rect,
  { width, height }: { width: number; height: number },
): ImageData {
  const imageData = new ImageData(width, height);
  shadeTerrain(shader, ground, area, new Uint32Array(imageData.data.buffer), width);
  return imageData;
}

/** Returns the region of the ground bitmap affected by an edit within the given world bounds. */
export function getDirtyRect(
  { pixelsPerUnit, ground: layer }: Scenery,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Rect {
  const { canvas } = layer.bitmap;
  const x = clamp(Math.floor((left - EDGE_PX - layer.x) * pixelsPerUnit), 0, canvas.width);
  const y = clamp(Math.floor((top - EDGE_PX - layer.y) * pixelsPerUnit), 0, canvas.height);
  const width = Math.min(canvas.width, Math.ceil((right + EDGE_PX - layer.x) * pixelsPerUnit)) - x;
  return { x, y, width, height: Math.min(canvas.height, Math.ceil((bottom + EDGE_PX - layer.y) * pixelsPerUnit)) - y };
}

export function queueEdits(scenery: Scenery, edits: number[]): void {
  for (let i = 0; i < edits.length; i += 3) {
    const [x, y, radiusOrTag] = edits.slice(i, i + 3);
    const radius = Math.abs(radiusOrTag);
    scenery.dirtyRects.push(
      radiusOrTag < LANDSLIDE_TAG
        ? getDirtyRect(scenery, x - radius, y - radius, x + radius, y + radius)
        : getDirtyRect(scenery, x, 0, y, FIELD_HEIGHT),
    );
  }
}

function processDirtyRects(
  { dirtyRects, pixelsPerUnit, shader, ground: layer }: Scenery,
  ground: Ground,
  pixelBudget: number,
): void {
  for (let remainingPixelBudget = pixelBudget; remainingPixelBudget > 0 && dirtyRects.length > 0;) {
    const dirtyRect = dirtyRects[dirtyRects.length - 1];
    const { x, y, height } = dirtyRect;
    const width = height > 0 ? Math.min(dirtyRect.width, Math.ceil(remainingPixelBudget / height)) : 0;
    if (width <= 0 || width === dirtyRect.width) dirtyRects.pop();
    if (width <= 0) continue;
    const area = {
      x: layer.x + x / pixelsPerUnit,
      y: layer.y + y / pixelsPerUnit,
      width: width / pixelsPerUnit,
      height: height / pixelsPerUnit,
    };
    layer.bitmap.context.putImageData(shadeRegion(shader, ground, area, { width, height }), x, y);
    invalidateBitmap(layer.bitmap, { x, y, width, height });
    dirtyRect.x += width;
    dirtyRect.width -= width;
    remainingPixelBudget -= width * height;
  }
}

function matchesLayout(
  { pixelsPerUnit, viewableBounds }: Scenery,
  { scale, viewableBounds: expectedBounds }: Layout,
  drawList: DrawList,
): boolean {
  return (
    pixelsPerUnit === scale * drawList.pixelRatio &&
    viewableBounds.y === expectedBounds.y &&
    viewableBounds.width === expectedBounds.width &&
    viewableBounds.height === expectedBounds.height
  );
}

function getOrPaintScenery(
  shader: TerrainShader,
  ground: Ground,
  layout: Layout,
  drawList: DrawList,
  isNewView: boolean,
): Scenery {
  const matchingSceneries = sceneryCache.filter((candidate) => matchesLayout(candidate, layout, drawList));
  const scenery =
    matchingSceneries.find((candidate) => candidate.shader.key === shader.key) ??
    paintScenery(shader, ground, layout, layout.scale * drawList.pixelRatio);
  // Only a seek can return to an earlier ground, so normal play evicts the other entries.
  sceneryCache = [scenery, ...matchingSceneries.filter((candidate) => isNewView && candidate !== scenery)].slice(
    0,
    MAX_CACHED_SCENERY_COUNT,
  );
  return scenery;
}

/** Repaints everything for a new terrain or window size, and otherwise only the regions of changed edits. */
export function refreshScenery(
  previousScenery: Scenery | null,
  shader: TerrainShader,
  ground: Ground,
  layout: Layout,
  drawList: DrawList,
  elapsedSeconds: number,
): Scenery {
  let scenery = previousScenery;
  if (scenery) scenery.staleFrames = matchesLayout(scenery, layout, drawList) ? 0 : scenery.staleFrames + 1;
  if (scenery?.shader.key !== shader.key || scenery.staleFrames > MAX_STALE_FRAME_COUNT) {
    scenery = getOrPaintScenery(shader, ground, layout, drawList, !previousScenery);
  }
  const { edits } = scenery;
  if (scenery.sourceGround !== ground || edits.length !== ground.edits.length) {
    let commonPrefixLength = scenery.sourceGround === ground ? edits.length : 0;
    while (commonPrefixLength < edits.length && edits[commonPrefixLength] === ground.edits[commonPrefixLength])
      commonPrefixLength++;
    commonPrefixLength -= commonPrefixLength % 3;
    queueEdits(scenery, [...edits.splice(commonPrefixLength), ...ground.edits.slice(commonPrefixLength)]);
    for (const value of ground.edits.slice(commonPrefixLength)) edits.push(value);
    scenery.sourceGround = ground;
    scenery.landslide = null;
  }
  const { width, height } = scenery.ground.bitmap.canvas;
  const framePixelBudget = Math.max(
    PIXELS_PER_FRAME,
    drawList.isAccelerated ? (width * height) / ACCELERATED_SHADING_FRAME_COUNT : 0,
  );
  if (scenery.landslide) return scenery;
  // Dirty rects are deferred on the frame that creates `scenery`, whose time budget is already spent.
  if (scenery === previousScenery)
    processDirtyRects(scenery, ground, framePixelBudget * (elapsedSeconds > 0 ? 1 : PAUSED_BUDGET_FACTOR));
  drawList.isIncomplete ||= scenery.dirtyRects.length > 0;
  return scenery;
}

export function drawBitmapLayer(drawList: DrawList, layer: BitmapLayer, alpha: number): void {
  setStyle(drawList, 0, alpha, 1, 0);
  drawImage(drawList, layer.bitmap, layer.x, layer.y, layer.width, layer.height);
}
