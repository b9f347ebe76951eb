import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { type BitmapLayer, createBitmapLayer, drawBitmapLayer } from './scenery.ts';

/** Without a GPU, scaling a bitmap costs ten times as much as a copy, so a layer at constant zoom is scaled once. */
export interface ZoomCache {
  /** Canvas pixels per world unit on the previous frame. */
  pixelsPerUnit: number;
  scaledLayer: BitmapLayer | null;
  /** The layer and bitmap version from which `scaledLayer` was made. */
  sourceLayer: BitmapLayer | null;
  version: number;
}

/** Margin for screen shake, in CSS pixels. */
const MARGIN_PX = 40;

export function createZoomCache(): ZoomCache {
  return { pixelsPerUnit: 0, scaledLayer: null, sourceLayer: null, version: 0 };
}

/** Equivalent to `drawBitmapLayer`, but uses `zoomCache.scaledLayer` while that copy is valid. */
export function drawZoomedLayer(drawList: DrawList, zoomCache: ZoomCache, layer: BitmapLayer, alpha: number): void {
  const { bitmap } = layer;
  const pixelsPerUnit = drawList.camera.scale * drawList.pixelRatio;
  const isUnchanged =
    pixelsPerUnit === zoomCache.pixelsPerUnit &&
    layer === zoomCache.sourceLayer &&
    bitmap.version === zoomCache.version;
  zoomCache.pixelsPerUnit = pixelsPerUnit;
  zoomCache.sourceLayer = layer;
  zoomCache.version = bitmap.version;
  if (drawList.isAccelerated || !isUnchanged || layer.width * pixelsPerUnit <= bitmap.canvas.width + 1)
    zoomCache.scaledLayer = null;
  else if (!zoomCache.scaledLayer || !coversViewport(zoomCache.scaledLayer, drawList))
    zoomCache.scaledLayer = createScaledLayer(layer, drawList);
  drawBitmapLayer(drawList, zoomCache.scaledLayer ?? layer, alpha);
}

function coversViewport({ x, y, width, height }: BitmapLayer, { visibleBounds }: DrawList): boolean {
  return (
    x <= visibleBounds.x &&
    y <= visibleBounds.y &&
    x + width >= visibleBounds.x + visibleBounds.width &&
    y + height >= visibleBounds.y + visibleBounds.height
  );
}

function createScaledLayer(layer: BitmapLayer, { visibleBounds, camera, pixelRatio }: DrawList): BitmapLayer {
  const pixelsPerUnit = camera.scale * pixelRatio;
  const margin = Math.round(MARGIN_PX * pixelRatio) / pixelsPerUnit;
  const [x, y] = [visibleBounds.x - margin, visibleBounds.y - margin];
  const scaledLayer = createBitmapLayer(
    x,
    y,
    visibleBounds.x + visibleBounds.width + margin,
    visibleBounds.y + visibleBounds.height + margin,
    pixelsPerUnit,
  );
  const { context } = scaledLayer.bitmap;
  context.scale(pixelsPerUnit, pixelsPerUnit);
  context.drawImage(layer.bitmap.canvas, layer.x - x, layer.y - y, layer.width, layer.height);
  return scaledLayer;
}
