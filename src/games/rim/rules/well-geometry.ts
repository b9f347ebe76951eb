import { clamp, getWrappedDelta, type Point, wrap } from '../../../core/math/geometry.ts';

/** A position is a coordinate along the rim that increases clockwise from corner 0. */
export const POSITIONS_PER_LANE = 7;
/** The offset of a lane's center from its first position. */
export const LANE_CENTER_OFFSET = 3;
/** The depth of the pit. The rim is at z = 0. */
export const DEPTH_Z = 120;
export const MAX_LANE_COUNT = 24;
/** The size of the pit relative to the rim. */
export const PIT_SCALE = 0.15;

export interface Well {
  name: string;
  /** Whether the rim has two ends. An open well has `corners.length - 1` lanes. */
  open: boolean;
  /** The rim's vertices, clockwise around the pit. Lane n lies between corners n and n + 1. */
  corners: Point[];
  /** The center of the well's far end. Every lane must be visible from `pit`. */
  pit: Point;
  /**
   * Set for a self-intersecting rim with two lobes. The first half of the lanes run clockwise around `pit + lobe`, and
   * the second half counter-clockwise around `pit - lobe`.
   */
  lobe?: Point;
}

export function getLaneCount(well: Well): number {
  return well.corners.length - (well.open ? 1 : 0);
}

export function getPositionCount(well: Well): number {
  return getLaneCount(well) * POSITIONS_PER_LANE;
}

export function getLaneIndex(position: number): number {
  return Math.floor(position / POSITIONS_PER_LANE);
}

export function getLaneCenter(laneIndex: number): number {
  return laneIndex * POSITIONS_PER_LANE + LANE_CENTER_OFFSET;
}

/** Adds `positionDelta` (positive is clockwise) to `position`. Wraps in a closed well and clamps in an open one. */
export function offsetPosition(well: Well, position: number, positionDelta: number): number {
  const positionCount = getPositionCount(well);
  return well.open
    ? clamp(position + positionDelta, 0, positionCount - 1)
    : wrap(position + positionDelta, positionCount);
}

/** The signed length of the shortest path from `fromPosition` to `toPosition`. */
export function getPositionDelta(well: Well, fromPosition: number, toPosition: number): number {
  return well.open ? toPosition - fromPosition : getWrappedDelta(fromPosition, toPosition, getPositionCount(well));
}

/** Whether an entity at `position` is resting in, entering or leaving lane `laneIndex`. */
export function isTouchingLane(well: Well, position: number, laneIndex: number): boolean {
  return Math.abs(getPositionDelta(well, position, getLaneCenter(laneIndex))) < POSITIONS_PER_LANE;
}

/** Adds `laneDelta` to `laneIndex`, wrapping or clamping like `offsetPosition`. */
export function offsetLaneIndex(well: Well, laneIndex: number, laneDelta: number): number {
  return getLaneIndex(offsetPosition(well, getLaneCenter(laneIndex), laneDelta * POSITIONS_PER_LANE));
}

/** The lanes within `radiusLaneCount` of `laneIndex`, including that lane, that exist in `well`. */
export function getLaneIndicesInRadius(well: Well, laneIndex: number, radiusLaneCount: number): number[] {
  const laneCount = getLaneCount(well);
  const laneIndices: number[] = [];
  for (let index = laneIndex - radiusLaneCount; index <= laneIndex + radiusLaneCount; index++)
    if (!well.open || (index >= 0 && index < laneCount)) laneIndices.push(wrap(index, laneCount));
  return laneIndices;
}

/** The point beyond the pit where the lane edges converge. */
export function getVanishingPoint({ pit }: Well): Point {
  return { x: pit.x / (1 - PIT_SCALE), y: pit.y / (1 - PIT_SCALE) };
}
