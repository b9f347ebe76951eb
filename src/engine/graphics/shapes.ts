import { clamp } from '../../core/math/geometry.ts';
import type { Bitmap } from './bitmap.ts';
import { addCommand, addPoint, addSize, addSizedCommand, type DrawList } from './draw-list.ts';

/** A polyline, a closed polyline, or a filled polygon, which may be concave but must not self-intersect. */
export type ShapeKind = 'path' | 'loop' | 'fill';

const MAX_ARC_SEGMENT_COUNT = 96;

/** Sets the style of subsequent commands. Consecutive commands with the same style are batched. */
export function setStyle(drawList: DrawList, color: number, alpha = 1, width = 1, glow = 1): void {
  drawList.style.color = color;
  drawList.style.alpha = Math.min(1, Math.max(0, alpha));
  drawList.style.width = width;
  drawList.style.glow = glow;
}

export function drawLine(drawList: DrawList, x1: number, y1: number, x2: number, y2: number): void {
  const startIndex = addSizedCommand(drawList, 'path', 4);
  const { coordinates, transform } = drawList;
  coordinates[startIndex] = transform.x + x1 * transform.scale;
  coordinates[startIndex + 1] = transform.y + y1 * transform.scale;
  coordinates[startIndex + 2] = transform.x + x2 * transform.scale;
  coordinates[startIndex + 3] = transform.y + y2 * transform.scale;
}

/** Draws the x, y pairs in `points`: scaled, rotated clockwise by `angle` radians, then translated to (`x`, `y`). */
export function drawShape(
  drawList: DrawList,
  kind: ShapeKind,
  points: ArrayLike<number>,
  x = 0,
  y = 0,
  angle = 0,
  scaleX = 1,
  scaleY = scaleX,
): void {
  const cos = angle === 0 ? 1 : Math.cos(angle);
  const sin = angle === 0 ? 0 : Math.sin(angle);
  const startIndex = addSizedCommand(drawList, kind, points.length);
  const { coordinates, transform } = drawList;
  for (let i = 0; i < points.length; i += 2) {
    const localX = points[i] * scaleX;
    const localY = points[i + 1] * scaleY;
    coordinates[startIndex + i] = transform.x + (x + localX * cos - localY * sin) * transform.scale;
    coordinates[startIndex + i + 1] = transform.y + (y + localX * sin + localY * cos) * transform.scale;
  }
}

export function drawRect(
  drawList: DrawList,
  kind: ShapeKind,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  addCommand(drawList, kind);
  for (let cornerIndex = 0; cornerIndex < 4; cornerIndex++)
    addPoint(drawList, cornerIndex % 3 ? x + width : x, cornerIndex > 1 ? y + height : y);
}

/** Angles are in radians, clockwise from the positive x axis. The default is a full circle. */
export function drawArc(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  startAngle = 0,
  endAngle = startAngle + 2 * Math.PI,
): void {
  // Keeps the polyline within 0.25 px of the arc.
  const requiredSegmentCount =
    Math.abs(endAngle - startAngle) * Math.sqrt(Math.abs(radius * drawList.transform.scale) / 2);
  const segmentCount = clamp(Math.ceil(requiredSegmentCount), 4, MAX_ARC_SEGMENT_COUNT);
  addCommand(drawList, 'path');
  for (let i = 0; i <= segmentCount; i++) {
    const angle = startAngle + ((endAngle - startAngle) * i) / segmentCount;
    addPoint(drawList, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
  }
}

/** Draws a filled circle or axis-aligned ellipse. */
export function drawDot(drawList: DrawList, x: number, y: number, radius: number, radiusY = radius): void {
  addCommand(drawList, 'dot');
  addPoint(drawList, x, y);
  addSize(drawList, Math.abs(radius), Math.abs(radiusY));
}

/** Draws an additive radial light over the whole layer. Its cost is independent of `radius`. */
export function drawLight(drawList: DrawList, x: number, y: number, radius: number, radiusY = radius): void {
  addCommand(drawList, 'light');
  addPoint(drawList, x, y);
  addSize(drawList, Math.abs(radius), Math.abs(radiusY));
}

/** Draws a rectangle with a vertical gradient from the current colour to `bottomColor`. */
export function drawGradient(
  drawList: DrawList,
  x: number,
  y: number,
  width: number,
  height: number,
  bottomColor: number,
): void {
  addCommand(drawList, 'gradient').bottomColor = bottomColor;
  addPoint(drawList, x, y);
  addSize(drawList, width, height);
}

/**
 * Uses only the current style's alpha. Without a GPU, a viewport-sized image costs about 2 ms unless it is unscaled.
 */
export function drawImage(
  drawList: DrawList,
  bitmap: Bitmap,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  addCommand(drawList, 'image').bitmap = bitmap;
  addPoint(drawList, x, y);
  addSize(drawList, width, height);
}
