import { expect, test } from 'vitest';
import { consumeTicks, getInterpolationAlpha, MAX_TICKS_PER_FRAME } from './clock.ts';

function simulateFrames(frameDurationsMs, hitStopMs = 0) {
  const clock = { accumulatedTicks: 0, hitStopMs };
  let totalTickCount = 0;
  return frameDurationsMs.map((durationMs) => {
    const stepCount = consumeTicks(clock, durationMs);
    totalTickCount += stepCount;
    return { stepCount, ticks: totalTickCount, renderedTick: totalTickCount + getInterpolationAlpha(clock) };
  });
}

test.each([30, 60, 75, 144, 240])(
  '10 s yield 600 ticks at %i Hz, and the rendered tick increases on every frame',
  (refreshRateHz) => {
    const frames = simulateFrames(Array(refreshRateHz * 10).fill(1000 / refreshRateHz));
    expect(frames.at(-1).ticks).toBe(600);
    expect(frames.slice(1).every((frame, i) => frame.renderedTick > frames[i].renderedTick)).toBe(true);
  },
);

test('a 60 Hz display with frame-time jitter steps exactly one tick per frame', () => {
  const frames = simulateFrames(Array.from({ length: 600 }, (_, i) => [17, 17, 16][i % 3]));
  expect(new Set(frames.map(({ stepCount }) => stepCount))).toEqual(new Set([1]));
});

test('a 60 s stall steps at most MAX_TICKS_PER_FRAME ticks', () => {
  expect(simulateFrames([60_000, 1000 / 60]).map(({ stepCount }) => stepCount)).toEqual([MAX_TICKS_PER_FRAME, 1]);
});

test('hit-stop pauses the clock for its duration', () => {
  expect(simulateFrames(Array(60).fill(1000 / 60), 100).at(-1).ticks).toBe(54);
});
