import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawWithTransform, SCREEN_TRANSFORM } from '../../../../engine/graphics/transform.ts';
import type { HudColumn } from '../../../../engine/hud/layout.ts';
import { BACKGROUND_COLOR } from '../palette.ts';

const PADDING_UNITS = 7;

/** Darkens the backdrop behind the next rows of a right-aligned `column`. The size is in UI units. */
export function drawHudBackground(
  drawList: DrawList,
  column: HudColumn,
  widthUnits: number,
  heightUnits: number,
  alpha = 1,
): void {
  const { x, y, direction, uiScale } = column;
  const paddingPx = PADDING_UNITS * uiScale;
  const topY = direction > 0 ? y - paddingPx : y + paddingPx - heightUnits * uiScale;
  setStyle(drawList, BACKGROUND_COLOR, 0.6 * Math.min(1, alpha), 1, 0);
  drawWithTransform(drawList, SCREEN_TRANSFORM, () =>
    drawRect(
      drawList,
      'fill',
      x - widthUnits * uiScale - paddingPx,
      topY,
      widthUnits * uiScale + 2 * paddingPx,
      heightUnits * uiScale,
    ),
  );
}
