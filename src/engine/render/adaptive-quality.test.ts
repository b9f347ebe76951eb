import { expect, test } from 'vitest';
import { createQualityController } from './adaptive-quality.ts';

/** Returns the successive levels as "quality scale". `getFrameMs` gets a null level for an unrendered frame. */
function simulateLevels(frameCount, getFrameMs) {
  const controller = createQualityController();
  const levels = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    controller.addFrame(getFrameMs(controller.isProbing ? null : controller.level, frameIndex));
    const levelName = `${controller.level.quality} ${controller.level.resolutionScale}`;
    if (levels.at(-1) !== levelName) levels.push(levelName);
  }
  return levels;
}

const simulateLateFrames = (frameCount, isLate) =>
  simulateLevels(frameCount, (level, frameIndex) => (level && isLate(level, frameIndex) ? 33.3 : 16.7));

test('the bloom is dropped first, then the resolution decreases until frames meet the deadline', () => {
  expect(simulateLateFrames(900, () => false)).toEqual(['high 1']);
  expect(simulateLateFrames(900, ({ quality }) => quality === 'high')).toEqual(['high 1', 'low 1']);
  expect(simulateLateFrames(900, ({ resolutionScale }) => resolutionScale > 0.7)).toEqual([
    'high 1',
    'low 1',
    'low 0.8',
    'low 0.65',
  ]);
});

test('the level is restored if frame time does not improve', () => {
  expect(simulateLateFrames(900, () => true).slice(-2)).toEqual(['low 0.5', 'high 1']);
});

test('the level decreases at 5% late frames, tolerates 1%, and recovers after a temporary load', () => {
  const isLateAtHighQuality = ({ quality }, frameIndex) => quality === 'high' && frameIndex % 20 === 0;
  expect(simulateLateFrames(900, isLateAtHighQuality)).toEqual(['high 1', 'low 1']);
  expect(simulateLateFrames(9000, (_, frameIndex) => frameIndex % 100 === 0)).toEqual(['high 1']);
  expect(simulateLateFrames(2700, (_, frameIndex) => frameIndex < 30)).toEqual(['high 1', 'low 1', 'high 1']);
});

test.for([24, 30, 40])(
  'a %i Hz display keeps the highest level for an hour, and skips three frames',
  (refreshRateHz) => {
    let skippedFrameCount = 0;
    const levels = simulateLevels(3600 * refreshRateHz, (level) => {
      if (!level) skippedFrameCount++;
      return 1000 / refreshRateHz;
    });
    expect([levels, skippedFrameCount]).toEqual([['high 1'], 3]);
  },
);

test.for([600, 615, 630, 645])(
  'a display that drops to 30 Hz at frame %i ends at the highest level',
  (dropFrameIndex) => {
    const levels = simulateLevels(9000, (_, frameIndex) => (frameIndex < dropFrameIndex ? 16.7 : 33.3));
    expect(levels.at(-1)).toBe('high 1');
    expect(levels.filter((levelName) => !levelName.endsWith(' 1'))).toEqual([]);
  },
);

test('a slow device on a 30 Hz display still drops the bloom', () => {
  expect(simulateLevels(900, (level) => (level?.quality === 'high' ? 66.7 : 33.3))).toEqual(['high 1', 'low 1']);
});

test('a device that stays below 14 frames per second reaches the lowest level within 120 frames, and keeps it', () => {
  const getFrameMs = (level) => (level ? 80 + 100 * level.resolutionScale ** 2 : 16.7);
  for (const frameCount of [120, 900]) expect(simulateLevels(frameCount, getFrameMs).at(-1)).toBe('low 0.5');
});
