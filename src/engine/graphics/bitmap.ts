import type { Rect } from '../../core/math/geometry.ts';

/** An offscreen image that is updated rarely and drawn often, such as terrain or a sky. */
export interface Bitmap {
  canvas: OffscreenCanvas;
  context: OffscreenCanvasRenderingContext2D;
  /** Incremented by `invalidateBitmap`. */
  version: number;
  /** The bounds of the pixels changed since `uploadedVersion`. The WebGL renderer resets both when it uploads them. */
  dirtyRect: Rect | null;
  uploadedVersion: number;
  /** Whether the bitmap is a solid shape that lights illuminate, with sharp edges when magnified. WebGL only. */
  isLit: boolean;
}

export function createBitmap(width: number, height: number): Bitmap {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  // Only an offscreen canvas with this option keeps its pixels when the browser's GPU process restarts.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  return { canvas, context, version: 0, dirtyRect: null, uploadedVersion: 0, isLit: false };
}

/** Call after drawing to a bitmap that may have been rendered. `rect` bounds the changed pixels; the default is all. */
export function invalidateBitmap(bitmap: Bitmap, rect?: Rect): void {
  const { width, height } = bitmap.canvas;
  const changedRect = rect ?? { x: 0, y: 0, width, height };
  const previousRect = bitmap.dirtyRect ?? changedRect;
  const x = Math.max(0, Math.floor(Math.min(changedRect.x, previousRect.x)));
  const y = Math.max(0, Math.floor(Math.min(changedRect.y, previousRect.y)));
  const right = Math.min(
    width,
    Math.ceil(Math.max(changedRect.x + changedRect.width, previousRect.x + previousRect.width)),
  );
  const bottom = Math.min(
    height,
    Math.ceil(Math.max(changedRect.y + changedRect.height, previousRect.y + previousRect.height)),
  );
  if (right <= x || bottom <= y) return;
  bitmap.dirtyRect = { x, y, width: right - x, height: bottom - y };
  bitmap.version++;
}
