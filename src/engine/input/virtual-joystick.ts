import { getLength, type Point } from '../../core/math/geometry.ts';
import { WHITE } from '../graphics/color.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { drawArc, drawDot, setStyle } from '../graphics/shapes.ts';
import { applyAxisInversion } from './axis.ts';

const RADIUS_PX = 46;
const DEAD_ZONE_PX = 7;

export interface VirtualJoystick {
  /** The centre in CSS pixels, or null while no touch is active. */
  stickBase: Point | null;
  /** The deflection, within the unit circle. */
  stick: Point;
}

/** A touch beyond `RADIUS_PX` moves `stickBase`, so that reversing direction takes effect immediately. */
export function updateVirtualJoystick({ stickBase, stick }: VirtualJoystick, touchX: number, touchY: number): void {
  if (!stickBase) return;
  const dx = touchX - stickBase.x;
  const dy = touchY - stickBase.y;
  const distancePx = getLength(dx, dy);
  const scale = distancePx < DEAD_ZONE_PX ? 0 : 1 / Math.max(distancePx, RADIUS_PX);
  stick.x = dx * scale;
  stick.y = dy * scale;
  if (distancePx > RADIUS_PX) {
    stickBase.x = touchX - stick.x * RADIUS_PX;
    stickBase.y = touchY - stick.y * RADIUS_PX;
  }
  applyAxisInversion(stick);
}

/** Requires the screen transform. */
export function drawVirtualJoystick(drawList: DrawList, { stickBase, stick }: VirtualJoystick): void {
  if (!stickBase) return;
  setStyle(drawList, WHITE, 0.3);
  drawArc(drawList, stickBase.x, stickBase.y, RADIUS_PX);
  setStyle(drawList, WHITE, 0.2);
  drawDot(drawList, stickBase.x + stick.x * RADIUS_PX, stickBase.y + stick.y * RADIUS_PX, RADIUS_PX / 2.5);
}
