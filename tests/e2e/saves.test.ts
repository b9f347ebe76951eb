import { expect, test } from 'vitest';
import { findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { startRun } from '../support/runs.ts';
import { createScorePattern, expectSavedGames, openSavedGame, readRun, waitForPhase } from '../support/saves.ts';
import { startStaticHost } from '../support/static-host.ts';

test('Back closes a dialog, pauses, and leaves with the daily run saved at its tick', async () => {
  const page = await openPage('', { url: (await startStaticHost()).url });
  await page.goto(`${page.url()}armada?debug`);
  await findButton(page, 'Scores').click();
  await page.goBack();
  await startRun(page, 'Daily run');
  await page.keyboard.down('Space');
  await playTicks(page, 400);
  await page.keyboard.up('Space');
  await page.goBack();
  await waitForPhase(page, 'paused');
  const expectedRun = await readRun(page);
  const scorePattern = await createScorePattern(page);
  await findButton(page, 'How to play').click();
  await page.goBack();
  await findButton(page, 'Resume').waitFor();
  await page.goBack();
  await expectSavedGames(page, [scorePattern]);

  await page.reload();
  await openSavedGame(page, /Daily/);
  expect(await readRun(page)).toBe(expectedRun);

  // "Save for later" removes the history entries of the layers that it closes, so the next Back press navigates.
  await findButton(page, 'Resume').click();
  await page.keyboard.press('Escape');
  await findButton(page, 'Save for later').click();
  await waitForPhase(page, 'title');
  await page.evaluate('history.back()');
  await page.waitForSelector('.cabinet');
});

test('a reload in mid-play keeps the run at its tick, and the title screen reopens in its mode', async () => {
  const page = await openPage('rim?debug');
  await findButton(page, 'Overdrive').click();
  await startRun(page);
  await page.keyboard.down('Space');
  await playTicks(page, 100);
  const expectedRun = await readRun(page);
  await page.reload();
  await expectSavedGames(page, [/^Overdrive/]);
  expect(await page.locator('.tab-list [aria-pressed=true]').textContent()).toBe('Overdrive');
  await openSavedGame(page);
  expect([await readRun(page), await readDebugValue(page, 'phase')]).toEqual([expectedRun, 'paused']);
});
