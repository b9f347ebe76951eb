import { createNoise2D } from 'simplex-noise';
import { clamp, lerp } from '../../../../core/math/geometry.ts';
import { createRandom, generateFloat, generateInRange, generateInteger } from '../../../../core/math/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../tuning.ts';

export const CLASSIC_TERRAIN_IDS = ['hills', 'peaks', 'canyon'] as const;
export const TERRAIN_IDS = [...CLASSIC_TERRAIN_IDS, 'islands', 'cavern', 'moon'] as const;
export type TerrainId = (typeof TERRAIN_IDS)[number];

const MIN_SURFACE_Y = 0.4 * FIELD_HEIGHT;
const MAX_SURFACE_Y = 0.9 * FIELD_HEIGHT;

/** Determines the ground before any edit. */
export interface TerrainParameters {
  terrain: TerrainId;
  seed: number;
  /** Noise amplitude, in percent. */
  bumps: number;
  /** Surface y at the right edge minus that at the left edge, in pixels. */
  slope: number;
  /**
   * If not empty, replaces the generated shape: heights in units of `PROFILE_STEP_PX`, evenly spaced across the field.
   */
  heightProfile: number[];
}

export const PROFILE_STEP_PX = 8;
export const PROFILE_BASE_Y = 464;

interface Terrain {
  /** Multiplies `GRAVITY_PX_PER_SECOND_SQ`. */
  gravityScale?: number;
  isAirless?: true;
  hasRoof?: true;
  waterY?: number;
  /** Amplitude ratio between consecutive noise octaves. */
  roughness: number;
  /**
   * Returns 0 (highest) to 1 (lowest). `noise` is about -1 to 1. `landmarkDistance` is measured from a random point
   * near the center, in half field widths.
   */
  computeNormalizedY(noise: number, landmarkDistance: number): number;
}

const MESA_STEP_COUNT = 6;

export const TERRAINS: Record<TerrainId, Terrain> = {
  hills: { roughness: 0.42, computeNormalizedY: (noise) => 0.55 + 0.42 * noise },
  peaks: {
    roughness: 0.55,
    computeNormalizedY: (noise, landmarkDistance) =>
      0.2 + 0.56 * Math.min(2 * landmarkDistance, 1, 2.6 - 1.5 * Math.min(landmarkDistance, 1.6)) + 0.25 * noise,
  },
  canyon: {
    roughness: 0.5,
    computeNormalizedY: (noise, landmarkDistance) =>
      quantizeToTerraces(0.44 + 0.26 * noise + 0.52 * smoothstep(1.35 - 2.6 * landmarkDistance)) + 0.03 * noise,
  },
  islands: {
    waterY: 404,
    roughness: 0.4,
    computeNormalizedY: (noise, landmarkDistance) =>
      0.6 + 0.17 * noise + 0.6 * smoothstep(1.15 - 5 * Math.abs((landmarkDistance % 1.1) - 0.4)),
  },
  cavern: { hasRoof: true, roughness: 0.52, computeNormalizedY: (noise) => 0.74 + 0.24 * noise },
  moon: {
    gravityScale: 0.5,
    isAirless: true,
    roughness: 0.46,
    // Parabolic craters separated by sharp rims.
    computeNormalizedY: (noise, landmarkDistance) =>
      0.42 + 0.22 * noise + 0.75 * ((landmarkDistance * 1.9 + 0.5) % 1) * (1 - ((landmarkDistance * 1.9 + 0.5) % 1)),
  },
};

function smoothstep(fraction: number): number {
  const clampedFraction = clamp(fraction, 0, 1);
  return clampedFraction * clampedFraction * (3 - 2 * clampedFraction);
}

function quantizeToTerraces(normalizedY: number): number {
  const stepIndex = Math.floor(normalizedY * MESA_STEP_COUNT);
  return (stepIndex + smoothstep((normalizedY * MESA_STEP_COUNT - stepIndex) * 2 - 0.5)) / MESA_STEP_COUNT;
}

/** Returns a function from any x, including outside the field, to the y of the unedited surface. */
export function createSurfaceFunction({
  terrain,
  seed,
  bumps,
  slope,
  heightProfile,
}: TerrainParameters): (x: number) => number {
  const { roughness, computeNormalizedY, waterY } = TERRAINS[terrain];
  const random = createRandom(seed);
  const sampleNoise = createNoise2D(() => generateFloat(random));
  const octaveCount = generateInteger(random, 5, 20);
  const noiseOffset = generateInRange(random, 0, 100);
  const landmarkNormalizedX = generateInRange(random, 0.44, 0.56);
  return (x) => {
    const normalizedX = x / FIELD_WIDTH;
    let noiseSum = 0;
    for (
      let octaveIndex = 0, amplitude = 0.8, frequency = 1;
      octaveIndex < octaveCount;
      octaveIndex++, amplitude *= roughness, frequency *= 2
    ) {
      noiseSum += amplitude * sampleNoise(noiseOffset + normalizedX * frequency, octaveIndex * 7.3);
    }
    if (heightProfile.length > 0) return sampleHeightProfile(heightProfile, normalizedX) + 3 * noiseSum;
    const normalizedY = clamp(
      computeNormalizedY(noiseSum * (bumps / 100), 2 * Math.abs(normalizedX - landmarkNormalizedX)),
      0,
      waterY ? 1.12 : 1,
    );
    return Math.min(FIELD_HEIGHT - 10, lerp(MIN_SURFACE_Y, MAX_SURFACE_Y, normalizedY) + slope * (normalizedX - 0.5));
  };
}

/** Returns the y of `profile` at `normalizedX`, which is 0 to 1 across the field. */
export function sampleHeightProfile(profile: number[], normalizedX: number): number {
  const fractionalIndex = clamp(normalizedX, 0, 1) * (profile.length - 1);
  const [leftHeight, rightHeight] = [profile[Math.floor(fractionalIndex)], profile[Math.ceil(fractionalIndex)]];
  return PROFILE_BASE_Y - PROFILE_STEP_PX * lerp(leftHeight, rightHeight, smoothstep(fractionalIndex % 1));
}

/** Returns a function from x to the y of the roof's underside, including stalactites, or null without a roof. */
export function createRoofFunction({ terrain, seed }: TerrainParameters): ((x: number) => number) | null {
  if (!TERRAINS[terrain].hasRoof) return null;
  const random = createRandom(seed, 7);
  const sampleNoise = createNoise2D(() => generateFloat(random));
  return (x) => {
    const spikeAmplitude = Math.max(0, sampleNoise(x / 26, 9));
    return (
      146 +
      14 * sampleNoise(x / 150, 0) +
      3 * sampleNoise(x / 17, 4) +
      44 * spikeAmplitude * spikeAmplitude * spikeAmplitude
    );
  };
}
