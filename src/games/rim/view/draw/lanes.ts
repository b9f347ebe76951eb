// Primitives that follow the well's geometry. Those without a `color` parameter use the current style.

import { lerp } from '../../../../core/math/geometry.ts';
import { addCommand, type DrawList } from '../../../../engine/graphics/draw-list.ts';
import { type ShapeKind, setStyle } from '../../../../engine/graphics/shapes.ts';
import { DEPTH_Z } from '../../rules/well-geometry.ts';
import { BACKGROUND_COLOR } from '../palette.ts';
import {
  addProjectedPoint,
  getScaleAtDepth,
  getScaleAtDistance,
  LANE_END_OFFSET,
  PIT_DISTANCE,
  type Projection,
  RIM_DISTANCE,
} from '../projection.ts';

/** The camera distances that divide a wall into bands, each darker than the previous one. */
const BAND_DISTANCES = [RIM_DISTANCE, 1.22, 1.55, 2.05, 2.9, 4.3, PIT_DISTANCE];
const BENT_LINE_SEGMENT_COUNT = 10;

/** Draws the cross-section at `scale`, as one command per lobe. */
export function drawCrossSection(
  drawList: DrawList,
  projection: Projection,
  scale: number,
  kind: ShapeKind = projection.well.open ? 'path' : 'loop',
): void {
  const { corners, lobe } = projection.well;
  for (let cornerIndex = 0; cornerIndex < corners.length; cornerIndex++) {
    if (cornerIndex === 0 || (lobe && 2 * cornerIndex === corners.length)) addCommand(drawList, kind);
    addProjectedPoint(drawList, projection, cornerIndex, scale);
  }
}

/** Draws a line at `laneCoordinate` from the cross-section at `startScale` (by default the rim) to the pit. */
export function drawLineToPit(
  drawList: DrawList,
  projection: Projection,
  laneCoordinate: number,
  startScale = getScaleAtDistance(projection, RIM_DISTANCE),
): void {
  const segmentCount = projection.deformation ? BENT_LINE_SEGMENT_COUNT : 1;
  const pitScale = getScaleAtDistance(projection, PIT_DISTANCE);
  addCommand(drawList, 'path');
  for (let i = 0; i <= segmentCount; i++)
    addProjectedPoint(drawList, projection, laneCoordinate, lerp(startScale, pitScale, i / segmentCount));
}

export function drawLaneSides(drawList: DrawList, projection: Projection, laneIndex: number): void {
  drawLineToPit(drawList, projection, laneIndex);
  drawLineToPit(drawList, projection, laneIndex + LANE_END_OFFSET);
}

/** Draws the segment of the rim that belongs to lane `laneIndex`. */
export function drawRimEdge(drawList: DrawList, projection: Projection, laneIndex: number): void {
  const scale = getScaleAtDistance(projection, RIM_DISTANCE);
  addCommand(drawList, 'path');
  addProjectedPoint(drawList, projection, laneIndex, scale);
  addProjectedPoint(drawList, projection, laneIndex + LANE_END_OFFSET, scale);
}

/** Fills lane `laneIndex` from `nearZ` to `farZ`. */
export function fillLaneRange(
  drawList: DrawList,
  projection: Projection,
  laneIndex: number,
  nearZ: number,
  farZ: number,
): void {
  const segmentCount = projection.deformation ? BENT_LINE_SEGMENT_COUNT : 1;
  addCommand(drawList, 'fill');
  for (let i = -segmentCount; i <= segmentCount + 1; i++) {
    // The polygon follows one lane edge, then the other in reverse order.
    const depthFraction = (i > 0 ? i - 1 : -i) / segmentCount;
    const scale = getScaleAtDepth(projection, lerp(nearZ, farZ, depthFraction));
    addProjectedPoint(drawList, projection, i > 0 ? laneIndex + LANE_END_OFFSET : laneIndex, scale);
  }
}

/** Fills the wall of lane `laneIndex` from `BAND_DISTANCES[bandIndex]` to the next distance. */
function fillBand(drawList: DrawList, projection: Projection, laneIndex: number, bandIndex: number): void {
  const nearScale = getScaleAtDistance(projection, BAND_DISTANCES[bandIndex]);
  const farScale = getScaleAtDistance(projection, BAND_DISTANCES[bandIndex + 1]);
  addCommand(drawList, 'fill');
  addProjectedPoint(drawList, projection, laneIndex, nearScale);
  addProjectedPoint(drawList, projection, laneIndex + LANE_END_OFFSET, nearScale);
  addProjectedPoint(drawList, projection, laneIndex + LANE_END_OFFSET, farScale);
  addProjectedPoint(drawList, projection, laneIndex, farScale);
}

/** Fills the wall of lane `laneIndex` with `color`, fading from `alpha` at the rim toward the pit. */
export function fillLane(
  drawList: DrawList,
  projection: Projection,
  laneIndex: number,
  color: number,
  alpha: number,
): void {
  for (let bandIndex = 0; bandIndex < BAND_DISTANCES.length - 1; bandIndex++) {
    const falloff = Math.min(1, getScaleAtDistance(projection, BAND_DISTANCES[bandIndex])) ** 1.3;
    setStyle(drawList, color, alpha * falloff, 1, 0);
    fillBand(drawList, projection, laneIndex, bandIndex);
  }
}

/**
 * Darkens the wall of lane `laneIndex` before the fill, because `color` blended with the wall's color would be gray.
 */
export function highlightLane(
  drawList: DrawList,
  projection: Projection,
  laneIndex: number,
  color: number,
  alpha: number,
): void {
  setStyle(drawList, BACKGROUND_COLOR, 3 * alpha, 1, 0);
  fillLaneRange(drawList, projection, laneIndex, 0, DEPTH_Z);
  fillLane(drawList, projection, laneIndex, color, alpha);
}
