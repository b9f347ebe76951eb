import { inverseLerp, lerp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { mixColors, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList, Geometry } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { setStyle } from '../../../../engine/graphics/shapes.ts';
import { getLaneCount } from '../../rules/well-geometry.ts';
import { BACKGROUND_COLOR, type Palette } from '../palette.ts';
import {
  addProjectedPoint,
  getCorner,
  getLaneWinding,
  getScaleAtDistance,
  NEAR_PLANE_DISTANCE,
  PIT_DISTANCE,
  type Projection,
  RIM_DISTANCE,
} from '../projection.ts';
import type { ViewState } from '../view-state.ts';
import { drawCrossSection, drawLineToPit, fillLane } from './lanes.ts';

/** Ribs are cross-sections that scroll from the pit to the rim, and continue outside the rim. */
const RIB_COUNT = 7;
const OUTER_RIB_COUNT = 4;
const RIBS_PER_SECOND = 0.55;

/** The direction of the rim edge whose wall faces the light, which is at the upper left. */
const LIT_EDGE_RADIANS = 2.6;

const BACKGROUND_SEGMENT_COUNT = 6;
const OUTER_RIM_SCALE = 1.025;

/** Returns the function that draws the well. While the camera is at rest, the walls and lanes are one retained geometry. */
export function createWellDrawer(view: ViewState): (drawList: DrawList, frame: FrameTiming) => void {
  let retainedWell: { projection: Projection; palette: Palette; geometry: Geometry } | undefined;
  return (drawList, frame) => {
    const { context, projection, transition, palette, flashIntensity } = view;
    // A flash or a transition reveals even an invisible well.
    const alpha = transition.alpha * Math.max(palette.wellOpacity, flashIntensity, transition.warpFraction);
    const ribPhase = context.reducedMotion ? 0 : (frame.seconds * RIBS_PER_SECOND) % 1;
    // As the camera enters the well, the walls fade out and the ribs brighten.
    const diveFraction = inverseLerp(projection.cameraOffset, 0, 1.5);
    drawOuterRibs(drawList, view, alpha * (1 + flashIntensity), ribPhase);
    if (projection.cameraOffset === 0) {
      if (retainedWell?.projection !== projection || retainedWell.palette !== palette) {
        const geometry = createGeometry((recordingList) => {
          drawWalls(recordingList, view, 1);
          drawLaneEdges(recordingList, view, 1);
        });
        retainedWell = { projection, palette, geometry };
      }
      setStyle(drawList, WHITE, alpha);
      drawGeometry(drawList, retainedWell.geometry);
    } else {
      if (alpha * (1 - diveFraction) > 0) drawWalls(drawList, view, alpha * (1 - diveFraction));
      drawLaneEdges(drawList, view, alpha);
    }
    drawRibs(drawList, view, alpha, ribPhase, diveFraction);
    drawRim(drawList, view, alpha);
  };
}

export function drawOuterRibs(
  drawList: DrawList,
  { projection, palette }: ViewState,
  alpha: number,
  ribPhase: number,
): void {
  const rimScale = getScaleAtDistance(projection, RIM_DISTANCE);
  for (let ribIndex = 0; ribIndex < OUTER_RIB_COUNT; ribIndex++) {
    const ribOffset = ribIndex + ribPhase;
    const fadeFactor = inverseLerp(ribOffset, 0, 0.5) * (1 - ribOffset / OUTER_RIB_COUNT) ** 1.5;
    setStyle(drawList, palette.well, alpha * 0.5 * fadeFactor, 1, 0.6);
    drawCrossSection(drawList, projection, rimScale * PIT_DISTANCE ** (ribOffset / RIB_COUNT));
  }
}

/** Darkens the background behind the well. */
export function drawWellBackground(drawList: DrawList, projection: Projection, alpha: number): void {
  setStyle(drawList, BACKGROUND_COLOR, alpha, 1, 0);
  const { well } = projection;
  const rimScale = getScaleAtDistance(projection, RIM_DISTANCE);
  drawCrossSection(drawList, projection, rimScale, 'fill');
  if (!well.open) return;
  // The polygon closes along the last lane edge, the vanishing point and the first lane edge.
  for (let i = 1 - BACKGROUND_SEGMENT_COUNT; i < BACKGROUND_SEGMENT_COUNT; i++)
    addProjectedPoint(
      drawList,
      projection,
      i < 0 ? getLaneCount(well) : 0,
      (rimScale * Math.abs(i)) / BACKGROUND_SEGMENT_COUNT,
    );
}

function drawWalls(drawList: DrawList, { projection, palette }: ViewState, alpha: number): void {
  const { well } = projection;
  // Dims the stars behind the well, which could be mistaken for shots.
  drawWellBackground(drawList, projection, 0.6 * alpha);
  for (let laneIndex = 0; laneIndex < getLaneCount(well); laneIndex++) {
    const startCorner = getCorner(well, laneIndex);
    const endCorner = getCorner(well, laneIndex + 1);
    const edgeAngle = Math.atan2(endCorner.y - startCorner.y, endCorner.x - startCorner.x);
    const lightingFactor = 0.5 + 0.5 * getLaneWinding(well, laneIndex) * Math.cos(edgeAngle - LIT_EDGE_RADIANS);
    // Odd lanes are darker, so that adjacent lanes are distinguishable.
    const brightness = lerp(0.26, 0.56, lightingFactor) * (laneIndex % 2 ? 0.68 : 1);
    fillLane(drawList, projection, laneIndex, palette.wall, Math.min(1, alpha) * brightness);
  }
}

function drawRibs(
  drawList: DrawList,
  { projection, palette }: ViewState,
  alpha: number,
  ribPhase: number,
  diveFraction: number,
): void {
  const color = mixColors(palette.well, palette.rim, diveFraction);
  for (let ribIndex = 0; ribIndex < RIB_COUNT; ribIndex++) {
    const depthFraction = (ribIndex + 1 - ribPhase) / RIB_COUNT;
    const distance = PIT_DISTANCE ** depthFraction;
    if (distance - projection.cameraOffset < NEAR_PLANE_DISTANCE) continue;
    const brightness = lerp(0.5 * (1 - 0.5 * depthFraction), 1, diveFraction) * inverseLerp(depthFraction, 0, 0.15);
    setStyle(drawList, color, alpha * brightness, 1, 0.3 + diveFraction);
    drawCrossSection(drawList, projection, getScaleAtDistance(projection, distance));
  }
}

/** Draws the lane edges, the pit and the rim's outer line. */
export function drawLaneEdges(drawList: DrawList, { projection, palette }: ViewState, alpha: number): void {
  const { well } = projection;
  const rimScale = getScaleAtDistance(projection, RIM_DISTANCE);
  // Bright lines that move count as flashes.
  setStyle(drawList, palette.well, alpha * (projection.deformation ? 0.7 : 1), 1, projection.deformation ? 0.3 : 1);
  for (const cornerIndex of well.corners.keys()) drawLineToPit(drawList, projection, cornerIndex);
  drawCrossSection(drawList, projection, getScaleAtDistance(projection, PIT_DISTANCE));
  drawCrossSection(drawList, projection, rimScale * OUTER_RIM_SCALE);
}

export function drawRim(drawList: DrawList, { projection, palette, flashIntensity }: ViewState, alpha: number): void {
  const { well } = projection;
  const rimScale = getScaleAtDistance(projection, RIM_DISTANCE);
  setStyle(
    drawList,
    mixColors(palette.rim, WHITE, flashIntensity),
    alpha,
    rimScale > 0.6 && rimScale < 1.6 ? 1.8 : 1,
    1.2,
  );
  drawCrossSection(drawList, projection, rimScale);
  if (!well.open) return;
  drawLineToPit(drawList, projection, 0);
  drawLineToPit(drawList, projection, getLaneCount(well));
}
