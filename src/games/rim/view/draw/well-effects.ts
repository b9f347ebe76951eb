import type { Point } from '../../../../core/math/geometry.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import { addTimedEffect } from '../../../../engine/effects/timed-effects.ts';
import { WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { rotatePoint } from '../../../../engine/graphics/transform.ts';
import { DEPTH_Z } from '../../rules/well-geometry.ts';
import { CLAW_YELLOW, SPARK_ORANGE, THREAT_RED } from '../palette.ts';
import { getScaleAtDepth, projectAtDepth, projectPoint } from '../projection.ts';
import type { ViewState, WellEffect } from '../view-state.ts';
import { drawCrossSection, highlightLane } from './lanes.ts';
import { drawLightning } from './lightning.ts';
import { createStarOutline } from './sprites.ts';

const RAY_COUNT = 16;
const DEATH_STAR_OUTLINE = createStarOutline(11, 0.45, 0.4);
const DEATH_COLORS = [THREAT_RED, WHITE, CLAW_YELLOW];
const DEATH_RADIUS_UNITS = 68;

const DURATION_SECONDS: Record<WellEffect['kind'], number> = {
  rays: 8 / TICKS_PER_SECOND,
  ripple: 0.4,
  laneFlash: 0.35,
  lightning: 0.45,
  shockwave: 0.7,
  death: 46 / TICKS_PER_SECOND,
};

export function addWellEffect(view: ViewState, kind: WellEffect['kind'], laneCoordinate: number, z: number): void {
  addTimedEffect<WellEffect>(view.effects, { kind, laneCoordinate, z }, DURATION_SECONDS[kind]);
}

/** A lower `view.effectIntensity` draws fewer and thinner lines. */
export function drawWellEffects(drawList: DrawList, view: ViewState): void {
  const { projection, effectIntensity } = view;
  for (const { kind, laneCoordinate, z, progress } of view.effects) {
    const scale = getScaleAtDepth(projection, z);
    const point = projectPoint(projection, laneCoordinate, scale);
    switch (kind) {
      case 'rays':
        drawRays(drawList, point, (12 + 34 * scale) * (0.4 + 0.6 * progress), effectIntensity);
        break;
      case 'ripple':
        setStyle(drawList, view.palette.rim, 0.8 * (1 - progress));
        drawCrossSection(drawList, projection, scale * (1 + 0.5 * progress * (1.15 - scale)));
        break;
      case 'laneFlash':
        highlightLane(drawList, projection, Math.floor(laneCoordinate), SPARK_ORANGE, 0.3 * (1 - progress));
        break;
      case 'lightning': {
        const origin = projectAtDepth(projection, view.zapLaneCoordinate, 0);
        // The bolts converge on the claw, where animated or wide ones would exceed the flash limit.
        setStyle(drawList, WHITE, 1 - progress * progress, 1, 0.6 * effectIntensity);
        drawLightning(drawList, origin, point, laneCoordinate);
        break;
      }
      case 'shockwave':
        setStyle(drawList, WHITE, 1 - progress, 1 + 0.8 * effectIntensity, 1.5 * effectIntensity);
        drawCrossSection(drawList, projection, getScaleAtDepth(projection, DEPTH_Z * progress));
        break;
      case 'death':
        drawDeathStars(drawList, point, progress, effectIntensity);
        break;
      default:
        kind satisfies never;
    }
  }
}

function drawRays(drawList: DrawList, { x, y }: Point, radius: number, effectIntensity: number): void {
  setStyle(drawList, WHITE, 0.6 + 0.4 * effectIntensity, 1, effectIntensity);
  for (let rayIndex = 0; rayIndex < RAY_COUNT; rayIndex++) {
    const offset = rotatePoint(radius * (rayIndex % 2 ? 0.65 : 1), 0, (TAU * rayIndex) / RAY_COUNT);
    drawLine(drawList, x + offset.x * 0.25, y + offset.y * 0.25, x + offset.x, y + offset.y);
  }
}

/** The stars' colors and angles are constant, because animating either would exceed the flash limit. */
function drawDeathStars(drawList: DrawList, { x, y }: Point, progress: number, effectIntensity: number): void {
  const radius = DEATH_RADIUS_UNITS * (0.7 + 0.3 * effectIntensity) * Math.sin(Math.PI * progress ** 0.7);
  for (const [starIndex, color] of DEATH_COLORS.entries()) {
    setStyle(drawList, color, 1, 1 + 0.8 * effectIntensity, 0.6 * effectIntensity);
    drawShape(drawList, 'loop', DEATH_STAR_OUTLINE, x, y, starIndex, radius * (1 - 0.3 * starIndex));
  }
}
