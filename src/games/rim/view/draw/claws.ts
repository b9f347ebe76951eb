import { inverseLerp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, drawLight, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../engine/graphics/text.ts';
import { JUMP_TICKS } from '../../rules/modes/overdrive/power-ups.ts';
import type { State } from '../../rules/state.ts';
import { DEPTH_Z, getLaneIndex, POSITIONS_PER_LANE } from '../../rules/well-geometry.ts';
import { getClawColor, PICKUP_MINT, STAR_BLUE } from '../palette.ts';
import {
  getLaneWinding,
  getScaleAtDepth,
  interpolatePosition,
  LANE_END_OFFSET,
  type Projection,
  projectPoint,
} from '../projection.ts';
import type { ViewState } from '../view-state.ts';
import { drawLaneSides, highlightLane } from './lanes.ts';
import { drawClaw } from './sprites.ts';

/** The increase in scale at the top of a jump. */
const JUMP_SCALE = 0.2;
const JUMP_SHADOW_ALPHA = 0.2;
const GHOST_ALPHA = 0.45;

function drawClawAtPosition(
  drawList: DrawList,
  projection: Projection,
  position: number,
  scale: number,
  alpha: number,
  color: number,
): void {
  const laneIndex = getLaneIndex(position);
  const peakFraction = (position - laneIndex * POSITIONS_PER_LANE + 1) / (POSITIONS_PER_LANE + 1);
  const startPoint = projectPoint(projection, laneIndex, scale);
  const endPoint = projectPoint(projection, laneIndex + LANE_END_OFFSET, scale);
  if (getLaneWinding(projection.well, laneIndex) > 0)
    drawClaw(drawList, startPoint, endPoint, peakFraction, scale, alpha, color);
  else drawClaw(drawList, endPoint, startPoint, 1 - peakFraction, scale, alpha, color);
  setStyle(drawList, color, 0.2 * alpha);
  drawLight(drawList, (startPoint.x + endPoint.x) / 2, (startPoint.y + endPoint.y) / 2, 62 * scale);
}

/** Draws the claw of the day's best run, while that run is on the same level as `state`. */
export function drawGhostClaw(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { context, projection, transition } = view;
  const ghostState = context.ghostState as State | null;
  if (ghostState?.level !== state.level || !ghostState.claws[0].isAlive) return;
  const position = interpolatePosition(state.well, ghostState.claws[0], frame);
  const scale = getScaleAtDepth(projection, transition.diveZ);
  drawClawAtPosition(drawList, projection, position, scale, GHOST_ALPHA * transition.alpha, STAR_BLUE);
}

/** Highlights the lane of each living claw. The highlight fades early in a dive or exit. */
export function drawClawLanes(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, transition, palette } = view;
  const fadeFactor = inverseLerp(transition.exitProgress + transition.diveZ / DEPTH_Z, 0.5, 0.1);
  const alpha = (0.26 + 0.08 * view.recoilFraction) * transition.alpha * fadeFactor;
  for (const [seatIndex, claw] of state.claws.entries()) {
    if (!claw.isAlive) continue;
    const laneIndex = getLaneIndex(interpolatePosition(state.well, claw, frame));
    const color = getClawColor(palette, seatIndex);
    if (seatIndex === 0) highlightLane(drawList, projection, laneIndex, palette.highlight, alpha);
    else highlightLane(drawList, projection, laneIndex, color, 0.6 * alpha);
    setStyle(drawList, color, 0.9 * transition.alpha, 1, Math.min(1, 2 * view.effectIntensity));
    drawLaneSides(drawList, projection, laneIndex);
  }
}

/** Draws each living claw with its shield and, in a two-player run, its seat label. */
export function drawClaws(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { context, projection, transition } = view;
  const { exitProgress, alpha } = transition;
  // During an exit the claw moves down the well faster than the camera.
  const baseScale = exitProgress ? 1 - 0.8 * exitProgress ** 2 : getScaleAtDepth(projection, transition.diveZ);
  for (const [seatIndex, claw] of state.claws.entries()) {
    if (!claw.isAlive) continue;
    const position = interpolatePosition(state.well, claw, frame);
    const color = getClawColor(view.palette, seatIndex);
    const remainingJumpFraction = claw.jumpTicks > 0 ? (claw.jumpTicks - frame.interpolationAlpha) / JUMP_TICKS : 0;
    const scale =
      baseScale * (1 + 0.02 * view.recoilFraction + JUMP_SCALE * Math.sin(Math.PI * remainingJumpFraction) ** 0.6);
    if (remainingJumpFraction > 0)
      drawClawAtPosition(drawList, projection, position, baseScale, JUMP_SHADOW_ALPHA, color);
    drawClawAtPosition(drawList, projection, position, scale, alpha, color);
    const shieldPoint = projectPoint(projection, getLaneIndex(position) + 0.5, scale);
    if (claw.hasShield || claw.shieldTicks > 0) {
      setStyle(drawList, claw.hasShield ? PICKUP_MINT : color, alpha, 1.5);
      drawArc(drawList, shieldPoint.x, shieldPoint.y, (34 + claw.shieldTicks / 8) * Math.min(1, scale));
    }
    if (state.claws.length === 1) continue;

    const label = seatIndex === context.multiplayer?.localSeat ? 'You' : String(seatIndex + 1);
    const labelPoint = projectPoint(projection, getLaneIndex(position) + 0.5, scale * 0.86);

    setStyle(drawList, color, alpha, 1.5);
    drawText(drawList, label, labelPoint.x, labelPoint.y, 11 * Math.min(1, scale), 'center');
  }
}
