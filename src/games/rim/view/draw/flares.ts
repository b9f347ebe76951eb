import { inverseLerp, lerp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import { addCommand, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { FLARE_WARNING_TICKS } from '../../rules/systems/flares.ts';
import { DEPTH_Z } from '../../rules/well-geometry.ts';
import { BACKGROUND_COLOR } from '../palette.ts';
import { addProjectedPoint, getScaleAtDepth, LANE_END_OFFSET, type Projection } from '../projection.ts';
import type { ViewState } from '../view-state.ts';
import { drawLaneSides, drawRimEdge, fillLaneRange } from './lanes.ts';

const CHEVRON_COUNT = 7;
const CHEVRON_LENGTH_Z = 7;
/** A `laneHeats` value below this threshold is not drawn. */
const MIN_VISIBLE_HEAT = 0.3;
const FLAME_PEAK_COUNT = 3;
const FLAME_SCALE = 0.13;
const FADE_TICKS = 8;

/** Draws a chevron that points at the rim, in the current style. */
function drawChevron(drawList: DrawList, projection: Projection, laneIndex: number, tipZ: number): void {
  const baseScale = getScaleAtDepth(projection, tipZ + CHEVRON_LENGTH_Z);
  addCommand(drawList, 'path');
  addProjectedPoint(drawList, projection, laneIndex + 0.15, baseScale);
  addProjectedPoint(drawList, projection, laneIndex + 0.5, getScaleAtDepth(projection, tipZ));
  addProjectedPoint(drawList, projection, laneIndex + 0.85, baseScale);
}

/** Fills each lane from the pit toward the rim, in proportion to its entry in `laneHeats`. */
export function drawLaneHeat(drawList: DrawList, { projection, palette }: ViewState, { laneHeats }: State): void {
  for (let laneIndex = 0; laneIndex < laneHeats.length; laneIndex++) {
    const heatFraction = inverseLerp(laneHeats[laneIndex], MIN_VISIBLE_HEAT, 1);
    if (heatFraction === 0) continue;
    setStyle(drawList, palette.flare, 0.12 + 0.24 * heatFraction, 1, 0);
    fillLaneRange(drawList, projection, laneIndex, DEPTH_Z * (1 - heatFraction), DEPTH_Z);
  }
}

/** During the warning, chevrons light up from the pit and reach the rim as the lane ignites. */
export function drawFlares(drawList: DrawList, view: ViewState, state: State, frame: FrameTiming): void {
  const { projection, palette, effectIntensity } = view;
  const brightColor = mixColors(palette.flare, WHITE, 0.55);
  for (const { laneIndex, delayTicks, burnTicks } of state.flares) {
    if (delayTicks > FLARE_WARNING_TICKS) continue;
    if (delayTicks > 0) {
      const frontZ = (DEPTH_Z * delayTicks) / FLARE_WARNING_TICKS;
      setStyle(drawList, mixColors(BACKGROUND_COLOR, palette.flare, 0.42), 0.85, 1, 0);
      fillLaneRange(drawList, projection, laneIndex, 0, DEPTH_Z);
      for (let chevronIndex = 0; chevronIndex < CHEVRON_COUNT; chevronIndex++) {
        const tipZ = 3 + (0.85 * DEPTH_Z * chevronIndex) / CHEVRON_COUNT;
        if (tipZ + CHEVRON_LENGTH_Z >= frontZ)
          setStyle(drawList, brightColor, lerp(0.6, 1, effectIntensity), 1.6, 0.3 * effectIntensity);
        else setStyle(drawList, palette.flare, 0.8, 1, 0);
        drawChevron(drawList, projection, laneIndex, tipZ);
      }
      setStyle(drawList, palette.flare, 1, 2.5, effectIntensity);
      drawRimEdge(drawList, projection, laneIndex);
      continue;
    }
    const alpha = Math.min(1, 0.4 + burnTicks / FADE_TICKS);
    setStyle(drawList, palette.flare, alpha * lerp(0.55, 0.75, effectIntensity), 1, 0);
    fillLaneRange(drawList, projection, laneIndex, 0, DEPTH_Z);
    drawFlame(drawList, projection, laneIndex, view.context.reducedMotion ? 0 : frame.seconds);
    setStyle(drawList, brightColor, alpha, 1.8, effectIntensity);
    drawLaneSides(drawList, projection, laneIndex);
  }
}

/** Draws a flame polygon with `FLAME_PEAK_COUNT` peaks outside the rim, in the current style. */
function drawFlame(drawList: DrawList, projection: Projection, laneIndex: number, timeSeconds: number): void {
  const pointCount = 2 * FLAME_PEAK_COUNT + 1;
  addCommand(drawList, 'fill');
  for (let i = 0; i < pointCount; i++) {
    const isEndPoint = i === 0 || i === pointCount - 1;
    const heightFraction = i % 2 ? 0.8 + 0.2 * Math.sin(11 * timeSeconds + 2 * i + laneIndex) : isEndPoint ? 0 : 0.3;
    const laneCoordinate = laneIndex + (LANE_END_OFFSET * i) / (pointCount - 1);
    addProjectedPoint(drawList, projection, laneCoordinate, 1 + FLAME_SCALE * heightFraction);
  }
}
