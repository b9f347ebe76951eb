import type { Point } from '../../core/math/geometry.ts';
import type { Bitmap } from './bitmap.ts';
import { WHITE } from './color.ts';
import { DEFAULT_POST_PROCESS, type PostProcessSettings } from './post-process.ts';
import type { Transform } from './transform.ts';
import { createViewport, type Viewport } from './viewport.ts';

/**
 * - `path`, `loop`, `fill`: the points of a polyline, a closed polyline or a filled polygon.
 * - `dot`, `light`: a centre, then the two radii. A dot is solid; a light is an additive radial gradient.
 * - `gradient`, `image`: the top left corner, then the size.
 * - `geometry`: the origin, the x axis and the y axis of the matrix from the geometry's units to CSS pixels.
 */
export type DrawCommandKind = 'path' | 'loop' | 'fill' | 'dot' | 'light' | 'gradient' | 'image' | 'geometry';

export interface DrawStyle {
  color: number;
  alpha: number;
  /** Line width; 1 is a hairline at 720p and scales with the viewport. Wide lines are slow without a GPU. */
  width: number;
  /** Bloom intensity. Bloom is composited over later commands, so use 0 for occluded geometry. */
  glow: number;
}

export interface DrawCommand extends DrawStyle {
  kind: DrawCommandKind;
  /** The command's range in `DrawList.coordinates`; `endIndex` is exclusive. */
  startIndex: number;
  endIndex: number;
  bottomColor: number;
  bitmap: Bitmap | null;
  /** Valid only if `kind` is `geometry`. */
  geometry: Geometry | null;
}

/** Commands in drawing order. The objects are pooled across frames; the first `commandCount` are valid. */
export interface DrawLayer {
  commands: DrawCommand[];
  commandCount: number;
}

/** Commands in local units that outlive a frame, so that a renderer can cache its own form of them. See geometry.ts. */
export interface Geometry extends DrawLayer {
  coordinates: Float32Array;
  coordinateCount: number;
  /** The number of lights and images. */
  immediateCount: number;
  /** Incremented when the content is replaced. */
  version: number;
}

/** In CSS pixels. See distortion.ts. */
export interface Shockwave extends Point {
  radius: number;
  amplitude: number;
}

export interface Feedback extends Point {
  strength: number;
  zoomPerSecond: number;
  radiansPerSecond: number;
}

/** The draw commands of one frame; the input of both renderers. */
export interface DrawList extends Viewport {
  postProcess: PostProcessSettings;
  /** The main layer, with bloom and afterglow. */
  sceneLayer: DrawLayer;
  /** Blurred and added at half intensity, as a reflection on the screen glass. */
  reflectionLayer: DrawLayer;
  /** Drawn last, without post-processing. */
  overlayLayer: DrawLayer;
  /** The layer that receives new commands. */
  layer: DrawLayer;
  /** Applied to new coordinates: `camera`, `SCREEN_TRANSFORM` or a custom transform. */
  transform: Transform;
  style: DrawStyle;
  /** x, y pairs in CSS pixels. */
  coordinates: Float32Array;
  coordinateCount: number;
  /** Whether the renderer accepts `geometry` commands. If not, text and geometries are expanded to plain commands. */
  retainsGeometry: boolean;
  /** Whether a GPU renders the frame, which makes scaled bitmaps and wide lines cheap. */
  isAccelerated: boolean;
  /** `low` on a slow device: renderers omit the bloom, and views may omit decoration. */
  quality: 'high' | 'low';
  /** Set by a view that spreads work over several frames, so that a paused run is drawn again. Reset on each frame. */
  isIncomplete: boolean;
  /** The flash limiter's output, 0..1. It multiplies the sRGB values of the scene and reflection layers. */
  exposure: number;
  /** The first stage of the flash limiter, 0..1. Scales bloom, lights, particles and optionally view effects. */
  effectIntensity: number;
  shockwaves: Shockwave[];
  feedback: Feedback | null;
}

const INITIAL_COORDINATE_CAPACITY = 8192;

