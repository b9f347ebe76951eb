import { RADIANS_PER_DEGREE } from '../../../../core/math/degrees.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Tank } from '../../rules/state.ts';
import { MAX_POWER } from '../../rules/tuning.ts';
import { type AimDragState, DRAG_DEAD_ZONE_PX, getElevationDegrees, getFullPowerDragPx } from '../controls.ts';
import type { Layout } from '../layout.ts';
import { TEXT_COLOR } from '../palette.ts';
import { drawLabel, getSmallTextSize } from './label.ts';

/** Draws the drag line in screen space, and a ring at the pointer position that would repeat the previous aim. */
export function drawAimDrag(
  drawList: DrawList,
  dragState: AimDragState,
  layout: Layout,
  tank: Tank,
  color: number,
): void {
  const { originX, originY, pointerX, pointerY } = dragState;
  const previousDragPx = DRAG_DEAD_ZONE_PX + (getFullPowerDragPx(layout) * dragState.power) / MAX_POWER;
  const angleRadians = dragState.angle * RADIANS_PER_DEGREE;
  setStyle(drawList, TEXT_COLOR, 0.55, 1, 0);
  drawArc(drawList, originX, originY, DRAG_DEAD_ZONE_PX);
  drawArc(
    drawList,
    originX - Math.cos(angleRadians) * previousDragPx,
    originY + Math.sin(angleRadians) * previousDragPx,
    9,
  );
  setStyle(drawList, color, 0.9, 2, 0);
  drawLine(drawList, originX, originY, pointerX, pointerY);
  drawDot(drawList, originX, originY, 3);
  drawDot(drawList, pointerX, pointerY, 6);
  const textSize = getSmallTextSize(drawList);
  drawLabel(
    drawList,
    `${getElevationDegrees(tank)}° · ${tank.power}`,
    originX,
    originY - DRAG_DEAD_ZONE_PX - 1.5 * textSize,
    textSize,
    TEXT_COLOR,
    1,
  );
}
