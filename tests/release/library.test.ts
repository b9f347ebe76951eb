import { describe, expect, test } from 'vitest';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { createTouchScreen, findButton, openPage, readDebugValue, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import {
  clickButton,
  closeEditor,
  copyLink,
  expectCardNames,
  importPastedText,
  LIBRARIES,
  openLibrary,
  toDebugRoute,
} from '../support/library.ts';
import {
  closeGameOverScreen,
  downloadByClick,
  exportBackup,
  importText,
  openBackupPanel,
  quitRun,
  readGameData,
  startRun,
} from '../support/runs.ts';
import { getFocusedLabel } from '../support/view-spy.ts';

const [WELL_LIBRARY, CAVE_LIBRARY, WORD_LIST_LIBRARY] = LIBRARIES;

/** Edits the open creation. Each `variantIndex`, 0 or 1, produces different content. */
const EDITS_BY_GAME_ID = {
  rim: (page, variantIndex) => clickButton(page, ['pulsar', 'Open ends'][variantIndex]),
  async hush(page, variantIndex) {
    await clickButton(page, 'Ground');
    await clickButton(page, ['Drip', 'Flies'][variantIndex]);
    await clickButton(page, 'Down');
    await clickButton(page, 'Place');
  },
  crater: (page, variantIndex) => clickButton(page, ['Rubber', 'Moon'][variantIndex]),
  coin: (page, variantIndex) => page.getByLabel('Type or paste').fill(['alpha beta', 'gamma delta'][variantIndex]),
};

async function openNewLibrary({ route, label }, pageOptions) {
  const page = await openPage(route, pageOptions);
  await openLibrary(page, label);
  return page;
}

async function addCreation(page, { gameId, noun }, name, variantIndex) {
  await clickButton(page, `New ${noun}`);
  await page.getByLabel('Name').fill(name);
  await EDITS_BY_GAME_ID[gameId](page, variantIndex);
  await closeEditor(page);
}

function expectStoredNames(page, gameId, expectedNames) {
  const readNames = async () => (await readGameData(page, gameId)).creations.heads.map(({ name }) => name).sort();
  return expect.poll(readNames, { timeout: WAIT_TIMEOUT_MS }).toEqual(expectedNames);
}

describe.each(LIBRARIES)('$gameId', (library) => {
  const { gameId, label, noun } = library;

  test('a new creation, a shared link and an imported file are each added beside the existing ones', async () => {
    const senderPage = await openNewLibrary(library);
    await addCreation(senderPage, library, 'First', 0);
    await addCreation(senderPage, library, '<b>Second', 1);
    await expectCardNames(senderPage, ['<b>Second', 'First']);
    const link = await copyLink(senderPage, 'Share <b>Second');
    const fileText = await downloadByClick(senderPage, findButton(senderPage, 'Export <b>Second'));

    const recipientPage = await openNewLibrary(library, { screen: 'phone' });
    await addCreation(recipientPage, library, 'Mine', 0);
    await recipientPage.goto(link);
    await recipientPage.getByText(`Your link holds the ${noun}`).waitFor();
    await openLibrary(recipientPage, label);
    await auditAccessibility(recipientPage, 'library');
    await findButton(recipientPage, 'Add and edit').click();
    await recipientPage.getByLabel('Name').fill('Theirs');
    await auditAccessibility(recipientPage, 'editor');
    await closeEditor(recipientPage);
    await expectCardNames(recipientPage, ['Theirs', 'Mine']);

    await importPastedText(recipientPage, fileText);
    await recipientPage.getByText('You already have “Theirs”.').waitFor();
    await clickButton(recipientPage, 'Delete Theirs');
    await importPastedText(recipientPage, link);
    await recipientPage.getByText(/^Imported/).waitFor();
    await expectStoredNames(recipientPage, gameId, ['<b>Second', 'Mine']);
  });
});

test('rename, duplicate, delete and undo keep the focus and survive a reload', async () => {
  const page = await openNewLibrary(WELL_LIBRARY);
  await addCreation(page, WELL_LIBRARY, 'Star', 0);
  await clickButton(page, 'Duplicate Star');
  await clickButton(page, 'Rename Star');
  await page.keyboard.press('Escape');
  await clickButton(page, 'Rename Star');
  await page.keyboard.type('Moon\n');
  await expectCardNames(page, ['Star (2)', 'Moon']);
  expect(await getFocusedLabel(page)).toContain('Edit Moon');
  await clickButton(page, 'Delete Moon');
  await clickButton(page, 'Delete Star (2)');
  await expectStoredNames(page, 'rim', []);
  await page.keyboard.press('Enter');
  await expectStoredNames(page, 'rim', ['Star (2)']);
  await page.reload();
  await openLibrary(page, WELL_LIBRARY.label);
  await expectCardNames(page, ['Star (2)']);
});

test('deleting the newer of two diverged copies offers Undo and keeps the older one', async () => {
  const page = await openNewLibrary(WORD_LIST_LIBRARY);
  await addCreation(page, WORD_LIST_LIBRARY, 'Newer', 0);
  await clickButton(page, 'Back');
  await openBackupPanel(page);
  const exportText = JSON.parse(await exportBackup(page));
  const { heads } = exportText.games.coin.creations;
  heads.push({ ...heads[0], branchId: 'diverged', name: 'Older', updatedAt: 1 });
  await importText(page, JSON.stringify(exportText));
  await clickButton(page, 'Back');
  await openLibrary(page, WORD_LIST_LIBRARY.label);
  await clickButton(page, 'Delete Newer');
  await expectStoredNames(page, 'coin', ['Older']);
  await clickButton(page, 'Undo');
  await expectCardNames(page, ['Newer', 'Older']);
  await expectStoredNames(page, 'coin', ['Newer', 'Older']);
});

test('a test run returns to the editor with its undo history, and Back closes one page at a time', async () => {
  const page = await openNewLibrary(WELL_LIBRARY);
  await clickButton(page, 'New well');
  await clickButton(page, 'Open ends');
  await startRun(page, 'Test');
  await quitRun(page);
  await closeGameOverScreen(page);
  await page.getByText('15 lanes, open').waitFor();
  // Ctrl+Z on a Russian layout.
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'я', code: 'KeyZ', modifiers: 2 });
  await page.getByText('16 lanes, closed').waitFor();
  await page.goBack();
  await expectCardNames(page, ['My well']);
  await page.goBack();
  await page.waitForSelector('.title-screen');
});

