import { describe, expect, test } from 'vitest';
import { bundleScript } from '../../tools/harness/bundle.ts';
import { openPage } from '../support/browser.ts';

const BLACK = [0, 0, 0];

const SAMPLER_SCRIPT = await bundleScript('tests/support/test-pattern.page.ts', 'testPatterns');

async function openPixelSampler(rendererKind, setUpPage) {
  const page = await openPage('nowhere');
  if (setUpPage) await page.evaluate(setUpPage);
  await page.addScriptTag({ content: SAMPLER_SCRIPT });
  return (postProcess, sequence, ...positions) =>
    page.evaluate((args) => testPatterns.samplePixels(...args), [rendererKind, postProcess, sequence, positions]);
}

describe.each(['2d', 'gl'])('the %s renderer', (rendererKind) => {
  test('bloom has the colour of its line and falls off with distance, and the overlay layer has none', async () => {
    const samplePixels = await openPixelSampler(rendererKind);
    const [corePixel, nearPixel, farPixel] = await samplePixels(
      { bloom: 1 },
      [['drawRedLine']],
      [300, 200],
      [304, 200],
      [360, 200],
    );
    expect([corePixel[0], nearPixel[0] > 8, nearPixel[0] < 160, nearPixel.slice(1)]).toEqual([255, true, true, [0, 0]]);
    expect(Math.max(...farPixel)).toBeLessThan(nearPixel[0] / 10);
    expect(await samplePixels({ bloom: 1 }, [['drawOverlayLine']], [304, 200])).toEqual([BLACK]);
  });

  test('low quality omits the bloom and keeps lights', async () => {
    const samplePixels = await openPixelSampler(rendererKind);
    const [corePixel, nearPixel, lightPixel] = await samplePixels(
      { bloom: 1 },
      [['drawRedLineAtLowQuality']],
      [300, 200],
      [307, 200],
      [100, 200],
    );
    expect([corePixel[0] > 220, nearPixel[0] <= 1, lightPixel[0] > 150]).toEqual([true, true, true]);
  });

  test('the reflection layer is blurred and added at half intensity', async () => {
    const [centerPixel, edgePixel] = await (await openPixelSampler(rendererKind))(
      {},
      [['drawReflection']],
      [200, 200],
      [100, 200],
    );
    expect(Math.abs(centerPixel[0] - 128)).toBeLessThan(4);
    expect([edgePixel[0] > 30, edgePixel[0] < 110]).toEqual([true, true]);
  });

  test('the vignette dims the edge to 40%, the mask has rounded corners, and alarmTint turns the background red', async () => {
    const samplePixels = await openPixelSampler(rendererKind);
    const maskedSettings = {
      background: 0xc8c8c8,
      vignetteBrightness: 0.4,
      screenMask: { x: 50, y: 50, width: 300, height: 300 },
    };
    const [centerPixel, edgePixel, cornerPixel, outsidePixel] = await samplePixels(
      maskedSettings,
      [['drawNothing']],
      [200, 200],
      [50, 200],
      [51, 51],
      [40, 200],
    );
    expect([centerPixel[0], cornerPixel, outsidePixel]).toEqual([200, BLACK, BLACK]);
    expect(edgePixel[0] / centerPixel[0]).toBeCloseTo(0.42, 1);
    const [[red, green]] = await samplePixels({ alarmTint: 1 }, [['drawNothing']], [200, 200]);
    expect(red).toBeGreaterThan(green * 4);
  });
});

test('Canvas 2D renders the same bloom in a browser that ignores `alpha: false`, as WebKit does', async () => {
  const sampleBloom = async (setUpPage) =>
    (await openPixelSampler('2d', setUpPage))({ bloom: 1 }, [['drawRedLine']], [302, 200], [304, 200], [306, 200]);
  const expectedPixels = await sampleBloom();
  const actualPixels = await sampleBloom(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type) {
      return getContext.call(this, type);
    };
  });
  expect(expectedPixels[1][0]).toBeGreaterThan(8);
  for (const [i, [red]] of expectedPixels.entries()) expect(Math.abs(actualPixels[i][0] - red)).toBeLessThanOrEqual(2);
});

