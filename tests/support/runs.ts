import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { EMPTY_GAME_DATA, mergeGameData } from '../../src/shell/storage/game-data.ts';
import { findButton, openPage, playTicks, WAIT_TIMEOUT_MS } from './browser.ts';

/**
 * Taps the button `name` on a touch screen and clicks it otherwise, then waits for the run to start. Continue opens
 * paused, so it is followed by Resume.
 */
export async function startRun(page, name = 'Start') {
  const hasTouch = await page.evaluate('navigator.maxTouchPoints > 0');
  for (const buttonName of name === 'Continue' ? [name, 'Resume'] : [name])
    await (hasTouch ? findButton(page, buttonName).tap() : findButton(page, buttonName).click());
  await page.waitForSelector('.playing');
}

/** Plays `tickCount` ticks with fire held, turning left in the second half, then quits to the game-over screen. */
export async function finishRun(page, name = 'Start', tickCount = 400) {
  await startRun(page, name);
  await page.keyboard.down('Space');
  await playTicks(page, tickCount / 2);
  await page.keyboard.down('ArrowLeft');
  await playTicks(page, tickCount / 2);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('Space');
  await quitRun(page);
}

export async function quitRun(page) {
  await page.keyboard.press('Escape');
  await findButton(page, 'Quit').click();
}

/** Discards the score, if there is one. */
export async function closeGameOverScreen(page) {
  await findButton(page, /^(Cancel|Menu)/).click();
}

export async function submitScoreAs(page, name) {
  await page.getByRole('textbox').fill(name);
  await findButton(page, 'Submit').click();
}

/** Opens Scores from the title screen and returns `[caption, playerName]` for each row. */
export async function readScoreRows(page) {
  await findButton(page, 'Scores').click();
  await page.waitForSelector('.scores-page');
  return page.$$eval('.scores-page tbody tr', (rows) =>
    rows.map((row) => [row.closest('table').caption.textContent, row.querySelector('bdi').textContent]),
  );
}

/** Clicks `locator` and returns the text of the downloaded file. */
export async function downloadByClick(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Opens Settings from the title screen, and waits for its export and import buttons. */
export async function openBackupPanel(page) {
  await findButton(page, 'Settings').click();
  await findButton(page, 'Export everything').waitFor();
}

/** Returns the text of an export. Settings must be open. */
export function exportBackup(page) {
  return downloadByClick(page, findButton(page, 'Export everything'));
}

/** Passes `text` to the page's file input and returns the resulting toast text. */
export async function importText(page, text, name = 'file.json') {
  const toast = page.locator('.toast');
  const previousText = await toast.textContent();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  await page.waitForFunction(
    (initialText) => ![initialText, ''].includes(document.querySelector('.toast').textContent),
    previousText,
    {
      polling: 50,
    },
  );
  return toast.textContent();
}

/** Returns the values of the object store `storeName`. */
function readObjectStore(page, storeName) {
  return page.evaluate(async (name) => {
    const waitForResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening the database before the page does would create a database without object stores.
    if (!(await indexedDB.databases()).some((database) => database.name === 'phosphor-store')) return [];
    const database = await waitForResult(indexedDB.open('phosphor-store'));
    return waitForResult(database.transaction(name).objectStore(name).getAll()).finally(() => database.close());
  }, storeName);
}

/** Returns the committed `GameData` of `gameId`. */
export async function readGameData(page, gameId) {
  const rows = (await readObjectStore(page, 'changes')).filter((row) => row.gameId === gameId);
  return rows.reduce((data, { change }) => mergeGameData(data, change), EMPTY_GAME_DATA);
}

/** Waits until `expectedCount` replays are stored with their builds. */
export async function waitForStoredReplays(page, expectedCount) {
  const countReplays = async () =>
    (await readObjectStore(page, 'replayMetadata')).filter((metadata) => metadata.page).length;
  await expect.poll(countReplays, { timeout: WAIT_TIMEOUT_MS }).toBe(expectedCount);
}

/** Opens Rim in a new browser context, finishes a run and submits it as `name`. Returns the page. */
export async function playAndSubmitAs(name) {
  const page = await openPage('rim?debug');
  await finishRun(page);
  await submitScoreAs(page, name);
  return page;
}

/** Returns the export of a new profile with one score and replay, submitted as `name`. */
export async function createExportAs(name) {
  const page = await playAndSubmitAs(name);
  await waitForStoredReplays(page, 1);
  await openBackupPanel(page);
  return exportBackup(page);
}
