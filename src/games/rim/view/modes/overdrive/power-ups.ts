import { inverseLerp } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLine, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { State } from '../../../rules/state.ts';
import { drawRimEdge } from '../../draw/lanes.ts';
import { createStarOutline } from '../../draw/sprites.ts';
import { getClawColor, PICKUP_MINT } from '../../palette.ts';
import {
  getScaleAtDepth,
  interpolatePosition,
  interpolateZ,
  projectPoint,
  toLaneCoordinate,
} from '../../projection.ts';
import type { ViewState } from '../../view-state.ts';

/** The cross-section scale at which droids are drawn. A value above 1 is outside the rim. */
const DROID_SCALE = 1.11;
const DROID_RADIUS_UNITS = 10;

/** Draws `state.pickups`, a highlight on the rim edge of each pickup's lane, and the droids. */
export function drawPowerUps(
  drawList: DrawList,
  { projection, palette }: ViewState,
  state: State,
  frame: FrameTiming,
): void {
  for (const pickup of state.pickups) {
    const z = interpolateZ(pickup, frame);
    const scale = getScaleAtDepth(projection, z);
    const { x, y } = projectPoint(projection, pickup.laneIndex + 0.5, scale);
    setStyle(drawList, PICKUP_MINT, inverseLerp(z, 90, 20), 2);
    drawRimEdge(drawList, projection, pickup.laneIndex);
    drawPickup(drawList, x, y, 3 + 13 * Math.min(scale, 1.5), frame.seconds);
  }
  for (const [seatIndex, { droid }] of state.claws.entries()) {
    if (!droid || state.diveZ > 0) continue;
    const { x, y } = projectPoint(
      projection,
      toLaneCoordinate(interpolatePosition(state.well, droid, frame)),
      DROID_SCALE,
    );
    drawDroid(drawList, x, y, DROID_RADIUS_UNITS, frame.seconds, getClawColor(palette, seatIndex));
  }
}

const HEXAGON_OUTLINE = createStarOutline(3, 1);

/** Draws three rotating rings, in a shape and color that no enemy uses. */
export function drawPickup(drawList: DrawList, x: number, y: number, radius: number, timeSeconds: number): void {
  setStyle(drawList, PICKUP_MINT, 0.9, 1, 0.2);
  for (let ringIndex = 0; ringIndex < 3; ringIndex++) {
    drawShape(
      drawList,
      'loop',
      HEXAGON_OUTLINE,
      x,
      y,
      ringIndex * 1.05 + timeSeconds,
      radius,
      radius * Math.cos(3 * timeSeconds + ringIndex),
    );
  }
  drawDot(drawList, x, y, radius * 0.22);
}

const SQUARE_OUTLINE = createStarOutline(2, 1);

/** Draws a rotating wireframe cube. */
export function drawDroid(
  drawList: DrawList,
  x: number,
  y: number,
  radius: number,
  timeSeconds: number,
  color: number,
): void {
  const dx = 0.4 * radius * Math.cos(3 * timeSeconds);
  const dy = 0.4 * radius * Math.sin(2.3 * timeSeconds);
  setStyle(drawList, color, 0.8, 1, 0.2);
  drawShape(drawList, 'loop', SQUARE_OUTLINE, x + dx, y + dy, timeSeconds, radius);
  drawShape(drawList, 'loop', SQUARE_OUTLINE, x - dx, y - dy, timeSeconds, radius);
  for (let cornerIndex = 0; cornerIndex < 4; cornerIndex++) {
    const cornerX = x + radius * Math.cos(timeSeconds + (cornerIndex * Math.PI) / 2);
    const cornerY = y + radius * Math.sin(timeSeconds + (cornerIndex * Math.PI) / 2);
    drawLine(drawList, cornerX + dx, cornerY + dy, cornerX - dx, cornerY - dy);
  }
  drawDot(drawList, x, y, radius * 0.2);
}
