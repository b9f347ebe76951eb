// The sprites of Overdrive's enemies, within the unit circle. Positive y points toward the rim.

import { mixColors, WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList, Geometry } from '../../../../../engine/graphics/draw-list.ts';
import { createGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawDot, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { OverdriveEnemyKind } from '../../../rules/enemy-kinds.ts';
import { createStarOutline } from '../../draw/sprites.ts';
import { BLUE_PALETTE } from '../../palette.ts';
import {
  CIRCLE_OUTLINE,
  createPolarOutline,
  drawOutlinedPolygon,
  drawRadialCopies,
  mirrorOutline,
  type SolidStyle,
} from './art.ts';

function createSprite(
  kind: OverdriveEnemyKind,
  drawContent: (drawList: DrawList, style: SolidStyle) => void,
): Geometry {
  const color = BLUE_PALETTE[kind];
  const style = {
    fillColor: mixColors(0, color, 0.45),
    lineColor: mixColors(color, WHITE, 0.25),
    lineWidth: 1.6,
    glow: 0.9,
  };
  return createGeometry((drawList) => drawContent(drawList, style), 20);
}

function drawEyes(drawList: DrawList, x: number, y: number, size: number): void {
  setStyle(drawList, WHITE, 1, 1, 0.6);
  for (const sideSign of [-1, 1])
    drawShape(drawList, 'fill', [-1, 0.6, 1, -0.7, 0.8, 0.7], sideSign * x, y, 0, sideSign * size, size);
}

export const ENEMY_SPRITES: Record<OverdriveEnemyKind, Geometry> = {
  bulwark: createSprite('bulwark', (drawList, style) => {
    drawOutlinedPolygon(
      drawList,
      mirrorOutline([0, -0.55, 0.5, -0.55, 0.7, -0.9, 1, -0.4, 1, 0.25, 0.55, 0.55, 0, 0.8]),
      style,
    );
    drawShape(drawList, 'path', [-0.75, 0.1, 0, 0.5, 0.75, 0.1]);
    drawEyes(drawList, 0.32, -0.15, 0.17);
  }),
  skitter: createSprite('skitter', (drawList, style) => {
    drawOutlinedPolygon(drawList, mirrorOutline([0, -0.6, 0.38, -0.2, 0.3, 0.35, 0, 0.55]), style);
    for (const sideSign of [-1, 1])
      for (const legY of [-0.35, 0, 0.35])
        drawShape(drawList, 'path', [0.33, legY * 0.6, 0.72, legY - 0.3, 1, 1.5 * legY + 0.2], 0, 0, 0, sideSign, 1);
    drawEyes(drawList, 0.15, 0.12, 0.1);
  }),
  lancer: createSprite('lancer', (drawList, style) => {
    drawOutlinedPolygon(drawList, mirrorOutline([0, -0.35, 0.8, -0.9, 0.55, -0.1, 0.16, 0.2, 0, 1.35]), style);
    drawEyes(drawList, 0.24, -0.18, 0.12);
  }),
  nova: createSprite('nova', (drawList, style) => {
    drawOutlinedPolygon(drawList, createStarOutline(8, 0.55), style);
    drawOutlinedPolygon(drawList, createStarOutline(4, 0.45), { ...style, fillColor: WHITE }, 0, 0.42);
  }),
  gemini: createSprite('gemini', (drawList, style) => {
    drawOutlinedPolygon(
      drawList,
      mirrorOutline([0, -0.3, 0.35, -0.45, 0.5, -1, 0.8, -0.2, 0.55, 0.45, 0, 0.85]),
      style,
    );
    drawEyes(drawList, 0.27, 0.08, 0.15);
  }),
  spore: createSprite('spore', (drawList, style) => {
    drawOutlinedPolygon(drawList, CIRCLE_OUTLINE, style, 0, 0.5);
    drawRadialCopies(9, (angle) =>
      drawShape(drawList, 'path', [0.5, 0, 0.85, 0, 1, -0.14, 0.85, 0, 1, 0.14], 0, 0, angle),
    );
    setStyle(drawList, WHITE);
    for (const x of [-0.18, 0.18]) drawDot(drawList, x, 0, 0.12);
  }),
  shade: createSprite('shade', (drawList, style) => {
    drawOutlinedPolygon(
      drawList,
      mirrorOutline([0, -1, 0.14, -0.35, 0.6, -0.2, 1.15, -0.6, 0.9, 0.2, 0.42, 0.5, 0.3, 0.85, 0, 0.58]),
      style,
    );
    drawEyes(drawList, 0.3, 0.16, 0.15);
  }),
  warden: createSprite('warden', (drawList, style) => {
    drawOutlinedPolygon(
      drawList,
      createPolarOutline(6, () => 1),
      style,
    );
    drawOutlinedPolygon(drawList, [-0.7, 0, 0, -0.38, 0.7, 0, 0, 0.38], { ...style, fillColor: 0 });
    setStyle(drawList, WHITE);
    drawDot(drawList, 0, 0, 0.2);
  }),
};

/** Marks an enemy that currently deflects shots. */
export const BARRIER_OUTLINE = createPolarOutline(6, () => 1.35);
