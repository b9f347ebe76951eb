import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect } from 'vitest';
import { loadRules } from '../../src/games/load-rules.ts';
import { findButton, openPage, playTicks, readDebugValue } from './browser.ts';
import { readGameData, startRun } from './runs.ts';
import { pauseAndSave } from './saves.ts';
import { startStaticHost } from './static-host.ts';

/** Returns the text of `fileName` in tests/fixtures/browser, decompressed if the name ends in `.br`. */
export function readFixture(fileName) {
  const bytes = readFileSync(`tests/fixtures/browser/${fileName}`);
  return (fileName.endsWith('.br') ? brotliDecompressSync(bytes) : bytes).toString();
}

const STORAGE_JSON = readFixture('storage.json.br');
export const RELEASED_STORAGE = JSON.parse(STORAGE_JSON);

/** Returns the data of the localStorage document `name`, such as `scores:rim`. */
export function getReleasedDocument(name) {
  return JSON.parse(RELEASED_STORAGE.localStorage[`phosphor:${name}`]).data;
}

/** Expects `backup`, a parsed export, to contain all of the format 1 `documents`, which are keyed by name. */
export function expectDocumentsInExport(backup, documents) {
  for (const [name, data] of Object.entries(documents)) {
    const [documentType, gameId, mode] = name.split(':');
    const gameData = backup.games[gameId];
    if (documentType === 'settings') expect(backup.settings).toMatchObject(data);
    else if (documentType === 'scores') expect(gameData.scores).toMatchObject(data);
    else if (documentType === 'records') {
      const records = Object.entries(gameData.records).map(([key, value]) => [
        key.replace(/^#best (\S+) \d+ (\w+)$/, '#$2 $1'),
        value,
      ]);
      const totals = Object.entries(gameData.totals['format-1']).map(([label, value]) => [`#total ${label}`, value]);
      expect(Object.fromEntries([...records, ...totals])).toEqual(data);
    } else if (documentType === 'shelf') {
      const creationContents = gameData.creations.heads.map(({ content }) => content);
      for (const [itemName, value] of Object.entries(data))
        expect(itemName === 'slow keys' ? [gameData.items[itemName].value] : creationContents).toContainEqual(value);
    } else {
      const saves = gameData.saves.heads.filter((save) => save.mode === mode);
      expect(saves.map((save) => ({ ...save, id: save.runId, ...backup.saveContents[save.branchId] }))).toMatchObject(
        data,
      );
    }
  }
}

/** Expects `backup`, a parsed export, to contain exactly the format 1 `replays` and `pages`. */
export function expectReplaysInExport(backup, replays, pages) {
  const expectedReplays = replays.map(({ card: { id, board, at, pinned, page }, replay }) => ({
    id,
    board,
    at,
    pinned,
    page,
    replay,
  }));
  expect(backup.replays).toEqual(expectedReplays.sort((a, b) => b.at - a.at));
  expect(backup.pages).toEqual(pages);
}

/** Runs in the page. */
async function restoreStorage(storageJson) {
  const storage = JSON.parse(storageJson);
  Object.assign(localStorage, storage.localStorage);
  for (const { name, version, storeName, entries } of storage.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore(storeName);
      for (const [key, value] of entries) store.put(value, key);
    };
    await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
    request.result.close();
  }
}

/** Returns a browser context that has `RELEASED_STORAGE` for the origin of `url`. */
export async function createReleasedProfile(url) {
  const page = await openPage('nowhere', { url });
  await page.evaluate(restoreStorage, STORAGE_JSON);
  await page.close();
  return page.context();
}

/** Opens `route` with `RELEASED_STORAGE` on a static host, which does not send the queued score submission. */
export async function openWithReleasedStorage(route) {
  const { url } = await startStaticHost(undefined, '/');
  return openPage(route, { url, context: await createReleasedProfile(url) });
}

/** Continues the released save of `mode`, then reloads and continues the save that the current rules wrote. */
export async function expectReleasedSaveToContinue(page, gameId, mode) {
  const [{ id: runId, level, score }] = getReleasedDocument(`saves:${gameId}:${mode}`);
  await startRun(page, 'Continue');
  expect(await readDebugValue(page, 'status')).toEqual({ level, score, outcome: 'unfinished' });
  await playTicks(page, 60);
  expect(await readDebugValue(page, 'phase')).toBe('playing');
  await pauseAndSave(page);

  const modeSaves = (await readGameData(page, gameId)).saves.heads.filter((save) => save.mode === mode);
  expect(modeSaves).toMatchObject([{ runId, rulesVersion: (await loadRules(gameId)).version }]);
  await page.reload();
  await startRun(page, 'Continue');
  expect(await readDebugValue(page, 'status')).toMatchObject({ level: modeSaves[0].level, score: modeSaves[0].score });
}

/** On the Scores page, expects the released top ten, personal bests and achievements of `gameId` in its default mode. */
export async function expectReleasedScores(page, gameId) {
  const scores = getReleasedDocument(`scores:${gameId}`).filter(({ board }) => board === 'ranked');
  const records = getReleasedDocument(`records:${gameId}`);
  const topTenTable = page.getByRole('table', { name: 'Top ten' });
  await topTenTable.waitFor();
  expect(
    await topTenTable
      .locator('tbody tr')
      .evaluateAll((rows) => rows.map(({ cells }) => [cells[1].textContent, cells[3].textContent])),
  ).toEqual(scores.toSorted((a, b) => b.score - a.score).map(({ name, score }) => [name, score.toLocaleString('en')]));
  expect(await page.locator('.earlier-bests dd').allTextContents()).toEqual(
    ['#score', '#level'].map((prefix) => records[`${prefix} ${scores[0].mode}`].toLocaleString('en')),
  );
  expect(await page.locator('.achievements .unlocked').count()).toBe(
    Object.keys(records).filter((name) => name.startsWith('#feat ')).length,
  );
}

/** Presses the button `name`, and expects the replay to reach `score` in the sandboxed frame of its stored build. */
export async function expectStoredBuildToPlay(page, name, score) {
  await findButton(page, name).click();
  const frame = await (await page.waitForSelector('iframe[sandbox="allow-scripts"]')).contentFrame();
  await frame.waitForSelector('.replay-bar[aria-busy="false"]');
  const slider = frame.getByRole('slider');
  await slider.fill(String((await slider.getAttribute('max')) - 1));
  await playTicks(frame, 120);
  await frame.getByText(`Score ${score.toLocaleString('en')}`, { exact: true }).waitFor();
}
