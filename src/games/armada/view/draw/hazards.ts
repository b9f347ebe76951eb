import type { Point } from '../../../../core/math/geometry.ts';
import { createRandom, generateFloat } from '../../../../core/math/random.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawDot, drawLight, drawLine, drawRect, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { Hazard } from '../../rules/state.ts';
import { RAY_LIFETIME_TICKS, RAY_WINDUP_TICKS } from '../../rules/systems/hazards.ts';
import { getWorldPosition, type Layout } from '../camera.ts';
import { AMBER, BACKGROUND_COLOR, BOMB_ORANGE, DAMAGE_RED, STONE_GRAY } from '../palette.ts';
import { drawOutlinedPolygon } from './outlined-polygon.ts';
import { drawSectorHazard, isSectorHazard } from './sector-hazards.ts';

export function drawHazards(drawList: DrawList, layout: Layout, hazards: Hazard[], frame: FrameTiming): void {
  for (const hazard of hazards) {
    if (hazard.kind === 'bomb') {
      const { x, y } = getWorldPosition(layout, hazard, frame);
      const angle = -Math.atan2(hazard.vx * layout.stretchX, hazard.vy * layout.stretchY);
      drawBomb(drawList, { x, y, angle, scale: layout.uniformScale, seconds: frame.seconds });
    } else if (isSectorHazard(hazard)) drawSectorHazard(drawList, layout, hazard, frame);
    else drawObstacle(drawList, layout, hazard, frame);
  }
}

const BOMB_OUTLINE = [0, 9, 4.6, 2, 2, -3, 0, -10, -2, -3, -4.6, 2];
const BOMB_TAIL = [0, -6, 3.4, -12, -3, -18, 2.2, -24, -1.4, -30, 0, -36];

interface BombPose extends Point {
  angle: number;
  scale: number;
  seconds: number;
}

/** Draws a white core with an orange glow. Bombs must be the brightest objects on the field. */
export function drawBomb(drawList: DrawList, { x, y, angle, scale, seconds }: BombPose): void {
  setStyle(drawList, AMBER, 0.9);
  drawShape(drawList, 'path', BOMB_TAIL, x, y, angle, scale * Math.sin(seconds * 26), scale);
  setStyle(drawList, WHITE, 1, 1, 1.6);
  drawShape(drawList, 'fill', BOMB_OUTLINE, x, y, angle, scale);
  setStyle(drawList, BOMB_ORANGE, 0.9);
  drawLight(drawList, x, y, 21 * scale, 28 * scale);
}

/** Draws a ray, rock or satellite. */
function drawObstacle(drawList: DrawList, layout: Layout, hazard: Hazard, frame: FrameTiming): void {
  const { x, y } = getWorldPosition(layout, hazard, frame);
  const angle = hazard.id + frame.seconds * (hazard.id % 2 ? 1.1 : -0.8);
  const topY = y - hazard.halfHeight * layout.stretchY;
  const bottomY = drawList.visibleBounds.y + drawList.visibleBounds.height;
  if (hazard.kind === 'ray') drawRay(drawList, x, topY, bottomY, hazard.halfWidth * layout.stretchX, hazard.ageTicks);
  else if (hazard.kind === 'rock') drawRock(drawList, hazard.id, x, y, angle, hazard.halfWidth * layout.uniformScale);
  else drawSatellite(drawList, x, y, 0.45 * Math.sin(2 * angle), layout.uniformScale, frame.seconds);
}

const ROCK_VERTEX_COUNT = 10;
const random = createRandom(1978);
const ROCK_OUTLINES = Array.from({ length: 6 }, () =>
  Array.from({ length: ROCK_VERTEX_COUNT }, (_, i) => {
    const radius = 0.95 + 0.4 * generateFloat(random);
    const angle = (2 * Math.PI * (i + 0.5 * generateFloat(random))) / ROCK_VERTEX_COUNT;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }).flat(),
);
const CRATER_OUTLINES = [
  [0.15, -0.6, 0.5, -0.55, 0.65, -0.2, 0.4, 0.05, 0.05, -0.15],
  [-0.65, 0.1, -0.35, 0, -0.2, 0.3, -0.5, 0.45],
  [0.15, 0.5, 0.4, 0.45, 0.3, 0.72],
];

