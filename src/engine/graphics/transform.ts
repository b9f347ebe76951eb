import type { Point, Rect } from '../../core/math/geometry.ts';

/** A uniform scale and a translation from local units to CSS pixels. */
export interface Transform {
  /** CSS pixels per unit. */
  scale: number;
  /** The screen position of the origin, in CSS pixels. */
  x: number;
  y: number;
}

/** The identity transform: coordinates are CSS pixels. */
export const SCREEN_TRANSFORM: Transform = { scale: 1, x: 0, y: 0 };

/** Returns a transform whose origin is at (`x`, `y`) in `parent` and whose unit is `scale` units of `parent`. */
export function composeTransform(parent: Transform, x: number, y: number, scale = 1): Transform {
  return { scale: parent.scale * scale, x: parent.x + x * parent.scale, y: parent.y + y * parent.scale };
}

/** Calls `drawContent` with `transform` active on `drawList`, then restores the previous transform. */
export function drawWithTransform(
  drawList: { transform: Transform },
  transform: Transform,
  drawContent: () => void,
): void {
  const previousTransform = drawList.transform;
  drawList.transform = transform;
  drawContent();
  drawList.transform = previousTransform;
}

export function toScreenPoint(transform: Transform, x: number, y: number): Point {
  return { x: transform.x + x * transform.scale, y: transform.y + y * transform.scale };
}

export function toWorldPoint(transform: Transform, screenX: number, screenY: number): Point {
  return { x: (screenX - transform.x) / transform.scale, y: (screenY - transform.y) / transform.scale };
}

export function toScreenRect(transform: Transform, { x, y, width, height }: Rect): Rect {
  return { ...toScreenPoint(transform, x, y), width: width * transform.scale, height: height * transform.scale };
}

/** Returns (`x`, `y`) rotated clockwise about the origin by `angle` radians. Not for rules: it uses `Math.cos`. */
export function rotatePoint(x: number, y: number, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
