import { lerp } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawDot, drawLight, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { ItemFamily } from '../../rules/items/catalog.ts';
import type { Shell, Tank } from '../../rules/state.ts';
import { TURRET_HEIGHT } from '../../rules/tuning.ts';
import type { Cosmetic } from '../cosmetics.ts';
import { ITEM_STYLES } from '../item-styles.ts';
import type { Layout } from '../layout.ts';
import { BACKGROUND_COLOR } from '../palette.ts';
import { drawFlame, drawMatteCircle } from './fires.ts';
import type { TankPose } from './tank-sprite.ts';

const TAIL_OUTLINE = [0, -1, 0, 1, -1, 0];
const ARROW_OUTLINE = [0, -1, 0.8, 0.5, 0, 0.1, -0.8, 0.5];
const ARROWHEAD_OUTLINE = [1, 0, -0.7, 0.75, -0.3, 0, -0.7, -0.75];
const DRILL_OUTLINE = [2.2, 0, -0.6, 1.2, -0.6, 0.5, -1.3, 0.5, -1.3, -0.5, -0.6, -0.5, -0.6, -1.2];
const ROCK_OUTLINE = [1.4, 0, 0.9, 1.1, -0.3, 1.3, -1.3, 0.6, -1.2, -0.7, 0.2, -1.4];
/** Polygons that point along +x. */
const SHELL_OUTLINES: Partial<Record<ItemFamily, number[]>> = {
  Hop: [1.8, 0, 0, 1.2, -1.8, 0, 0, -1.2],
  Scatter: [2, 0, 0.5, 0.5, 0, 2, -0.5, 0.5, -2, 0, -0.5, -0.5, 0, -2, 0.5, -0.5],
  Split: [2.2, 0, 0.8, 0.9, -1, 0.9, -2.2, 1.6, -1.6, 0, -2.2, -1.6, -1, -0.9, 0.8, -0.9],
  Clear: [1.4, 0, 0.4, 1.5, -1, 1.6, 0, 0, -1, -1.6, 0.4, -1.5],
  Dig: DRILL_OUTLINE,
  Burrow: DRILL_OUTLINE,
  Roll: ROCK_OUTLINE,
  Dirt: ROCK_OUTLINE,
};

/** Draws the path of a tank's last shot as dots. */
export function drawTrail(
  drawList: DrawList,
  trail: number[],
  color: number,
  isActive: boolean,
  { spriteScale }: Pick<Layout, 'spriteScale'>,
  { outline, colors = [mixColors(color, WHITE, 0.35)] }: Cosmetic,
): void {
  for (let i = 0; i < trail.length; i += 2) {
    const tintColor = colors[(i / 2) % colors.length];
    if (outline.length > 0) {
      if (isActive) drawMatteCircle(drawList, trail[i], trail[i + 1], 1.9 * spriteScale, BACKGROUND_COLOR, 0.4);
      setStyle(drawList, tintColor, isActive ? 1 : 0.35, 1, 0);
      drawShape(drawList, 'fill', outline, trail[i], trail[i + 1], 0, 1.1 * spriteScale);
    } else if (isActive) drawOutlinedDot(drawList, trail[i], trail[i + 1], 1.1 * spriteScale, tintColor);
    else drawMatteCircle(drawList, trail[i], trail[i + 1], 1.1 * spriteScale, tintColor, 0.3);
  }
}

/** The dark outline keeps the dot visible on both bright and dark sky. */
function drawOutlinedDot(drawList: DrawList, x: number, y: number, radius: number, color: number): void {
  drawMatteCircle(drawList, x, y, radius * 1.5, BACKGROUND_COLOR, 0.55);
  drawMatteCircle(drawList, x, y, radius, color);
}

/** Draws a line along the barrel with a length proportional to `tank.power`, independent of wind and gravity. */
export function drawAimIndicator(
  drawList: DrawList,
  tank: Tank,
  pose: TankPose,
  color: number,
  spriteScale: number,
  timeSeconds: number,
): void {
  const startPx = 18 * spriteScale;
  const endPx = startPx + 4 + tank.power * 0.5 * Math.sqrt(spriteScale);
  const directionX = Math.cos(pose.barrelAngle);
  const directionY = Math.sin(pose.barrelAngle);
  const y = pose.y - TURRET_HEIGHT * spriteScale;
  const spacingPx = 5 * spriteScale;
  for (let distancePx = startPx + ((timeSeconds * 14) % spacingPx); distancePx < endPx - 2; distancePx += spacingPx) {
    drawOutlinedDot(drawList, pose.x + directionX * distancePx, y + directionY * distancePx, spriteScale, WHITE);
  }
  setStyle(drawList, BACKGROUND_COLOR, 0.7, 1, 0);
  drawShape(
    drawList,
    'fill',
    ARROWHEAD_OUTLINE,
    pose.x + directionX * endPx,
    y + directionY * endPx,
    pose.barrelAngle,
    5.6 * spriteScale,
  );
  setStyle(drawList, color, 1, 1, 0.5);
  drawShape(
    drawList,
    'fill',
    ARROWHEAD_OUTLINE,
    pose.x + directionX * endPx,
    y + directionY * endPx,
    pose.barrelAngle,
    4 * spriteScale,
  );
}

export function drawShell(
  drawList: DrawList,
  shell: Shell,
  { spriteScale, cameraBounds, scale }: Layout,
  interpolationAlpha: number,
): void {
  const { color, shellRadius, family } = ITEM_STYLES[shell.payload];
  const x = lerp(shell.previousX, shell.x, interpolationAlpha);
  const radius = shellRadius * spriteScale;
  const y = lerp(shell.previousY, shell.y, interpolationAlpha) - (shell.motion === 'roll' ? radius : 0);
  if (y < cameraBounds.y) {
    setStyle(drawList, color);
    drawShape(drawList, 'fill', ARROW_OUTLINE, x, cameraBounds.y + 14 / scale, 0, 9 / scale);
    drawLine(drawList, x, cameraBounds.y + 20 / scale, x, cameraBounds.y + 20 / scale + (cameraBounds.y - y) / 12);
    return;
  }
  if (family === 'Fire' && shell.motion === 'roll') {
    drawFlame(drawList, x, y + radius, 3.4 * radius, -shell.vx, shell.ageTicks * TICK_SECONDS);
    return;
  }
  if (shell.motion === 'fly' || shell.motion === 'straight') {
    setStyle(drawList, color, 0.55);
    const tailLength = Math.hypot(shell.vx, shell.vy) * TICK_SECONDS * Math.min(4, shell.ageTicks - 1);
    drawShape(drawList, 'fill', TAIL_OUTLINE, x, y, Math.atan2(shell.vy, shell.vx), tailLength, radius);
  }
  drawMatteCircle(drawList, x, y, radius + 0.9 * spriteScale, BACKGROUND_COLOR, 0.6);
  setStyle(drawList, color, 1, 1, 0.5);
  drawDot(drawList, x, y, radius);
  const outline = SHELL_OUTLINES[family];
  const isSpinning = outline === ROCK_OUTLINE || family === 'Scatter';
  if (outline)
    drawShape(drawList, 'fill', outline, x, y, isSpinning ? x / 5 : Math.atan2(shell.vy, shell.vx), radius * 1.15);
  if (shell.guidance) drawArc(drawList, x, y, radius * (2.4 + 0.5 * Math.sin(shell.ageTicks / 2)));
  setStyle(drawList, WHITE);
  drawDot(drawList, x, y, radius * 0.55);
  setStyle(drawList, color, 0.3);
  drawLight(drawList, x, y, radius * 9);
}
