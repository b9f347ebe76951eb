// Replaces `geometry` commands by what Canvas 2D can draw: a cached bitmap if the geometry is unchanged, or else its
// commands.
import { type Bitmap, createBitmap } from '../../graphics/bitmap.ts';
import {
  addCommand,
  addPoint,
  addSize,
  type DrawCommand,
  type DrawLayer,
  type DrawList,
  type Geometry,
  hasSize,
} from '../../graphics/draw-list.ts';
import { drawGeometry, isImmediate } from '../../graphics/geometry.ts';
import { SCREEN_TRANSFORM } from '../../graphics/transform.ts';
import { getBloomAlpha, getLineWidthPx, resizeCanvas } from '../renderer.ts';
import { renderCommands } from './commands.ts';

/** A variant is rasterized after this many draws, so that animated geometry is never rasterized. */
const MIN_USE_COUNT = 6;
/** A string is often drawn in several colours per frame, as for a shadow. */
const MAX_VARIANT_COUNT = 4;
/** Without a GPU, drawing a bitmap costs about as much as this many points, plus one point per `PIXELS_PER_POINT`. */
const BITMAP_COST_POINTS = 16;
const PIXELS_PER_POINT = 1500;
/** A fill or a dot costs as much as this many points of a line. */
const FILL_COST_POINTS = 6;
/** Anti-aliasing an edge costs one point per this many pixels. */
const EDGE_PIXELS_PER_POINT = 15;

/** A geometry with everything that determines its pixels, except its position and alpha. */
interface GeometryVariant {
  key: Float64Array;
  useCount: number;
  /** Whether `bitmap` is up to date. False if a bitmap would not be faster. */
  isRasterized: boolean;
  hasBloom: boolean;
  bitmap: Bitmap | null;
  /** From the geometry's origin to the bitmap's top left corner, in canvas pixels. */
  offsetX: number;
  offsetY: number;
}

/** The layers of a draw list without `geometry` commands. `bloom` has the scene's emissive commands and lights. */
export type FlatLayers = Record<'scene' | 'bloom' | 'reflection' | 'overlay', DrawLayer>;

const createLayer = (): DrawLayer => ({ commands: [], commandCount: 0 });

const variantsByGeometry = new WeakMap<Geometry, GeometryVariant[]>();
const variantKey = new Float64Array(9);
/** Owns the commands that this module creates. */
const commandPool = createLayer();
const rasterLayer = createLayer();
const flatLayers: FlatLayers = {
  scene: createLayer(),
  bloom: createLayer(),
  reflection: createLayer(),
  overlay: createLayer(),
};

/** Appends coordinates to `drawList`. The returned object is shared, and valid until the next call. */
export function flattenLayers(drawList: DrawList): FlatLayers {
  const { layer, transform, style, retainsGeometry } = drawList;
  drawList.layer = commandPool;
  drawList.transform = SCREEN_TRANSFORM;
  drawList.retainsGeometry = false;
  commandPool.commandCount = flatLayers.bloom.commandCount = 0;
  flattenLayer(drawList, drawList.sceneLayer, flatLayers.scene, flatLayers.bloom);
  flattenLayer(drawList, drawList.reflectionLayer, flatLayers.reflection, null);
  flattenLayer(drawList, drawList.overlayLayer, flatLayers.overlay, null);
  drawList.layer = layer;
  drawList.transform = transform;
  drawList.style = style;
  drawList.retainsGeometry = retainsGeometry;
  return flatLayers;
}

