import { wrap } from './geometry.ts';
import { sin } from './trigonometry.ts';

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Sines of 0° to 90°. A lookup table makes mirrored angles and right angles exact. */
const SINE_TABLE = Array.from({ length: 91 }, (_, degrees) => sin(degrees * RADIANS_PER_DEGREE));

export function sinDegrees(integerDegrees: number): number {
  const sine = SINE_TABLE[90 - Math.abs(wrap(integerDegrees, 180) - 90)];
  return wrap(integerDegrees, 360) > 180 ? -sine : sine;
}

export function cosDegrees(integerDegrees: number): number {
  return sinDegrees(integerDegrees + 90);
}
