import { clamp, lerp, type Rect } from '../../../../core/math/geometry.ts';
import { createRandom, generateInRange, generateInteger, mixBits } from '../../../../core/math/random.ts';
import { getBlue, getGreen, getRed, mixColors } from '../../../../engine/graphics/color.ts';
import { createRoofFunction, createSurfaceFunction } from '../../rules/terrain/generation.ts';
import {
  addRoofToColumn,
  DEPTH_RANGE_PX,
  DEPTH_UNITS_PER_PX,
  fillColumn,
  type Ground,
} from '../../rules/terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../rules/tuning.ts';
import { BACKGROUND_COLOR, WORLD_THEMES, type WorldTheme } from '../palette.ts';

/** Precomputed data for shading any region of one terrain at any resolution. */
export interface TerrainShader {
  key: string;
  theme: WorldTheme;
  getRoofY: ((x: number) => number) | null;
  getSurfaceY: (x: number) => number;
  sunX: number;
  /** Repeating vertical color ramp, with `STRATA_SAMPLES_PER_PX` entries per pixel. */
  strata: Uint32Array;
  columns: Map<number, TerrainColumn>;
  /** Memoized surface y at multiples of `SMOOTHING_STEP_PX`. */
  surfaceSamples: Record<number, number>;
}

interface TerrainColumn {
  /** The unedited surface. Strata and depth shading follow `smoothedY`. */
  surfaceY: number;
  smoothedY: number;
  roofY: number;
  turfPx: number;
  /** Depths of a column outside the field, which `ground.depths` does not cover. */
  outsideDepths: Int8Array | null;
}

const STRATA_SAMPLES_PER_PX = 8;
const STRATA_LENGTH = 4096;
const EDGE_HIGHLIGHT_PX = 1.3;
const EDGE_SHADING_PX = DEPTH_RANGE_PX - 1;
/** Brightness is halved at this depth. */
const HALF_LIGHT_PX = 150;
const NOISE_AMPLITUDE = 0.1;
const OUTSIDE_LIGHT = 0.6;
const BEDROCK_LIGHT = 0.6;
const STONE_CELL_PX = 11;
const SMOOTHING_STEP_PX = 24;
/** A roof darkens with distance above this y. */
const ROOF_SHADING_START_Y = 210;

/** Equal for grounds that differ only in their `edits`. */
export function getTerrainKey({ terrain, seed, bumps, slope, heightProfile }: Ground): string {
  return [terrain, seed, bumps, slope, heightProfile].join();
}

export function createTerrainShader(ground: Ground): TerrainShader {
  const { terrain, seed } = ground;
  const theme = WORLD_THEMES[terrain];
  const random = createRandom(seed, 2);
  const strata = new Uint32Array(STRATA_LENGTH);
  for (let sampleIndex = 0, bandIndex = 0; sampleIndex < STRATA_LENGTH; bandIndex += generateInteger(random, 1, 2)) {
    const color = theme.strata[bandIndex % theme.strata.length];
    const bandSampleCount = generateInteger(random, 4, 20) * STRATA_SAMPLES_PER_PX;
    // Each band has a highlight at its top and darkens toward its bottom.
    for (let i = 0; i < bandSampleCount && sampleIndex < STRATA_LENGTH; i++, sampleIndex++) {
      const highlightedColor = mixColors(color, theme.edgeHighlight, 0.13 * Math.max(0, 1 - Math.abs(i - 5) / 7));
      const shadedColor = mixColors(highlightedColor, BACKGROUND_COLOR, (0.2 * i) / bandSampleCount);
      strata[sampleIndex] =
        i < 4 && sampleIndex > 0 ? mixColors(strata[sampleIndex - 1], shadedColor, 0.45) : shadedColor;
    }
  }
  const sunX =
    FIELD_WIDTH * (0.5 + generateInRange(random, 0.12, 0.24) * (seed % 2 ? 1 : -1) * Number(terrain !== 'canyon'));
  return {
    key: getTerrainKey(ground),
    theme,
    getSurfaceY: createSurfaceFunction(ground),
    getRoofY: createRoofFunction(ground),
    sunX,
    strata,
    columns: new Map(),
    surfaceSamples: {},
  };
}

