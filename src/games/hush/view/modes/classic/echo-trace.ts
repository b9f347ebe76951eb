import { clamp, MISS, sweepSegment } from '../../../../../core/math/geometry.ts';
import { mixColors } from '../../../../../engine/graphics/color.ts';
import { addPoint, type DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawLine, setStyle } from '../../../../../engine/graphics/shapes.ts';
import type { ClassicLevel } from '../../../rules/levels/level.ts';
import { RAY_RANGE_PX } from '../../../rules/modes/classic/tuning.ts';
import { type RaySegment, traceRayPath } from '../../../rules/spatial/raycast.ts';
import type { SoundWave } from '../../../rules/state.ts';
import { RAY_PX_PER_TICK, WAVE_LIFETIME_TICKS } from '../../../rules/tuning.ts';
import {
  appendWallHit,
  createWallHit,
  drawBandSpikes,
  drawBandSurfaces,
  toWallHitBands,
  type WallHitBand,
} from '../../draw/wall-hits.ts';
import { BLUE, ICE, RED } from '../../palette.ts';

// The 16 simulated rays are too few to outline a wall, so the view traces each sound again with these ray counts.
const TRACE_RAY_COUNTS = { player: 200, monster: 72 };
const RIPPLES = [
  { lagPx: 0, alpha: 0.95 },
  { lagPx: 7, alpha: 0.5 },
  { lagPx: 17, alpha: 0.26 },
  { lagPx: 32, alpha: 0.13 },
];
const MAX_JOIN_PX = 15;
/** Commands below this alpha are skipped. */
const MIN_ALPHA = 0.07;
const MAX_MARKED_REFLECTION_COUNT = 2;
const SHADE_COUNT = 12;
const WALL_HIT_BAND_PX = RAY_RANGE_PX / SHADE_COUNT / 2;
const MAX_SPIKE_PX = 15;
const HIGHLIGHT_DECAY_PX = 60;

export interface EchoTrace {
  paths: RaySegment[][];
  /** Sorted by distance from the source. */
  wallHitBands: WallHitBand[];
  /** The distance at which the sound reaches each exit, or `MISS`. */
  exitDistancesPx: number[];
}

const traceCache = new WeakMap<SoundWave, EchoTrace>();

export function getEchoTrace(level: ClassicLevel, wave: SoundWave): EchoTrace {
  const cachedTrace = traceCache.get(wave);
  if (cachedTrace) return cachedTrace;
  const rayCount = TRACE_RAY_COUNTS[wave.owner];
  const angleStepRadians = (2 * Math.PI) / rayCount;
  const paths: RaySegment[][] = [];
  const hitValues: number[] = [];
  const exitDistancesPx = level.exits.map(() => MISS);
  for (let i = 0; i < rayCount; i++) {
    const angle = angleStepRadians * (i + 0.5);
    const segments = traceRayPath(level, wave, { x: Math.cos(angle), y: Math.sin(angle) }, RAY_RANGE_PX);
    paths.push(segments);
    for (let reflectionCount = 0; reflectionCount < segments.length; reflectionCount++) {
      const segment = segments[reflectionCount];
      const lengthPx = segment.toPx - segment.fromPx;
      if (segment.wallIndex >= 0 && reflectionCount < MAX_MARKED_REFLECTION_COUNT) {
        appendWallHit(hitValues, createWallHit(level, segment, rayCount, reflectionCount === 0 ? MAX_SPIKE_PX : 0));
      }
      for (let exitIndex = 0; wave.owner === 'player' && exitIndex < exitDistancesPx.length; exitIndex++) {
        const [x1, y1, x2, y2] = level.exits[exitIndex];
        const hitFraction = sweepSegment(
          segment.x - x1,
          segment.y - y1,
          segment.dx * lengthPx,
          segment.dy * lengthPx,
          x2 - x1,
          y2 - y1,
        );
        if (hitFraction !== MISS)
          exitDistancesPx[exitIndex] = Math.min(exitDistancesPx[exitIndex], segment.fromPx + hitFraction * lengthPx);
      }
    }
  }
  const trace = { paths, wallHitBands: toWallHitBands(hitValues, WALL_HIT_BAND_PX), exitDistancesPx };
  traceCache.set(wave, trace);
  return trace;
}

