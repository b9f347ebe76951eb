// Maps a pointer position or a stick direction to a lane.

import { clamp, getLength, getWrappedDelta, type Point, wrap } from '../../../core/math/geometry.ts';
import { TAU } from '../../../core/math/trigonometry.ts';
import { rotatePoint } from '../../../engine/graphics/transform.ts';
import { getLaneCount, getVanishingPoint, POSITIONS_PER_LANE, type Well } from '../rules/well-geometry.ts';
import { getSectionTransform, type Projection } from './projection.ts';

/** Widens the current lane's stick sector by this fraction of a lane, so that jitter does not change lanes. */
const STICK_HYSTERESIS_LANES = 0.12;

/** A deformed well is searched in this many bands, each of which is treated as straight. */
const DEFORMED_BAND_COUNT = 40;

interface PickResult {
  position: number;
  /** The distance from the point to the rim, or 0 inside the well. */
  rimDistance: number;
  scale: number;
}

function toPosition(laneIndex: number, laneFraction: number): number {
  return (
    laneIndex * POSITIONS_PER_LANE + clamp(Math.floor(laneFraction * POSITIONS_PER_LANE), 0, POSITIONS_PER_LANE - 1)
  );
}

/** Returns the position under `point` on the wall between the cross-sections at `nearScale` and `farScale`. */
function pickPositionInBand(
  projection: Projection,
  point: Point,
  nearScale: number,
  farScale: number,
): PickResult | undefined {
  const sectionTransform = getSectionTransform(projection, (nearScale + farScale) / 2);
  // Consecutive bands overlap, because their different transforms would leave gaps between them.
  const maxScale = Math.min(1, 2 * nearScale - farScale);
  let result: PickResult | undefined;
  for (let laneIndex = 0; laneIndex < getLaneCount(projection.well); laneIndex++) {
    const { origin, startCorner, endCorner } = projection.laneFrames[laneIndex];
    const { x, y } = rotatePoint(
      point.x - origin.x - sectionTransform.x,
      point.y - origin.y - sectionTransform.y,
      -sectionTransform.angle,
    );
    // The point is `startWeight * startCorner + endWeight * endCorner`.
    const signedArea = (startCorner.x * endCorner.y - startCorner.y * endCorner.x) * sectionTransform.scaleFactor;
    const startWeight = (x * endCorner.y - y * endCorner.x) / signedArea;
    const endWeight = (startCorner.x * y - startCorner.y * x) / signedArea;
    const scale = startWeight + endWeight;
    if (startWeight >= 0 && endWeight >= 0 && scale > (result?.scale ?? farScale) && scale <= maxScale)
      result = { position: toPosition(laneIndex, endWeight / scale), rimDistance: 0, scale };
  }
  return result;
}

function pickNearestRimPosition({ well, laneFrames }: Projection, point: Point): PickResult {
  const result = { position: 0, rimDistance: Number.POSITIVE_INFINITY, scale: 1 };
  for (let laneIndex = 0; laneIndex < getLaneCount(well); laneIndex++) {
    const { origin, startCorner, endCorner } = laneFrames[laneIndex];
    const [x, y] = [point.x - origin.x - startCorner.x, point.y - origin.y - startCorner.y];
    const [edgeX, edgeY] = [endCorner.x - startCorner.x, endCorner.y - startCorner.y];
    const edgeFraction = clamp((x * edgeX + y * edgeY) / (edgeX * edgeX + edgeY * edgeY), 0, 1);
    const rimDistance = getLength(x - edgeX * edgeFraction, y - edgeY * edgeFraction);
    if (rimDistance >= result.rimDistance) continue;
    result.rimDistance = rimDistance;
    result.position = toPosition(laneIndex, edgeFraction);
  }
  return result;
}

/**
 * Returns the position under `point` if `point` is inside the well, and otherwise the nearest position on the rim.
 * Where deformed lanes overlap, the one nearest the camera is picked.
 */
export function pickPosition(projection: Projection, point: Point): PickResult {
  const bandCount = projection.deformation ? DEFORMED_BAND_COUNT : 1;
  for (let bandIndex = 0; bandIndex < bandCount; bandIndex++) {
    const result = pickPositionInBand(projection, point, 1 - bandIndex / bandCount, 1 - (bandIndex + 1) / bandCount);
    if (result) return result;
  }
  return pickNearestRimPosition(projection, point);
}

/** Returns the lane index for `stickVector`, from equal sectors that span a circle (at least half, if `well.open`). */
export function pickLaneByStick(well: Well, stickVector: Point, currentLaneIndex: number): number {
  const laneCount = getLaneCount(well);
  const vanishingPoint = getVanishingPoint(well);
  const getCornerAngle = (cornerIndex: number): number =>
    Math.atan2(well.corners[cornerIndex].y - vanishingPoint.y, well.corners[cornerIndex].x - vanishingPoint.x);
  const stickAngle = Math.atan2(stickVector.y, stickVector.x);
  let laneCoordinate: number;
  if (well.lobe) {
    // Each half of the stick's circle maps to the lobe on that side, from top to bottom.
    const turnsFromTop = getWrappedDelta(Math.atan2(-well.lobe.x, well.lobe.y), stickAngle, TAU) / TAU;
    laneCoordinate = laneCount * (turnsFromTop >= 0 ? turnsFromTop : 0.5 - turnsFromTop);
  } else if (well.open) {
    const arcAngle = wrap(getCornerAngle(laneCount) - getCornerAngle(0), TAU);
    laneCoordinate =
      laneCount *
      (0.5 + getWrappedDelta(getCornerAngle(0) + arcAngle / 2, stickAngle, TAU) / Math.max(arcAngle, Math.PI));
  } else {
    let meanAngleOffset = 0;
    for (let cornerIndex = 0; cornerIndex < laneCount; cornerIndex++) {
      meanAngleOffset +=
        getWrappedDelta(getCornerAngle(0) + (TAU * cornerIndex) / laneCount, getCornerAngle(cornerIndex), TAU) /
        laneCount;
    }
    laneCoordinate = (laneCount * wrap(stickAngle - getCornerAngle(0) - meanAngleOffset, TAU)) / TAU;
  }
  const isWithinHysteresis =
    Math.abs(getWrappedDelta(currentLaneIndex + 0.5, laneCoordinate, well.open ? 4 * laneCount : laneCount)) <
    0.5 + STICK_HYSTERESIS_LANES;
  return isWithinHysteresis ? currentLaneIndex : clamp(Math.floor(laneCoordinate), 0, laneCount - 1);
}
