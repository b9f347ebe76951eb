// Like bombs, these hazards are white or orange, to distinguish hazards from scenery and pickups.
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawDot, drawLight, drawLine, drawRect, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { FIELD_SIZE, SHIP_Y } from '../../rules/field.ts';
import type { Hazard } from '../../rules/state.ts';
import { ICICLE_WINDUP_TICKS, isHarmful, LIGHTNING_WINDUP_TICKS } from '../../rules/systems/hazards.ts';
import { getLightningEndX, SPORE_BURST_Y } from '../../rules/systems/sector-hazards.ts';
import { getWorldPosition, type Layout } from '../camera.ts';
import { AMBER, BACKGROUND_COLOR, BOMB_ORANGE, ICE_BLUE } from '../palette.ts';
import { createPolygon, createRadialCopies } from './background/scenery.ts';
import { drawOutlinedPolygon } from './outlined-polygon.ts';

const GUIDE_DASH_COUNT = 18;
/** A dashed line from (0, 0) to (0, 1). */
const GUIDE_GEOMETRY = createGeometry((drawList) => {
  for (let i = 0; i < GUIDE_DASH_COUNT; i++)
    drawLine(drawList, 0, (i + 0.5) / GUIDE_DASH_COUNT, 0, (i + 1) / GUIDE_DASH_COUNT);
});
const ICICLE_GEOMETRY = createGeometry((drawList) => {
  drawOutlinedPolygon(drawList, [-9, -24, -3, -20, 2, -26, 9, -22, 5, -2, 0, 26, -5, 0], ICE_BLUE, 0, 0, 0, 1);
  setStyle(drawList, WHITE, 1, 1, 1.4);
  drawShape(drawList, 'fill', [-3, -16, 3, -18, 0, 22]);
});
const SPORE_GEOMETRY = createGeometry((drawList) => {
  drawOutlinedPolygon(drawList, createRadialCopies([10, -4, 19, 0], 8).flat(), AMBER, 0, 0, 0, 1);
  setStyle(drawList, WHITE, 1, 1, 1.4);
  for (const coreOutline of createRadialCopies([2, 0, 5, -3, 8, 0, 5, 3], 4)) drawShape(drawList, 'fill', coreOutline);
});
const VORTEX_GEOMETRY = createGeometry((drawList) => {
  setStyle(drawList, BOMB_ORANGE, 0.75, 1, 0.6);
  for (const armPath of createRadialCopies([17, 0, 20, 11, 16, 24, 4, 34, -16, 40], 6))
    drawShape(drawList, 'path', armPath);
  setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
  drawDot(drawList, 0, 0, 17);
  setStyle(drawList, WHITE, 1, 2, 1.4);
  drawShape(drawList, 'path', createPolygon(20, 17));
});
const BOLT_SEGMENT_COUNT = 16;
/** Zigzags from (0, 0) to (0, 1), within ±1 horizontally. */
const BOLT_PATHS = [1.7, 2.9, 4.3].map((frequency) =>
  Array.from({ length: BOLT_SEGMENT_COUNT + 1 }, (_, i) => [
    Math.sin(frequency * i * i),
    i / BOLT_SEGMENT_COUNT,
  ]).flat(),
);
const BOLT_SHAPES_PER_SECOND = 8;
const ARROW_PATH = [-5, -8, 5, 0, -5, 8];

export function isSectorHazard({ kind }: Hazard): boolean {
  return kind === 'icicle' || kind === 'lightning' || kind === 'spore' || kind === 'vortex';
}

