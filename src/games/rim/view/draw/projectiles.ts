import { inverseLerp, lerp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { getLaneCount } from '../../rules/well-geometry.ts';
import { getClawColor, PICKUP_MINT, SPARK_ORANGE } from '../palette.ts';
import {
  addProjectedPoint,
  getDepthFraction,
  getScaleAtDepth,
  interpolateZ,
  type Projection,
  projectAtDepth,
} from '../projection.ts';
import type { ViewState } from '../view-state.ts';
import { drawRimEdge, highlightLane } from './lanes.ts';
import { drawBullet } from './sprites.ts';

const TRAIL_Z = 5;
const TRAIL_HALF_WIDTH_LANES = 0.05;
/** A bullet's lane warning starts at this depth. */
const WARNING_Z = 70;
/** Long enough that consecutive bullets in one lane do not make the lane flash. */
const WARNING_FADE_SECONDS = 0.35;

function getProjectileRadius(z: number): number {
  return 1 + 3 * (1 - getDepthFraction(z));
}

/** Draws a thin triangle along the center of lane `laneIndex`, with its base at `headZ` and its apex at `tailZ`. */
function drawTrail(drawList: DrawList, projection: Projection, laneIndex: number, headZ: number, tailZ: number): void {
  const headScale = getScaleAtDepth(projection, headZ);
  addCommand(drawList, 'fill');
  addProjectedPoint(drawList, projection, laneIndex + 0.5, getScaleAtDepth(projection, tailZ));
  addProjectedPoint(drawList, projection, laneIndex + 0.5 - TRAIL_HALF_WIDTH_LANES, headScale);
  addProjectedPoint(drawList, projection, laneIndex + 0.5 + TRAIL_HALF_WIDTH_LANES, headScale);
}

/** Shots are smaller and dimmer at a low `effectIntensity`, because 30 shots per second can cross the same pixels. */
export function drawShots(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity } = view;
  for (const shot of state.shots) {
    const z = interpolateZ(shot, frame);
    if (shot.weapon === 'spread') {
      setStyle(drawList, PICKUP_MINT, lerp(0.35, 0.7, effectIntensity), 1, 0);
      drawTrail(drawList, projection, shot.laneIndex, z, Math.max(state.diveZ, z - TRAIL_Z));
      continue;
    }
    const isLaser = shot.weapon === 'laser';
    const { x, y } = projectAtDepth(projection, shot.laneIndex + 0.5, z);
    setStyle(
      drawList,
      isLaser ? PICKUP_MINT : getClawColor(palette, shot.seatIndex),
      lerp(0.3, 0.7, effectIntensity),
      1,
      effectIntensity,
    );
    drawTrail(
      drawList,
      projection,
      shot.laneIndex,
      z,
      Math.max(state.diveZ, z - TRAIL_Z * (isLaser ? 1.4 + effectIntensity : 1)),
    );
    setStyle(drawList, WHITE, 1, 1, effectIntensity);
    drawDot(drawList, x, y, getProjectileRadius(z - state.diveZ) * lerp(0.6, 0.8, effectIntensity));
  }
}

export function drawBullets(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity } = view;
  for (const bullet of state.bullets) {
    const z = interpolateZ(bullet, frame);
    const { x, y } = projectAtDepth(projection, bullet.laneIndex + 0.5, z);
    setStyle(drawList, SPARK_ORANGE, lerp(0.2, 0.5, effectIntensity), 1, effectIntensity);
    drawTrail(drawList, projection, bullet.laneIndex, z, z + 3 * TRAIL_Z);
    drawBullet(drawList, x, y, getProjectileRadius(z), frame.seconds * 9, palette.flipper, effectIntensity);
  }
}

/** Highlights each lane and its rim edge as a bullet approaches, and updates `view.laneWarnings`. */
export function drawBulletWarnings(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity, laneWarnings } = view;
  for (const { laneIndex, z } of state.bullets)
    laneWarnings[laneIndex] = Math.max(laneWarnings[laneIndex], inverseLerp(z, WARNING_Z, 0));
  for (let laneIndex = 0; laneIndex < getLaneCount(state.well); laneIndex++) {
    if (laneWarnings[laneIndex] === 0) continue;
    highlightLane(drawList, projection, laneIndex, palette.flipper, 0.28 * laneWarnings[laneIndex] * effectIntensity);
    laneWarnings[laneIndex] = Math.max(0, laneWarnings[laneIndex] - frame.elapsedSeconds / WARNING_FADE_SECONDS);
  }
  for (const { laneIndex, z } of state.bullets) {
    setStyle(drawList, palette.flipper, 2 * inverseLerp(z, WARNING_Z, 0), 2.5, effectIntensity);
    drawRimEdge(drawList, projection, laneIndex);
  }
}
