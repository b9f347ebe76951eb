import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { FOOT_SHAPE } from '../modes/cave/sprites.ts';

const FOOT_OFFSET_PX = 3.5;
const VISIBLE_FOOTPRINT_COUNT = 7;

/** Draws the most recent `footprints`, and all older ones too if `historyAlpha` is above 0. */
export function drawFootprints(drawList: DrawList, footprints: number[], color: number, historyAlpha: number): void {
  const footprintCount = footprints.length / 2;
  for (let i = historyAlpha > 0 ? 1 : Math.max(1, footprintCount - VISIBLE_FOOTPRINT_COUNT); i < footprintCount; i++) {
    const x = footprints[2 * i];
    const y = footprints[2 * i + 1];
    const angle = Math.atan2(y - footprints[2 * i - 1], x - footprints[2 * i - 2]);
    const sideSign = i % 2 ? 1 : -1;
    setStyle(
      drawList,
      color,
      Math.max(historyAlpha, 0.5 * (1 - (footprintCount - i) / (VISIBLE_FOOTPRINT_COUNT + 1))),
      1,
      0.2,
    );
    const lateralOffsetPx = sideSign * FOOT_OFFSET_PX;
    drawShape(
      drawList,
      'fill',
      FOOT_SHAPE,
      x - Math.sin(angle) * lateralOffsetPx,
      y + Math.cos(angle) * lateralOffsetPx,
      angle,
      1,
      sideSign,
    );
  }
}