export function createDrawList(postProcess: Partial<PostProcessSettings> = {}): DrawList {
  const sceneLayer: DrawLayer = { commands: [], commandCount: 0 };
  const viewport = createViewport();
  return {
    ...viewport,
    postProcess: { ...DEFAULT_POST_PROCESS, ...postProcess },
    sceneLayer,
    reflectionLayer: { commands: [], commandCount: 0 },
    overlayLayer: { commands: [], commandCount: 0 },
    layer: sceneLayer,
    transform: viewport.camera,
    style: { color: WHITE, alpha: 1, width: 1, glow: 1 },
    coordinates: new Float32Array(INITIAL_COORDINATE_CAPACITY),
    coordinateCount: 0,
    retainsGeometry: false,
    isAccelerated: false,
    quality: 'high',
    isIncomplete: false,
    exposure: 1,
    effectIntensity: 1,
    shockwaves: [],
    feedback: null,
  };
}

export function clearDrawList(drawList: DrawList): void {
  drawList.sceneLayer.commandCount = drawList.reflectionLayer.commandCount = drawList.overlayLayer.commandCount = 0;
  drawList.coordinateCount = 0;
  drawList.isIncomplete = false;
  drawList.layer = drawList.sceneLayer;
  drawList.transform = drawList.camera;
}

function createCommand(): DrawCommand {
  return {
    kind: 'path',
    color: 0,
    alpha: 0.5,
    width: 0.5,
    glow: 0.5,
    startIndex: 0,
    endIndex: 0,
    bottomColor: 0,
    bitmap: null,
    geometry: null,
  };
}

/** Whether the second coordinate pair of `command` is a size instead of a position. */
export function hasSize({ kind }: DrawCommand): boolean {
  return kind !== 'path' && kind !== 'loop' && kind !== 'fill';
}

/** Starts a command with the current style. `addPoint` and `addSize` append its coordinates. */
export function addCommand(drawList: DrawList, kind: DrawCommandKind): DrawCommand {
  const { layer, style } = drawList;
  if (layer.commandCount === layer.commands.length) layer.commands.push(createCommand());
  const command = layer.commands[layer.commandCount++];
  command.kind = kind;
  command.color = style.color;
  command.alpha = style.alpha;
  command.width = style.width;
  command.glow = style.glow;
  command.startIndex = command.endIndex = drawList.coordinateCount;
  command.bitmap = null;
  return command;
}

/** Starts a command with `coordinateCount` coordinates, and returns their start index. Coordinates are CSS pixels. */
export function addSizedCommand(drawList: DrawList, kind: DrawCommandKind, coordinateCount: number): number {
  const command = addCommand(drawList, kind);
  command.endIndex = drawList.coordinateCount += coordinateCount;
  while (drawList.coordinateCount > drawList.coordinates.length) growCoordinates(drawList);
  return command.startIndex;
}

/** Appends a position, in the active transform, to the last command. */
export function addPoint(drawList: DrawList, x: number, y: number): void {
  const { transform } = drawList;
  appendCoordinatePair(drawList, transform.x + x * transform.scale, transform.y + y * transform.scale);
}

/** Appends a size, which is scaled but not translated, to the last command. */
export function addSize(drawList: DrawList, width: number, height: number): void {
  const { scale } = drawList.transform;
  appendCoordinatePair(drawList, width * scale, height * scale);
}

function appendCoordinatePair(drawList: DrawList, x: number, y: number): void {
  if (drawList.coordinateCount === drawList.coordinates.length) growCoordinates(drawList);
  const { coordinates, layer } = drawList;
  coordinates[drawList.coordinateCount++] = x;
  coordinates[drawList.coordinateCount++] = y;
  layer.commands[layer.commandCount - 1].endIndex = drawList.coordinateCount;
}

function growCoordinates(drawList: DrawList): void {
  const grownCoordinates = new Float32Array(drawList.coordinates.length * 2);
  grownCoordinates.set(drawList.coordinates);
  drawList.coordinates = grownCoordinates;
}