function flattenLayer(
  drawList: DrawList,
  sourceLayer: DrawLayer,
  targetLayer: DrawLayer,
  bloomLayer: DrawLayer | null,
): void {
  const emissiveLayer = drawList.quality === 'high' ? bloomLayer : null;
  targetLayer.commandCount = 0;
  for (let i = 0; i < sourceLayer.commandCount; i++) {
    const command = sourceLayer.commands[i];
    if (command.kind !== 'geometry') {
      appendCommand(command, targetLayer, command.kind === 'light' ? bloomLayer : emissiveLayer);
      continue;
    }
    // The reflection has a lower resolution than the bitmaps.
    const variant = sourceLayer === drawList.reflectionLayer ? null : acquireVariant(drawList, command);
    if (!variant?.isRasterized) expandGeometry(drawList, command, targetLayer, emissiveLayer);
    else {
      appendCommand(createImageCommand(drawList, command, variant), targetLayer, null);
      if (emissiveLayer && variant.hasBloom && command.glow > 0) expandGeometry(drawList, command, null, emissiveLayer);
    }
  }
}

function appendCommand(command: DrawCommand, targetLayer: DrawLayer | null, bloomLayer: DrawLayer | null): void {
  if (targetLayer) targetLayer.commands[targetLayer.commandCount++] = command;
  if (bloomLayer && (command.kind === 'light' || getBloomAlpha(command) > 0))
    bloomLayer.commands[bloomLayer.commandCount++] = command;
}

function expandGeometry(
  drawList: DrawList,
  command: DrawCommand,
  targetLayer: DrawLayer | null,
  bloomLayer: DrawLayer | null,
): void {
  const { coordinates } = drawList;
  const { startIndex } = command;
  const firstIndex = commandPool.commandCount;
  const angle = Math.atan2(coordinates[startIndex + 3], coordinates[startIndex + 2]);
  const scaleX = Math.sqrt(coordinates[startIndex + 2] ** 2 + coordinates[startIndex + 3] ** 2);
  const scaleY = coordinates[startIndex + 5] * Math.cos(angle) - coordinates[startIndex + 4] * Math.sin(angle);
  drawList.style = command;
  drawGeometry(
    drawList,
    command.geometry as Geometry,
    coordinates[startIndex],
    coordinates[startIndex + 1],
    angle,
    scaleX,
    scaleY,
  );
  for (let i = firstIndex; i < commandPool.commandCount; i++)
    if (!isImmediate(commandPool.commands[i])) appendCommand(commandPool.commands[i], targetLayer, bloomLayer);
}

function createImageCommand(drawList: DrawList, command: DrawCommand, variant: GeometryVariant): DrawCommand {
  const { coordinates, pixelRatio } = drawList;
  const bitmap = variant.bitmap as Bitmap;
  drawList.style = command;
  const imageCommand = addCommand(drawList, 'image');
  imageCommand.bitmap = bitmap;
  addPoint(
    drawList,
    coordinates[command.startIndex] + variant.offsetX / pixelRatio,
    coordinates[command.startIndex + 1] + variant.offsetY / pixelRatio,
  );
  addSize(drawList, bitmap.canvas.width / pixelRatio, bitmap.canvas.height / pixelRatio);
  return imageCommand;
}

/** Finds or creates the variant that `command` draws, and counts the use. */
function acquireVariant(drawList: DrawList, command: DrawCommand): GeometryVariant {
  const geometry = command.geometry as Geometry;
  for (let i = 0; i < 4; i++) variantKey[i] = drawList.coordinates[command.startIndex + 2 + i];
  variantKey[4] = geometry.version;
  variantKey[5] = command.color;
  variantKey[6] = command.width;
  variantKey[7] = drawList.pixelRatio;
  variantKey[8] = drawList.uiScale;
  const variants = variantsByGeometry.get(geometry) ?? [];
  if (variants.length === 0) variantsByGeometry.set(geometry, variants);
  let variant = variants.find(matchesVariantKey);
  if (!variant) {
    // A variant of an older version is reused first, so that a large geometry keeps one bitmap.
    const staleIndex = variants.findIndex((candidateVariant) => candidateVariant.key[4] !== geometry.version);
    const [reusedVariant] = variants.splice(staleIndex < 0 ? MAX_VARIANT_COUNT - 1 : staleIndex, 1);
    variant = reusedVariant ?? {
      key: new Float64Array(variantKey.length),
      useCount: 0,
      isRasterized: false,
      hasBloom: false,
      bitmap: null,
      offsetX: 0,
      offsetY: 0,
    };
    variant.key.set(variantKey);
    variant.useCount = 0;
    variant.isRasterized = false;
    variants.unshift(variant);
  }
  if (++variant.useCount === MIN_USE_COUNT) rasterizeVariant(drawList, command, variant);
  return variant;
}

