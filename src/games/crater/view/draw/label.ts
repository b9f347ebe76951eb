import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText, measureText } from '../../../../engine/graphics/text.ts';
import { getHudTextSize } from '../../../../engine/hud/layout.ts';
import { BACKGROUND_COLOR } from '../palette.ts';

export function getSmallTextSize(drawList: DrawList): number {
  return getHudTextSize(drawList, 11);
}

/** Draws `label` centered on a dark background, for contrast with any sky color. */
export function drawLabel(
  drawList: DrawList,
  label: string,
  x: number,
  y: number,
  textSize: number,
  color: number,
  alpha: number,
): void {
  const halfWidth = measureText(label, textSize) / 2 + 0.8 * textSize;
  setStyle(drawList, BACKGROUND_COLOR, 0.7 * alpha, 1, 0);
  drawRect(drawList, 'fill', x - halfWidth, y - textSize, 2 * halfWidth, 2 * textSize);
  setStyle(drawList, color, alpha, textSize / 12, 0);
  drawText(drawList, label, x, y, textSize, 'center');
}