export function drawSectorHazard(drawList: DrawList, layout: Layout, hazard: Hazard, frame: FrameTiming): void {
  const { x, y } = getWorldPosition(layout, hazard, frame);
  const { uniformScale: scale, stretchY } = layout;
  if (hazard.kind === 'lightning') drawLightning(drawList, layout, hazard, x, frame.seconds);
  else if (hazard.kind === 'vortex') drawVortex(drawList, x, y, -2.5 * frame.seconds, scale);
  else if (hazard.kind === 'spore')
    drawSpore(drawList, x, y, frame.seconds, scale * (0.85 + 0.5 * Math.max(0, hazard.y / SPORE_BURST_Y) ** 4));
  else {
    const windupProgress = Math.min(1, hazard.ageTicks / ICICLE_WINDUP_TICKS);
    setStyle(drawList, BOMB_ORANGE, 0.35 + 0.65 * windupProgress, 1, 0.5);
    drawGeometry(drawList, GUIDE_GEOMETRY, x, y, 0, 1, Math.max(0, FIELD_SIZE * stretchY - y));
    drawIcicle(drawList, x, y, scale * Math.min(1, 0.3 + 1.5 * windupProgress));
  }
}

export function drawIcicle(drawList: DrawList, x: number, y: number, scale: number): void {
  setStyle(drawList, WHITE);
  drawGeometry(drawList, ICICLE_GEOMETRY, x, y, 0, scale);
}

export function drawSpore(drawList: DrawList, x: number, y: number, angle: number, scale: number): void {
  setStyle(drawList, WHITE);
  drawGeometry(drawList, SPORE_GEOMETRY, x, y, angle, scale);
  setStyle(drawList, BOMB_ORANGE, 0.5);
  drawLight(drawList, x, y, 26 * scale);
}

export function drawVortex(drawList: DrawList, x: number, y: number, angle: number, scale: number): void {
  setStyle(drawList, WHITE);
  drawGeometry(drawList, VORTEX_GEOMETRY, x, y, angle, scale);
}

export function drawLightningBolt(
  drawList: DrawList,
  x: number,
  topY: number,
  height: number,
  halfWidth: number,
  timeSeconds: number,
): void {
  const pathIndex = Math.floor(timeSeconds * BOLT_SHAPES_PER_SECOND);
  setStyle(drawList, AMBER, 0.9, 1, 1);
  drawShape(drawList, 'path', BOLT_PATHS[(pathIndex + 1) % BOLT_PATHS.length], x, topY, 0, 1.3 * halfWidth, height);
  setStyle(drawList, WHITE, 1, 2, 1.6);
  drawShape(drawList, 'path', BOLT_PATHS[pathIndex % BOLT_PATHS.length], x, topY, 0, halfWidth, height);
}

/** Marks the remaining sweep range and direction of `hazard`, and after the windup draws the bolt. */
function drawLightning(
  drawList: DrawList,
  { stretchX, stretchY, uniformScale }: Layout,
  hazard: Hazard,
  x: number,
  timeSeconds: number,
): void {
  const windupProgress = Math.min(1, hazard.ageTicks / LIGHTNING_WINDUP_TICKS);
  const directionSign = Math.sign(hazard.vx);
  const halfWidth = hazard.halfWidth * stretchX;
  const startX = x - directionSign * halfWidth;
  const endX = getLightningEndX(hazard) * stretchX + directionSign * halfWidth;
  const height = FIELD_SIZE * stretchY;
  setStyle(drawList, BOMB_ORANGE, 0.05 + 0.09 * windupProgress, 1, 0);
  drawRect(drawList, 'fill', Math.min(startX, endX), 0, Math.abs(endX - startX), height);
  setStyle(drawList, BOMB_ORANGE, 0.35 + 0.65 * windupProgress, 1, 0.5);
  drawGeometry(drawList, GUIDE_GEOMETRY, startX, 0, 0, 1, height);
  drawGeometry(drawList, GUIDE_GEOMETRY, endX, 0, 0, 1, height);
  for (let y = SHIP_Y - 50; y > 0; y -= 130)
    drawShape(
      drawList,
      'path',
      ARROW_PATH,
      (startX + endX) / 2,
      y * stretchY,
      0,
      directionSign * uniformScale,
      uniformScale,
    );
  if (isHarmful(hazard)) drawLightningBolt(drawList, x, 0, height, halfWidth, timeSeconds);
}
