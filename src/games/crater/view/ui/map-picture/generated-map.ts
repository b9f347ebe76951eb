import * as v from 'valibot';
import { clamp } from '../../../../../core/math/geometry.ts';
import { type BattleMap, MAP_SCHEMA, MAX_MAP_HEIGHT, MAX_MAP_PROFILE_LENGTH } from '../../../rules/maps/map-schema.ts';
import {
  createSurfaceFunction,
  PROFILE_BASE_Y,
  PROFILE_STEP_PX,
  type TerrainId,
} from '../../../rules/terrain/generation.ts';
import { FIELD_WIDTH } from '../../../rules/tuning.ts';

export const PROFILE_SPACING_PX = FIELD_WIDTH / (MAX_MAP_PROFILE_LENGTH - 1);

/** Limits `height` to the schema's range, and to two decimals, which keeps files and links short. */
export function normalizeHeight(height: number): number {
  return Math.round(100 * clamp(height, 0, MAX_MAP_HEIGHT)) / 100;
}

/** Converts a world `y` to a value of `BattleMap.heightProfile`. */
export function toProfileHeight(y: number): number {
  return normalizeHeight((PROFILE_BASE_Y - y) / PROFILE_STEP_PX);
}

/** Returns the height profile of the surface that War generates for `terrain` and `seed`. */
export function generateHeightProfile(terrain: TerrainId, seed: number): number[] {
  const getSurfaceY = createSurfaceFunction({ terrain, seed, bumps: 100, slope: 0, heightProfile: [] });
  return Array.from({ length: MAX_MAP_PROFILE_LENGTH }, (_, i) => toProfileHeight(getSurfaceY(i * PROFILE_SPACING_PX)));
}

/** Returns a map without tanks or walls. */
export function generateMap(terrain: TerrainId, seed: number): BattleMap {
  const heightProfile = generateHeightProfile(terrain, seed);
  return v.parse(MAP_SCHEMA, { terrain, seed, heightProfile, tanks: [], walls: 'none' });
}
