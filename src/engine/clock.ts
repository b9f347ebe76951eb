import { clamp } from '../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../core/simulation/rules.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Catch-up limit after a stall; the remaining elapsed time is discarded. */
export const MAX_TICKS_PER_FRAME = 5;
/** Without this tolerance, frame-time jitter makes a 60 Hz display alternate between 0 and 2 ticks per frame. */
const JITTER_TOLERANCE_TICKS = 0.1;

/** Fixed-timestep accumulator that converts frame durations into ticks. */
export interface Clock {
  /** In -1..0: the simulation runs ahead of rendering, so that an input is visible on the next frame. */
  accumulatedTicks: number;
  hitStopMs: number;
}

export function consumeTicks(clock: Clock, elapsedMs: number): number {
  const pausedMs = Math.min(clock.hitStopMs, elapsedMs);
  clock.hitStopMs -= pausedMs;
  clock.accumulatedTicks += Math.min((elapsedMs - pausedMs) / TICK_MS, MAX_TICKS_PER_FRAME);
  const tickCount = Math.max(0, Math.ceil(clock.accumulatedTicks - JITTER_TOLERANCE_TICKS));
  clock.accumulatedTicks -= tickCount;
  return tickCount;
}

export function getInterpolationAlpha(clock: Clock): number {
  return clamp(1 + clock.accumulatedTicks, 0, 1);
}

/** Returns the `lerp` factor for frame-rate-independent exponential smoothing over `elapsedSeconds`. */
export function getSmoothingFactor(ratePerSecond: number, elapsedSeconds: number): number {
  return 1 - Math.exp(-ratePerSecond * elapsedSeconds);
}
