// Browser bundle for the WebGL renderer's tests. Each export renders a pattern and returns pixels or counts.

import { createBitmap, invalidateBitmap } from '../../src/engine/graphics/bitmap.ts';
import { clearDistortion, drawFeedback, drawShockwave } from '../../src/engine/graphics/distortion.ts';
import { createDrawCache, replayCache, storeCache, trackDependency } from '../../src/engine/graphics/draw-cache.ts';
import { clearDrawList, createDrawList } from '../../src/engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../src/engine/graphics/geometry.ts';
import * as shapes from '../../src/engine/graphics/shapes.ts';
import { drawText } from '../../src/engine/graphics/text.ts';
import { resizeViewport } from '../../src/engine/graphics/viewport.ts';
import { createSharedWebGlRenderer } from '../../src/engine/render/webgl/webgl-renderer.ts';

const { drawArc, drawDot, drawGradient, drawImage, drawLight, drawLine, drawShape, setStyle } = shapes;
const SIZE_PX = 128;

/** Returns a function that renders a frame and returns a function from a position to its RGB. */
function createFrameRenderer(postProcess = {}, overrides = {}) {
  const hostElement = document.createElement('div');
  const renderer = createSharedWebGlRenderer(hostElement, () => {});
  const drawList = createDrawList({ background: 0, streak: 0, persistence: 0, ...postProcess });
  resizeViewport(drawList, SIZE_PX, SIZE_PX);
  Object.assign(drawList, { retainsGeometry: true, uiScale: 1 }, overrides);
  return (drawContent) => {
    clearDrawList(drawList);
    clearDistortion(drawList);
    setStyle(drawList, 0xffffff);
    drawContent(drawList);
    renderer.renderDrawList(drawList, 1 / 60);
    const { data } = hostElement.firstChild.getContext('2d').getImageData(0, 0, SIZE_PX, SIZE_PX);
    return Object.assign((x, y) => [...data.subarray(4 * (y * SIZE_PX + x), 4 * (y * SIZE_PX + x) + 3)], { data });
  };
}

export function compareRetainedToExpanded() {
  const sprite = createGeometry((drawList) => {
    drawShape(drawList, 'fill', [0, 0, 9, 0, 9, 9, 6, 9, 6, 3, 3, 3, 3, 9, 0, 9]);
    setStyle(drawList, 0x40ff80, 0.7, 2);
    drawShape(drawList, 'loop', [-5, 0, -1, 4, -4, 9]);
    drawDot(drawList, 4, -4, 2);
  });
  const [retainedPixels, expandedPixels] = [true, false].map((retainsGeometry) => {
    const renderFrame = createFrameRenderer({}, { retainsGeometry });
    const cache = createDrawCache();
    const frames = ['old', 'old', 'new', 'new'].map((label) =>
      renderFrame((drawList) => {
        drawList.camera.x += 2;
        trackDependency(cache, label);
        if (!replayCache(drawList, cache)) {
          drawGradient(drawList, 0, 0, 40, 20, 0x0000ff);
          drawText(drawList, label, 5, 100, 16);
          drawLight(drawList, 90, 100, 20);
          storeCache(drawList, cache);
        }
        setStyle(drawList, 0xff8040, 0.8, 1.5);
        drawGeometry(drawList, sprite, 70, 40, 0.5, -3, 3);
        drawText(drawList, 'A7', 10, 60, 20);
      }),
    );
    return frames.at(-1).data;
  });
  return {
    litValueCount: retainedPixels.filter((value, i) => i % 4 < 3 && value > 100).length,
    maxDifference: retainedPixels.reduce((max, value, i) => Math.max(max, Math.abs(value - expandedPixels[i])), 0),
  };
}

