import { toCssColor } from '../../graphics/color.ts';
import type { DrawCommand, DrawLayer, DrawList } from '../../graphics/draw-list.ts';
import { getBloomAlpha } from '../renderer.ts';
import { isLine, strokeLines, strokeState } from './lines.ts';

type CanvasContext = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const MAX_CACHED_STYLE_COUNT = 4096;
const MIN_ALPHA = 0.004;
/** Below this radius a square is indistinguishable from a disc, and is much faster to fill. */
const SQUARE_DOT_RADIUS_PX = 1.1;
/** A polygon with this many points is treated as a curve, and its edges are merged up to `MIN_CURVE_EDGE_PX`. */
const MIN_CURVE_POINT_COUNT = 24;
const MIN_CURVE_EDGE_PX = 1.5;
/** Alpha along a light's radius: (1 - r)². */
const LIGHT_STOP_ALPHAS = [1, 0.56, 0.25, 0.06, 0];

function memoizeStyle<Style>(
  createStyle: (key: number, context: CanvasContext) => Style,
): (key: number, context: CanvasContext) => Style {
  const styles = new Map<number, Style>();
  return (key, context) => {
    let style = styles.get(key);
    if (style === undefined) {
      if (styles.size >= MAX_CACHED_STYLE_COUNT) styles.clear();
      style = createStyle(key, context);
      styles.set(key, style);
    }
    return style;
  };
}

export const getColorStyle = memoizeStyle((color) => toCssColor(color));

const getLightStyle = memoizeStyle((color, context) => {
  const style = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const [i, alpha] of LIGHT_STOP_ALPHAS.entries())
    style.addColorStop(i / (LIGHT_STOP_ALPHAS.length - 1), toCssColor(color, alpha));
  return style;
});

const COLOR_COUNT = 0x1000000;
const getGradientStyle = memoizeStyle((colorPair, context) => {
  const style = context.createLinearGradient(0, 0, 0, 1);
  style.addColorStop(0, toCssColor(Math.floor(colorPair / COLOR_COUNT)));
  style.addColorStop(1, toCssColor(colorPair % COLOR_COUNT));
  return style;
});

/**
 * Renders all commands of `layer` except lights, at `scale` canvas pixels per CSS pixel. With `isBloomPass`, renders
 * only emissive commands, as hairlines.
 */
export function renderCommands(
  context: CanvasContext,
  drawList: DrawList,
  layer: DrawLayer,
  scale: number,
  isBloomPass: boolean,
): void {
  const { coordinates } = drawList;
  const bloomStrength = Math.min(1, drawList.postProcess.bloom * drawList.postProcess.bloomGain);
  let fillColor = -1;
  let strokeColor = -1;
  strokeState.scale = scale;
  strokeState.lineWidth = 0;
  context.lineCap = context.lineJoin = 'round';
  for (let i = 0; i < layer.commandCount; i++) {
    const command = layer.commands[i];
    const alpha = isBloomPass ? getBloomAlpha(command) * bloomStrength : command.alpha;
    if (alpha < MIN_ALPHA || command.kind === 'light') continue;
    context.globalAlpha = strokeState.alpha = alpha;

    if (isLine(command)) {
      if (command.color !== strokeColor) context.strokeStyle = getColorStyle(command.color, context);
      strokeColor = command.color;
      i = strokeLines(context, drawList, layer, i, isBloomPass);
    } else if (command.kind === 'fill' || command.kind === 'dot') {
      if (command.color !== fillColor) context.fillStyle = getColorStyle(command.color, context);
      fillColor = command.color;
      renderSolidShape(context, coordinates, command);
    } else {
      fillColor = -1;
      renderImageOrGradient(context, coordinates, command);
    }
  }
  context.globalAlpha = 1;
}

