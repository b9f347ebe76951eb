// The perspective projection. A cross-section of the well is its rim, scaled about the vanishing point.
// Distances from the camera are relative to the rim's default distance, so scale = 1 / distance.

import { lerp, type Point, wrap } from '../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import { addPoint, type DrawList } from '../../../engine/graphics/draw-list.ts';
import { rotatePoint } from '../../../engine/graphics/transform.ts';
import type { Enemy, LaneEntity, LaneObject } from '../rules/state.ts';
import {
  DEPTH_Z,
  getPositionDelta,
  getVanishingPoint,
  offsetPosition,
  PIT_SCALE,
  POSITIONS_PER_LANE,
  type Well,
} from '../rules/well-geometry.ts';

export const RIM_DISTANCE = 1;
export const PIT_DISTANCE = 1 / PIT_SCALE;
export const NEAR_PLANE_DISTANCE = 0.12;
/**
 * The lane coordinate of a lane's end edge, relative to its start. Below 1, as the next lane may be in another lobe.
 */
export const LANE_END_OFFSET = 1 - 1e-9;

/** The displacement of one cross-section, with a rotation and a scale about the vanishing point. */
export interface SectionTransform extends Point {
  angle: number;
  scaleFactor: number;
}

const IDENTITY_SECTION_TRANSFORM: SectionTransform = { x: 0, y: 0, angle: 0, scaleFactor: 1 };

export interface ProjectionParameters {
  vanishingPoint: Point;
  /** The distance that the camera has moved down the well. Negative while the camera approaches the well. */
  cameraOffset: number;
  /** The rotation about the vanishing point, in radians. */
  rollRadians: number;
  /** Samples at evenly spaced scales from the rim to the pit, or null for a straight well. */
  deformation: SectionTransform[] | null;
  /** Blends the mapping of z to the screen from linear (0) to quadratic (1), which is slow near the pit and fast near the rim. */
  depthEasing: number;
}

/** A lane's vanishing point (`origin`), and the lane's two rim corners relative to `origin`. */
export interface LaneFrame {
  origin: Point;
  startCorner: Point;
  endCorner: Point;
}

export interface Projection extends ProjectionParameters {
  well: Well;
  laneFrames: LaneFrame[];
}

export function createProjection(well: Well, overrides: Partial<ProjectionParameters> = {}): Projection {
  const defaultParameters = {
    vanishingPoint: getVanishingPoint(well),
    cameraOffset: 0,
    rollRadians: 0,
    deformation: null,
    depthEasing: 1,
  };
  const parameters = { ...defaultParameters, ...overrides };
  return {
    ...parameters,
    well,
    laneFrames: well.corners.map((_, laneIndex) => createLaneFrame(well, laneIndex, parameters)),
  };
}

function createLaneFrame(well: Well, laneIndex: number, parameters: ProjectionParameters): LaneFrame {
  const { vanishingPoint, cameraOffset, rollRadians } = parameters;
  const lobeOffset = getLobeOffset(well, laneIndex);
  const rotatedLobeOffset = rotatePoint(lobeOffset.x, lobeOffset.y, rollRadians);
  // The distance between two lobes shrinks with the rest of the well as the camera recedes.
  const lobeScale = 1 / Math.max(1, RIM_DISTANCE - cameraOffset);
  const toRelativePoint = ({ x, y }: Point): Point =>
    rotatePoint(x - vanishingPoint.x - lobeOffset.x, y - vanishingPoint.y - lobeOffset.y, rollRadians);
  return {
    origin: {
      x: vanishingPoint.x + rotatedLobeOffset.x * lobeScale,
      y: vanishingPoint.y + rotatedLobeOffset.y * lobeScale,
    },
    startCorner: toRelativePoint(getCorner(well, laneIndex)),
    endCorner: toRelativePoint(getCorner(well, laneIndex + 1)),
  };
}

/** The index of the first lane of each lobe. A well without lobes counts as one. */
export function getLobeStartIndices({ lobe, corners }: Well): number[] {
  return lobe ? [0, corners.length / 2] : [0];
}

/** Returns 1 if lane `laneIndex` runs clockwise around its pit, and -1 if the lane is in the second lobe. */
export function getLaneWinding({ lobe, corners }: Well, laneIndex: number): number {
  return lobe && wrap(laneIndex, corners.length) >= corners.length / 2 ? -1 : 1;
}

