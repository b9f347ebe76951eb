// Effects that resample the rendered frame. WebGL only, and disabled by reduced motion.
import type { DrawList } from './draw-list.ts';

/** The number of shockwaves in one frame; further ones are dropped. */
export const MAX_SHOCKWAVE_COUNT = 4;

/**
 * Refracts the scene along a ring for this frame. `amplitude` is the largest displacement, in the same units as
 * `radius`. For an explosion, call `emitShockwave` instead.
 */
export function drawShockwave(drawList: DrawList, x: number, y: number, radius: number, amplitude: number): void {
  if (drawList.shockwaves.length === MAX_SHOCKWAVE_COUNT) return;
  const { scale, x: originX, y: originY } = drawList.transform;
  drawList.shockwaves.push({
    x: originX + x * scale,
    y: originY + y * scale,
    radius: radius * scale,
    amplitude: amplitude * scale,
  });
}

/**
 * For this frame, lengthens the phosphor trails by `strength` (0..1) and streams them away from (`x`, `y`). The trails
 * grow by the factor e^`zoomPerSecond` each second, and rotate clockwise by `radiansPerSecond`.
 */
export function drawFeedback(
  drawList: DrawList,
  x: number,
  y: number,
  strength: number,
  zoomPerSecond: number,
  radiansPerSecond = 0,
): void {
  const { scale, x: originX, y: originY } = drawList.transform;
  drawList.feedback = { x: originX + x * scale, y: originY + y * scale, strength, zoomPerSecond, radiansPerSecond };
}

export function clearDistortion(drawList: DrawList): void {
  drawList.shockwaves.length = 0;
  drawList.feedback = null;
}
