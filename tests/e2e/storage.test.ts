import { expect, test } from 'vitest';
import { openPage, readDebugValue } from '../support/browser.ts';
import {
  createExportAs,
  exportBackup,
  finishRun,
  importText,
  openBackupPanel,
  playAndSubmitAs,
  readScoreRows,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';

test('a reload on the game-over screen keeps the score under the previous name', async () => {
  const page = await playAndSubmitAs('Ada');
  await finishRun(page);
  await page.reload();
  expect((await readScoreRows(page)).map(([, name]) => name)).toEqual(['Ada', 'Ada']);
});

test('with storage blocked, a run is playable, one warning is shown, and the score can still be exported', async () => {
  const initScript = `for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get() { throw new DOMException('Denied', 'SecurityError'); } });`;
  const page = await openPage('rim?debug', { initScript });
  await page.evaluate(() => {
    window.warningCount = 0;
    const toast = document.querySelector('.toast');
    new MutationObserver(() => {
      window.warningCount += Number(toast.textContent.includes('blocked'));
    }).observe(toast, { childList: true, characterData: true, subtree: true });
  });
  await finishRun(page);
  await submitScoreAs(page, 'Ada');
  await openBackupPanel(page);
  expect(JSON.parse(await exportBackup(page)).games.rim.scores).toMatchObject([{ name: 'Ada' }]);
  await page.getByText(/The export is incomplete.*replays/).waitFor();
  expect(await page.evaluate('warningCount')).toBe(1);
});

test('a reformatted export imports and merges, and a second import changes nothing', async () => {
  const exportText = await createExportAs('Ada');
  const reformattedText = `\ufeff${JSON.stringify(JSON.parse(exportText), null, '\t').replaceAll('\n', '\r\n')}\r\n\r\n`;
  const page = await playAndSubmitAs('Bo');
  await waitForStoredReplays(page, 1);
  await openBackupPanel(page);
  expect(await importText(page, reformattedText)).toMatch(/Imported.*1 replay /);
  const firstMergedExport = await exportBackup(page);
  expect(await importText(page, exportText)).toMatch(/Imported.*0 replays/);
  expect(await exportBackup(page)).toBe(firstMergedExport);
  const { games, settings, replays, pages } = JSON.parse(firstMergedExport);
  expect(games.rim.scores.map(({ name }) => name)).toEqual(['Bo', 'Ada']);
  expect([settings.name, replays.length, Object.keys(pages).length]).toEqual(['Bo', 2, 1]);
});

test('a run adds to the statistics and sets a personal best', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page, 'Start', 700);
  const { score } = await readDebugValue(page, 'status');
  await submitScoreAs(page, 'Ada');
  await page.reload();
  await readScoreRows(page);
  const statistics = await page.$$eval('.statistics-list div', (items) =>
    Object.fromEntries(items.map(({ children }) => [...children].map((part) => part.textContent))),
  );
  expect(statistics).toMatchObject({ Games: '1', 'Best score': score.toLocaleString('en') });
});
