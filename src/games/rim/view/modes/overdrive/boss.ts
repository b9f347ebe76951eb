// Draws a boss: the limbs along the wall, the body at `BOSS_Z`, and the eyes that take damage.

import { getDistance, inverseLerp, lerp, type Point, wrap } from '../../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../../engine/game-definition.ts';
import { mixColors, WHITE } from '../../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { addCommand } from '../../../../../engine/graphics/draw-list.ts';
import { drawGeometry } from '../../../../../engine/graphics/geometry.ts';
import { drawShape, setStyle } from '../../../../../engine/graphics/shapes.ts';
import {
  BOSS_EXPLOSION_TICKS,
  BOSS_PHASE_COUNT,
  BOSS_PHASE_START_TICKS,
  getEyePositions,
  isBossDefeated,
} from '../../../rules/modes/overdrive/boss.ts';
import { BOSS_Z } from '../../../rules/modes/overdrive/boss-attacks.ts';
import type { Boss, State } from '../../../rules/state.ts';
import { getLaneCount } from '../../../rules/well-geometry.ts';
import { drawRimEdge } from '../../draw/lanes.ts';
import { THREAT_RED } from '../../palette.ts';
import {
  addProjectedPoint,
  getScaleAtDepth,
  interpolatePosition,
  type Projection,
  projectPoint,
  toLaneCoordinate,
} from '../../projection.ts';
import type { ViewState } from '../../view-state.ts';
import type { AnimationClock, BossArt } from './theme.ts';

const LIMB_SEGMENT_COUNT = 20;
/** The cross-section scale of the limb tips, by `phaseIndex`. A value above 1 is outside the rim. */
const LIMB_TIP_SCALES = [0.9, 1.02, 1.14];
/** At this speed, the rotation of the armor's bright teeth stays below the flash threshold. */
const ARMOR_RADIANS_PER_SECOND = 0.16;
const CORE_SCALE = 0.56;
const EYE_OUTLINE = [-1, 0, -0.5, -0.48, 0, -0.62, 0.5, -0.48, 1, 0, 0.5, 0.48, 0, 0.62, -0.5, 0.48];
const EYE_RADIUS_UNITS = 21;
const EYE_COLOR = 0x40ff60;
const MARKER_BASE_SCALE = 0.99;
const MARKER_TIP_SCALE = 0.92;

/** Draws the armor and the core within `radius` of `center`. */
export function drawBossBody(
  drawList: DrawList,
  bossArt: BossArt,
  center: Point,
  radius: number,
  armorAngle: number,
  coreScale = 1,
): void {
  drawGeometry(drawList, bossArt.armor, center.x, center.y, armorAngle, radius);
  drawGeometry(drawList, bossArt.core, center.x, center.y, 0, CORE_SCALE * radius * coreScale);
}

function drawLimbs(
  drawList: DrawList,
  projection: Projection,
  bossArt: BossArt,
  animationClock: AnimationClock,
  tipScale: number,
  alpha: number,
): void {
  const baseScale = 0.6 * getScaleAtDepth(projection, BOSS_Z);
  const laneCount = getLaneCount(projection.well);
  for (let limbIndex = 0; limbIndex < bossArt.limbCount; limbIndex++) {
    const outline: number[] = [];
    for (let i = -LIMB_SEGMENT_COUNT; i <= LIMB_SEGMENT_COUNT + 1; i++) {
      // The polygon follows one side of the limb from the tip, then the other side in reverse order.
      const lengthFraction = (i > 0 ? i - 1 : -i) / LIMB_SEGMENT_COUNT;
      const [laneOffset, halfWidthLanes] = bossArt.getLimbProfile(lengthFraction, limbIndex, animationClock);
      const laneCoordinate =
        (limbIndex * laneCount) / bossArt.limbCount + laneOffset + (i > 0 ? 1 : -1) * (halfWidthLanes + 0.005);
      const { x, y } = projectPoint(
        projection,
        wrap(laneCoordinate, laneCount),
        lerp(baseScale, tipScale, lengthFraction),
      );
      outline.push(x, y);
    }
    setStyle(drawList, mixColors(0, bossArt.color, 0.3), 0.9 * alpha, 1, 0);
    drawShape(drawList, 'fill', outline);
    setStyle(drawList, bossArt.color, 0.8 * alpha, 1, 0.3);
    drawShape(drawList, 'loop', outline);
  }
}