function getColumnData(shader: TerrainShader, columnIndex: number): TerrainColumn {
  const cachedColumn = shader.columns.get(columnIndex);
  if (cachedColumn) return cachedColumn;
  const { getSurfaceY, getRoofY, theme } = shader;
  const x = columnIndex + 0.5;
  const surfaceY = getSurfaceY(x);
  const outsideDepths = columnIndex < 0 || columnIndex >= FIELD_WIDTH ? new Int8Array(FIELD_HEIGHT) : null;
  if (outsideDepths) fillColumn(outsideDepths, getSurfaceY, x);
  if (outsideDepths && getRoofY) addRoofToColumn(outsideDepths, getRoofY, x);
  const smoothedY = computeSmoothedY(shader, x);
  const turfVariation = Math.abs(Math.sin(x / 3.1 + 2 * Math.sin(x / 7.7))) * 0.3 + 0.25 * Math.sin(x / 19);
  const column = {
    surfaceY,
    smoothedY,
    roofY: getRoofY?.(x) ?? -Infinity,
    turfPx: theme.turfPx * (0.85 + turfVariation),
    outsideDepths,
  };
  shader.columns.set(columnIndex, column);
  return column;
}

/** Low-pass filters the surface: a bell-weighted mean of samples on a fixed grid. */
function computeSmoothedY({ getSurfaceY, surfaceSamples }: TerrainShader, x: number): number {
  let weightedSum = 0;
  let weightSum = 0;
  for (
    let sampleIndex = Math.floor(x / SMOOTHING_STEP_PX) - 2;
    sampleIndex <= x / SMOOTHING_STEP_PX + 3;
    sampleIndex++
  ) {
    const weight = (1 - ((sampleIndex - x / SMOOTHING_STEP_PX) / 3) ** 2) ** 2;
    surfaceSamples[sampleIndex] ??= getSurfaceY(sampleIndex * SMOOTHING_STEP_PX);
    weightedSum += weight * surfaceSamples[sampleIndex];
    weightSum += weight;
  }
  return weightedSum / weightSum;
}

/** Returns the brightness offset from a procedural stone at (`x`, `y`), or 0. */
function getStoneShading(x: number, y: number): number {
  const cellX = Math.floor(x / STONE_CELL_PX);
  const cellY = Math.floor(y / STONE_CELL_PX);
  const hashBits = mixBits(cellX * 7919 + cellY * 104729);
  if ((hashBits & 7) !== 0) return 0;
  const dx = (x - cellX * STONE_CELL_PX - 4 - ((hashBits >> 3) & 3)) / 1.5;
  const dy = y - cellY * STONE_CELL_PX - 4 - ((hashBits >> 5) & 3);
  const stoneRadius = 0.7 + ((hashBits >> 7) & 7) / 5;
  return clamp((stoneRadius * stoneRadius - dx * dx - dy * dy) * 1.2, 0, 1) * (0.16 - (0.3 * dy) / stoneRadius);
}

/**
 * Shades the world rectangle `area` into `pixels`, whose rows are `width` long. Coverage is interpolated bilinearly
 * from `ground.depths`, so edges are antialiased over one output pixel at any scale.
 */