/** Renders the lights of `layer` with `minRadius` <= radius < `maxRadius`, in CSS pixels. */
export function renderLights(
  context: CanvasContext,
  { coordinates }: DrawList,
  layer: DrawLayer,
  scale: number,
  strength = 1,
  minRadius = 0,
  maxRadius = Infinity,
): void {
  context.globalCompositeOperation = 'lighter';
  for (let i = 0; i < layer.commandCount; i++) {
    const { kind, startIndex, color, alpha } = layer.commands[i];
    if (kind !== 'light') continue;
    const radius = Math.min(coordinates[startIndex + 2], coordinates[startIndex + 3]);
    if (radius < minRadius || radius >= maxRadius || alpha < MIN_ALPHA) continue;
    context.globalAlpha = Math.min(1, alpha * strength);
    context.fillStyle = getLightStyle(color, context);
    context.setTransform(
      coordinates[startIndex + 2] * scale,
      0,
      0,
      coordinates[startIndex + 3] * scale,
      coordinates[startIndex] * scale,
      coordinates[startIndex + 1] * scale,
    );
    context.fillRect(-1, -1, 2, 2);
  }
  context.resetTransform();
  context.globalAlpha = 1;
}

function renderSolidShape(context: CanvasContext, coordinates: Float32Array, command: DrawCommand): void {
  const { scale } = strokeState;
  context.beginPath();
  if (command.kind === 'fill') {
    tracePolygon(context, coordinates, command);
  } else {
    const x = coordinates[command.startIndex] * scale;
    const y = coordinates[command.startIndex + 1] * scale;
    const radiusX = coordinates[command.startIndex + 2] * scale;
    const radiusY = coordinates[command.startIndex + 3] * scale;
    if (radiusX < SQUARE_DOT_RADIUS_PX && radiusY < SQUARE_DOT_RADIUS_PX) {
      context.fillRect(x - radiusX, y - radiusY, radiusX * 2, radiusY * 2);
      return;
    }
    if (radiusX === radiusY) context.arc(x, y, radiusX, 0, 2 * Math.PI);
    else context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  }
  context.fill();
}

function tracePolygon(context: CanvasContext, coordinates: Float32Array, { startIndex, endIndex }: DrawCommand): void {
  const { scale } = strokeState;
  const minEdgePx = endIndex - startIndex >= 2 * MIN_CURVE_POINT_COUNT ? MIN_CURVE_EDGE_PX : 0;
  let previousX = Number.POSITIVE_INFINITY;
  let previousY = 0;
  for (let i = startIndex; i < endIndex; i += 2) {
    const x = coordinates[i] * scale;
    const y = coordinates[i + 1] * scale;
    if (Math.abs(x - previousX) + Math.abs(y - previousY) < minEdgePx) continue;
    // The first `lineTo` of a path acts as a `moveTo`.
    context.lineTo(x, y);
    previousX = x;
    previousY = y;
  }
}

function renderImageOrGradient(context: CanvasContext, coordinates: Float32Array, command: DrawCommand): void {
  const { scale } = strokeState;
  const x = coordinates[command.startIndex] * scale;
  const y = coordinates[command.startIndex + 1] * scale;
  const width = coordinates[command.startIndex + 2] * scale;
  const height = coordinates[command.startIndex + 3] * scale;
  if (command.bitmap) {
    const { canvas } = command.bitmap;
    // An unscaled image at integer coordinates is copied without filtering.
    if (Math.abs(width - canvas.width) <= 1 && Math.abs(height - canvas.height) <= 1) {
      context.drawImage(canvas, Math.round(x), Math.round(y));
    } else {
      context.drawImage(canvas, x, y, width, height);
    }
    return;
  }
  // Integer coordinates prevent seams between adjacent gradients.
  const top = Math.round(y);
  context.fillStyle = getGradientStyle(command.color * COLOR_COUNT + command.bottomColor, context);
  context.setTransform(width, 0, 0, Math.round(y + height) - top, x, top);
  context.fillRect(0, 0, 1, 1);
  context.resetTransform();
}
