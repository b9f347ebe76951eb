import { clamp, inverseLerp, lerp } from '../../core/math/geometry.ts';
import type { DrawList } from '../graphics/draw-list.ts';
import { BLOCK_SAMPLES, createFlashDetector, detectFlashes, type FrameSamples } from './flash-detector.ts';
import type { Renderer } from './renderer.ts';

/** The grid of a 1024×768 screen, which WCAG uses as the reference. Larger screens have the same number of samples. */
const BLOCK_SIZE_PX = 64;
const MAX_BLOCK_COUNTS = { columnCount: 16, rowCount: 12 };

/** The steady-state flashing fraction of a field. Below WCAG's 25%, to allow for sampling error. */
const TARGET_FRACTION = 0.175;
/** Below this fraction a violation is at least seven frames away, so the renderer may deliver samples in batches. */
const URGENT_FRACTION = 0.15;
/** Between `TARGET_FRACTION` and these fractions, the attenuation rises immediately to between 0 and 1. */
const FULL_ATTENUATION_FRACTIONS = { flickerFraction: 0.4, strobeFraction: 0.32 };
/** After a strobe, the attenuation does not fall until its transitions have left WCAG's one-second window. */
const STROBE_HOLD_MS = 1000;
/** Rise of the attenuation per second and per unit of excess over `TARGET_FRACTION`. */
const ATTACK_RATE = 24;
/** Attenuation decay per second when nothing flashes. The rate decreases quadratically toward `TARGET_FRACTION`. */
const RELEASE_RATE = 2;
const MAX_STEP_MS = 100;

/** `effectIntensity` falls first, so that threats stay bright. `exposure` falls only at a higher attenuation. */
const ZERO_EFFECTS_ATTENUATION = 0.5;
const FULL_EXPOSURE_ATTENUATION = 0.5;
/** Keeps both white and saturated red below their thresholds. */
const MIN_EXPOSURE = 0.26;
/** The fraction of the bloom and the lights that remains at an `effectIntensity` of 0. */
const MIN_GLOW = 0.15;

/** Keeps the rendered output within WCAG 2.3.1 by feedback from its pixels, regardless of what a view draws. */
export interface FlashLimiter {
  /** Call before rendering `drawList`. Scales its bloom and lights, and sets `effectIntensity` and `exposure`. */
  attenuateDrawList(drawList: DrawList): void;
  /** Call after rendering `drawList`, in the same task. `elapsedMs` is real time, not game time. */
  measureFrame(drawList: DrawList, elapsedMs: number): void;
}

export function createFlashLimiter(renderer: Pick<Renderer, 'sampleFrame' | 'readSamples'>): FlashLimiter {
  let detector = createFlashDetector(0);
  let frameTimeMs = 0;
  let lastSampleMs = 0;
  let holdEndMs = 0;
  /** Until this time, samples are read back on every frame instead of in batches. */
  let urgentEndMs = 0;
  /** From 0, which leaves the frame unchanged, to 1. */
  let attenuation = 0;

  function handleSamples(samples: FrameSamples): void {
    const { timeMs } = samples;
    const sampleCount = samples.columnCount * samples.rowCount;
    if (detector.sampleCount !== sampleCount) detector = createFlashDetector(sampleCount);
    const { flickerFraction, transitionFraction, strobeFraction } = detectFlashes(detector, samples);
    if (attenuation > 0 || Math.max(flickerFraction, transitionFraction) > URGENT_FRACTION)
      urgentEndMs = timeMs + STROBE_HOLD_MS;
    if (strobeFraction > TARGET_FRACTION) holdEndMs = timeMs + STROBE_HOLD_MS;
    const flickerError = flickerFraction - TARGET_FRACTION;
    const releaseRate = timeMs < holdEndMs ? 0 : RELEASE_RATE * (flickerError / TARGET_FRACTION) ** 2;
    const stepSeconds = Math.min(MAX_STEP_MS, timeMs - lastSampleMs) / 1000;
    lastSampleMs = timeMs;
    attenuation = clamp(
      attenuation + (flickerError > 0 ? ATTACK_RATE * flickerError : -releaseRate) * stepSeconds,
      Math.max(
        inverseLerp(flickerFraction, TARGET_FRACTION, FULL_ATTENUATION_FRACTIONS.flickerFraction),
        inverseLerp(strobeFraction, TARGET_FRACTION, FULL_ATTENUATION_FRACTIONS.strobeFraction),
      ),
      1,
    );
  }

  return {
    attenuateDrawList(drawList) {
      renderer.readSamples(handleSamples);
      drawList.effectIntensity = 1 - inverseLerp(attenuation, 0, ZERO_EFFECTS_ATTENUATION);
      drawList.exposure = lerp(1, MIN_EXPOSURE, inverseLerp(attenuation, FULL_EXPOSURE_ATTENUATION, 1));
      if (attenuation === 0) return;
      const glowFactor = lerp(MIN_GLOW, 1, drawList.effectIntensity);
      const { commands, commandCount } = drawList.sceneLayer;
      for (let i = 0; i < commandCount; i++) {
        commands[i].glow *= glowFactor;
        if (commands[i].kind === 'light') commands[i].alpha *= Math.sqrt(glowFactor);
      }
    },
    measureFrame({ width, height }, elapsedMs) {
      frameTimeMs += elapsedMs;
      const columnCount = clamp(Math.round(width / BLOCK_SIZE_PX), 1, MAX_BLOCK_COUNTS.columnCount) * BLOCK_SAMPLES;
      const rowCount = clamp(Math.round(height / BLOCK_SIZE_PX), 1, MAX_BLOCK_COUNTS.rowCount) * BLOCK_SAMPLES;
      renderer.sampleFrame({ columnCount, rowCount, timeMs: frameTimeMs }, frameTimeMs < urgentEndMs);
    },
  };
}
