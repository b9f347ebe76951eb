import type { Point } from '../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { SHIP_Y } from '../../rules/field.ts';
import { GUN_TYPES } from '../../rules/gun-types.ts';
import type { Shot } from '../../rules/state.ts';
import type { Layout } from '../camera.ts';
import { type Effects, FADE_SECONDS } from '../effects.ts';
import { ICE_BLUE, POWER_COLORS, SEAT_COLORS } from '../palette.ts';

const BOLT_OUTLINE = [0, -9, 2, -4, 0, 26, -2, -4];
const DART_OUTLINE = [0, -9, 2.4, -2, 0, 24, -2.4, -2];
/** A zigzag from (0, 0) to (1, 0), in units of its length and its amplitude. */
const ARC_PATH = [0, 0, 0.2, 1, 0.35, -0.6, 0.55, 0.8, 0.8, -1, 1, 0];
const CRESCENT_OUTLINE = [-46, 10, -24, -3, 0, -7, 24, -3, 46, 10, 22, 2, 0, 0, -22, 2];

/** Shots are thin and in cool colors, so that they are distinguishable from bombs. */
export function drawShot(
  drawList: DrawList,
  { gun, vx, speed, seat, halfWidth }: Shot,
  { x, y }: Point,
  { uniformScale: scale, stretchX, stretchY }: Layout,
): void {
  const color = SEAT_COLORS[seat];
  if (gun === 'single' || gun === 'cannon') drawSingleShot(drawList, x, y, scale, color);
  else if (gun === 'wide' || halfWidth > GUN_TYPES[gun].halfWidth) {
    // The capacitor module widens the bolts of any gun.
    setStyle(drawList, gun === 'wide' ? POWER_COLORS.wide : ICE_BLUE, 0.8, 1, 0.8);
    drawShape(drawList, 'fill', CRESCENT_OUTLINE, x, y, 0, (stretchX * halfWidth) / GUN_TYPES.wide.halfWidth, scale);
  } else if (gun === 'neutron' || gun === 'blast') {
    setStyle(drawList, gun === 'blast' ? POWER_COLORS.blast : color, 0.85, 1, 0.8);
    drawArc(drawList, x, y, (gun === 'blast' ? 9 : 5) * scale);
    drawDot(drawList, x, y, 2.4 * scale, 4 * scale);
  } else {
    setStyle(drawList, color, 0.8, 1, gun === 'dart' ? 0.3 : 0.7);
    const angle = Math.atan2(vx * stretchX, speed * stretchY);
    drawShape(drawList, 'fill', DART_OUTLINE, x, y, angle, gun === 'dart' ? 0.6 * scale : scale);
  }
}

function drawSingleShot(drawList: DrawList, x: number, y: number, scale: number, color: number): void {
  setStyle(drawList, color, 1, 1, 1.5);
  drawShape(drawList, 'fill', BOLT_OUTLINE, x, y, 0, scale);
  setStyle(drawList, color, 0.3);
  drawLight(drawList, x, y, 14 * scale, 34 * scale);
}

export function drawLaserBeams(drawList: DrawList, { beams, layout }: Effects): void {
  for (const { x, y, color, ageSeconds, durationSeconds } of beams) {
    setStyle(drawList, color, (durationSeconds - ageSeconds) / FADE_SECONDS, 1.4, 1.5);
    drawLine(drawList, x, (SHIP_Y - 14) * layout.stretchY, x, y);
  }
}

export function drawArcs(drawList: DrawList, { arcs }: Effects): void {
  for (const { x, y, source, progress } of arcs) {
    const dx = x - source.x;
    const dy = y - source.y;
    setStyle(drawList, ICE_BLUE, 1 - progress, 1, 1);
    drawShape(drawList, 'path', ARC_PATH, source.x, source.y, Math.atan2(dy, dx), Math.hypot(dx, dy), 7);
  }
}