export function drawRock(
  drawList: DrawList,
  rockId: number,
  x: number,
  y: number,
  angle: number,
  radius: number,
): void {
  const outline = ROCK_OUTLINES[rockId % ROCK_OUTLINES.length];
  drawOutlinedPolygon(drawList, outline, STONE_GRAY, x, y, angle, radius);
  // The highlight stays at the upper left regardless of `angle`.
  setStyle(drawList, STONE_GRAY, 0.22, 1, 0);
  drawShape(drawList, 'fill', outline, x - 0.16 * radius, y - 0.16 * radius, angle, 0.76 * radius);
  setStyle(drawList, BACKGROUND_COLOR, 0.55, 1, 0);
  for (const craterOutline of CRATER_OUTLINES) drawShape(drawList, 'fill', craterOutline, x, y, angle, radius);
}

const SATELLITE_OUTLINE = [-5, -8, 5, -8, 6, 6, 0, 9, -6, 6];
const PANEL_OUTLINE = [9, -7, 24, -7, 24, 7, 9, 7];
const PANEL_RIBS = [5, 0, 24, 0, 19, 0, 19, -7, 19, 7, 14, 7, 14, -7];
const DISH_OUTLINE = [-6, -15, -3, -11, 0, -11, 0, -8, 0, -11, 3, -11, 6, -15];

const SATELLITE_GEOMETRY = createGeometry((drawList) => {
  for (const angle of [0, Math.PI]) {
    drawOutlinedPolygon(drawList, PANEL_OUTLINE, 0x6f9bff, 0, 0, angle, 1);
    drawShape(drawList, 'path', PANEL_RIBS, 0, 0, angle);
  }
  drawOutlinedPolygon(drawList, SATELLITE_OUTLINE, STONE_GRAY, 0, 0, 0, 1);
  drawShape(drawList, 'path', DISH_OUTLINE);
});

function drawSatellite(
  drawList: DrawList,
  x: number,
  y: number,
  angle: number,
  scale: number,
  timeSeconds: number,
): void {
  setStyle(drawList, WHITE);
  drawGeometry(drawList, SATELLITE_GEOMETRY, x, y, angle, scale);
  setStyle(drawList, DAMAGE_RED, 0.65 + 0.35 * Math.sin(timeSeconds * 9), 1, 2);
  drawDot(drawList, x, y, 2.2 * scale);
}

/** Draws two converging guide lines until `ageTicks` reaches `RAY_WINDUP_TICKS`, and then the ray. */
function drawRay(
  drawList: DrawList,
  x: number,
  topY: number,
  bottomY: number,
  halfWidth: number,
  ageTicks: number,
): void {
  setStyle(drawList, BOMB_ORANGE, ageTicks / RAY_WINDUP_TICKS);
  drawLight(drawList, x, topY, 4 * halfWidth);
  if (ageTicks < RAY_WINDUP_TICKS) {
    const guideOffset = halfWidth * (1 + 1.5 * (1 - ageTicks / RAY_WINDUP_TICKS) ** 2);
    setStyle(drawList, BOMB_ORANGE, 0.35 + ageTicks / RAY_WINDUP_TICKS, 1, 0.6);
    for (const offset of [-guideOffset, guideOffset]) drawLine(drawList, x + offset, topY, x + offset, bottomY);
    setStyle(drawList, BOMB_ORANGE, (0.2 * ageTicks) / RAY_WINDUP_TICKS, 1, 0);
    drawRect(drawList, 'fill', x - halfWidth, topY, 2 * halfWidth, bottomY - topY);
    return;
  }
  const coreHalfWidth = 0.6 * halfWidth * Math.min(1, (RAY_LIFETIME_TICKS + 1 - ageTicks) / 8);
  setStyle(drawList, BOMB_ORANGE, 0.8, 1, 1);
  drawRect(drawList, 'fill', x - halfWidth, topY, 2 * halfWidth, bottomY - topY);
  setStyle(drawList, WHITE, 1, 1, 1);
  drawRect(drawList, 'fill', x - coreHalfWidth, topY, 2 * coreHalfWidth, bottomY - topY);
}
