import type { DrawList } from '../../graphics/draw-list.ts';
import type { SampleRequest } from '../flash-detector.ts';
import {
  getBloomCellPx,
  getClearColor,
  getMaskBounds,
  REFLECTION_STRENGTH,
  type Renderer,
  resizeCanvas,
  TILE_CELLS,
} from '../renderer.ts';
import { findBloomRegions } from './bloom-regions.ts';
import { getColorStyle, renderCommands, renderLights } from './commands.ts';
import { type FlatLayers, flattenLayers } from './geometry-cache.ts';
import { renderScreenMask } from './screen-mask.ts';

type CanvasContext = CanvasRenderingContext2D;

/** Blend weights of the half-size and quarter-size bloom buffers into the next larger buffer. */
const HALF_LEVEL_WEIGHT = 0.8;
const QUARTER_LEVEL_WEIGHT = 0.46;
/** Lights of at least this radius, in cells, are drawn in the half-size buffer without visible loss. */
const LARGE_LIGHT_RADIUS_CELLS = 16;

const bloomRegions: number[] = [];

/**
 * Draws sharp lines, then adds one upscaled low-resolution buffer of bloom, lights and reflection. The alternatives are
 * worse: a CSS blend mode costs twice as much without a GPU, alpha blending desaturates the lines, and drawing the
 * lines on top dims them.
 */
export function createCanvasRenderer(hostElement: HTMLElement): Renderer {
  const [
    mainContext,
    bloomContext,
    halfSizeContext,
    quarterSizeContext,
    reflectionContext,
    upscaledContext,
    doubledContext,
  ] = Array.from(
    { length: 7 },
    () => document.createElement('canvas').getContext('2d', { alpha: false }) as CanvasContext,
  );
  // With `willReadFrequently`, an accelerated main canvas would be read back whole.
  const samplerContext = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: false }) as CanvasContext;
  let pendingRequest: SampleRequest | null = null;
  hostElement.append(mainContext.canvas);

  function renderBloom(drawList: DrawList, layers: FlatLayers, cellSizePx: number): void {
    const columnCount = Math.ceil(drawList.width / cellSizePx / TILE_CELLS);
    const rowCount = Math.ceil(drawList.height / cellSizePx / TILE_CELLS);
    const hasReflection = drawList.reflectionLayer.commandCount > 0;
    const largeRadiusPx = LARGE_LIGHT_RADIUS_CELLS * cellSizePx;
    resizeOpaqueCanvas(quarterSizeContext, columnCount, rowCount);
    clearCanvas(bloomContext, columnCount * 4, rowCount * 4);
    if (drawList.quality === 'high') {
      resizeOpaqueCanvas(halfSizeContext, columnCount * 2, rowCount * 2);
      renderCommands(bloomContext, drawList, layers.bloom, 1 / cellSizePx, true);
      drawScaledCanvas(halfSizeContext, bloomContext, 1);
      drawScaledCanvas(quarterSizeContext, halfSizeContext, 1);
      drawScaledCanvas(halfSizeContext, quarterSizeContext, QUARTER_LEVEL_WEIGHT);
    } else clearCanvas(halfSizeContext, columnCount * 2, rowCount * 2);
    renderLights(halfSizeContext, drawList, layers.bloom, 0.5 / cellSizePx, 1 / HALF_LEVEL_WEIGHT, largeRadiusPx);
    if (hasReflection) {
      renderCommands(
        clearCanvas(reflectionContext, columnCount * 4, rowCount * 4),
        drawList,
        layers.reflection,
        1 / cellSizePx,
        false,
      );
      renderLights(
        halfSizeContext,
        drawList,
        layers.reflection,
        0.5 / cellSizePx,
        REFLECTION_STRENGTH / HALF_LEVEL_WEIGHT,
      );
      drawScaledCanvas(halfSizeContext, reflectionContext, REFLECTION_STRENGTH / 2 / HALF_LEVEL_WEIGHT, 'lighter');
    }
    drawScaledCanvas(bloomContext, halfSizeContext, HALF_LEVEL_WEIGHT);
    renderLights(bloomContext, drawList, layers.bloom, 1 / cellSizePx, 1, 0, largeRadiusPx);
    if (hasReflection) drawScaledCanvas(bloomContext, reflectionContext, REFLECTION_STRENGTH / 2, 'lighter');
  }

  /**
   * Upscales to half size with filtering, doubles without filtering, and adds. Over the whole screen, doubling and
   * adding are faster as separate steps; over small regions they are faster as one.
   */
  function compositeBloom(drawList: DrawList, layers: FlatLayers, cellSizePx: number): void {
    const tileSizePx = TILE_CELLS * cellSizePx;
    const regionValueCount = findBloomRegions(
      bloomRegions,
      drawList,
      layers.bloom,
      tileSizePx,
      quarterSizeContext.canvas.width,
      quarterSizeContext.canvas.height,
    );
    const valueCount = regionValueCount ?? setFullScreenRegion(drawList, tileSizePx);
    const scaledTileSizePx = (tileSizePx * drawList.pixelRatio) / 2;
    resizeCanvas(upscaledContext.canvas, mainContext.canvas.width / 2, mainContext.canvas.height / 2);
    copyRegions(upscaledContext, bloomContext, valueCount, scaledTileSizePx, TILE_CELLS / scaledTileSizePx, 1);
    mainContext.globalCompositeOperation = 'lighter';
    if (regionValueCount === null) {
      resizeCanvas(doubledContext.canvas, mainContext.canvas.width, mainContext.canvas.height);
      doubledContext.imageSmoothingEnabled = false;
      copyRegions(doubledContext, upscaledContext, valueCount, scaledTileSizePx, 1, 2);
      copyRegions(mainContext, doubledContext, valueCount, scaledTileSizePx, 2, 2);
    } else {
      mainContext.imageSmoothingEnabled = false;
      copyRegions(mainContext, upscaledContext, valueCount, scaledTileSizePx, 1, 2);
      mainContext.imageSmoothingEnabled = true;
    }
    mainContext.globalCompositeOperation = 'source-over';
  }

  return {
    kind: '2d',
    retainsGeometry: true,
    renderDrawList(drawList) {
      const pixelRatio = drawList.pixelRatio;
      const cellSizePx = getBloomCellPx(drawList);
      const layers = flattenLayers(drawList);
      const hasLight = layers.bloom.commandCount + layers.reflection.commandCount > 0;
      if (hasLight) renderBloom(drawList, layers, cellSizePx);
      clearCanvas(mainContext, drawList.width * pixelRatio, drawList.height * pixelRatio, getClearColor(drawList));
      renderCommands(mainContext, drawList, layers.scene, pixelRatio, false);
      if (hasLight) compositeBloom(drawList, layers, cellSizePx);
      if (drawList.exposure < 1) darkenCanvas(mainContext, drawList.exposure);
      renderScreenMask(mainContext, drawList, pixelRatio);
      renderCommands(mainContext, drawList, layers.overlay, pixelRatio, false);
      renderLights(mainContext, drawList, layers.overlay, pixelRatio);
    },
    sampleFrame(request) {
      resizeCanvas(samplerContext.canvas, request.columnCount, request.rowCount);
      samplerContext.imageSmoothingEnabled = false;
      samplerContext.drawImage(mainContext.canvas, 0, 0, request.columnCount, request.rowCount);
      pendingRequest = request;
    },
    readSamples(onSamples) {
      if (!pendingRequest) return;
      const { columnCount, rowCount, timeMs } = pendingRequest;
      pendingRequest = null;
      onSamples({
        columnCount,
        rowCount,
        timeMs,
        pixels: samplerContext.getImageData(0, 0, columnCount, rowCount).data,
      });
    },
    dispose: () => mainContext.canvas.remove(),
  };
}

