import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLight, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Saucer } from '../../rules/state.ts';
import { getWorldPosition, type Layout } from '../camera.ts';
import { AMBER, ICE_BLUE, MAGENTA, POWER_COLORS, ROSE } from '../palette.ts';
import { drawOutlinedPolygon } from './outlined-polygon.ts';

const SAUCER_OUTLINE = [-23, 1, -11, -4, 11, -4, 23, 1, 12, 7, -12, 7];
const DOME_OUTLINE = [-9, -4, -7, -10, -3, -13, 3, -13, 7, -10, 9, -4];
const LIGHT_COUNT = 4;
const SAUCER_COLORS = { gunner: ROSE, carrier: AMBER };

export function drawSaucer(drawList: DrawList, layout: Layout, saucer: Saucer, frame: FrameTiming): void {
  const { role } = saucer;
  const { x, y } = getWorldPosition(layout, saucer, frame);
  const color =
    role === 'fever'
      ? mixColors(MAGENTA, POWER_COLORS.wide, 0.5 + 0.5 * Math.sin(frame.seconds * 14))
      : role && SAUCER_COLORS[role];
  drawSaucerSprite(drawList, x, y, layout.uniformScale * (role ? 1.3 : 1), frame.seconds, color);
}

export function drawSaucerSprite(
  drawList: DrawList,
  x: number,
  y: number,
  scale: number,
  timeSeconds: number,
  color = ICE_BLUE,
): void {
  const tiltAngle = 0.1 * Math.sin(timeSeconds * 5);
  drawOutlinedPolygon(drawList, DOME_OUTLINE, ICE_BLUE, x, y, tiltAngle, scale);
  drawOutlinedPolygon(drawList, SAUCER_OUTLINE, color, x, y, tiltAngle, scale);
  setStyle(drawList, AMBER, 1, 1, 1);
  for (let i = 0; i < LIGHT_COUNT; i++) {
    const orbitAngle = (((timeSeconds * 0.7 + i / LIGHT_COUNT) % 1) - 0.5) * Math.PI;
    const offsetX = 18 * Math.sin(orbitAngle) * scale;
    drawDot(
      drawList,
      x + offsetX,
      y + 1.5 * scale + offsetX * tiltAngle,
      2 * scale * Math.cos(orbitAngle),
      1.7 * scale,
    );
  }
  for (let sideSign = -1; sideSign <= 1; sideSign += 2)
    drawDot(drawList, x + (sideSign * 3 + 8 * tiltAngle) * scale, y - 8 * scale, 1.4 * scale);
  setStyle(drawList, color, 0.3);
  drawLight(drawList, x, y, 50 * scale, 28 * scale);
}
