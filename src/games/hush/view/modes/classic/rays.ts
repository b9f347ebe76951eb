import { mixColors } from '../../../../../engine/graphics/color.ts';
import { addCommand, addPoint, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { Ray, SoundOwner } from '../../../rules/state.ts';
import { RAY_PX_PER_TICK } from '../../../rules/tuning.ts';
import { RED, RED_TAIL, WHITE, WHITE_TAIL } from '../../palette.ts';

const TRAIL_PX = 50 * RAY_PX_PER_TICK;
const BAND_COUNT = 8;
const FADE_OUT_TICKS = 16;
/** The player's rays are drawn from this distance on, so that they do not cover the player. */
const PLAYER_CLEARANCE_PX = 16;
const ARROWHEAD_PX = 5;
const TRAIL_COLORS = { player: [WHITE, WHITE_TAIL], monster: [RED, RED_TAIL] };

/** Draws the path of `ray`, including its reflections, between the travelled distances `fromPx` and `toPx`. */
export function drawRaySection(drawList: DrawList, ray: Ray, fromPx: number, toPx: number): void {
  const { vertices } = ray;
  if (toPx <= 0 || toPx <= fromPx) return;
  addCommand(drawList, 'path');
  for (let i = 0; i < vertices.length; i += 3) {
    const isLastVertex = i + 3 === vertices.length;
    const startPx = vertices[i + 2];
    const endPx = isLastVertex ? ray.travelledPx : vertices[i + 5];
    if (endPx <= fromPx || startPx >= toPx || endPx === startPx) continue;
    const dx = ((isLastVertex ? ray.x : vertices[i + 3]) - vertices[i]) / (endPx - startPx);
    const dy = ((isLastVertex ? ray.y : vertices[i + 4]) - vertices[i + 1]) / (endPx - startPx);
    const startOffsetPx = Math.max(0, fromPx - startPx);
    const endOffsetPx = Math.min(endPx, toPx) - startPx;
    if (startOffsetPx > 0 || i === 0 || startPx === fromPx)
      addPoint(drawList, vertices[i] + dx * startOffsetPx, vertices[i + 1] + dy * startOffsetPx);
    addPoint(drawList, vertices[i] + dx * endOffsetPx, vertices[i + 1] + dy * endOffsetPx);
  }
}

/** Draws the trails band by band, so that consecutive commands share a style. A trail shortens as its ray expires. */
export function drawRays(
  drawList: DrawList,
  rays: Ray[],
  owner: SoundOwner,
  interpolationAlpha: number,
  alpha: number,
): void {
  const [headColor, tailColor] = TRAIL_COLORS[owner];
  const lagPx = (1 - interpolationAlpha) * RAY_PX_PER_TICK;
  for (let bandIndex = BAND_COUNT - 1; bandIndex >= 0; bandIndex--) {
    const ageFraction = bandIndex / (BAND_COUNT - 1);
    setStyle(
      drawList,
      mixColors(headColor, tailColor, ageFraction),
      alpha * (1 - 0.8 * ageFraction),
      1,
      Math.max(0, 1.6 - 2.4 * ageFraction),
    );
    for (const ray of rays) {
      if (ray.owner !== owner) continue;
      const bandPx = (TRAIL_PX / BAND_COUNT) * Math.min(1, (ray.lifeTicks + 1 - interpolationAlpha) / FADE_OUT_TICKS);
      const toPx = ray.travelledPx - lagPx - bandIndex * bandPx;
      drawRaySection(drawList, ray, Math.max(owner === 'player' ? PLAYER_CLEARANCE_PX : 0, toPx - bandPx), toPx);
    }
  }
  setStyle(drawList, headColor, alpha, 1, 2);
  for (const ray of rays) {
    if (ray.owner !== owner) continue;
    const headLagPx = Math.min(lagPx, ray.travelledPx - ray.vertices[ray.vertices.length - 1]);
    const x = ray.x - ray.dx * headLagPx;
    const y = ray.y - ray.dy * headLagPx;
    if (owner === 'player') drawDot(drawList, x, y, 1.3);
    else drawArrowhead(drawList, x, y, ray.dx, ray.dy);
  }
}

/** Distinguishes a lethal ray by shape as well as color. */
export function drawArrowhead(drawList: DrawList, x: number, y: number, dx: number, dy: number): void {
  for (let lateralFactor = -0.55; lateralFactor < 1; lateralFactor += 1.1) {
    drawLine(
      drawList,
      x,
      y,
      x - ARROWHEAD_PX * (dx + dy * lateralFactor),
      y - ARROWHEAD_PX * (dy - dx * lateralFactor),
    );
  }
}
