import type { DrawList } from '../graphics/draw-list.ts';

export interface QualityLevel {
  quality: DrawList['quality'];
  /** Fraction of the full resolution. */
  resolutionScale: number;
}

/** In descending order. The bloom is dropped before the resolution decreases. */
const QUALITY_LEVELS: QualityLevel[] = [
  { quality: 'high', resolutionScale: 1 },
  ...[1, 0.8, 0.65, 0.5].map((resolutionScale) => ({ quality: 'low' as const, resolutionScale })),
];
const SAMPLE_FRAME_COUNT = 60;
/** Maximum sample duration. A truncated sample is extrapolated to `SAMPLE_FRAME_COUNT` frames. */
const MAX_SAMPLE_MS = 1500;
const LATE_FRAME_MS = 24;
/** On a display below 60 Hz, a frame is late after this many refresh intervals. */
const LATE_REFRESH_INTERVAL_COUNT = 1.45;
/** Fraction of frames that may be late. The level decreases once `LATE_FRAME_THRESHOLD` more have accumulated. */
const TOLERATED_LATE_FRACTION = 0.01;
const LATE_FRAME_THRESHOLD = 8;
/** A sample with this many late frames may come from a slow display, so the refresh interval is probed. */
const PROBE_LATE_FRAME_COUNT = 54;
/** Enough unrendered frames to drain the GPU's queue. */
const MAX_PROBE_FRAME_COUNT = 3;
/** Cap on one frame's duration, so that a single stall does not dominate a sample. */
const MAX_COUNTED_FRAME_MS = 70;
/** A decrease is reverted unless it reduces the frame time to this fraction. */
const REQUIRED_FRAME_TIME_RATIO = 0.93;
const RETRY_DELAY_SAMPLE_COUNT = 30;

export interface QualityController {
  level: QualityLevel;
  /** While true, frames must not be rendered, so that their duration is the display's refresh interval. */
  isProbing: boolean;
  addFrame(elapsedMs: number): void;
}

/**
 * Decreases the level while frames are late, but only if that shortens them, and increases it again after enough
 * on-time samples. A 30 Hz display keeps the highest level.
 */
export function createQualityController(): QualityController {
  const sample = { frameCount: 0, totalMs: 0, lateFrameCount: 0 };
  const probe = { frameCount: 0, minFrameMs: 0, isDue: true };
  let lateFrameMs = LATE_FRAME_MS;
  let levelIndex = 0;
  /** The sample duration and level index before a decrease that is still being evaluated. */
  let pendingDecrease: { totalMs: number; previousLevelIndex: number } | null = null;
  let cooldownSampleCount = 0;
  let onTimeSampleCount = 0;
  /** Doubles after each increase and each reverted decrease, which prevents oscillation. */
  let retryDelaySampleCount = RETRY_DELAY_SAMPLE_COUNT;

  function addProbeFrame(elapsedMs: number): void {
    probe.minFrameMs = Math.min(probe.minFrameMs, elapsedMs);
    const isSlowDisplay = probe.minFrameMs > LATE_FRAME_MS;
    if (isSlowDisplay && ++probe.frameCount < MAX_PROBE_FRAME_COUNT) return;
    if (isSlowDisplay) lateFrameMs = probe.minFrameMs * LATE_REFRESH_INTERVAL_COUNT;
    controller.isProbing = false;
  }

  function decreaseQualityLevel(totalMs: number): void {
    if (levelIndex < QUALITY_LEVELS.length - 1) {
      // If frame durations are clamped to `MAX_COUNTED_FRAME_MS`, no improvement is measurable, so the decrease is
      // final.
      if (totalMs < REQUIRED_FRAME_TIME_RATIO * SAMPLE_FRAME_COUNT * MAX_COUNTED_FRAME_MS)
        pendingDecrease ??= { totalMs, previousLevelIndex: levelIndex };
      levelIndex++;
    } else if (pendingDecrease) {
      levelIndex = pendingDecrease.previousLevelIndex;
      pendingDecrease = null;
      cooldownSampleCount = retryDelaySampleCount;
      retryDelaySampleCount *= 2;
    }
  }

  function evaluateSample(totalMs: number, lateFrameCount: number): void {
    // The refresh rate can change, as when a phone enters or leaves its power saving mode.
    if (totalMs < SAMPLE_FRAME_COUNT * LATE_FRAME_MS) lateFrameMs = LATE_FRAME_MS;
    if (lateFrameCount < 1 && lateFrameMs === LATE_FRAME_MS) probe.isDue = true;
    onTimeSampleCount = lateFrameCount < 1 ? onTimeSampleCount + 1 : 0;
    if (pendingDecrease && (lateFrameCount < 1 || totalMs <= pendingDecrease.totalMs * REQUIRED_FRAME_TIME_RATIO))
      pendingDecrease = null;
    if (levelIndex > 0 && onTimeSampleCount >= retryDelaySampleCount) {
      levelIndex--;
      retryDelaySampleCount *= 2;
    }
    if (lateFrameCount >= PROBE_LATE_FRAME_COUNT && probe.isDue) {
      Object.assign(probe, { frameCount: 0, minFrameMs: MAX_COUNTED_FRAME_MS, isDue: false });
      controller.isProbing = true;
    } else if (lateFrameCount >= LATE_FRAME_THRESHOLD && cooldownSampleCount-- <= 0) decreaseQualityLevel(totalMs);
  }

  const controller: QualityController = {
    level: QUALITY_LEVELS[0],
    isProbing: false,
    addFrame(elapsedMs) {
      if (controller.isProbing) return addProbeFrame(elapsedMs);
      sample.totalMs += Math.min(elapsedMs, MAX_COUNTED_FRAME_MS);
      if (elapsedMs > lateFrameMs) sample.lateFrameCount++;
      if (++sample.frameCount < SAMPLE_FRAME_COUNT && sample.totalMs < MAX_SAMPLE_MS) return;
      const sampleScale = SAMPLE_FRAME_COUNT / sample.frameCount;
      const lateFrameCount = Math.max(
        0,
        sample.lateFrameCount * sampleScale - TOLERATED_LATE_FRACTION * SAMPLE_FRAME_COUNT,
      );
      evaluateSample(sample.totalMs * sampleScale, lateFrameCount);
      sample.frameCount = sample.totalMs = 0;
      sample.lateFrameCount = lateFrameCount < LATE_FRAME_THRESHOLD ? lateFrameCount : 0;
      controller.level = QUALITY_LEVELS[levelIndex];
    },
  };
  return controller;
}
