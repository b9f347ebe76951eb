import type { Point } from '../../core/math/geometry.ts';
import { preferences } from '../preferences.ts';
import type { Controls } from './controls.ts';

/** Returns -1, 0 or 1 for two opposing actions. While both are held, the more recent press takes precedence. */
export function readAxis<ActionName extends string>(
  controls: Controls<ActionName>,
  negativeAction: ActionName,
  positiveAction: ActionName,
): number {
  const negativeTicks = controls.getHeldTicks(negativeAction);
  const positiveTicks = controls.getHeldTicks(positiveAction);
  return Math.sign(negativeTicks && positiveTicks ? negativeTicks - positiveTicks : positiveTicks - negativeTicks);
}

/** Negates the axes of `motion` that the player inverted, in place. `0 - x` avoids negative zero. */
export function applyAxisInversion(axisValues: Point): Point {
  const { invertX, invertY } = preferences.peek();
  if (invertX) axisValues.x = 0 - axisValues.x;
  if (invertY) axisValues.y = 0 - axisValues.y;
  return axisValues;
}
