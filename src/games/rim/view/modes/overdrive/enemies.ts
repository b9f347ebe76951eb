// Draws Overdrive's enemies, with the cues that show when and where each can be hit.

import { inverseLerp, type Point } from '../../../../../core/math/geometry.ts';
import { TAU } from '../../../../../core/math/trigonometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { WHITE } from '../../../../../engine/graphics/color.ts';
import { addCommand, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawArc, drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { isArcadeEnemyKind, type OverdriveEnemyKind } from '../../../rules/enemy-kinds.ts';
import {
  BULWARK_HIT_POINTS,
  GEMINI_HEAD_LANE_OFFSET,
  GEMINI_REVIVE_TICKS,
  getHeadLaneIndex,
  isLancerExposed,
  isProtectedByWarden,
  isSkitterExposed,
  SHADE_EXPOSED_Z,
  SKITTER_DASH_LANE_COUNT,
} from '../../../rules/modes/overdrive/enemies.ts';
import type { Enemy, State } from '../../../rules/state.ts';
import { getLaneIndex } from '../../../rules/well-geometry.ts';
import { drawRimEdge } from '../../draw/lanes.ts';
import {
  addProjectedPoint,
  getScaleAtDepth,
  interpolatePosition,
  interpolateZ,
  type Projection,
  projectPoint,
  toLaneCoordinate,
} from '../../projection.ts';
import type { ViewState } from '../../view-state.ts';
import { BARRIER_OUTLINE, ENEMY_SPRITES } from './enemy-sprites.ts';

const ARROW_OUTLINE = [-0.5, -0.7, 0.7, 0, -0.5, 0.7];
const INTANGIBLE_ALPHA = 0.32;

/** The position, orientation and size of a sprite in a lane. */
interface EnemyPose extends Point {
  angle: number;
  radius: number;
}

function getEnemyPose(projection: Projection, laneCoordinate: number, z: number): EnemyPose {
  const scale = getScaleAtDepth(projection, z);
  const { x, y } = projectPoint(projection, laneCoordinate, scale);
  const farPoint = projectPoint(projection, laneCoordinate, 0.9 * scale);
  return { x, y, angle: Math.atan2(y - farPoint.y, x - farPoint.x) - Math.PI / 2, radius: 5 + 21 * scale };
}

function drawSprite(drawList: DrawList, view: ViewState, kind: OverdriveEnemyKind, pose: EnemyPose, alpha = 1): void {
  setStyle(drawList, WHITE, alpha, 1, 0.7 * alpha * view.effectIntensity);
  drawGeometry(drawList, ENEMY_SPRITES[kind], pose.x, pose.y, pose.angle, pose.radius);
}

function drawBarrier(drawList: DrawList, { x, y, angle, radius }: EnemyPose, color: number): void {
  setStyle(drawList, color, 0.9, 1.5, 0.5);
  drawShape(drawList, 'loop', BARRIER_OUTLINE, x, y, angle, radius);
}

/** Draws both heads of `gemini`, the connecting cable, and a stunned head's revive timer. */
function drawGemini(drawList: DrawList, view: ViewState, state: State, gemini: Enemy, z: number): void {
  const { projection, palette } = view;
  const centerCoordinate = getLaneIndex(gemini.position) + 0.5;
  setStyle(drawList, palette.gemini, 1, 1.5, view.effectIntensity);
  addCommand(drawList, 'path');
  for (let i = -4 * GEMINI_HEAD_LANE_OFFSET; i <= 4 * GEMINI_HEAD_LANE_OFFSET; i++)
    addProjectedPoint(drawList, projection, centerCoordinate + i / 4, getScaleAtDepth(projection, z + (i % 2 ? 4 : 0)));
  for (const sideSign of [-1, 1]) {
    const pose = getEnemyPose(projection, getHeadLaneIndex(state.well, gemini, sideSign) + 0.5, z);
    const isStunned = gemini.timerTicks > 0 && sideSign !== gemini.direction;
    drawSprite(drawList, view, 'gemini', pose, isStunned ? INTANGIBLE_ALPHA : 1);
    if (!isStunned) continue;
    setStyle(drawList, WHITE, 1, 1.5);
    drawArc(drawList, pose.x, pose.y, pose.radius, 0, (TAU * gemini.timerTicks) / GEMINI_REVIVE_TICKS);
  }
}

/** Draws an arrow in the target lane of the next dash of `skitter`. */
function drawDashArrow(
  drawList: DrawList,
  { projection, palette }: ViewState,
  skitter: Enemy,
  laneCoordinate: number,
  z: number,
): void {
  const basePose = getEnemyPose(projection, laneCoordinate + skitter.direction * (SKITTER_DASH_LANE_COUNT - 0.3), z);
  const { x, y, radius } = getEnemyPose(projection, laneCoordinate + skitter.direction * SKITTER_DASH_LANE_COUNT, z);
  setStyle(drawList, palette.skitter, 0.9, 1.5, 0.5);
  drawShape(drawList, 'path', ARROW_OUTLINE, x, y, Math.atan2(y - basePose.y, x - basePose.x), 0.55 * radius);
}

export function drawOverdriveEnemies(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette } = view;
  for (const enemy of state.enemies) {
    const { kind } = enemy;
    const isProtected = isProtectedByWarden(state, enemy);
    const isFrozen = state.freezeTicks > 0;
    if (isArcadeEnemyKind(kind) && !isProtected && !isFrozen) continue;
    const z = interpolateZ(enemy, frame);
    const laneCoordinate = toLaneCoordinate(interpolatePosition(state.well, enemy, frame));
    const pose = getEnemyPose(projection, laneCoordinate, z);
    if (isProtected) drawBarrier(drawList, pose, palette.warden);
    if (isFrozen) {
      setStyle(drawList, 0xb0e8ff, 0.5 * inverseLerp(state.freezeTicks, 0, 40), 1, 0);
      drawShape(drawList, 'fill', BARRIER_OUTLINE, pose.x, pose.y, 0, 0.7 * pose.radius, pose.radius);
    }
    if (isArcadeEnemyKind(kind)) continue;
    if (kind === 'gemini') {
      drawGemini(drawList, view, state, enemy, z);
      continue;
    }
    if (kind === 'nova' || kind === 'spore') pose.angle = 2 * frame.seconds;
    drawSprite(drawList, view, kind, pose, kind === 'shade' && enemy.z > SHADE_EXPOSED_Z ? INTANGIBLE_ALPHA : 1);
    if (kind === 'skitter' && enemy.timerTicks === 0 && !isSkitterExposed(enemy))
      drawDashArrow(drawList, view, enemy, laneCoordinate, z);
    if (kind === 'lancer' && !isLancerExposed(enemy)) drawBarrier(drawList, pose, WHITE);
    if (kind === 'bulwark') {
      setStyle(drawList, WHITE, 1, 2, 0.5);
      const halfArcRadians = 0.25 * (BULWARK_HIT_POINTS - enemy.absorbedHitCount);
      const rimAngle = pose.angle + Math.PI / 2;
      drawArc(drawList, pose.x, pose.y, 1.25 * pose.radius, rimAngle - halfArcRadians, rimAngle + halfArcRadians);
    }
    if (kind === 'spore') {
      setStyle(drawList, palette.spore, inverseLerp(z, 100, 40), 2.5);
      drawRimEdge(drawList, projection, getLaneIndex(enemy.position));
    }
  }
}
