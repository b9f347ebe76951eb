import { expect, test } from 'vitest';
import { createFlashMeter, MAX_FLASHING_FRACTION } from '../../../tools/harness/flash-meter.ts';
import { createDrawList } from '../graphics/draw-list.ts';
import { drawLight, drawLine } from '../graphics/shapes.ts';
import { resizeViewport } from '../graphics/viewport.ts';
import { createFlashLimiter } from './flash-limiter.ts';
import { MAX_BATCH_FRAME_COUNT } from './renderer.ts';

const WHITE = [255, 255, 255];

/** An image whose top left `sideFraction` of each side has `color`. */
function createImage(width, height, color, sideFraction) {
  const pixelBytes = new Uint8ClampedArray(4 * width * height);
  const rowBytes = Uint8ClampedArray.from(
    { length: 4 * Math.round(width * sideFraction) },
    (_, i) => color[i % 4] ?? 255,
  );
  for (let y = 0; y < height * sideFraction; y++) pixelBytes.set(rowBytes, 4 * y * width);
  return pixelBytes;
}

/** Limits a rectangle that strobes for `strobeFrameCount`. Samples arrive as in WebGL: in batches, and one frame late. */
function simulateStrobe({
  hertz,
  color = WHITE,
  sideFraction = 1,
  startFrameIndex = 0,
  strobeFrameCount = 120,
  frameCount = 120,
  meter,
}) {
  const drawList = createDrawList();
  resizeViewport(drawList, 1024, 768);
  const batchedSamples = [];
  const inFlightSamples = [];
  let arrivedSamples = [];
  let displayedColor = [0, 0, 0];
  let readbackCount = 0;
  const limiter = createFlashLimiter({
    sampleFrame(request, isUrgent) {
      batchedSamples.push({
        ...request,
        pixels: createImage(request.columnCount, request.rowCount, displayedColor, sideFraction),
      });
      if (!isUrgent && batchedSamples.length < MAX_BATCH_FRAME_COUNT) return;
      inFlightSamples.push(...batchedSamples.splice(0));
      readbackCount++;
    },
    readSamples(onSamples) {
      for (const samples of arrivedSamples) onSamples(samples);
      arrivedSamples = inFlightSamples.splice(0);
    },
  });
  let minEffectIntensity = 1;
  for (let frameIndex = -startFrameIndex; frameIndex < frameCount; frameIndex++) {
    limiter.attenuateDrawList(drawList);
    const isLit = frameIndex > 0 && frameIndex < strobeFrameCount && Math.floor((hertz * frameIndex) / 30) % 2;
    displayedColor = color.map((channelValue) => (isLit ? channelValue * drawList.exposure : 0));
    meter?.addFrame({ width: 256, data: createImage(256, 192, displayedColor, sideFraction) });
    limiter.measureFrame(drawList, 1000 / 60);
    minEffectIntensity = Math.min(minEffectIntensity, drawList.effectIntensity);
  }
  return { limiter, drawList, minEffectIntensity, readbackCount };
}

test.for([0, 1, 2, 3])(
  'a 30 Hz strobe that starts in frame %i of a batch stays within the WCAG limit',
  (startFrameIndex) => {
    const meter = createFlashMeter();
    simulateStrobe({ hertz: 30, startFrameIndex, frameCount: 20, meter });
    expect(meter.measurement.flickerFraction).toBeLessThanOrEqual(MAX_FLASHING_FRACTION);
  },
);

test('a strobe stays within the WCAG limit while the limiter releases and attacks again', () => {
  const meter = createFlashMeter();
  simulateStrobe({ hertz: 10, strobeFrameCount: 240, frameCount: 240, meter });
  expect(meter.measurement.flickerFraction).toBeLessThanOrEqual(MAX_FLASHING_FRACTION);
});

test('a static frame is read back once per batch', () => {
  expect(simulateStrobe({ hertz: 0, frameCount: 40 }).readbackCount).toBe(40 / MAX_BATCH_FRAME_COUNT);
});

test.for([
  { hertz: 4 },
  { hertz: 15 },
  { hertz: 30 },
  { hertz: 10, color: [255, 0, 0] },
  { hertz: 6, sideFraction: 0.2 },
])('a strobe of %o stays within the WCAG limit', (strobeOptions) => {
  const meter = createFlashMeter();
  simulateStrobe({ ...strobeOptions, meter });
  expect(meter.measurement.flickerFraction).toBeLessThanOrEqual(MAX_FLASHING_FRACTION);
});

test.for([{ hertz: 1 }, { hertz: 10, sideFraction: 0.1 }, { hertz: 10, color: [80, 80, 80] }])(
  'a harmless strobe of %o is not attenuated',
  (strobeOptions) => expect(simulateStrobe(strobeOptions).minEffectIntensity).toBe(1),
);

test('the exposure and effect intensity recover within two seconds of a strobe', () => {
  const { drawList, minEffectIntensity } = simulateStrobe({ hertz: 10, strobeFrameCount: 30, frameCount: 150 });
  expect([minEffectIntensity, drawList.effectIntensity, drawList.exposure]).toEqual([0, 1, 1]);
});

test('attenuation scales bloom and lights, but not the alpha of lines', () => {
  const { limiter, drawList } = simulateStrobe({ hertz: 10, frameCount: 30 });
  drawLine(drawList, 0, 0, 1, 1);
  drawLight(drawList, 0, 0, 1);
  limiter.attenuateDrawList(drawList);
  const [lineCommand, lightCommand] = drawList.sceneLayer.commands;
  expect(lineCommand.alpha).toBe(1);
  expect(Math.max(lineCommand.glow, lightCommand.alpha)).toBeLessThan(0.5);
});
