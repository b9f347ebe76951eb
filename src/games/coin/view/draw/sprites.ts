import type { Point } from '../../../../core/math/geometry.ts';
import { createRandom, generateInRange } from '../../../../core/math/random.ts';
import { TAU } from '../../../../core/math/trigonometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import { RADIUS_PX_PER_SIZE } from '../../rules/field.ts';
import type { Rock } from '../../rules/state.ts';
import { UFO_GREEN } from '../palette.ts';

export const SHIP_POINTS = [10, 0, -8, 6, -4, 0, -8, -6];
const UFO_POINTS = [-11, 2, -5, -2, -3, -7, 3, -7, 5, -2, 11, 2, 5, 7, -5, 7];
const MAX_CACHED_OUTLINES = 256;

const outlineCache = new Map<number, number[]>();

export function getRockOutline(seed: number, size: number): number[] {
  const cacheKey = ((seed & 0xffffff) << 4) | size;
  if (outlineCache.size >= MAX_CACHED_OUTLINES) outlineCache.clear();
  if (!outlineCache.has(cacheKey)) outlineCache.set(cacheKey, generateRockOutline(seed, size));
  return outlineCache.get(cacheKey) as number[];
}

function generateRockOutline(seed: number, size: number): number[] {
  const random = createRandom(seed);
  const vertexCount = 4 + 2 * size;
  return Array.from({ length: vertexCount }, (_, i) => {
    // Most vertices are near the full radius, so that the outline matches the hit circle.
    const radius = RADIUS_PX_PER_SIZE * size * (1 - 0.6 * generateInRange(random, 0, 1) ** 3);
    return [radius * Math.cos((TAU * i) / vertexCount), radius * Math.sin((TAU * i) / vertexCount)];
  }).flat();
}

export function drawUfo(drawList: DrawList, x: number, y: number, scale: number, timeSeconds: number, alpha = 1): void {
  setStyle(drawList, UFO_GREEN, alpha, 1.5);
  drawShape(drawList, 'loop', UFO_POINTS, x, y, 0, scale);
  setStyle(drawList, UFO_GREEN, alpha);
  drawLine(drawList, x - 5 * scale, y - 2 * scale, x + 5 * scale, y - 2 * scale);
  for (let i = 0; i < 3; i++)
    drawDot(drawList, x + (((i + timeSeconds * 3) % 3) - 1.5) * 4.6 * scale, y + 2.4 * scale, scale);
}

type RockShape = Pick<Rock, 'visualSeed' | 'size'>;

/** Returns the rotation of a rock at `timeSeconds`. Smaller rocks spin faster. */
export function getRockAngle({ visualSeed, size }: RockShape, timeSeconds: number): number {
  return (((visualSeed % 17) - 8.5) * 0.45 * timeSeconds) / size;
}

/** Draws the outline and translucent fill of `rock`, with the color and alpha of the current style. */
export function drawRock(drawList: DrawList, rock: RockShape, { x, y }: Point, angle: number, scale = 1): void {
  const outline = getRockOutline(rock.visualSeed, rock.size);
  const { color, alpha } = drawList.style;
  setStyle(drawList, color, 0.17 * alpha, 1, 0);
  drawShape(drawList, 'fill', outline, x, y, angle, scale);
  setStyle(drawList, color, alpha, 1.5);
  drawShape(drawList, 'loop', outline, x, y, angle, scale);
}

/** Draws a line from every third vertex to an off-center apex, which makes `rock` look three-dimensional. */
export function drawRockFacets(drawList: DrawList, rock: RockShape, { x, y }: Point, angle: number): void {
  const outline = getRockOutline(rock.visualSeed, rock.size);
  for (let i = 0; i < outline.length; i += 6) {
    drawShape(drawList, 'path', [outline[i], outline[i + 1], 3 * rock.size, 0], x, y, angle);
  }
}