export function sampleBeams(overrides) {
  const getPixel = createFrameRenderer(
    {},
    overrides,
  )((drawList) => {
    setStyle(drawList, 0xff0000, 1, 3);
    drawLine(drawList, 20.5, 5, 20.5, 120);
    setStyle(drawList, 0x808080, 0.8);
    drawLine(drawList, 90.5, 5, 90.5, 60);
    drawLine(drawList, 60, 30.5, 120, 30.5);
    drawShape(drawList, 'path', [60, 100.5, 90.5, 100.5, 120, 100.5]);
  });
  const positions = {
    corePixel: [20, 64],
    bloomPixel: [26, 64],
    linePixel: [75, 30],
    crossingPixel: [90, 30],
    joinPixel: [90, 100],
    adjacentPixel: [85, 100],
  };
  return Object.fromEntries(Object.entries(positions).map(([name, [x, y]]) => [name, getPixel(x, y)]));
}

export function sampleFillEdge(winding) {
  const getPixel = createFrameRenderer({ bloom: 0 })((drawList) =>
    drawShape(drawList, 'fill', [-20.25, -20, 20.25, -20, 20.25, 20, -20.25, 20], 64, 64, 0, winding, 1),
  );
  return [83, 84, 85].map((x) => getPixel(x, 64)[0]);
}

export function sampleDirtyRect() {
  const bitmap = createBitmap(SIZE_PX, SIZE_PX);
  const renderFrame = createFrameRenderer();
  const drawBitmap = (drawList) => drawImage(drawList, bitmap, 0, 0, SIZE_PX, SIZE_PX);
  renderFrame(drawBitmap);
  // The whole bitmap changes, so that an upload of more than the invalidated pixels is visible.
  bitmap.context.fillStyle = '#00f';
  bitmap.context.fillRect(0, 0, SIZE_PX, SIZE_PX);
  bitmap.context.fillStyle = '#f00';
  bitmap.context.fillRect(40, 20, 10, 10);
  invalidateBitmap(bitmap, { x: 40, y: 20, width: 10, height: 10 });
  invalidateBitmap(bitmap, { x: 120, y: 25, width: 50, height: 10 });
  const getPixel = renderFrame(drawBitmap);
  return [getPixel(40, 20), getPixel(127, 34), getPixel(39, 20), getPixel(60, 35)];
}

/** Returns the red value of the upper and lower edges of a slab below a light. */
export function sampleLitSlab(isLit) {
  const bitmap = Object.assign(createBitmap(SIZE_PX, SIZE_PX), { isLit });
  bitmap.context.fillStyle = '#333';
  bitmap.context.fillRect(0, 60, SIZE_PX, 20);
  const getPixel = createFrameRenderer()((drawList) => {
    drawImage(drawList, bitmap, 0, 0, SIZE_PX, SIZE_PX);
    setStyle(drawList, 0xff8000, 0.3);
    drawLight(drawList, 64, 20, 120);
  });
  return [getPixel(64, 60)[0], getPixel(64, 79)[0]];
}

/** Returns the x of the brightest pixel of a vertical line at x = 96, refracted by a shockwave of `amplitude`. */
export function findRefractedLine(amplitude) {
  const getPixel = createFrameRenderer({ bloom: 0 })((drawList) => {
    drawLine(drawList, 96.5, 0, 96.5, SIZE_PX);
    drawShockwave(drawList, 30, 64, 60, amplitude);
  });
  const rowLevels = Array.from({ length: SIZE_PX }, (_, x) => getPixel(x, 64)[0]);
  return rowLevels.indexOf(Math.max(...rowLevels));
}

/** Returns the green value outside and inside a ring, after eight frames of feedback with `strength`. */
export function sampleFeedback(strength) {
  const renderFrame = createFrameRenderer();
  const frames = Array.from({ length: 8 }, () =>
    renderFrame((drawList) => {
      drawArc(drawList, 64, 64, 40);
      drawFeedback(drawList, 64, 64, strength, 2);
    }),
  );
  return [frames.at(-1)(110, 64)[1], frames.at(-1)(98, 64)[1]];
}
