import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { BACKGROUND_COLOR } from '../palette.ts';

/** Draws `points` with a dark fill and an outline in `color`. The outline's style remains set. */
export function drawOutlinedPolygon(
  drawList: DrawList,
  points: number[],
  color: number,
  x: number,
  y: number,
  angle: number,
  scale: number,
): void {
  setStyle(drawList, mixColors(BACKGROUND_COLOR, color, 0.26), 1, 1, 0);
  drawShape(drawList, 'fill', points, x, y, angle, scale);
  setStyle(drawList, color, 1, 1, 0.6);
  drawShape(drawList, 'loop', points, x, y, angle, scale);
}