/** The offset of the pit of lane `laneIndex` from `well.pit`. The offset is zero for a well without lobes. */
function getLobeOffset(well: Well, laneIndex: number): Point {
  const windingSign = getLaneWinding(well, laneIndex);
  return well.lobe ? { x: windingSign * well.lobe.x, y: windingSign * well.lobe.y } : { x: 0, y: 0 };
}

export function getCorner(well: Well, cornerIndex: number): Point {
  return well.corners[wrap(cornerIndex, well.corners.length)];
}

/** The fraction of the way from the rim to the pit at which `z` is drawn, with a `depthEasing` of 1. */
export function getDepthFraction(z: number): number {
  return 1 - (1 - Math.min(z, DEPTH_Z) / DEPTH_Z) ** 2;
}

export function getDistanceAtDepth({ depthEasing }: Projection, z: number): number {
  return 1 / lerp(1, PIT_SCALE, lerp(Math.min(1, z / DEPTH_Z), getDepthFraction(z), depthEasing));
}

export function getScaleAtDistance({ cameraOffset }: Projection, distance: number): number {
  return 1 / Math.max(NEAR_PLANE_DISTANCE, distance - cameraOffset);
}

export function getScaleAtDepth(projection: Projection, z: number): number {
  return getScaleAtDistance(projection, getDistanceAtDepth(projection, z));
}

export function getSectionTransform({ deformation }: Projection, scale: number): SectionTransform {
  if (!deformation || scale >= 1) return IDENTITY_SECTION_TRANSFORM;
  const samplePosition = Math.min(1, (1 - scale) / (1 - PIT_SCALE)) * (deformation.length - 1);
  const sampleIndex = Math.min(Math.floor(samplePosition), deformation.length - 2);
  const interpolationFraction = samplePosition - sampleIndex;
  const nearSample = deformation[sampleIndex];
  const farSample = deformation[sampleIndex + 1];
  return {
    x: lerp(nearSample.x, farSample.x, interpolationFraction),
    y: lerp(nearSample.y, farSample.y, interpolationFraction),
    angle: lerp(nearSample.angle, farSample.angle, interpolationFraction),
    scaleFactor: lerp(nearSample.scaleFactor, farSample.scaleFactor, interpolationFraction),
  };
}

/** Converts a position to a lane coordinate, in which lane n spans n to n + 1. */
export function toLaneCoordinate(position: number): number {
  return (position + 0.5) / POSITIONS_PER_LANE;
}

/** Returns the world point at `laneCoordinate` on the cross-section at `scale`. */
export function projectPoint(projection: Projection, laneCoordinate: number, scale: number): Point {
  const { laneFrames } = projection;
  const laneIndex = Math.floor(laneCoordinate);
  const laneFraction = laneCoordinate - laneIndex;
  const { origin, startCorner, endCorner } = laneFrames[(laneIndex + laneFrames.length) % laneFrames.length];
  const sectionTransform = getSectionTransform(projection, scale);
  const x = lerp(startCorner.x, endCorner.x, laneFraction) * scale * sectionTransform.scaleFactor;
  const y = lerp(startCorner.y, endCorner.y, laneFraction) * scale * sectionTransform.scaleFactor;
  if (sectionTransform.angle === 0)
    return { x: origin.x + sectionTransform.x + x, y: origin.y + sectionTransform.y + y };
  const rotatedPoint = rotatePoint(x, y, sectionTransform.angle);
  return { x: origin.x + sectionTransform.x + rotatedPoint.x, y: origin.y + sectionTransform.y + rotatedPoint.y };
}

/** Returns the world point at `laneCoordinate` and depth `z`. */
export function projectAtDepth(projection: Projection, laneCoordinate: number, z: number): Point {
  return projectPoint(projection, laneCoordinate, getScaleAtDepth(projection, z));
}

/** Appends a projected point to the current draw command. */
export function addProjectedPoint(
  drawList: DrawList,
  projection: Projection,
  laneCoordinate: number,
  scale: number,
): void {
  const { x, y } = projectPoint(projection, laneCoordinate, scale);
  addPoint(drawList, x, y);
}

export function interpolatePosition(
  well: Well,
  { previousPosition, position }: LaneEntity,
  frame: FrameTiming,
): number {
  return offsetPosition(
    well,
    previousPosition,
    getPositionDelta(well, previousPosition, position) * frame.interpolationAlpha,
  );
}

export function interpolateZ({ previousZ, z }: LaneObject | Enemy, frame: FrameTiming): number {
  return lerp(previousZ, z, frame.interpolationAlpha);
}
