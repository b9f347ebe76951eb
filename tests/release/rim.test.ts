import { expect, test } from 'vitest';
import { MAX_FLASHING_FRACTION } from '../../tools/harness/flash-meter.ts';
import { openFlashMeter } from '../../tools/harness/flashes.ts';
import { findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { getLaneScreenPoint, readClawLaneIndex } from '../support/rim.ts';
import { finishRun, quitRun, startRun, waitForStoredReplays } from '../support/runs.ts';
import { startStaticHost } from '../support/static-host.ts';

test('a non-default extraLife option starts a practice run', async () => {
  const page = await openPage('rim?debug');
  expect(await page.getByText('Extra claw every').count()).toBe(0);
  await findButton(page, 'Extra claws').click();
  await startRun(page, '10,000');
  expect(await readDebugValue(page, 'state.extraLifePoints')).toBe(10000);
  // The practice notice appears only for a nonzero score. Sweeping while firing always scores.
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.down(key);
  for (let attemptIndex = 0; attemptIndex < 30 && (await readDebugValue(page, 'status.score')) === 0; attemptIndex++)
    await playTicks(page, 60);
  for (const key of ['Space', 'ArrowLeft']) await page.keyboard.up(key);
  await quitRun(page);
  await page.getByText('A practice run.').waitFor();
});

/** Counts the pale blue pixels just below the circle well's rim, at a claw's start position. */
async function countGhostPixels(page) {
  const screenshot = await page.screenshot({ clip: { x: 500, y: 660, width: 160, height: 60 }, scale: 'css' });
  return page.evaluate(async (screenshotBase64) => {
    const context = new OffscreenCanvas(160, 60).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.fromBase64(screenshotBase64)])), 0, 0);
    const { data } = context.getImageData(0, 0, 160, 60);
    // Excludes the well, which is a more saturated blue, and the yellow claw.
    return data.filter(
      (redValue, i) => i % 4 === 0 && redValue > 40 && data[i + 2] > redValue && data[i + 2] < 2.2 * redValue,
    ).length;
  }, screenshot.toString('base64'));
}

test('a second daily run shows the first as a ghost claw', async () => {
  const page = await openPage('rim?debug', { url: (await startStaticHost()).url });
  const countGhostPixelsAfterMoving = async () => {
    await startRun(page, 'Daily run');
    await playTicks(page, 65);
    await page.mouse.move(...getLaneScreenPoint(page, 1, 350));
    await playTicks(page, 30);
    expect(await readClawLaneIndex(page)).toBe(1);
    return countGhostPixels(page);
  };
  const pixelCountWithoutGhost = await countGhostPixelsAfterMoving();
  await page.reload();
  await finishRun(page, 'Daily run');
  await waitForStoredReplays(page, 1);
  await page.reload();
  const pixelCountWithGhost = await countGhostPixelsAfterMoving();
  expect(pixelCountWithGhost).toBeGreaterThan(pixelCountWithoutGhost + 500);
});

test.each([
  ['a bending well with spikes in every lane', { mode: 'overdrive', level: 99, skill: 'novice', tick: 1646 }],
  ['a zap in a full well', { mode: 'arcade', level: 5, skill: 'expert', tick: 2375 }],
])('%s stays within the flicker limit', async (_, scenario) => {
  const { measureFlashes } = await openFlashMeter(await openPage('nowhere'));
  expect((await measureFlashes('rim', { ...scenario, seed: 4 }, '2d')).flickerFraction).toBeLessThan(
    MAX_FLASHING_FRACTION,
  );
});

test.each([
  ['repeated flares', { level: 52, tick: 600 }],
  ['a twisting open well', { level: 75, tick: 600 }],
  ['a zap during a kill chain', { level: 71, tick: 420 }],
])('the flash limiter keeps the full exposure for %s in Overdrive', async (_, scenario) => {
  const { measureFlashes } = await openFlashMeter(await openPage('nowhere'));
  const { minExposure } = await measureFlashes(
    'rim',
    { ...scenario, mode: 'overdrive', seed: 1, skill: 'expert' },
    '2d',
  );
  expect(minExposure).toBeGreaterThan(0.9);
});
