import { getLength, type Point } from '../../../../core/math/geometry.ts';
import type { DrawList, Geometry } from '../../../../engine/graphics/draw-list.ts';
import { createGeometry, drawGeometry } from '../../../../engine/graphics/geometry.ts';
import { drawLine } from '../../../../engine/graphics/shapes.ts';
import type { Level } from '../../rules/levels/level.ts';
import { getWallTangents, type RaySegment } from '../../rules/spatial/raycast.ts';
import { toSortedRows } from './sorted-rows.ts';

const MAX_HALF_WIDTH_PX = 13;

/** The mark that a ray leaves on a wall: a line along the surface centered on (`x`, `y`), and a spike into the wall. */
export interface WallHit extends Point {
  /** The distance that the ray travelled to the hit. */
  distancePx: number;
  /** The offset from the center to one end of the surface line. */
  halfSpanX: number;
  halfSpanY: number;
  spikeX: number;
  spikeY: number;
}

/** Floats per packed `WallHit`, in the order of `appendWallHit`. */
export const WALL_HIT_STRIDE = 7;

/** Returns the hit at the end of `segment`, which is part of one of the `rayCount` rays of a sound. */
export function createWallHit(level: Level, segment: RaySegment, rayCount: number, maxSpikePx: number): WallHit {
  const { x, y, dx, dy, fromPx, toPx, wallIndex } = segment;
  const [x1, y1, x2, y2] = level.walls[wallIndex];
  const tangent = getWallTangents(level)[wallIndex];
  const incidenceSine = Math.abs(dx * tangent.y - dy * tangent.x);
  const lengthPx = toPx - fromPx;
  // The line spans the gap to the adjacent rays, clipped to the wall.
  const halfWidthPx = Math.min(MAX_HALF_WIDTH_PX, (1.04 * Math.PI * toPx) / rayCount / incidenceSine);
  const centerPx = (x + dx * lengthPx - x1) * tangent.x + (y + dy * lengthPx - y1) * tangent.y;
  const startPx = Math.max(0, centerPx - halfWidthPx);
  const endPx = Math.min(getLength(x2 - x1, y2 - y1), centerPx + halfWidthPx);
  const spikeLengthPx = maxSpikePx * (0.2 + 0.8 * Math.random() ** 2);
  return {
    distancePx: toPx,
    x: x1 + (tangent.x * (startPx + endPx)) / 2,
    y: y1 + (tangent.y * (startPx + endPx)) / 2,
    halfSpanX: (tangent.x * (endPx - startPx)) / 2,
    halfSpanY: (tangent.y * (endPx - startPx)) / 2,
    spikeX: dx * spikeLengthPx,
    spikeY: dy * spikeLengthPx,
  };
}

export function appendWallHit(values: number[], hit: WallHit): void {
  values.push(hit.distancePx, hit.x, hit.y, hit.halfSpanX, hit.halfSpanY, hit.spikeX, hit.spikeY);
}

/** Consecutive hits that share a style. */
export interface WallHitBand {
  /** Packed hits, sorted by distance. */
  hits: Float32Array;
  /** Recorded once the wavefront has passed all of `hits`. */
  surfaceGeometry: Geometry | null;
  spikeGeometry: Geometry | null;
}

/** Sorts the packed hits in `values`, and splits the result into bands that each span at most `bandPx`. */
export function toWallHitBands(values: number[], bandPx: number): WallHitBand[] {
  const hits = toSortedRows(values, WALL_HIT_STRIDE);
  const bands: WallHitBand[] = [];
  for (let startOffset = 0, endOffset = 0; startOffset < hits.length; startOffset = endOffset) {
    while (endOffset < hits.length && hits[endOffset] <= hits[startOffset] + bandPx) endOffset += WALL_HIT_STRIDE;
    bands.push({ hits: hits.subarray(startOffset, endOffset), surfaceGeometry: null, spikeGeometry: null });
  }
  return bands;
}

/** Without a GPU a geometry is no faster, since each band's glow changes on every frame. */
function shouldRetainBand({ isAccelerated }: DrawList, { hits }: WallHitBand, frontPx: number): boolean {
  return isAccelerated && hits[hits.length - WALL_HIT_STRIDE] <= frontPx;
}

/** Draws the surface lines of the hits within `frontPx` of the source. */
export function drawBandSurfaces(drawList: DrawList, band: WallHitBand, frontPx: number): void {
  if (shouldRetainBand(drawList, band, frontPx)) {
    band.surfaceGeometry ??= createGeometry((recordingList) => drawHitSurfaces(recordingList, band.hits, frontPx));
    drawGeometry(drawList, band.surfaceGeometry);
  } else drawHitSurfaces(drawList, band.hits, frontPx);
}

export function drawBandSpikes(drawList: DrawList, band: WallHitBand, frontPx: number): void {
  if (shouldRetainBand(drawList, band, frontPx)) {
    band.spikeGeometry ??= createGeometry((recordingList) => drawHitSpikes(recordingList, band.hits, frontPx));
    drawGeometry(drawList, band.spikeGeometry);
  } else drawHitSpikes(drawList, band.hits, frontPx);
}

function drawHitSurfaces(drawList: DrawList, hits: Float32Array, frontPx: number): void {
  for (let offset = 0; offset < hits.length && hits[offset] <= frontPx; offset += WALL_HIT_STRIDE) {
    const x = hits[offset + 1];
    const y = hits[offset + 2];
    const halfSpanX = hits[offset + 3];
    const halfSpanY = hits[offset + 4];
    drawLine(drawList, x - halfSpanX, y - halfSpanY, x + halfSpanX, y + halfSpanY);
  }
}

function drawHitSpikes(drawList: DrawList, hits: Float32Array, frontPx: number): void {
  for (let offset = 0; offset < hits.length && hits[offset] <= frontPx; offset += WALL_HIT_STRIDE) {
    const x = hits[offset + 1];
    const y = hits[offset + 2];
    if (hits[offset + 5] || hits[offset + 6]) drawLine(drawList, x, y, x + hits[offset + 5], y + hits[offset + 6]);
  }
}
