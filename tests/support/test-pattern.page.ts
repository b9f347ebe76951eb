// Browser bundle that renders test patterns and reads back their pixels.

import { clearDrawList, createDrawList } from '../../src/engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../src/engine/graphics/geometry.ts';
import { drawDot, drawLight, drawLine, drawRect, drawShape, setStyle } from '../../src/engine/graphics/shapes.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { createCanvasRenderer } from '../../src/engine/render/canvas/canvas-renderer.ts';
import { createWebGlRenderer } from '../../src/engine/render/webgl/webgl-renderer.ts';

const SIZE_PX = 400;
const BASE_POST_PROCESS = { background: 0, bloom: 0, streak: 0, persistence: 0.8 };

const WHEEL_GEOMETRY = createGeometry((drawList) => {
  for (let spokeIndex = 0; spokeIndex < 24; spokeIndex++)
    drawShape(drawList, 'loop', [10, 0, 40, -2, 40, 2], 0, 0, spokeIndex / 4);
  drawShape(drawList, 'fill', [-6, -6, 8, 0, -6, 6]);
  drawDot(drawList, 45, 20, 4);
  drawLight(drawList, 0, 30, 15);
});

const PATTERNS = {
  drawNothing() {},
  drawWhiteLine(drawList, color = 0xffffff) {
    setStyle(drawList, color, 1, 3);
    drawLine(drawList, 300, 50, 300, 350);
  },
  drawRedLine: (drawList) => PATTERNS.drawWhiteLine(drawList, 0xff0000),
  drawBrightDot(drawList, alpha = 1) {
    setStyle(drawList, 0xffffff, alpha);
    drawDot(drawList, 200, 200, 5);
  },
  drawDimDot: (drawList) => PATTERNS.drawBrightDot(drawList, 0.6),
  drawReflection(drawList) {
    drawList.layer = drawList.reflectionLayer;
    setStyle(drawList, 0xffffff);
    drawRect(drawList, 'fill', 100, 100, 200, 200);
  },
  drawThinLines(drawList) {
    setStyle(drawList, 0xffffff, 0.5, 2);
    drawLine(drawList, 100.3, 50, 100.3, 350);
    drawLine(drawList, 150, 150, 250, 250);
  },
  drawAllKinds(drawList) {
    setStyle(drawList, 0xffffff);
    drawShape(drawList, 'loop', [30, 30, 120, 47, 61, 133]);
    drawShape(drawList, 'fill', [230, 20, 390, 35, 330, 160]);
    drawLine(drawList, -50, 230, 90, 430);
    drawDot(drawList, 203, 211, 9, 4);
    drawLight(drawList, 330, 340, 90, 50);
  },
  /** Any command on the reflection layer, even a transparent one, makes Canvas 2D composite the whole bloom buffer. */
  drawAllKindsWithReflection(drawList) {
    PATTERNS.drawAllKinds(drawList);
    drawList.layer = drawList.reflectionLayer;
    setStyle(drawList, 0, 0);
    drawDot(drawList, 0, 0, 1);
  },
  drawExpandedWheel(drawList) {
    setStyle(drawList, 0xff8040);
    drawGeometry(drawList, WHEEL_GEOMETRY, 200.3, 190.6, 0.4, -1.5, 1.2);
  },
  drawRetainedWheel(drawList) {
    drawList.retainsGeometry = true;
    PATTERNS.drawExpandedWheel(drawList);
  },
  drawRedLineAtLowQuality(drawList) {
    drawList.quality = 'low';
    PATTERNS.drawRedLine(drawList);
    drawLight(drawList, 100, 200, 60);
  },
  drawOverlayLine(drawList) {
    drawList.layer = drawList.overlayLayer;
    PATTERNS.drawWhiteLine(drawList);
  },
};

/** Renders each `[pattern, frameCount, refreshRateHz]` of `sequence`, and returns the last frame's RGB at `positions`. */
export function samplePixels(rendererKind, postProcess, sequence, positions) {
  const hostElement = document.createElement('div');
  const renderer = (rendererKind === 'gl' ? createWebGlRenderer : createCanvasRenderer)(hostElement, () => {});
  const drawList = createDrawList({ ...BASE_POST_PROCESS, ...postProcess });
  resizeViewport(drawList, SIZE_PX, SIZE_PX);
  for (const [pattern, frameCount = 1, refreshRateHz = 60] of sequence) {
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      clearDrawList(drawList);
      PATTERNS[pattern](drawList);
      renderer.renderDrawList(drawList, 1 / refreshRateHz);
    }
  }
  const readbackContext = new OffscreenCanvas(SIZE_PX, SIZE_PX).getContext('2d');
  readbackContext.drawImage(hostElement.firstChild, 0, 0);
  renderer.dispose();
  return positions.map(([x, y]) => [...readbackContext.getImageData(x, y, 1, 1).data.slice(0, 3)]);
}
