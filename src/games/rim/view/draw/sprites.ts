import { lerp, type Point } from '../../../../core/math/geometry.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, drawShape, type ShapeKind, setStyle } from '../../../../engine/graphics/shapes.ts';
import { CLAW_YELLOW, THREAT_RED } from '../palette.ts';

/**
 * Each pair in `coordinates` is a fraction from `startPoint` to `endPoint`, and a left offset in multiples of `scale`.
 */
export function drawEdgeAlignedShape(
  drawList: DrawList,
  kind: ShapeKind,
  coordinates: number[],
  startPoint: Point,
  endPoint: Point,
  scale: number,
): void {
  const dx = endPoint.x - startPoint.x;
  const dy = endPoint.y - startPoint.y;
  const normalScale = scale / Math.sqrt(dx * dx + dy * dy);
  addCommand(drawList, kind);
  for (let i = 0; i < coordinates.length; i += 2) {
    addPoint(
      drawList,
      startPoint.x + dx * coordinates[i] + dy * normalScale * coordinates[i + 1],
      startPoint.y + dy * coordinates[i] - dx * normalScale * coordinates[i + 1],
    );
  }
}

/** `peakFraction` (0 to 1) positions the claw's peak along the edge. */
export function drawClaw(
  drawList: DrawList,
  startPoint: Point,
  endPoint: Point,
  peakFraction: number,
  scale: number,
  alpha = 1,
  color = CLAW_YELLOW,
): void {
  const innerPeakFraction = lerp(0.5, peakFraction, 0.8);
  // The outer edge from left to right, then the inner edge and the two prongs from right to left.
  const outline = [0, 0, peakFraction, 20, 1, 0, 0.68, -10, 0.86, 0, innerPeakFraction, 10, 0.14, 0, 0.32, -10];
  // Opaque, so that the claw stands out against a bright backdrop.
  setStyle(drawList, mixColors(0, color, 0.5), alpha, 1, 0.8);
  drawEdgeAlignedShape(drawList, 'fill', outline, startPoint, endPoint, scale);
  setStyle(drawList, color, alpha, scale > 0.8 ? 1.8 : 1);
  drawEdgeAlignedShape(drawList, 'loop', outline, startPoint, endPoint, scale);
}

/** Returns the x, y pairs of a star whose tips have radius 1, shortened by up to `irregularity`. */
export function createStarOutline(tipCount: number, innerRadius: number, irregularity = 0): number[] {
  return Array.from({ length: tipCount * 2 }, (_, i) => {
    const radius = i % 2 ? innerRadius : 1 - irregularity * Math.sin(i * i) ** 2;
    return [radius * Math.cos((i * Math.PI) / tipCount), radius * Math.sin((i * Math.PI) / tipCount)];
  }).flat();
}

const BULLET_OUTLINE = createStarOutline(4, 0.34);

/** Draws an enemy bullet: a white dot inside a rotating star, which distinguishes a bullet from a player's shot. */
export function drawBullet(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  angle: number,
  color = THREAT_RED,
  effectIntensity = 1,
): void {
  setStyle(drawList, color, 1, 1, 1.4 * effectIntensity);
  drawShape(drawList, 'fill', BULLET_OUTLINE, x, y, angle, radius * 3.2);
  setStyle(drawList, WHITE, 1, 1, effectIntensity);
  drawDot(drawList, x, y, radius);
  setStyle(drawList, color, 0.45 * effectIntensity);
  drawLight(drawList, x, y, radius * 7);
}

const ZAPPER_ICON_OUTLINE = [0.35, -1, -0.55, 0.15, -0.05, 0.15, -0.35, 1, 0.55, -0.15, 0.05, -0.15];

/** Draws a lightning bolt in the current style. */
export function drawZapperIcon(drawList: DrawList, kind: ShapeKind, x: number, y: number, size: number): void {
  drawShape(drawList, kind, ZAPPER_ICON_OUTLINE, x, y, 0, size);
}