/** Returns 0 at the start of the fight and at the end of the explosion, and 1 in between. */
function getVisibleFraction(boss: Boss): number {
  if (isBossDefeated(boss)) return inverseLerp(boss.idleTicks, 0, 0.6 * BOSS_EXPLOSION_TICKS);
  return boss.phaseIndex === 0 ? 1 - (boss.idleTicks / BOSS_PHASE_START_TICKS) ** 2 : 1;
}

/** Drawn under the lane highlights and flares, so that no limb hides a warning. */
export function drawBossLimbs(
  drawList: DrawList,
  { projection, transition }: ViewState,
  boss: Boss,
  bossArt: BossArt,
  animationClock: AnimationClock,
): void {
  const visibleFraction = getVisibleFraction(boss);
  if (visibleFraction === 0) return;
  const tipScale = LIMB_TIP_SCALES[Math.min(boss.phaseIndex, BOSS_PHASE_COUNT - 1)];
  drawLimbs(
    drawList,
    projection,
    bossArt,
    animationClock,
    lerp(0.3, tipScale, visibleFraction),
    transition.alpha * visibleFraction,
  );
}

/** `hitFlashIntensity` is 1 at a hit, and decays to 0. */
export function drawBoss(
  drawList: DrawList,
  view: ViewState,
  state: State,
  boss: Boss,
  bossArt: BossArt,
  animationClock: AnimationClock,
  frame: FrameTiming,
  hitFlashIntensity: number,
): void {
  const { projection, effectIntensity } = view;
  const visibleFraction = getVisibleFraction(boss);
  if (visibleFraction === 0) return;
  const scale = getScaleAtDepth(projection, BOSS_Z);
  const [topPoint, rightPoint, bottomPoint, leftPoint] = [0, 1, 2, 3].map((quarterIndex) =>
    projectPoint(projection, (quarterIndex * getLaneCount(state.well)) / 4, scale),
  );
  const center = { x: (leftPoint.x + rightPoint.x) / 2, y: (topPoint.y + bottomPoint.y) / 2 };
  const radius = (visibleFraction * (getDistance(topPoint, bottomPoint) + getDistance(leftPoint, rightPoint))) / 4;
  const firstEyePosition = interpolatePosition(state.well, boss, frame);
  const armorAngle = ARMOR_RADIANS_PER_SECOND * animationClock.seconds;
  setStyle(drawList, WHITE, visibleFraction, 1, 0.7 * effectIntensity);
  drawBossBody(
    drawList,
    bossArt,
    center,
    radius,
    armorAngle,
    1 + 0.04 * Math.sin((Math.PI * animationClock.beatPosition) / 2),
  );
  if (isBossDefeated(boss)) return;

  const openFraction = inverseLerp(boss.idleTicks, 20, 0);
  for (const eyePosition of getEyePositions(state.well, boss, firstEyePosition)) {
    const laneCoordinate = toLaneCoordinate(eyePosition);
    const { x, y } = projectPoint(projection, laneCoordinate, scale * visibleFraction);
    const angle = Math.atan2(y - center.y, x - center.x) + Math.PI / 2;
    const eyeHeight = EYE_RADIUS_UNITS * lerp(0.12, 1, openFraction);
    setStyle(
      drawList,
      mixColors(0xd8ffe8, THREAT_RED, 0.3 * hitFlashIntensity),
      visibleFraction,
      1,
      0.5 * effectIntensity,
    );
    drawShape(drawList, 'fill', EYE_OUTLINE, x, y, angle, EYE_RADIUS_UNITS, eyeHeight);
    setStyle(drawList, EYE_COLOR, visibleFraction, 2, effectIntensity);
    drawShape(drawList, 'loop', EYE_OUTLINE, x, y, angle, EYE_RADIUS_UNITS, eyeHeight);
    setStyle(drawList, 0x08000c, openFraction, 1, 0);
    drawShape(drawList, 'fill', EYE_OUTLINE, x, y, angle + Math.PI / 2, 0.6 * eyeHeight, 0.5 * EYE_RADIUS_UNITS);
    // Marks the lanes from which this eye can be hit.
    setStyle(drawList, EYE_COLOR, openFraction, 2, effectIntensity);
    for (const laneOffset of [-0.5, 0.5]) {
      const laneIndex = Math.floor(laneCoordinate + laneOffset);
      drawRimEdge(drawList, projection, laneIndex);
      addCommand(drawList, 'fill');
      addProjectedPoint(drawList, projection, laneIndex + 0.35, MARKER_BASE_SCALE);
      addProjectedPoint(drawList, projection, laneIndex + 0.65, MARKER_BASE_SCALE);
      addProjectedPoint(drawList, projection, laneIndex + 0.5, MARKER_TIP_SCALE);
    }
  }
}
