import { lerp, type Point } from '../../../../core/math/geometry.ts';
import type { Body } from '../../rules/state.ts';

/** Returns the position of `body` between the previous tick (`interpolationAlpha` 0) and the current tick (1). */
export function interpolatePosition({ x, y, lastX, lastY }: Body, interpolationAlpha: number): Point {
  return { x: lerp(lastX, x, interpolationAlpha), y: lerp(lastY, y, interpolationAlpha) };
}
