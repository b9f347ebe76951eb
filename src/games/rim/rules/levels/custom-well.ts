// Player-made wells. Their keys are a stored format: they appear in links, files and the library.
import * as v from 'valibot';
import { getDistance } from '../../../../core/math/geometry.ts';
import { ARCADE_ENEMY_KINDS, type ArcadeEnemyKind } from '../enemy-kinds.ts';
import { getLaneCount, getVanishingPoint, MAX_LANE_COUNT, type Well } from '../well-geometry.ts';

export const MIN_LANE_COUNT = 5;
export const MAX_NAME_LENGTH = 20;
/** The maximum absolute value of any x or y coordinate. */
export const MAX_COORDINATE_UNITS = 230;
const MIN_LANE_WIDTH_UNITS = 26;
const MAX_LANE_WIDTH_UNITS = 200;
/** A lane whose rim edge, extended, passes closer than this to the vanishing point appears edge-on. */
const MIN_FACING_UNITS = 20;

export interface CustomWell extends Well {
  enemies: ArcadeEnemyKind[];
}

export interface WellError {
  message: string;
  laneIndex?: number;
}

/** Returns the first reason why `well` is unplayable, or undefined if `well` is playable. */
export function validateWell(well: CustomWell): WellError | undefined {
  const { corners, open } = well;
  const laneCount = getLaneCount(well);
  if (laneCount < MIN_LANE_COUNT || laneCount > MAX_LANE_COUNT) {
    return {
      message: `A well needs ${MIN_LANE_COUNT} to ${MAX_LANE_COUNT} lanes, and this has ${Math.max(0, laneCount)}`,
    };
  }
  if (well.enemies.length === 0) return { message: 'A well needs at least one kind of enemy' };
  const vanishingPoint = getVanishingPoint(well);
  /** Positive if corner `toIndex` is clockwise of corner `fromIndex` around the vanishing point. */
  const computeCrossProduct = (fromIndex: number, toIndex: number): number =>
    (corners[fromIndex].x - vanishingPoint.x) * (corners[toIndex].y - vanishingPoint.y) -
    (corners[fromIndex].y - vanishingPoint.y) * (corners[toIndex].x - vanishingPoint.x);
  for (let laneIndex = 0; laneIndex < laneCount; laneIndex++) {
    const nextCornerIndex = (laneIndex + 1) % corners.length;
    const laneWidth = getDistance(corners[laneIndex], corners[nextCornerIndex]);
    const createLaneError = (description: string): WellError => ({
      message: `Lane ${laneIndex + 1} ${description}`,
      laneIndex,
    });
    if (laneWidth < MIN_LANE_WIDTH_UNITS) return createLaneError('is too narrow for the claw');
    if (laneWidth > MAX_LANE_WIDTH_UNITS) return createLaneError('is too wide for the claw');
    if (computeCrossProduct(laneIndex, nextCornerIndex) < 0) return createLaneError('faces away from the pit');
    if (computeCrossProduct(laneIndex, nextCornerIndex) / laneWidth < MIN_FACING_UNITS)
      return createLaneError('is edge-on to the pit, so it would hide its enemies');
    // The lane crosses the ray through corner 0, which only the last lane of a closed well may reach.
    if (
      laneIndex > 0 &&
      (open || nextCornerIndex > 0) &&
      computeCrossProduct(0, laneIndex) < 0 &&
      computeCrossProduct(0, nextCornerIndex) >= 0
    ) {
      return createLaneError('winds past the first lane and hides it');
    }
  }
  return undefined;
}

const COORDINATE_SCHEMA = v.pipe(v.number(), v.minValue(-MAX_COORDINATE_UNITS), v.maxValue(MAX_COORDINATE_UNITS));
const POINT_SCHEMA = v.object({ x: COORDINATE_SCHEMA, y: COORDINATE_SCHEMA });

/** Checks structure only, so that the editor can store an unplayable well. */
export const WELL_DRAFT_SCHEMA = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  open: v.boolean(),
  corners: v.pipe(v.array(POINT_SCHEMA), v.minLength(1), v.maxLength(MAX_LANE_COUNT + 1)),
  pit: POINT_SCHEMA,
  enemies: v.pipe(v.array(v.picklist(ARCADE_ENEMY_KINDS)), v.maxLength(ARCADE_ENEMY_KINDS.length)),
});

export const CUSTOM_WELL_SCHEMA = v.pipe(
  WELL_DRAFT_SCHEMA,
  v.check(
    (well) => !validateWell(well),
    ({ input }) => validateWell(input)?.message ?? '',
  ),
);
