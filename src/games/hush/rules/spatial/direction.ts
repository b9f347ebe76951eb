import { getLength, type Point } from '../../../../core/math/geometry.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';

export const EAST: Point = { x: 1, y: 0 };
export const NORTH_RADIANS = -Math.PI / 2;

/** Returns `direction` rotated clockwise by `angleRadians` and normalized. */
export function rotateDirection(direction: Point, angleRadians: number): Point {
  const cosine = cos(angleRadians);
  const sine = sin(angleRadians);
  const magnitude = getLength(direction.x, direction.y) || 1;
  return {
    x: (direction.x * cosine - direction.y * sine) / magnitude,
    y: (direction.x * sine + direction.y * cosine) / magnitude,
  };
}
