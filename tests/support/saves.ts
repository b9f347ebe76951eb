import { expect } from 'vitest';
import { findButton, readDebugValue, WAIT_TIMEOUT_MS } from './browser.ts';

/** Returns the tick and the whole state of the run in `page`, as JSON. */
export function readRun(page) {
  return page.evaluate('JSON.stringify([phosphor.tick, phosphor.state])');
}

export function waitForPhase(page, expectedPhase) {
  return page.waitForSelector(`.game-screen.${expectedPhase}`);
}

/** Pauses, and waits until the pause menu reports the run as saved. */
export async function pauseAndSave(page) {
  await page.keyboard.press('Escape');
  await page.getByText('Saved on this device.').waitFor();
}

/** Presses the first Continue button whose description matches `pattern`, and waits for the pause menu. */
export async function openSavedGame(page, pattern = /./) {
  await page.getByRole('button', { name: 'Continue' }).filter({ hasText: pattern }).first().click();
  await waitForPhase(page, 'paused');
}

/** Waits until the title screen of `page` lists one saved game for each of `patterns`, in that order. */
export async function expectSavedGames(page, patterns) {
  await waitForPhase(page, 'title');
  await findButton(page, 'Start').waitFor();
  await expect
    .poll(() => page.locator('.saved-game small').allTextContents(), { timeout: WAIT_TIMEOUT_MS })
    .toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
}

/** Returns the pattern of a saved game's description that has the current score of the run in `page`. */
export async function createScorePattern(page) {
  return new RegExp(` ${(await readDebugValue(page, 'status.score')).toLocaleString('en')} · `);
}
