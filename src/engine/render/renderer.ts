import type { Rect } from '../../core/math/geometry.ts';
import { mixColors } from '../graphics/color.ts';
import type { DrawCommand, DrawList } from '../graphics/draw-list.ts';
import type { FrameSamples, SampleRequest } from './flash-detector.ts';

export const RENDERER_KINDS = ['gl', '2d'] as const;
export type RendererKind = (typeof RENDERER_KINDS)[number];

/** A strobe can reverse on every frame, and must be detected and dimmed before its seventh transition. */
export const MAX_BATCH_FRAME_COUNT = 4;

/** Called when the picture must be drawn again. `isContextChange` is true if a WebGL context was lost or restored. */
export type ResetListener = (isContextChange: boolean) => void;

export interface Renderer {
  kind: RendererKind;
  /** Whether `renderDrawList` accepts `geometry` commands. */
  retainsGeometry: boolean;
  /** Resizes the canvas to match `drawList`, then renders `drawList`. */
  renderDrawList(drawList: DrawList, elapsedSeconds: number): void;
  /** Point-samples the frame rendered in this task. Unless `isUrgent`, `MAX_BATCH_FRAME_COUNT` frames may arrive together. */
  sampleFrame(request: SampleRequest, isUrgent: boolean): void;
  /** Calls `onSamples` for each sampled frame that has arrived, in order. Call before rendering, while the GPU is idle. */
  readSamples(onSamples: (samples: FrameSamples) => void): void;
  dispose(): void;
}

// Constants and formulas shared by both renderers.

export const REFLECTION_STRENGTH = 0.5;
/** Fractions of the screen mask's shorter side. */
export const MASK_CORNER_FRACTION = 0.06;
export const VIGNETTE_WIDTH_FRACTION = 0.07;

/** Bloom cells per tile side. In Canvas 2D, a command's bloom extends at most one tile beyond its own tiles. */
export const TILE_CELLS = 4;

const ALARM_COLOR = 0x2c0508;
const FILL_BLOOM_GAIN = 0.3;
const BLOOM_CELLS_ON_SHORT_SIDE = 180;
const MIN_BLOOM_CELL_PX = 2;
/** Canvas 2D has a fast path for 1 px lines, so widths up to this are rounded to 1. */
const MAX_HAIRLINE_PX = 1.4;

/** Returns the cell size of the low-resolution bloom buffer, in CSS pixels. */
export function getBloomCellPx(drawList: DrawList): number {
  return Math.max(MIN_BLOOM_CELL_PX, Math.min(drawList.width, drawList.height) / BLOOM_CELLS_ON_SHORT_SIDE);
}

/** Returns the alpha of `command` in the bloom buffer, where every line is one cell wide. */
export function getBloomAlpha(command: DrawCommand): number {
  if (command.kind === 'path' || command.kind === 'loop' || command.kind === 'dot')
    return Math.min(1, command.alpha * command.glow);
  return command.kind === 'fill' ? command.alpha * command.glow * FILL_BLOOM_GAIN : 0;
}

/** Returns the line width of `command` in canvas pixels. */
export function getLineWidthPx(drawList: DrawList, command: DrawCommand): number {
  const widthPx = command.width * drawList.uiScale * drawList.pixelRatio;
  return widthPx <= MAX_HAIRLINE_PX && command.width <= 1 ? 1 : widthPx;
}

export function getClearColor({ postProcess }: DrawList): number {
  return mixColors(postProcess.background, ALARM_COLOR, postProcess.alarmTint);
}

const maskBounds: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Returns the screen mask in CSS pixels. The returned object is shared. */
export function getMaskBounds({ postProcess: { screenMask }, camera, width, height }: DrawList): Rect {
  maskBounds.x = screenMask ? camera.x + screenMask.x * camera.scale : 0;
  maskBounds.y = screenMask ? camera.y + screenMask.y * camera.scale : 0;
  maskBounds.width = screenMask ? screenMask.width * camera.scale : width;
  maskBounds.height = screenMask ? screenMask.height * camera.scale : height;
  return maskBounds;
}

/** Assigns only changed dimensions, because any assignment clears the canvas. */
export function resizeCanvas(canvas: HTMLCanvasElement | OffscreenCanvas, width: number, height: number): void {
  if (canvas.width !== Math.round(width) && width >= 1) canvas.width = Math.round(width);
  if (canvas.height !== Math.round(height) && height >= 1) canvas.height = Math.round(height);
}