test.for([1, 10])('Canvas 2D renders a geometry like its expanded commands after %i frames', async (frameCount) => {
  const samplePixels = await openPixelSampler('2d');
  const positions = Array.from({ length: 240 }, (_, i) => [125 + ((i * 37) % 150), 130 + ((i * 53) % 120)]);
  const expectedLevels = (await samplePixels({ bloom: 1 }, [['drawExpandedWheel']], ...positions)).flat();
  const actualLevels = (await samplePixels({ bloom: 1 }, [['drawRetainedWheel', frameCount]], ...positions)).flat();
  expect(Math.max(...expectedLevels)).toBeGreaterThan(200);
  expect(Math.max(...expectedLevels.map((level, i) => Math.abs(level - actualLevels[i])))).toBeLessThanOrEqual(12);
});

test('the afterglow is tinted, decays at the same rate at 120 Hz and 60 Hz, and reaches black', async () => {
  const samplePixels = await openPixelSampler('gl');
  const sampleAfterglow = async (frameCount, refreshRateHz) =>
    (
      await samplePixels(
        { bloom: 4, tint: 0x4d99ff },
        [
          ['drawWhiteLine', 12],
          ['drawNothing', frameCount, refreshRateHz],
        ],
        [300, 200],
      )
    )[0];
  const [earlyPixelAt60Hz, earlyPixelAt120Hz, latePixel] = [
    await sampleAfterglow(3, 60),
    await sampleAfterglow(6, 120),
    await sampleAfterglow(30, 60),
  ];
  expect([
    earlyPixelAt60Hz[2] > 20,
    earlyPixelAt60Hz[2] > earlyPixelAt60Hz[1],
    earlyPixelAt60Hz[1] > earlyPixelAt60Hz[0],
  ]).toEqual([true, true, true]);
  expect(earlyPixelAt120Hz[2] / earlyPixelAt60Hz[2]).toBeCloseTo(1, 0.6);
  expect(latePixel).toEqual(BLACK);
});

test('only the brightest lines produce a diagonal streak', async () => {
  const samplePixels = await openPixelSampler('gl');
  const measureStreak = async (patternName) => {
    const [onStreakPixel, offStreakPixel] = await samplePixels(
      { bloom: 1, streak: 1 },
      [[patternName]],
      [205, 211],
      [194, 211],
    );
    return onStreakPixel[0] - offStreakPixel[0];
  };
  expect(await measureStreak('drawBrightDot')).toBeGreaterThan(8);
  expect(Math.abs(await measureStreak('drawDimDot'))).toBeLessThan(3);
});

test('chromatic aberration offsets the blue channel, and barrel distortion displaces lines', async () => {
  const samplePixels = await openPixelSampler('gl');
  const adjacentPositions = Array.from({ length: 60 }, (_, i) => [303, 170 + i]);
  const aberrationPixels = await samplePixels({ chromaticAberration: 0.01 }, [['drawWhiteLine']], ...adjacentPositions);
  expect([
    aberrationPixels.some(([red, , blue]) => blue > red + 50),
    aberrationPixels.some(([, , blue]) => blue === 0),
  ]).toEqual([true, true]);
  const [originalPixel, distortedPixel] = await samplePixels(
    { barrelDistortion: 1 },
    [['drawWhiteLine']],
    [300, 200],
    [303, 200],
  );
  expect([originalPixel[0], distortedPixel[0] > 200]).toEqual([0, true]);
});

test('in Canvas 2D, compositing only the bloom regions matches compositing the whole buffer', async () => {
  const samplePixels = await openPixelSampler('2d');
  const gridPositions = Array.from({ length: 100 * 100 }, (_, i) => [(i % 100) * 4, Math.floor(i / 100) * 4]);
  const fullComposite = await samplePixels({ bloom: 1 }, [['drawAllKindsWithReflection']], ...gridPositions);
  const regionComposite = await samplePixels({ bloom: 1 }, [['drawAllKinds']], ...gridPositions);
  expect(Math.max(...regionComposite.map(([red], i) => Math.abs(red - fullComposite[i][0])))).toBeLessThan(6);
});

test('the brightness of a multi-hairline stroke matches its width, vertical or diagonal', async () => {
  const samplePixels = await openPixelSampler('2d');
  const sumRowBrightness = async (x) => {
    const rowPixels = await samplePixels(
      {},
      [['drawThinLines']],
      ...Array.from({ length: 20 }, (_, i) => [x - 10 + i, 200]),
    );
    return rowPixels.reduce((sum, [red]) => sum + red / 255, 0);
  };
  // The expected sum is 0.8: a width of 1.6 px at alpha 0.5.
  for (const ratio of [(await sumRowBrightness(100)) / 0.8, (await sumRowBrightness(200)) / 0.8 / Math.SQRT2])
    expect(Math.abs(ratio - 1)).toBeLessThan(0.2);
});
