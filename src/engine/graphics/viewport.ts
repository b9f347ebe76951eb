import type { Rect } from '../../core/math/geometry.ts';
import { SCREEN_TRANSFORM, type Transform } from './transform.ts';

const REFERENCE_SHORT_SIDE_PX = 720;
const MIN_UI_SCALE = 0.8;

/** The size of the drawing surface, and the part of the world that it shows. */
export interface Viewport {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** The rectangle that notches and touch buttons do not overlap, in CSS pixels. */
  safeArea: Rect;
  /** The whole viewport in world units. */
  visibleBounds: Rect;
  /** Canvas pixels per CSS pixel. A bitmap with `camera.scale * pixelRatio` pixels per unit is drawn unscaled. */
  pixelRatio: number;
  /** Size multiplier for screen-space elements: about 1 at 720p, and 0.8 on a phone. */
  uiScale: number;
  /** The transform from world units to CSS pixels. */
  camera: Transform;
}

export function createViewport(): Viewport {
  return {
    width: 1,
    height: 1,
    safeArea: { x: 0, y: 0, width: 1, height: 1 },
    visibleBounds: { x: 0, y: 0, width: 1, height: 1 },
    pixelRatio: 1,
    uiScale: 1,
    camera: { ...SCREEN_TRANSFORM },
  };
}

export function resizeViewport(
  viewport: Viewport,
  width: number,
  height: number,
  safeArea: Rect = { x: 0, y: 0, width, height },
): void {
  viewport.width = width;
  viewport.height = height;
  viewport.safeArea = safeArea;
  viewport.uiScale = Math.max(MIN_UI_SCALE, Math.min(width, height) / REFERENCE_SHORT_SIDE_PX);
}
