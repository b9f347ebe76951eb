import { clamp, lerp, type Point, type Rect } from '../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import type { Body } from '../rules/body.ts';
import { FIELD_SIZE } from '../rules/field.ts';

/**
 * The square field is stretched to the viewport's aspect ratio. World space is the stretched field. Sprites are scaled
 * by only part of the stretch.
 */
export interface Layout {
  stretchX: number;
  stretchY: number;
  spriteScaleX: number;
  spriteScaleY: number;
  /** Scale of sprites that must keep their aspect ratio. */
  uniformScale: number;
  /** The screen rectangles of the cards that were last drawn for a choice. */
  cardBounds: Rect[];
}

const MAX_STRETCH_X = 1.5;
const MAX_STRETCH_Y = 2.1;
/** Keeps the ship's wing visible at a wall. */
const SIDE_MARGIN = 12;
/** Keeps the ship above the hint line. */
const BOTTOM_MARGIN_PX = 34;
/** Space reserved for the HUD above the field. */
const HUD_HEIGHT_PX = 44;

export function createLayout(): Layout {
  return {
    stretchX: 1,
    stretchY: 1,
    spriteScaleX: 1,
    spriteScaleY: 1,
    uniformScale: 1,
    cardBounds: [],
  };
}

/** Fits `layout` to the safe area, and returns the camera bounds that show the whole field. */
export function updateLayout(layout: Layout, { safeArea, uiScale }: DrawList, isHudHidden: boolean): Rect {
  const topMarginPx = isHudHidden ? 0 : HUD_HEIGHT_PX * uiScale;
  const heightPx = Math.max(1, safeArea.height - topMarginPx - (isHudHidden ? 0 : BOTTOM_MARGIN_PX));
  const aspectRatio = safeArea.width / heightPx;
  layout.stretchX = clamp(aspectRatio * 0.95, 1, MAX_STRETCH_X);
  layout.stretchY = clamp(1 / aspectRatio, 1, MAX_STRETCH_Y);
  layout.spriteScaleX = layout.stretchX ** 0.7;
  layout.spriteScaleY = layout.stretchY ** 0.4;
  layout.uniformScale = Math.max(layout.spriteScaleX, layout.spriteScaleY);
  const unitsPerPx = (FIELD_SIZE * layout.stretchY) / heightPx;
  return {
    x: -SIDE_MARGIN,
    y: -topMarginPx * unitsPerPx,
    width: FIELD_SIZE * layout.stretchX + 2 * SIDE_MARGIN,
    height: safeArea.height * unitsPerPx,
  };
}

/** Returns the interpolated position of a body in world space. */
export function getWorldPosition(
  layout: Layout,
  { x, y, previousX, previousY }: Body,
  { interpolationAlpha }: FrameTiming,
): Point {
  return {
    x: lerp(previousX, x, interpolationAlpha) * layout.stretchX,
    y: lerp(previousY, y, interpolationAlpha) * layout.stretchY,
  };
}