export function shadeTerrain(
  shader: TerrainShader,
  ground: Ground,
  area: Rect,
  pixels: Uint32Array,
  width: number,
): void {
  const { theme, strata } = shader;
  const pixelsPerUnit = width / area.width;
  const height = pixels.length / width;
  for (let pixelX = 0; pixelX < width; pixelX++) {
    const x = area.x + (pixelX + 0.5) / pixelsPerUnit;
    const columnIndex = Math.floor(x - 0.5);
    const fractionX = x - 0.5 - columnIndex;
    const leftColumn = getColumnData(shader, columnIndex);
    const rightColumn = getColumnData(shader, columnIndex + 1);
    const leftDepths = leftColumn.outsideDepths ?? ground.depths;
    const rightDepths = rightColumn.outsideDepths ?? ground.depths;
    const leftOffset = leftColumn.outsideDepths ? 0 : columnIndex * FIELD_HEIGHT;
    const rightOffset = rightColumn.outsideDepths ? 0 : (columnIndex + 1) * FIELD_HEIGHT;
    const surfaceY = lerp(leftColumn.surfaceY, rightColumn.surfaceY, fractionX);
    const smoothedY = lerp(leftColumn.smoothedY, rightColumn.smoothedY, fractionX);
    const strataOffset = 0.35 * smoothedY + 4 * Math.sin(x / 47) + 0.8 * Math.sin(x / 11);
    const turfPx = lerp(leftColumn.turfPx, rightColumn.turfPx, fractionX);
    const slopeFactor = Math.sqrt(1 + (rightColumn.surfaceY - leftColumn.surfaceY) ** 2);
    const sunDirection = clamp((shader.sunX - x) / 120, -1, 1);
    const sideLight = lerp(1, OUTSIDE_LIGHT, clamp(Math.max(-x, x - FIELD_WIDTH) / 14, 0, 1));
    const grainSeed = Math.round(x * pixelsPerUnit - 0.5) * 65599;

    for (let pixelY = 0; pixelY < height; pixelY++) {
      const y = area.y + (pixelY + 0.5) / pixelsPerUnit;
      const rowIndex = clamp(Math.floor(y - 0.5), 0, FIELD_HEIGHT - 2);
      const upperLeftDepth = leftDepths[leftOffset + rowIndex];
      if (upperLeftDepth < -4 * DEPTH_UNITS_PER_PX && y < FIELD_HEIGHT) continue;
      const fractionY = clamp(y - 0.5 - rowIndex, 0, 1);
      const upperRightDepth = rightDepths[rightOffset + rowIndex];
      const upperDepth = lerp(upperLeftDepth, upperRightDepth, fractionX);
      const lowerDepth = lerp(
        leftDepths[leftOffset + rowIndex + 1],
        rightDepths[rightOffset + rowIndex + 1],
        fractionX,
      );
      const depthPx = Math.max(lerp(upperDepth, lowerDepth, fractionY) / DEPTH_UNITS_PER_PX, y - FIELD_HEIGHT);
      const coverage = Math.min(1, depthPx * pixelsPerUnit + 0.5);
      if (coverage <= 0) continue;

      const depthBelowSurface = y - surfaceY;
      let color = strata[Math.floor((y - strataOffset) * STRATA_SAMPLES_PER_PX) & (STRATA_LENGTH - 1)];
      const isRoof = y < leftColumn.roofY + 3;
      const normalizedDepth = Math.max(0, isRoof ? ROOF_SHADING_START_Y - y : y - smoothedY) / HALF_LIGHT_PX;
      let lightIntensity = sideLight / (1 + normalizedDepth * (0.3 + 0.7 * normalizedDepth));
      const depthBelowTurf = depthBelowSurface - turfPx * Math.min(slopeFactor, 1.3);
      if (depthBelowSurface < -1 && !isRoof) color = theme.earth;
      else if (depthBelowTurf < 1 && !isRoof)
        color = mixColors(color, theme.turf, clamp(0.5 - depthBelowTurf * pixelsPerUnit, 0, 1));
      if (depthBelowTurf > 0 && depthBelowTurf < 5) lightIntensity *= 0.7 + 0.06 * depthBelowTurf;
      else if (depthBelowTurf > 0 || depthBelowSurface < -1) lightIntensity *= 1 + getStoneShading(x, y);
      if (y > FIELD_HEIGHT) lightIntensity *= lerp(1, BEDROCK_LIGHT, Math.min(1, (y - FIELD_HEIGHT) / 30));

      if (depthPx < EDGE_SHADING_PX) {
        const edgeProximity = 1 - Math.max(0, depthPx) / EDGE_SHADING_PX;
        // An edge below the unedited surface was made by a blast, and is darkened.
        const scorchFraction = clamp((depthBelowSurface / slopeFactor - depthPx - 1) / 3, 0, 1);
        const sunAlignment =
          (0.8 * (lowerDepth - upperDepth) + 0.45 * sunDirection * (upperLeftDepth - upperRightDepth)) /
          DEPTH_UNITS_PER_PX;
        const edgeLight = clamp(0.35 + sunAlignment, 0.15, 1);
        const highlightCoverage = clamp((EDGE_HIGHLIGHT_PX - depthPx) * pixelsPerUnit + 0.5, 0, 1);
        color = mixColors(color, BACKGROUND_COLOR, scorchFraction * 0.7 * Math.sqrt(edgeProximity));
        color = mixColors(
          color,
          theme.edgeHighlight,
          edgeLight *
            lerp(
              0.4 * edgeProximity * edgeProximity * (1 - scorchFraction),
              0.95 - 0.25 * scorchFraction,
              highlightCoverage,
            ),
        );
      }

      lightIntensity *= 1 + (NOISE_AMPLITUDE / 255) * (mixBits(grainSeed + Math.round(y * pixelsPerUnit - 0.5)) & 255);
      pixels[pixelY * width + pixelX] =
        ((coverage * 255) << 24) |
        (Math.min(255, getBlue(color) * (0.15 + 0.85 * lightIntensity)) << 16) |
        (Math.min(255, getGreen(color) * lightIntensity) << 8) |
        Math.min(255, getRed(color) * lightIntensity);
    }
  }
}