/** Draws the wall hits within `frontPx` of the source. Each is highlighted as the wave arrives, then fades. */
export function drawWallHits(
  drawList: DrawList,
  { wallHitBands }: EchoTrace,
  { owner }: SoundWave,
  frontPx: number,
  alpha: number,
): void {
  const lifetimeAlpha =
    alpha * clamp(1.5 - (1.5 * frontPx) / (WAVE_LIFETIME_TICKS[owner] * RAY_PX_PER_TICK), 0, 1) ** 2;
  for (const band of wallHitBands) {
    const hitDistancePx = band.hits[0];
    if (hitDistancePx > frontPx) break;
    const highlightFraction =
      Math.round(SHADE_COUNT * Math.exp((hitDistancePx - frontPx) / HIGHLIGHT_DECAY_PX)) / SHADE_COUNT;
    const hitAlpha = lifetimeAlpha * (1 - 0.6 * (hitDistancePx / RAY_RANGE_PX) ** 2);
    const color = owner === 'player' ? mixColors(BLUE, ICE, highlightFraction) : RED;
    const alphaScale = owner === 'player' ? 0.8 + 0.2 * highlightFraction : 0.25 + 0.45 * highlightFraction;
    if (hitAlpha * alphaScale < MIN_ALPHA / 2) continue;
    setStyle(drawList, color, hitAlpha * alphaScale, 1, 0.7 + 1.5 * highlightFraction);
    drawBandSurfaces(drawList, band, frontPx);
    const spikeAlpha = hitAlpha * (0.28 + 0.6 * highlightFraction);
    if (owner === 'monster' || spikeAlpha < MIN_ALPHA) continue;
    setStyle(drawList, color, spikeAlpha, 1, highlightFraction);
    drawBandSpikes(drawList, band, frontPx);
  }
}

function findSegmentIndex(segments: RaySegment[], distancePx: number): number {
  let segmentIndex = 0;
  while (segmentIndex < segments.length && segments[segmentIndex].toPx < distancePx) segmentIndex++;
  return segmentIndex;
}

/** Draws the wavefront at `frontPx` and the trailing `RIPPLES`, including their reflections. */
export function drawRipples(drawList: DrawList, { paths }: EchoTrace, frontPx: number, alpha: number): void {
  for (const ripple of RIPPLES) {
    const distancePx = frontPx - ripple.lagPx;
    if (distancePx <= 0 || distancePx >= RAY_RANGE_PX) continue;
    setStyle(
      drawList,
      BLUE,
      alpha * ripple.alpha * (1 - (distancePx / RAY_RANGE_PX) ** 2),
      1,
      ripple.lagPx === 0 ? 1.4 : 0,
    );
    let isJoined = false;
    let previousPath = paths[paths.length - 1];
    let previousSegmentIndex = findSegmentIndex(previousPath, distancePx);
    for (const segments of paths) {
      const segmentIndex = findSegmentIndex(segments, distancePx);
      const previousSegment = previousPath[previousSegmentIndex];
      const segment = segments[segmentIndex];
      const wasJoined: boolean = isJoined;
      isJoined = false;
      // Adjacent paths are joined only if their last reflection was from the same wall.
      if (
        previousSegment &&
        segment &&
        segmentIndex === previousSegmentIndex &&
        (segmentIndex === 0 || previousPath[segmentIndex - 1].wallIndex === segments[segmentIndex - 1].wallIndex)
      ) {
        const x1 = previousSegment.x + previousSegment.dx * (distancePx - previousSegment.fromPx);
        const y1 = previousSegment.y + previousSegment.dy * (distancePx - previousSegment.fromPx);
        const x2 = segment.x + segment.dx * (distancePx - segment.fromPx);
        const y2 = segment.y + segment.dy * (distancePx - segment.fromPx);
        isJoined = Math.abs(x2 - x1) + Math.abs(y2 - y1) < MAX_JOIN_PX;
        if (isJoined && wasJoined) addPoint(drawList, x2, y2);
        else if (isJoined) drawLine(drawList, x1, y1, x2, y2);
      }
      previousPath = segments;
      previousSegmentIndex = segmentIndex;
    }
  }
}
