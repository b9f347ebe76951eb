import { expect, test } from 'vitest';
import { RENDERER_KINDS } from '../../src/engine/render/renderer.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { createFlashMeter, MAX_FLASHING_FRACTION } from '../../tools/harness/flash-meter.ts';
import { generateScenarios, getListedScenarios, openFlashMeter } from '../../tools/harness/flashes.ts';
import { openPage } from '../support/browser.ts';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const computeSquareWave = (phase) => Math.floor(2 * phase) % 2;
const computeSineWave = (phase) => (1 - Math.cos(2 * Math.PI * phase)) / 2;

/**
 * Returns the flash rules violated by a square of `sidePx` on a 1024×768 screen that alternates between `fromColor` and
 * `toColor` for two seconds.
 */
function findViolations({
  frequencyHz = 5,
  fromColor = BLACK,
  toColor = WHITE,
  sidePx = 768,
  computeWave = computeSquareWave,
}) {
  const meter = createFlashMeter();
  const pixels = new Uint8ClampedArray(256 * 192 * 4);
  for (let frameIndex = 0; frameIndex < 120; frameIndex++) {
    const color = fromColor.map(
      (channelValue, i) => channelValue + (toColor[i] - channelValue) * computeWave((frequencyHz * frameIndex) / 60),
    );
    const rowPixels = Uint8ClampedArray.from({ length: sidePx }, (_, i) => color[i % 4] ?? 255);
    for (let y = 0; y < sidePx / 4; y++) pixels.set(rowPixels, ((191 - y) * 256 + 30) * 4);
    meter.addFrame({ width: 256, data: pixels });
  }
  return ['general', 'red'].filter((ruleName) => meter.measurement[`${ruleName}Fraction`] > MAX_FLASHING_FRACTION);
}

test.each([
  ['four flashes a second', { frequencyHz: 4 }, ['general']],
  ['three flashes a second', { frequencyHz: 3 }, []],
  ['a smooth pulse', { computeWave: computeSineWave }, ['general']],
  ['a patch just over a quarter of the field', { sidePx: 152 }, ['general']],
  ['a patch just under a quarter of the field', { sidePx: 144 }, []],
  ['a change just over a tenth of full luminance', { toColor: [91, 91, 91] }, ['general']],
  ['a change just under a tenth of full luminance', { toColor: [87, 87, 87] }, []],
  ['a change between two very bright states', { fromColor: [235, 235, 235] }, []],
  ['a dim, saturated red', { toColor: [140, 0, 0] }, ['red']],
  ['a dim red that is not saturated', { toColor: [130, 60, 60] }, []],
])('the flash meter classifies %s', (_, strobeOptions, expectedViolations) => {
  expect(findViolations(strobeOptions)).toEqual(expectedViolations);
});

test.each([20, 21, 22])('regions that flash at different times on gray level %i are not summed', (grayLevel) => {
  const meter = createFlashMeter();
  const bandByteCount = 8 * 256 * 4;
  for (let frameIndex = 0; frameIndex < 48; frameIndex++) {
    const pixels = new Uint8ClampedArray(256 * 192 * 4).fill(grayLevel);
    const bandIndex = Math.floor(frameIndex / 12);
    if (frameIndex % 2 && frameIndex % 12 < 8)
      pixels.fill(255, bandIndex * bandByteCount, (bandIndex + 1) * bandByteCount);
    meter.addFrame({ width: 256, data: pixels });
  }
  expect(meter.measurement.generalFraction).toBe(8 / 64);
});

// Emulated WebGL takes about 250 ms per frame, so the WebGL scenarios are few and short.
test.for(RENDERER_KINDS)(
  'the limiter suppresses a strobe behind a game rendered with %s',
  { timeout: 300_000 },
  async (rendererKind) => {
    const { measureFlashes } = await openFlashMeter(await openPage('nowhere'));
    const measureStrobe = (isLimited) =>
      measureFlashes('hush', { seed: 1, skill: 'expert', tick: 60 }, rendererKind, {
        strobeHz: 15,
        durationSeconds: 0.3,
        isLimited,
      });
    expect((await measureStrobe(false)).generalFraction).toBeGreaterThan(MAX_FLASHING_FRACTION);
    expect((await measureStrobe(true)).flickerFraction).toBeLessThanOrEqual(MAX_FLASHING_FRACTION);
  },
);

test.for(GAME_REGISTRY)(
  '$name meets WCAG 2.3.1 in its busiest scenarios and on random levels',
  async ({ id: gameId }) => {
    const { findBusiestScenarios, measureFlashes } = await openFlashMeter(await openPage('nowhere'));
    const modeIds = (await loadRules(gameId)).modes.map((mode) => mode.id);
    const busiestScenarios = Object.values({
      ...(await findBusiestScenarios(gameId, modeIds)),
      ...(await getListedScenarios(gameId)),
    });
    expect(busiestScenarios.length).toBeGreaterThan(1);
    for (const scenario of [...busiestScenarios, ...(await generateScenarios(gameId, 1, 2))]) {
      const { flickerFraction } = await measureFlashes(gameId, scenario, '2d');
      expect(flickerFraction, JSON.stringify(scenario)).toBeLessThanOrEqual(MAX_FLASHING_FRACTION);
    }
  },
);
