import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBotSource, createRun, isRunOver, stepRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, findButton, openPage, readDebugValue } from '../support/browser.ts';
import { createTempDirectory } from '../support/command.ts';
import {
  closeGameOverScreen,
  createExportAs,
  exportBackup,
  finishRun,
  importText,
  openBackupPanel,
  playAndSubmitAs,
  quitRun,
  readGameData,
  readScoreRows,
  startRun,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';
import { pauseAndSave } from '../support/saves.ts';
import { startStaticHost } from '../support/static-host.ts';

const readLocalStorage = (page) => page.evaluate(() => ({ ...localStorage }));
const readToast = (page) => page.locator('.toast').textContent();

/** Returns a saved game of a bot run whose log ends one tick before a new checkpoint. */
async function createSaveBeforeCheckpoint(gameId) {
  const rules = await loadRules(gameId);
  const run = createRun(gameId, rules, {}, 3);
  const botSource = createBotSource(run, 'expert');
  stepRunUntil(run, 900, botSource);
  const checkpoint = rules.getCheckpoint(run.state);
  while (!isRunOver(run) && [checkpoint, null].includes(rules.getCheckpoint(run.state))) stepRun(run, botSource);
  return { id: 'mine', board: 'ranked', log: { ...run.log, ticks: run.log.ticks - 1 }, checkpoint, score: 1, level: 1 };
}

test.each(GAME_REGISTRY)(
  '$name continues a save without a snapshot past a checkpoint, and then in a new tab',
  async ({ id: gameId }) => {
    const initialSave = await createSaveBeforeCheckpoint(gameId);
    const storageKey = `phosphor:saves:${gameId}:${initialSave.log.options.mode}`;
    const initScript = `localStorage['${storageKey}'] ??= ${JSON.stringify(JSON.stringify({ format: 1, data: [initialSave] }))}`;
    const page = await openPage(`${gameId}?debug`, { initScript });
    await startRun(page, 'Continue');
    await advanceFrames(page, 3);
    await pauseAndSave(page);
    const [{ ticks, level, score }] = (await readGameData(page, gameId)).saves.heads;
    expect(ticks).toBeGreaterThan(initialSave.log.ticks);

    const secondPage = await openPage(`${gameId}?debug`, { context: page.context() });
    await startRun(secondPage, 'Continue');
    expect([await readDebugValue(secondPage, 'tick'), await readDebugValue(secondPage, 'status')]).toEqual([
      ticks,
      { level, score, outcome: 'unfinished' },
    ]);
    await quitRun(secondPage);
    await closeGameOverScreen(secondPage);
    await findButton(secondPage, 'Start').waitFor();
    expect(await findButton(secondPage, 'Continue').count()).toBe(0);
  },
);

test('with storage full, stored scores are unchanged, and the new score is stored once space is freed', async () => {
  const page = await playAndSubmitAs('Ada');
  await waitForStoredReplays(page, 1);
  const { scores } = await readGameData(page, 'rim');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeStorage = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota is exceeded', 'QuotaExceededError');
    };
  });
  await finishRun(page);
  await submitScoreAs(page, 'Bo');
  expect((await readGameData(page, 'rim')).scores).toEqual(scores);
  await page.evaluate('freeStorage()');
  await finishRun(page);
  await submitScoreAs(page, 'Cy');
  await page.reload();
  expect((await readScoreRows(page)).map(([, name]) => name).sort()).toEqual(['Ada', 'Bo', 'Cy']);
});

