import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { LAMP_ORANGE, LAMP_VIOLET } from '../palette.ts';

export const SHADOW_COLOR = 0x0a0406;

function createSuperellipse(exponent: number, bottomTaper: number): number[] {
  return Array.from({ length: 32 }, (_, i) => {
    const [x, y] = [Math.cos, Math.sin].map((evaluateTrig) => {
      const component = evaluateTrig((i * Math.PI) / 16);
      return Math.sign(component) * Math.abs(component) ** exponent;
    });
    return [x * (1 - bottomTaper * Math.max(0, y) ** 2), y];
  }).flat();
}

export const OVAL_POINTS = createSuperellipse(1, 0);
export const SQUIRCLE_POINTS = createSuperellipse(0.6, 0);
export const HEAD_POINTS = createSuperellipse(0.82, 0.24);

/** Sets the draw style to `color` tinted by the warm lamp. A `brightness` of 1 is a highlight. */
export function setLitStyle(drawList: DrawList, color: number, brightness: number, alpha = 1, lineWidth = 1): void {
  setStyle(
    drawList,
    mixColors(SHADOW_COLOR, mixColors(color, LAMP_ORANGE, 0.22), brightness * 0.74),
    alpha,
    lineWidth,
    0,
  );
}

/** Fills `outline` with stepped shading: a violet rim on the right and a warm highlight on the left. */
export function drawShadedShape(
  drawList: DrawList,
  outline: number[],
  color: number,
  x: number,
  y: number,
  width: number,
  height: number,
  angle = 0,
): void {
  const rimWidth = Math.round(Math.min(width * 0.12, 6));
  setStyle(drawList, mixColors(SHADOW_COLOR, mixColors(color, LAMP_VIOLET, 0.7), 0.8), 1, 1, 0);
  drawShape(drawList, 'fill', outline, Math.round(x), Math.round(y), angle, Math.round(width), Math.round(height));
  setLitStyle(drawList, color, 0.5);
  drawShape(
    drawList,
    'fill',
    outline,
    Math.round(x - rimWidth),
    Math.round(y),
    angle,
    Math.round(width - rimWidth),
    Math.round(height - 1),
  );
  for (let stepIndex = 1; stepIndex <= 3; stepIndex++) {
    setLitStyle(drawList, color, 0.5 + stepIndex * 0.1);
    const highlightX = Math.round(x - width * stepIndex * 0.1);
    const highlightY = Math.round(y - height * stepIndex * 0.04);
    drawShape(
      drawList,
      'fill',
      outline,
      highlightX,
      highlightY,
      angle,
      Math.round(width * (1 - stepIndex * 0.13)),
      Math.round(height * (1 - stepIndex * 0.1)),
    );
  }
}
