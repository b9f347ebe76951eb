import { expect, inject, test } from 'vitest';
import { installManualFrameClock } from '../../tools/harness/arcade.ts';
import { loadIntoPage } from '../../tools/harness/bundle.ts';
import { findButton, openPage, playTicks, readDebugValue, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { TINY_VIEWPORT } from '../support/room-pages.ts';
import { startRun } from '../support/runs.ts';

const BATCH_TICKS = 200;
const MAX_BATCH_COUNT = 200;

/** Starts the story at level 1, the only start level that does not preload the later chapters. */
async function startStoryWithBot(page) {
  await startRun(page);
  await page.setViewportSize(TINY_VIEWPORT);
  const { connectGamepadBot } = await loadIntoPage(page, 'tests/support/hush-gamepad-bot.page.ts', [
    'connectGamepadBot',
  ]);
  await connectGamepadBot();
}

async function playUntilLevel(page, levelNumber) {
  for (let batchCount = 0; (await readDebugValue(page, 'status.level')) < levelNumber; batchCount++) {
    expect(batchCount, `batches played before level ${levelNumber}`).toBeLessThan(MAX_BATCH_COUNT);
    expect(await readDebugValue(page, 'phase')).toBe('playing');
    await playTicks(page, BATCH_TICKS);
  }
}

test('a run passes from level 8 to level 9 without a pause', async () => {
  const page = await openPage('hush?debug');
  await startStoryWithBot(page);
  await playUntilLevel(page, 9);
  expect(await readDebugValue(page, 'state.level.title')).toBe('Ankle deep');
});

test('if the later chapters fail to download, the run pauses with a message, and Resume continues to level 9', async () => {
  // The browser logs each failed request as a console error, so the page is not created by `openPage`.
  const page = await (await openPage('nowhere')).context().newPage();
  page.setDefaultTimeout(WAIT_TIMEOUT_MS);
  await installManualFrameClock(page);
  await page.goto(`${inject('url')}#/hush?debug`);
  await startStoryWithBot(page);
  await page.route('**/*.js', (interceptedRoute) => interceptedRoute.abort());
  await playUntilLevel(page, 8);
  await page.locator('.toast', { hasText: 'The next part of the game did not load' }).waitFor();
  expect(await readDebugValue(page, 'phase')).toBe('paused');

  await page.unrouteAll();
  await findButton(page, 'Resume').click();
  await playUntilLevel(page, 9);
  expect(await readDebugValue(page, 'state.level.title')).toBe('Ankle deep');
});
