// Drawing helpers that the themes and sprites share.

import { type Point, wrap } from '../../../../../core/math/geometry.ts';
import { createRandom, generateFloat } from '../../../../../core/math/random.ts';
import { TAU } from '../../../../../core/math/trigonometry.ts';
import type { DrawList, Geometry } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawGradient, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { BackdropFrame } from './theme.ts';

/** The outline of a rectangular tile with a narrow margin. */
export const TILE_OUTLINE = [0.05, 0.08, 0.95, 0.08, 0.95, 0.92, 0.05, 0.92];
/** The height of a repeating field, in backdrop units. */
const FIELD_SIZE_UNITS = 200;

/** Returns the x, y pairs of `pointCount` points at equal angles. */
export function createPolarOutline(pointCount: number, getRadius: (pointIndex: number) => number): number[] {
  return Array.from({ length: pointCount }, (_, pointIndex) => {
    const angle = (TAU * pointIndex) / pointCount;
    return [getRadius(pointIndex) * Math.cos(angle), getRadius(pointIndex) * Math.sin(angle)];
  }).flat();
}

export const CIRCLE_OUTLINE = createPolarOutline(40, () => 1);

/** Completes a polygon from the x, y pairs in `rightHalfOutline`, whose two ends lie on the y axis. */
export function mirrorOutline(rightHalfOutline: number[]): number[] {
  const outline = [...rightHalfOutline];
  for (let i = rightHalfOutline.length - 4; i >= 2; i -= 2) outline.push(-rightHalfOutline[i], rightHalfOutline[i + 1]);
  return outline;
}

export function drawRadialCopies(copyCount: number, drawCopy: (angle: number, copyIndex: number) => void): void {
  for (let copyIndex = 0; copyIndex < copyCount; copyIndex++) drawCopy((TAU * copyIndex) / copyCount, copyIndex);
}

export interface SolidStyle {
  fillColor: number;
  lineColor: number;
  fillAlpha?: number;
  lineWidth?: number;
  glow?: number;
}

/** Draws a filled polygon and its outline. */
export function drawOutlinedPolygon(
  drawList: DrawList,
  outline: number[],
  style: SolidStyle,
  angle = 0,
  scale = 1,
  x = 0,
  y = 0,
): void {
  setStyle(drawList, style.fillColor, style.fillAlpha ?? 1, 1, 0);
  drawShape(drawList, 'fill', outline, x, y, angle, scale);
  setStyle(drawList, style.lineColor, 1, style.lineWidth ?? 1, style.glow ?? 0);
  drawShape(drawList, 'loop', outline, x, y, angle, scale);
}

/** Records a geometry whose content depends on a fixed sequence of random numbers from 0 to 1. */
export function createSeededGeometry(
  seed: number,
  drawContent: (drawList: DrawList, generateFraction: () => number) => void,
): Geometry {
  const random = createRandom(seed);
  return createGeometry((drawList) => drawContent(drawList, () => generateFloat(random)));
}

/** Scatters `itemCount` items over a square that `drawScrollingField` repeats. `sizeFraction` is from 0 to 1. */
export function createScatterGeometry(
  itemCount: number,
  drawItem: (drawList: DrawList, x: number, y: number, sizeFraction: number) => void,
): Geometry {
  return createSeededGeometry(itemCount, (drawList, generateFraction) => {
    for (let i = 0; i < itemCount; i++)
      drawItem(
        drawList,
        FIELD_SIZE_UNITS * (generateFraction() - 0.5),
        FIELD_SIZE_UNITS * generateFraction(),
        generateFraction(),
      );
  });
}

/** Draws `fieldGeometry` twice in the current style, to cover the backdrop at any `offsetY`. */
export function drawScrollingField(drawList: DrawList, fieldGeometry: Geometry, offsetY: number): void {
  const y = wrap(offsetY, FIELD_SIZE_UNITS) - FIELD_SIZE_UNITS / 2;
  drawGeometry(drawList, fieldGeometry, 0, y);
  drawGeometry(drawList, fieldGeometry, 0, y - FIELD_SIZE_UNITS);
}

/** Fills the backdrop from `topY` to `bottomY` with a vertical gradient through `colors`. */
export function drawSky(
  drawList: DrawList,
  { halfWidth }: BackdropFrame,
  topY: number,
  bottomY: number,
  colors: number[],
): void {
  const bandHeight = (bottomY - topY) / (colors.length - 1);
  for (let i = 0; i < colors.length - 1; i++) {
    setStyle(drawList, colors[i], 1, 1, 0);
    // Bands overlap slightly, which hides the seam between them.
    drawGradient(
      drawList,
      -halfWidth - 1,
      topY + i * bandHeight - 0.3,
      2 * halfWidth + 2,
      bandHeight + 0.6,
      colors[i + 1],
    );
  }
}

/** Maps `longOffset` and `shortOffset`, along the viewport's longer and shorter axes, to a point outside the well. */
export function getAnchorPoint(
  { halfWidth, halfHeight }: BackdropFrame,
  longOffset: number,
  shortOffset: number,
): Point {
  return halfWidth >= halfHeight ? { x: longOffset, y: shortOffset } : { x: shortOffset, y: longOffset };
}

/** Rises by 1 at the start of each unit of `position`, easing over the first `easeFraction` of that unit. */
export function computeSteppedEasing(position: number, easeFraction: number): number {
  const stepIndex = Math.floor(position);
  return stepIndex + 1 - (1 - Math.min(1, (position - stepIndex) / easeFraction)) ** 3;
}
