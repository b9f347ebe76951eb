import { afterEach, expect, test, vi } from 'vitest';
import { fitCamera } from '../../../../engine/graphics/camera.ts';
import { clearDrawList, createDrawList } from '../../../../engine/graphics/draw-list.ts';
import { resizeViewport } from '../../../../engine/graphics/viewport.ts';
import { createOffscreenCanvasStub } from '../../../../engine/testing/offscreen-canvas.ts';
import { createBitmapLayer } from './scenery.ts';
import { createZoomCache, drawZoomedLayer } from './zoom-cache.ts';

afterEach(() => vi.unstubAllGlobals());

test('a constant zoom uses an unscaled copy, which is invalidated by an edit or by panning outside its bounds', () => {
  vi.stubGlobal('OffscreenCanvas', createOffscreenCanvasStub({ scale() {}, drawImage() {} }));
  const drawList = createDrawList();
  resizeViewport(drawList, 800, 400);
  const layer = createBitmapLayer(0, 0, 400, 200, 2);
  const zoomCache = createZoomCache();
  const drawAtZoom = (zoom, x = 0) => {
    clearDrawList(drawList);
    fitCamera(drawList, { x, y: 0, width: 400 / zoom, height: 200 / zoom });
    drawZoomedLayer(drawList, zoomCache, layer, 1);
    return drawList.sceneLayer.commands[0].bitmap;
  };
  for (const zoom of [1, 1, 1.5, 2]) expect(drawAtZoom(zoom)).toBe(layer.bitmap);

  const scaledBitmap = drawAtZoom(2);
  expect(scaledBitmap).not.toBe(layer.bitmap);
  expect([...drawList.coordinates.slice(2, 4)]).toEqual([scaledBitmap.canvas.width, scaledBitmap.canvas.height]);
  expect(drawAtZoom(2, 3)).toBe(scaledBitmap);
  expect(drawAtZoom(2, 50)).not.toBe(scaledBitmap);

  layer.bitmap.version++;
  expect(drawAtZoom(2, 50)).toBe(layer.bitmap);
});
