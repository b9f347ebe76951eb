import { getLength, getWrappedDelta, isInsidePolygon, type Point } from '../../../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../../../engine/clock.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../../engine/graphics/text.ts';
import { DROWNING_TICKS } from '../../../rules/modes/cave/damage.ts';
import { CLAP_CONFIG, REVIVE_CONFIG } from '../../../rules/modes/cave/tuning.ts';
import type { CavePlayer, CaveState } from '../../../rules/state.ts';
import { interpolatePosition } from '../../draw/interpolation.ts';
import { BLUE, GREEN, SEAT_COLORS } from '../../palette.ts';
import { drawMeter, drawPlayer } from './sprites.ts';

const TURN_RATE_PER_SECOND = 16;
const METER_RADIUS_PX = 21;
const CROSS_SHAPE = [-6, -6, 6, 6, 0, 0, -6, 6, 6, -6];
const POINTER_SHAPE = [-6, -7, 6, 0, -6, 7];
const POINTER_INSET_PX = 24;

/** `getHeading` returns the direction in which a player's feet point, in radians. */
export function createPlayerRenderer(
  getHeading: (player: CavePlayer) => number,
): (drawList: DrawList, state: CaveState, frame: FrameTiming) => void {
  const spriteAngles = [0, 0];

  return (drawList, state, { elapsedSeconds, interpolationAlpha, seconds }) => {
    for (const player of state.players) {
      const { x, y, lastX, lastY, seatIndex, status } = player;
      const position = interpolatePosition(player, interpolationAlpha);
      const color = SEAT_COLORS[seatIndex];
      if (state.players.length > 1 && !state.scoreBreakdown) drawSeatMarker(drawList, player, position);
      if (status === 'down') {
        drawDownedPlayer(drawList, player, position);
        continue;
      }
      if (player.deathCause) continue;
      const turnFactor = getSmoothingFactor(TURN_RATE_PER_SECOND, elapsedSeconds);
      spriteAngles[seatIndex] += getWrappedDelta(spriteAngles[seatIndex], getHeading(player), 2 * Math.PI) * turnFactor;
      const stridePhase = Math.sin(seconds * 9) * Math.min(1, getLength(x - lastX, y - lastY));
      drawPlayer(
        drawList,
        position,
        color,
        spriteAngles[seatIndex],
        stridePhase,
        player.chargeTicks / CLAP_CONFIG.maxChargeTicks,
      );
      drawBreathMeter(drawList, state, player, position);
    }
  };
}

/** Draws the remaining fraction of `DROWNING_TICKS` in deep water, or of the area's `delayTicks` in spores. */
function drawBreathMeter(drawList: DrawList, { level }: CaveState, player: CavePlayer, position: Point): void {
  const { submergedTicks, sporeTicks, x, y } = player;
  const sporeArea = sporeTicks > 0 && level.sporeAreas.find(({ polygon }) => isInsidePolygon(polygon, x, y));
  if (submergedTicks > 0) drawMeter(drawList, position, METER_RADIUS_PX, 1 - submergedTicks / DROWNING_TICKS, BLUE);
  else if (sporeArea) drawMeter(drawList, position, METER_RADIUS_PX, 1 - sporeTicks / sporeArea.delayTicks, GREEN);
}

function drawDownedPlayer(drawList: DrawList, { seatIndex, reviveTicks }: CavePlayer, position: Point): void {
  const color = SEAT_COLORS[seatIndex];
  setStyle(drawList, color, 1, 2);
  drawShape(drawList, 'path', CROSS_SHAPE, position.x, position.y);
  setStyle(drawList, color, 0.4);
  drawArc(drawList, position.x, position.y, REVIVE_CONFIG.rangePx);
  drawMeter(drawList, position, REVIVE_CONFIG.rangePx, reviveTicks / REVIVE_CONFIG.durationTicks, color);
}

/** Labels a player with the seat's number, or points to a partner who is off the screen. */
function drawSeatMarker(drawList: DrawList, { seatIndex }: CavePlayer, position: Point): void {
  const { x, y, width, height } = drawList.visibleBounds;
  const offsetX = position.x - x - width / 2;
  const offsetY = position.y - y - height / 2;
  const edgeFraction = Math.min(
    (width / 2 - POINTER_INSET_PX) / Math.abs(offsetX),
    (height / 2 - POINTER_INSET_PX) / Math.abs(offsetY),
  );
  setStyle(drawList, SEAT_COLORS[seatIndex], 0.8, 1.2, 0);
  if (edgeFraction >= 1) {
    // The two labels have opposite y offsets, so that the labels do not overlap while the players are close.
    drawText(drawList, String(seatIndex + 1), position.x, position.y + (seatIndex ? 24 : -24), 9, 'center');
    return;
  }
  const pointerX = x + width / 2 + offsetX * edgeFraction;
  const pointerY = y + height / 2 + offsetY * edgeFraction;
  drawShape(drawList, 'loop', POINTER_SHAPE, pointerX, pointerY, Math.atan2(offsetY, offsetX));
}
