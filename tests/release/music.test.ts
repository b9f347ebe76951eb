import { expect, inject, test } from 'vitest';
import { openAudioMeter } from '../../tools/harness/audio.ts';
import { findButton, openPage, WAIT_TIMEOUT_MS } from '../support/browser.ts';

const POLL_OPTIONS = { timeout: WAIT_TIMEOUT_MS };

/** Aborts requests for `pieceId` while `network.isFailing`. Each logs a console error, so `openPage` is not used. */
async function openWithFailingPiece(route, pieceId) {
  const page = await (await openPage('nowhere')).context().newPage();
  page.setDefaultTimeout(WAIT_TIMEOUT_MS);
  const network = { isFailing: true, failureCount: 0, successCount: 0 };
  await page.route(`**/assets/${pieceId}-*.js`, (interceptedRoute) => {
    network[network.isFailing ? 'failureCount' : 'successCount']++;
    return network.isFailing ? interceptedRoute.abort() : interceptedRoute.continue();
  });
  await page.goto(`${inject('url')}#/${route}`);
  return { page, network };
}

test('a run starts although its first piece fails to load, and requests that piece again', async () => {
  const { page, network } = await openWithFailingPiece('rim?painter=2d', 'redline');
  await page.getByText('Overdrive', { exact: true }).click();
  await findButton(page, 'Start').click();
  await page.waitForSelector('.playing');
  await expect.poll(() => network.failureCount, POLL_OPTIONS).toBeGreaterThan(0);
  network.isFailing = false;
  await expect.poll(() => network.successCount, POLL_OPTIONS).toBe(1);
});

test('a later piece that fails to load is retried, and play continues', async () => {
  // The bot is past level 4 at this tick.
  const { page, network } = await openWithFailingPiece(
    'rim?bot=expert&seed=1&level=4&tick=2400&debug&painter=2d',
    'undertow',
  );
  await page.waitForSelector('.playing');
  await page.keyboard.press('KeyQ');
  await expect.poll(() => network.failureCount, POLL_OPTIONS).toBeGreaterThanOrEqual(3);
  const initialTick = await page.evaluate('phosphor.tick');
  network.isFailing = false;
  await expect.poll(() => network.successCount, POLL_OPTIONS).toBe(1);
  await expect.poll(() => page.evaluate('phosphor.tick'), POLL_OPTIONS).toBeGreaterThan(initialTick);
});

test('a run plays its music, at the Music volume', async () => {
  const audioMeter = await openAudioMeter(await openPage('nowhere'));
  const measureMusic = (musicVolume) =>
    audioMeter.measureGameplay('rim', 0, 2, { master: 1, effects: 0, music: musicVolume });
  expect((await measureMusic(1)).rmsDb).toBeGreaterThan(-35);
  expect((await measureMusic(0)).peakAmplitude).toBe(0);
});
