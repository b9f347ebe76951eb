import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';

const LIGHTNING_UPDATES_PER_SECOND = 18;
const LIGHTNING_SEGMENT_COUNT = 10;

/** Returns a pseudorandom value from -1 to 1 for `index`, which changes `LIGHTNING_UPDATES_PER_SECOND` times per second. */
export function computeJitter(timeSeconds: number, index: number): number {
  return Math.sin((Math.floor(timeSeconds * LIGHTNING_UPDATES_PER_SECOND) + 3) * 12.99 * (index + 1.37));
}

/** Draws a jagged line from `startPoint` to `endPoint` in the current style. */
export function drawLightning(drawList: DrawList, startPoint: Point, endPoint: Point, timeSeconds: number): void {
  addCommand(drawList, 'path');
  for (let i = 0; i <= LIGHTNING_SEGMENT_COUNT; i++) {
    const lateralFraction = i % LIGHTNING_SEGMENT_COUNT ? 0.04 * computeJitter(timeSeconds, i) : 0;
    addPoint(
      drawList,
      lerp(startPoint.x, endPoint.x, i / LIGHTNING_SEGMENT_COUNT) + (endPoint.y - startPoint.y) * lateralFraction,
      lerp(startPoint.y, endPoint.y, i / LIGHTNING_SEGMENT_COUNT) - (endPoint.x - startPoint.x) * lateralFraction,
    );
  }
}