function matchesVariantKey(variant: GeometryVariant): boolean {
  for (let i = 0; i < variantKey.length; i++) if (variant.key[i] !== variantKey[i]) return false;
  return true;
}

/** Keeps the current subpixel position, so that stationary geometry has the same pixels as without the cache. */
function rasterizeVariant(drawList: DrawList, command: DrawCommand, variant: GeometryVariant): void {
  rasterLayer.commandCount = 0;
  expandGeometry(drawList, { ...command, alpha: 1, glow: 1 }, rasterLayer, null);
  const { coordinates, pixelRatio } = drawList;
  const commands = rasterLayer.commands.slice(0, rasterLayer.commandCount);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  let costPointCount = 0;
  for (const rasterCommand of commands) {
    const { startIndex, endIndex, kind } = rasterCommand;
    const isSized = hasSize(rasterCommand);
    const marginX =
      1 + (isSized ? Math.abs(coordinates[startIndex + 2]) * pixelRatio : getLineWidthPx(drawList, rasterCommand));
    const marginY = isSized ? 1 + Math.abs(coordinates[startIndex + 3]) * pixelRatio : marginX;
    for (let i = startIndex; i < (isSized ? startIndex + 2 : endIndex); i += 2) {
      left = Math.min(left, Math.floor(coordinates[i] * pixelRatio - marginX));
      right = Math.max(right, Math.ceil(coordinates[i] * pixelRatio + marginX));
      top = Math.min(top, Math.floor(coordinates[i + 1] * pixelRatio - marginY));
      bottom = Math.max(bottom, Math.ceil(coordinates[i + 1] * pixelRatio + marginY));
      if (i === startIndex) continue;
      const edgeLength = Math.hypot(coordinates[i] - coordinates[i - 2], coordinates[i + 1] - coordinates[i - 1]);
      costPointCount += (edgeLength * pixelRatio) / EDGE_PIXELS_PER_POINT;
    }
    costPointCount += (endIndex - startIndex) / 2 + (kind === 'path' || kind === 'loop' ? 0 : FILL_COST_POINTS);
  }
  const pixelCount = (right - left) * (bottom - top);
  const maxPixelCount = 2 * drawList.width * drawList.height * pixelRatio ** 2;
  if (pixelCount > Math.min(maxPixelCount, (costPointCount - BITMAP_COST_POINTS) * PIXELS_PER_POINT)) return;

  for (const rasterCommand of commands) {
    for (
      let i = rasterCommand.startIndex;
      i < (hasSize(rasterCommand) ? rasterCommand.startIndex + 2 : rasterCommand.endIndex);
      i += 2
    ) {
      coordinates[i] -= left / pixelRatio;
      coordinates[i + 1] -= top / pixelRatio;
    }
  }
  variant.bitmap ??= createBitmap(right - left, bottom - top);
  const { canvas, context } = variant.bitmap;
  resizeCanvas(canvas, right - left, bottom - top);
  context.clearRect(0, 0, canvas.width, canvas.height);
  renderCommands(context, drawList, rasterLayer, pixelRatio, false);
  variant.isRasterized = true;
  variant.hasBloom = commands.some((rasterCommand) => getBloomAlpha(rasterCommand) > 0);
  variant.offsetX = left - coordinates[command.startIndex] * pixelRatio;
  variant.offsetY = top - coordinates[command.startIndex + 1] * pixelRatio;
}
