// Edit functions for a map's ground. Each function returns a new map.
import { clamp, getDistance, lerp, type Point } from '../../../../../core/math/geometry.ts';
import { MAX_MAP_EDIT_COUNT, MAX_MAP_PROFILE_LENGTH, type TerrainEdit } from '../../../rules/maps/map-schema.ts';
import { sampleHeightProfile } from '../../../rules/terrain/generation.ts';
import { isSolid } from '../../../rules/terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, MAX_TANKS, TANK_WIDTH } from '../../../rules/tuning.ts';
import type { MapContent } from '../../map-content.ts';
import {
  generateHeightProfile,
  normalizeHeight,
  PROFILE_SPACING_PX,
  toProfileHeight,
} from '../map-picture/generated-map.ts';
import { getMapGround } from '../map-picture/map-ground.ts';

const CIRCLE_SAMPLE_COUNT = 24;
/** A higher exponent reduces the effect of a receding brush on previously set heights. */
const TRAILING_FALLOFF_EXPONENT = 6;

/** Returns the profile at the full resolution, which an imported map may lack. */
function getFullProfile({ heightProfile }: MapContent): number[] {
  if (heightProfile.length === MAX_MAP_PROFILE_LENGTH) return heightProfile;
  return Array.from({ length: MAX_MAP_PROFILE_LENGTH }, (_, i) =>
    toProfileHeight(sampleHeightProfile(heightProfile, i / (MAX_MAP_PROFILE_LENGTH - 1))),
  );
}

/** Returns 1 at `brushX`, falling smoothly to 0 at `radiusPx`. */
function getBrushWeight(profileIndex: number, brushX: number, radiusPx: number): number {
  const normalizedDistance = Math.min(1, Math.abs(profileIndex * PROFILE_SPACING_PX - brushX) / radiusPx);
  return (1 + Math.cos(Math.PI * normalizedDistance)) / 2;
}

/**
 * Returns a brush for one stroke, which pulls the surface to `height` around `x`. Each height keeps the largest weight
 * of the stroke, so that a vertical drag moves one smooth hill and a horizontal drag draws the surface.
 */
export function createSurfaceBrush(initialMap: MapContent, radiusPx: number): (x: number, height: number) => number[] {
  const initialProfile = getFullProfile(initialMap);
  const maxWeights = initialProfile.map(() => 0);
  const targetHeights = [...initialProfile];
  return (x, height) =>
    initialProfile.map((initialHeight, i) => {
      const weight = getBrushWeight(i, x, radiusPx);
      maxWeights[i] = Math.max(maxWeights[i], weight);
      if (maxWeights[i] === 0) return initialHeight;
      targetHeights[i] = lerp(targetHeights[i], height, (weight / maxWeights[i]) ** TRAILING_FALLOFF_EXPONENT);
      return normalizeHeight(lerp(initialHeight, targetHeights[i], maxWeights[i]));
    });
}

export function smoothSurface(map: MapContent, x: number, radiusPx: number): MapContent {
  const heightProfile = getFullProfile(map).map((height, i, heights) => {
    const neighborMean = ((heights[i - 1] ?? height) + (heights[i + 1] ?? height)) / 2;
    return normalizeHeight(lerp(height, neighborMean, getBrushWeight(i, x, radiusPx) / 2));
  });
  return { ...map, heightProfile };
}

/** Appends a circle, unless `map.edits` is full or the circle has no effect. A positive radius removes ground. */
export function appendCircle(map: MapContent, center: Point, signedRadiusPx: number): MapContent {
  const x = clamp(Math.round(center.x), 0, FIELD_WIDTH);
  const y = clamp(Math.round(center.y), 0, FIELD_HEIGHT);
  const ground = getMapGround(map);
  const isSampleChanged = (sampleIndex: number): boolean => {
    const angle = (2 * Math.PI * sampleIndex) / CIRCLE_SAMPLE_COUNT;
    const distancePx = (Math.abs(signedRadiusPx) - 2) * (sampleIndex < CIRCLE_SAMPLE_COUNT ? 1 : 0.4);
    const sampleX = clamp(x + distancePx * Math.cos(angle), 1, FIELD_WIDTH - 1);
    return (
      isSolid(ground, sampleX, Math.min(FIELD_HEIGHT - 1, y + distancePx * Math.sin(angle))) === signedRadiusPx > 0
    );
  };
  const isEffective = Array(2 * CIRCLE_SAMPLE_COUNT)
    .keys()
    .some(isSampleChanged);
  if (!isEffective || map.edits.length >= MAX_MAP_EDIT_COUNT) return map;
  return { ...map, edits: [...map.edits, [x, y, signedRadiusPx]] };
}

/** Removes the circles that contain `point`, or whose center is within `radiusPx` of `point`. */
export function eraseCircles(map: MapContent, point: Point, radiusPx: number): MapContent {
  const edits = map.edits.filter(
    ([x, y, signedRadiusPx]) => getDistance({ x, y }, point) > Math.max(radiusPx, Math.abs(signedRadiusPx)),
  );
  return edits.length === map.edits.length ? map : { ...map, edits };
}

/** Replaces the ground with one generated from `seed`. Tanks and targets move to the new surface. */
export function regenerateGround(map: MapContent, seed: number): MapContent {
  const [tanks, targets] = [map.tanks, map.targets].map((placements) => placements.map(({ y, ...fields }) => fields));
  return { ...map, seed, heightProfile: generateHeightProfile(map.terrain, seed), edits: [], tanks, targets };
}

/** Copies the left half of the ground onto the right half and, in a War map, its tanks too. */
export function mirrorMap(map: MapContent): MapContent {
  const heightProfile = getFullProfile(map).map((_, i, heights) => heights[Math.min(i, heights.length - 1 - i)]);
  const edits = map.edits
    .filter(([x]) => x <= FIELD_WIDTH / 2)
    .slice(0, MAX_MAP_EDIT_COUNT / 2)
    .flatMap(([x, y, signedRadiusPx]): TerrainEdit[] => [
      [x, y, signedRadiusPx],
      [FIELD_WIDTH - x, y, signedRadiusPx],
    ]);
  const mirroredTanks = map.tanks
    .filter(({ x }) => x <= (FIELD_WIDTH - TANK_WIDTH) / 2)
    .slice(0, MAX_TANKS / 2)
    .flatMap((tank) => [tank, { ...tank, x: FIELD_WIDTH - tank.x }]);
  return {
    ...map,
    heightProfile,
    edits,
    tanks: map.mode === 'war' && mirroredTanks.length > 0 ? mirroredTanks : map.tanks,
  };
}
