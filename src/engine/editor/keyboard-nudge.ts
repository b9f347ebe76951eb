import type { Point } from '../../core/math/geometry.ts';

/** A unit vector, with the text for its on-screen button. Its arrow key is `Arrow${label}`. */
export interface NudgeDirection extends Point {
  label: string;
  symbol: string;
}

export const NUDGE_DIRECTIONS: readonly NudgeDirection[] = [
  { label: 'Left', symbol: '←', x: -1, y: 0 },
  { label: 'Up', symbol: '↑', x: 0, y: -1 },
  { label: 'Down', symbol: '↓', x: 0, y: 1 },
  { label: 'Right', symbol: '→', x: 1, y: 0 },
];

/** Returns the direction of an arrow key's `event`, or undefined for any other key. */
export function getNudgeDirection(event: KeyboardEvent): NudgeDirection | undefined {
  return NUDGE_DIRECTIONS.find(({ label }) => event.key === `Arrow${label}`);
}

export function nudgePoint({ x, y }: Point, direction: Point, distance: number): Point {
  return { x: x + direction.x * distance, y: y + direction.y * distance };
}