test.each([
  ['truncated JSON', '{"format":1,"data":[{"na'],
  ['null', 'null'],
  ['wrong types', '{"format":1,"data":7}'],
  ['a later format', '{"format":99,"data":[]}'],
])('documents that contain %s are quarantined unchanged, and the game starts with defaults', async (_, text) => {
  const page = await openPage('rim?debug');
  const names = ['settings', 'scores:rim', 'records:rim', 'shelf:rim', 'saves:rim:classic'];
  await page.evaluate(
    ([documentNames, invalidText]) => {
      for (const name of documentNames) localStorage.setItem(`phosphor:${name}`, invalidText);
    },
    [names, text],
  );
  await page.goto(`${page.url()}&mode=classic`);
  await page.reload();
  await findButton(page, 'Start').waitFor();
  expect(await readToast(page)).toMatch(/could not be read.*set aside/);
  await finishRun(page);
  await submitScoreAs(page, 'Ada');
  const quarantinedEntries = Object.entries(await readLocalStorage(page)).filter(([key]) => key.includes('unreadable'));
  expect(quarantinedEntries.map(([, storedText]) => storedText)).toEqual(names.map(() => text));
});

test('each of two tabs shows the score that the other submits', async () => {
  const firstPage = await openPage('rim?debug');
  const secondPage = await openPage('rim?debug', { context: firstPage.context() });
  for (const page of [firstPage, secondPage]) await finishRun(page);
  await submitScoreAs(firstPage, 'Ada');
  await submitScoreAs(secondPage, 'Bo');
  for (const page of [firstPage, secondPage]) {
    await readScoreRows(page);
    for (const name of ['Ada', 'Bo']) await page.locator('.scores-page tbody bdi', { hasText: name }).waitFor();
  }
  expect((await readGameData(firstPage, 'rim')).scores.map(({ name }) => name).sort()).toEqual(['Ada', 'Bo']);
});

test('an invalid or oversized export changes nothing and reports the cause', async () => {
  const exportText = await createExportAs('Ada');
  const page = await playAndSubmitAs('Bo');
  await waitForStoredReplays(page, 1);
  await openBackupPanel(page);
  const initialExport = await exportBackup(page);
  for (const [text, expectedMessage] of [
    [exportText.slice(0, exportText.length / 2), /cut short/],
    [
      exportText.replace('"name":"Ada","score":', '"name":"Ada","score":"high","x":'),
      /damaged at games\.rim\.scores\.0\.score/,
    ],
    [exportText.replace('"tracks":[', '"tracks":[1,'), /replays\.0\.replay\.log\.tracks\.0/],
    [exportText.replace('"format":2', '"format":3'), /format 3, which needs a later version/],
    ['{"some":"thing"}', /^The file was not imported. It is not a Phosphor export or replay/],
    ['plain words', /not a Phosphor replay/],
  ]) {
    expect(await importText(page, text)).toMatch(expectedMessage);
  }
  const oversizedPath = join(createTempDirectory(), 'huge.json');
  writeFileSync(oversizedPath, '{');
  truncateSync(oversizedPath, 401 * 1024 * 1024);
  await page.locator('input[type=file]').setInputFiles(oversizedPath);
  await page.getByText('over 400 MB').waitFor();
  expect(await exportBackup(page)).toBe(initialExport);
});

test('on a static host, the daily run is the same for everyone on a UTC date, differs the next day, and has its own table', async () => {
  const { url } = await startStaticHost();
  const playDailyRunAt = async (isoTimestamp) => {
    const page = await openPage('rim?debug', {
      url,
      initScript: `Date.now = () => Date.parse('${isoTimestamp}');`,
    });
    await finishRun(page, 'Daily run');
    return { page, state: await readDebugValue(page, 'state') };
  };
  const [earlyRun, lateRun, nextDayRun] = [
    await playDailyRunAt('2030-05-01T00:01Z'),
    await playDailyRunAt('2030-05-01T23:59Z'),
    await playDailyRunAt('2030-05-02T00:01Z'),
  ];
  expect(lateRun.state).toEqual(earlyRun.state);
  expect(nextDayRun.state).not.toEqual(earlyRun.state);
  await submitScoreAs(earlyRun.page, 'Ada');
  expect(await readScoreRows(earlyRun.page)).toEqual([['Daily 2030-05-01', 'Ada']]);
});
