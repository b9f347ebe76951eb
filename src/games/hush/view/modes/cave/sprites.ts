import { clamp, type Point, type Rect } from '../../../../../core/math/geometry.ts';
import { addCommand, addPoint, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { BLACK, BLUE, RED, WHITE, YELLOW } from '../../palette.ts';

export const FOOT_SHAPE = [
  4.5, 0, 3.4, 1.5, 1, 1.7, -0.6, 1.1, -3.4, 1.2, -4.3, 0, -3.4, -1.2, -0.6, -0.7, 1.4, -1.6, 3.6, -1.4,
];
const DIAMOND_SHAPE = [1, 0, 0, 1, -1, 0, 0, -1];
const TOOTH_WIDTH_PX = 8;
const BELL_SHAPE = [0, 0, 4, 1, 6, 6, 7, 14, 11, 19, -11, 19, -7, 14, -6, 6, -4, 1];

/** Draws two feet, and a ring that fills as `chargeFraction` goes from 0 to 1. */
export function drawPlayer(
  drawList: DrawList,
  { x, y }: Point,
  color: number,
  angle: number,
  stridePhase: number,
  chargeFraction: number,
): void {
  setStyle(drawList, BLUE, 0.22 + 0.4 * chargeFraction);
  drawLight(drawList, x, y, 30 + 20 * chargeFraction);
  // The overlay layer has no bloom, so bright rays cannot hide the player.
  const { layer } = drawList;
  drawList.layer = drawList.overlayLayer;
  setStyle(drawList, BLACK, 0.6, 1, 0);
  drawDot(drawList, x, y, 10);
  setStyle(drawList, color, 1, 1, 1.2);
  const cosine = Math.cos(angle);
  const sine = Math.sin(angle);
  for (let sideSign = -1; sideSign < 2; sideSign += 2) {
    const forwardOffsetPx = sideSign * stridePhase * 3.5;
    const lateralOffsetPx = sideSign * 3.4;
    drawShape(
      drawList,
      'fill',
      FOOT_SHAPE,
      x + cosine * forwardOffsetPx - sine * lateralOffsetPx,
      y + sine * forwardOffsetPx + cosine * lateralOffsetPx,
      angle + sideSign * 0.12,
      1.3,
      1.3 * sideSign,
    );
  }
  if (chargeFraction > 0) drawArc(drawList, x, y, 15, -Math.PI / 2, (2 * chargeFraction - 0.5) * Math.PI);
  drawList.layer = layer;
}

/** Draws `fraction` of a ring, clockwise from the top. */
export function drawMeter(
  drawList: DrawList,
  { x, y }: Point,
  radiusPx: number,
  fraction: number,
  color: number,
): void {
  setStyle(drawList, color, 1, 2.4);
  if (fraction > 0) drawArc(drawList, x, y, radiusPx, -Math.PI / 2, (2 * fraction - 0.5) * Math.PI);
}

export function drawBell(drawList: DrawList, x: number, y: number, swingRadians: number, alpha: number): void {
  setStyle(drawList, YELLOW, alpha, 1.4);
  drawShape(drawList, 'loop', BELL_SHAPE, x, y - 11, swingRadians);
  drawDot(drawList, x, y + 11, 2.2);
}

export function drawSwitch(drawList: DrawList, x: number, y: number, alpha: number): void {
  setStyle(drawList, YELLOW, alpha);
  drawShape(drawList, 'loop', DIAMOND_SHAPE, x, y, 0, 11);
  drawShape(drawList, 'fill', DIAMOND_SHAPE, x, y, 0, 4);
}

export function drawExit(drawList: DrawList, x: number, y: number, alpha: number, scale = 1): void {
  setStyle(drawList, WHITE, 0.3 * alpha);
  drawLight(drawList, x, y, 46);
  setStyle(drawList, WHITE, alpha, 2.6, 1.5);
  drawArc(drawList, x, y, 11 * scale);
}

/** Draws two toothed jaws that close along the rectangle's longer side as `closedFraction` goes from 0 to 1. */
export function drawCrusher(
  drawList: DrawList,
  { x, y, width, height }: Rect,
  closedFraction: number,
  alpha: number,
): void {
  const isHorizontal = width > height;
  const longSidePx = isHorizontal ? width : height;
  const shortSidePx = isHorizontal ? height : width;
  const toothCount = 2 * Math.ceil(shortSidePx / TOOTH_WIDTH_PX);
  setStyle(drawList, RED, alpha, 1.4, 1.2);
  for (let directionSign = -1; directionSign <= 1; directionSign += 2) {
    addCommand(drawList, 'loop');
    // The first and last vertices form the base of the jaw.
    for (let i = -1; i <= toothCount + 1; i++) {
      const depthPx =
        i < 0 || i > toothCount
          ? 0
          : (directionSign * Math.max(closedFraction * longSidePx, 20)) / 2 + (i % 2 ? 3 : -3);
      const longOffsetPx = (directionSign < 0 ? longSidePx : 0) + depthPx;
      const shortOffsetPx = (shortSidePx * clamp(i, 0, toothCount)) / toothCount;
      addPoint(
        drawList,
        x + (isHorizontal ? longOffsetPx : shortOffsetPx),
        y + (isHorizontal ? shortOffsetPx : longOffsetPx),
      );
    }
  }
}