function setFullScreenRegion(drawList: DrawList, tileSizePx: number): number {
  const { x, y, width, height } = getMaskBounds(drawList);
  bloomRegions[0] = x / tileSizePx;
  bloomRegions[1] = y / tileSizePx;
  bloomRegions[2] = (x + width + 2) / tileSizePx;
  bloomRegions[3] = (y + height + 2) / tileSizePx;
  return 4;
}

/** Regions are rounded to pixels at `scaledTileSizePx`, then multiplied by `sourceScale` and `targetScale`. */
function copyRegions(
  targetContext: CanvasContext,
  sourceContext: CanvasContext,
  valueCount: number,
  scaledTileSizePx: number,
  sourceScale: number,
  targetScale: number,
): void {
  for (let i = 0; i < valueCount; i += 4) {
    const x = Math.floor(bloomRegions[i] * scaledTileSizePx);
    const y = Math.floor(bloomRegions[i + 1] * scaledTileSizePx);
    const width = Math.floor(bloomRegions[i + 2] * scaledTileSizePx) - x;
    const height = Math.floor(bloomRegions[i + 3] * scaledTileSizePx) - y;
    targetContext.drawImage(
      sourceContext.canvas,
      x * sourceScale,
      y * sourceScale,
      width * sourceScale,
      height * sourceScale,
      x * targetScale,
      y * targetScale,
      width * targetScale,
      height * targetScale,
    );
  }
}

/** WebKit ignores `alpha: false`, so a resized canvas is transparent there, and `source-atop` would draw nothing. */
function resizeOpaqueCanvas(context: CanvasContext, width: number, height: number): void {
  if (context.canvas.width !== width || context.canvas.height !== height) clearCanvas(context, width, height);
}

function darkenCanvas(context: CanvasContext, brightness: number): void {
  context.globalAlpha = 1 - brightness;
  context.fillStyle = '#000';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.globalAlpha = 1;
}

function clearCanvas(context: CanvasContext, width: number, height: number, color = 0): CanvasContext {
  resizeCanvas(context.canvas, width, height);
  context.globalCompositeOperation = 'source-over';
  context.fillStyle = getColorStyle(color, context);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context;
}

/** Scales `sourceContext` onto `targetContext`, which blurs. `source-over` would round faint bloom down to 0. */
function drawScaledCanvas(
  targetContext: CanvasContext,
  sourceContext: CanvasContext,
  alpha: number,
  blendMode: GlobalCompositeOperation = 'source-atop',
): void {
  targetContext.globalCompositeOperation = blendMode;
  targetContext.globalAlpha = alpha;
  targetContext.drawImage(sourceContext.canvas, 0, 0, targetContext.canvas.width, targetContext.canvas.height);
  targetContext.globalAlpha = 1;
}
