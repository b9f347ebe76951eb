import type { Point } from '../../core/math/geometry.ts';

const MAX_OFFSET_PX = 14;
const DECAY_PER_SECOND = 9;
const MIN_STRENGTH = 0.02;

export interface ScreenShake {
  /** 0..1 */
  strength: number;
}

/** Overlapping shakes do not add up: the strongest one applies. */
export function startScreenShake(shake: ScreenShake, strength: number): void {
  shake.strength = Math.min(1, Math.max(shake.strength, strength));
}

export function updateScreenShake(shake: ScreenShake, elapsedSeconds: number): void {
  shake.strength = shake.strength < MIN_STRENGTH ? 0 : shake.strength * Math.exp(-DECAY_PER_SECOND * elapsedSeconds);
}

/** Returns a random camera offset in CSS pixels. */
export function generateShakeOffset({ strength }: ScreenShake, uiScale: number): Point {
  const amplitudePx = strength * MAX_OFFSET_PX * uiScale;
  return { x: (Math.random() * 2 - 1) * amplitudePx, y: (Math.random() * 2 - 1) * amplitudePx };
}