test('an export whose word list differs adds it, and the title screen offers both lists', async () => {
  const sourcePage = await openNewLibrary(WORD_LIST_LIBRARY);
  await addCreation(sourcePage, WORD_LIST_LIBRARY, 'Greek', 1);
  await clickButton(sourcePage, 'Back');
  await openBackupPanel(sourcePage);
  const exportText = await exportBackup(sourcePage);

  const page = await openNewLibrary(WORD_LIST_LIBRARY);
  await addCreation(page, WORD_LIST_LIBRARY, 'Local', 0);
  await clickButton(page, 'Back');
  await openBackupPanel(page);
  await importText(page, exportText);
  await clickButton(page, 'Back');
  for (let i = 0; i < 8; i++) await findButton(page, 'Word list').click();
  expect(await findButton(page, 'Word list').textContent()).toBe('Word list Greek');
  await startRun(page);
  expect((await readDebugValue(page, 'state.typing.words')).toSorted()).toEqual(['delta', 'gamma']);
});

test('items that release 0.1.0 stored as "word list (2)" or "draft (2)" open, and a damaged one exports', async () => {
  const page = await openPage(WORD_LIST_LIBRARY.route, {
    initScript: () => {
      const storeUserContent = (gameId, data) =>
        localStorage.setItem(`phosphor:shelf:${gameId}`, JSON.stringify({ format: 1, data }));
      storeUserContent('coin', { 'word list': 'one two', 'word list (2)': 'three four five' });
      storeUserContent('hush', { draft: { title: 'Cut', pieces: 7 }, 'draft (2)': { title: 'Old', pieces: [] } });
    },
  });
  await openLibrary(page, WORD_LIST_LIBRARY.label);
  await findButton(page, 'Edit My list (2)').click();
  expect(await page.getByLabel('Type or paste').inputValue()).toBe('three four five');
  await page.evaluate("location.hash = '#/hush'");
  await openLibrary(page, CAVE_LIBRARY.label);
  await expectCardNames(page, ['Old (2)']);
  expect(JSON.parse(await downloadByClick(page, findButton(page, 'Export Cut')))).toEqual({ title: 'Cut', pieces: 7 });
});

test('a failed write is reported in the editor and on the card, and the creation still exports', async () => {
  const page = await openNewLibrary(WORD_LIST_LIBRARY);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await clickButton(page, 'New list');
  await EDITS_BY_GAME_ID.coin(page, 0);
  await page.getByText('Not saved', { exact: true }).waitFor();
  await clickButton(page, 'Back');
  await page.locator('.creation-card [role=alert]', { hasText: 'Not saved' }).waitFor();
  expect(await downloadByClick(page, findButton(page, 'Export My list'))).toBe('alpha beta');
});

test('without clipboard access, a dialog shows the whole of a link that exceeds 2,000 characters', async () => {
  const page = await openNewLibrary(WORD_LIST_LIBRARY, { initScript: 'delete Navigator.prototype.clipboard' });
  const words = Array.from({ length: 1000 }, (_, i) =>
    (i * 7919 + 1e6).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
  );
  await importPastedText(page, words.join('\n'));
  await closeEditor(page);
  await clickButton(page, 'Share My list');
  const link = await page.getByLabel('Text to copy').inputValue();
  expect(link.length).toBeGreaterThan(2000);
  await auditAccessibility(page, 'copy dialog');
  await page.keyboard.press('Escape');
  expect(await getFocusedLabel(page)).toBe('Share My list');
  const recipientPage = await openPage(toDebugRoute(link));
  await startRun(recipientPage);
  expect((await readDebugValue(recipientPage, 'state.typing.words')).toSorted()).toEqual(words.toSorted());
});

test('on a phone, a touch where two handles overlap drags the nearer one', async () => {
  const page = await openNewLibrary(WELL_LIBRARY, { screen: 'phone' });
  await clickButton(page, 'New well');
  await clickButton(page, 'Add point');
  const selectedLabel = await page.locator('.handle[aria-pressed=true]').getAttribute('aria-label');
  const earlierHandle = page.getByLabel(`Point ${selectedLabel.split(' ')[1] - 1}`, { exact: true });
  await earlierHandle.scrollIntoViewIfNeeded();
  const [nearBounds, farBounds] = [
    await earlierHandle.boundingBox(),
    await page.getByLabel(selectedLabel, { exact: true }).boundingBox(),
  ];
  const [x, y] = ['x', 'y'].map((axis) => 0.6 * nearBounds[axis] + 0.4 * farBounds[axis] + nearBounds.width / 2);
  const touchScreen = await createTouchScreen(page);
  await touchScreen.startTouches([x, y]);
  await touchScreen.moveTouches([x, y + 20]);
  await touchScreen.endTouches();
  expect((await earlierHandle.boundingBox()).y - nearBounds.y).toBeCloseTo(20, -0.5);
});
