// Opens the data that release 0.1.0 stored. tests/release/released-data.test.ts covers every game and mode.
import { expect, test } from 'vitest';
import { readReplayFile } from '../../src/core/replay/replay-file.ts';
import { decodeOptions } from '../../src/shell/sharing/options-codec.ts';
import { advanceFrames, findButton, openPage, readDebugValue } from '../support/browser.ts';
import {
  expectDocumentsInExport,
  expectReleasedSaveToContinue,
  expectReleasedScores,
  expectReplaysInExport,
  expectStoredBuildToPlay,
  getReleasedDocument,
  openWithReleasedStorage,
  RELEASED_STORAGE,
  readFixture,
} from '../support/released-data.ts';
import {
  downloadByClick,
  exportBackup,
  importText,
  openBackupPanel,
  quitRun,
  startRun,
  submitScoreAs,
} from '../support/runs.ts';
import { openSpiedPage } from '../support/view-spy.ts';

test('released storage opens whole: an export contains every document, replay and build', async () => {
  const page = await openWithReleasedStorage('rim');
  await openBackupPanel(page);
  const backup = JSON.parse(await exportBackup(page));

  const exportedNames = Object.keys(RELEASED_STORAGE.localStorage)
    .map((key) => key.replace('phosphor:', ''))
    .filter((name) => !/^(device|tickets):/.test(name));
  expect(exportedNames.filter((name) => name.startsWith('saves:'))).toHaveLength(19);
  expectDocumentsInExport(backup, Object.fromEntries(exportedNames.map((name) => [name, getReleasedDocument(name)])));
  expect(backup.setAside).toEqual({});
  expect(backup).not.toHaveProperty('identity');
  const entries = new Map(RELEASED_STORAGE.databases.find(({ name }) => name === 'phosphor').entries);
  const cards = [...entries].filter(([key]) => key.startsWith('card:')).map(([, card]) => card);
  expectReplaysInExport(
    backup,
    cards.map((card) => ({ card, replay: entries.get(`replay:${card.id}`) })),
    Object.fromEntries(cards.map((card) => [card.page, entries.get(`page:${card.page}`)])),
  );
});

test('a released save continues with the released key binding, and the released scores stay listed', async () => {
  const page = await openWithReleasedStorage('rim?debug');
  await expectReleasedSaveToContinue(page, 'rim', 'arcade');
  await page.keyboard.down('KeyF');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'input.fire')).toBe(true);
  await page.keyboard.up('KeyF');
  await quitRun(page);
  await submitScoreAs(page, 'Eve');
  await findButton(page, 'Scores').click();
  await expectReleasedScores(page, 'rim');
});

test('the released well, word list and cave open in their editors', async () => {
  const page = await openWithReleasedStorage('rim');
  await findButton(page, 'Well editor').click();
  await findButton(page, 'Edit Ada’s well').click();
  expect(await page.getByLabel('Name').inputValue()).toBe('Ada’s well');
  await page.getByText('Ready to play: 17 lanes').waitFor();

  await page.evaluate("location.hash = '#/coin?mode=words'");
  await findButton(page, 'Your own words').click();
  await findButton(page, 'Edit My list').click();
  expect(await page.getByLabel('Type or paste').inputValue()).toBe(getReleasedDocument('shelf:coin')['word list']);

  await page.evaluate("location.hash = '#/hush'");
  await page.getByRole('button', { name: 'Editor', exact: true }).click();
  expect(JSON.parse(await downloadByClick(page, findButton(page, 'Export')))).toMatchObject(
    getReleasedDocument('shelf:hush').draft,
  );
});

test('a released export imports whole', async () => {
  const releasedExport = readFixture('export.json.br');
  const page = await openPage('rim');
  await openBackupPanel(page);
  expect(await importText(page, releasedExport)).toMatch(/Imported.*4 replays/);
  const backup = JSON.parse(await exportBackup(page));
  const { documents, replays, pages } = JSON.parse(releasedExport);
  expectDocumentsInExport(backup, documents);
  expectReplaysInExport(backup, replays, pages);
});

test('a released replay file imports, and plays to its score in its own build', async () => {
  const replayHtml = readFixture('replay.html.br');
  const page = await openPage('rim');
  await findButton(page, 'Scores').click();
  await findButton(page, 'Import a replay').waitFor();
  expect(await importText(page, replayHtml, 'replay.html')).toMatch(/Imported/);
  await expectStoredBuildToPlay(page, 'Watch', readReplayFile(replayHtml).replay.result.score);
});

test.each(Object.entries(JSON.parse(readFixture('links.json'))))(
  'a released %s link starts a run with all of its options',
  async (_, hash) => {
    const page = await openSpiedPage(hash.replace('#/', ''));
    await page.evaluate(() => {
      const { createState } = game.rules;
      game.rules.createState = (options, seed) => {
        window.runOptions = options;
        return createState(options, seed);
      };
    });
    await startRun(page);
    await advanceFrames(page, 10);
    expect(await page.evaluate('runOptions')).toMatchObject(await decodeOptions(hash.split('with=')[1]));
    expect(await readDebugValue(page, 'tick')).toBe(10);
  },
);

test('a released cave file opens whole in the editor, and plays', async () => {
  const caveJson = readFixture('cave.hush.json');
  const page = await openPage('hush');
  await page.getByRole('button', { name: 'Editor', exact: true }).click();
  await findButton(page, 'Import').click();
  await page.locator('input[type=file]').setInputFiles('tests/fixtures/browser/cave.hush.json');
  await page.getByText('Imported “Ada’s cave”').waitFor();
  await findButton(page, 'Edit Ada’s cave').click();
  expect(JSON.parse(await downloadByClick(page, findButton(page, 'Export')))).toMatchObject(JSON.parse(caveJson));
  await startRun(page, 'Test');
});
