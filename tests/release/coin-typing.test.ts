import { expect, test } from 'vitest';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { advanceFrames, findButton, openPage, playTicks, playUntilOver, readDebugValue } from '../support/browser.ts';
import { openGameMode, startAndSkipIntro } from '../support/coin.ts';
import { openPageWithTickets, startSqliteServer } from '../support/leaderboard-pages.ts';
import { clickButton, copyLink, importPastedText, openLibrary, toDebugRoute } from '../support/library.ts';
import { closeGameOverScreen, startRun } from '../support/runs.ts';

const readPreviewWords = (page) =>
  page.getByRole('list', { name: 'Words', exact: true }).getByRole('listitem').allTextContents();
const expectPreviewWords = (page, expectedWords) =>
  expect.poll(() => readPreviewWords(page), { timeout: 30_000 }).toEqual(expectedWords);

async function importFile(page, buffer) {
  await openLibrary(page, 'Your own words');
  await clickButton(page, 'Import');
  await page.locator('input[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
}

async function typeAndAdvance(page, text) {
  await page.keyboard.type(text);
  await advanceFrames(page, 2);
}

/** Runs in the page. Installs a network voice and a local voice, and records each utterance in `spokenWords`. */
function installFakeVoices() {
  window.spokenWords = [];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => [
    { name: 'network', lang: 'en-US', localService: false, default: true },
    { name: 'local', lang: 'en-GB', localService: true, default: false },
  ];
  speechSynthesis.speak = ({ voice, text }) => window.spokenWords.push(`${voice.name} ${text}`);
}

test('a table import has a preview with encoding, column and word removal controls, and a link encodes the result', async () => {
  const page = await openPage('coin?mode=spelling&debug');
  const cyrillicWords = ['eaeef2', 'e4eeec', 'ebe5f1'].map((hex) => Buffer.from(hex, 'hex').toString('latin1'));
  await importFile(
    page,
    Buffer.from(`cat;${cyrillicWords[0]}\r\nhouse;${cyrillicWords[1]}\r\nwood;${cyrillicWords[2]}\r\n`, 'latin1'),
  );
  await expectPreviewWords(page, ['cat', 'house', 'wood']);
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1251');
  await page.getByText('Which column holds the words?').waitFor();
  await auditAccessibility(page, 'the list editor');
  await page.getByRole('combobox', { name: 'Column' }).selectOption('1');
  await clickButton(page, 'Remove дом');
  await expectPreviewWords(page, ['кот', 'лес']);

  const recipientPage = await openPage(toDebugRoute(await copyLink(page)));
  await startRun(recipientPage);
  expect(await readDebugValue(recipientPage, 'state')).toMatchObject({
    mode: 'spelling',
    typing: { words: ['кот', 'лес'], language: 'ru' },
  });
});

test('on a phone, Korean composition and Turkish uppercase input complete their words without a typo', async () => {
  const page = await openPage('coin?mode=words&debug', { screen: 'phone' });
  await openLibrary(page, 'Your own words');
  await importPastedText(page, '바다\nIlık\nİNCİ');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('tr');
  await expectPreviewWords(page, ['바다', 'ılık', 'inci']);
  await startAndSkipIntro(page, 'Practise my list');
  await page.touchscreen.tap(200, 400);
  await playTicks(page, 120);
  const cdpSession = await page.context().newCDPSession(page);
  for (const text of ['ㅂ', '바', '받', '바다']) {
    await cdpSession.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await advanceFrames(page, 2);
  }
  await page.keyboard.insertText('바다');
  await advanceFrames(page, 2);
  await typeAndAdvance(page, 'ILIK');
  await typeAndAdvance(page, 'İNCİ');
  expect(await readDebugValue(page, 'state.typing')).toMatchObject({
    typoCount: 0,
    results: [{ word: '바다' }, { word: 'ılık' }, { word: 'inci' }],
  });
});

test('on a phone, sprint and spelling are played with the composition events of an on-screen keyboard', async () => {
  for (const mode of ['sprint', 'spelling']) {
    const page = await openPage(`coin?mode=${mode}&debug`, { screen: 'phone' });
    await startAndSkipIntro(page);
    await page.touchscreen.tap(200, 400);
    const [word] = await readDebugValue(page, `state.${mode}.queuedWords`);
    const cdpSession = await page.context().newCDPSession(page);
    for (let prefixLength = 1; prefixLength <= word.length; prefixLength++) {
      const text = word.slice(0, prefixLength);
      await cdpSession.send('Input.imeSetComposition', {
        text,
        selectionStart: prefixLength,
        selectionEnd: prefixLength,
      });
      await advanceFrames(page, 2);
    }
    await page.keyboard.insertText(`${word} `);
    await advanceFrames(page, 2);
    expect(await readDebugValue(page, 'state.typing')).toMatchObject({
      typoCount: 0,
      results: [{ word, isCorrect: true }],
    });
    await page.close();
  }
});

test('sprint: a 15-second run is practice, lists and drills its missed word, and is stored in the history', async () => {
  const page = await openGameMode('mode=sprint');
  await findButton(page, 'Set up the game').click();
  for (let i = 0; i < 2; i++) await findButton(page, 'Time').click();
  await startRun(page);
  await advanceFrames(page, 2);
  const [firstWord, secondWord] = await readDebugValue(page, 'state.sprint.queuedWords');
  await typeAndAdvance(page, `${firstWord} <b> `);
  await playUntilOver(page);
  await page.getByText('A practice run.').waitFor();
  expect(await readDebugValue(page, 'status.score')).toBe(80 * (firstWord.length + 1));
  expect(await page.getByRole('table', { name: 'Missed words' }).getByRole('cell').allTextContents()).toEqual([
    secondWord,
    '<b>',
  ]);
  await auditAccessibility(page, 'the sprint results');
  await startRun(page, 'Drill these words');
  expect(await readDebugValue(page, 'state.typing.words')).toEqual([secondWord]);
  await typeAndAdvance(page, secondWord);
  await playUntilOver(page);
  await closeGameOverScreen(page);
  await page.reload();
  await findButton(page, 'Your progress').click();
  const historyCells = page.getByRole('table', { name: 'by day' }).getByRole('cell');
  await historyCells.first().waitFor();
  expect((await historyCells.allTextContents()).slice(1, 3)).toEqual(['1', (0.8 * (firstWord.length + 1)).toFixed(1)]);
  await auditAccessibility(page, 'the sprint history');
});

test('spelling: a local voice speaks the word, a missed word is repeated, and the results show the typed text', async () => {
  const page = await openGameMode('mode=spelling', { initScript: installFakeVoices });
  await findButton(page, 'Each word is').click();
  await openLibrary(page, 'Your own words');
  await importPastedText(page, 'yacht');
  await startAndSkipIntro(page, 'Practise my list');
  await typeAndAdvance(page, 'yot\n');
  await playTicks(page, 60);
  await typeAndAdvance(page, '\n');
  await typeAndAdvance(page, 'Yachx');
  await page.keyboard.press('Backspace');
  await typeAndAdvance(page, 't\n');
  await playUntilOver(page);
  expect(await page.evaluate('spokenWords')).toEqual(['local yacht', 'local yacht']);
  const resultCells = page.getByRole('table', { name: 'Results' }).getByRole('cell');
  await resultCells.first().waitFor();
  expect(await resultCells.allTextContents()).toEqual(['yacht', 'yot, yacht', 'Right on try 2']);
});

test('sprint: a 60-second run on sentences is verified by the server and ranked', async () => {
  const server = await startSqliteServer();
  const { page } = await openPageWithTickets(server, 'coin?mode=sprint&debug');
  await page.setViewportSize({ width: 480, height: 320 });
  await findButton(page, 'Set up the game').click();
  await findButton(page, 'Text').click();
  await startRun(page);
  await typeAndAdvance(page, (await readDebugValue(page, 'state.sprint.queuedWords')).slice(0, 5).join(' '));
  await playUntilOver(page);
  expect(await readDebugValue(page, 'state')).toMatchObject({
    sprint: { hasSentences: true },
    typing: { typoCount: 0 },
  });
  await server.setClock(Date.now());
  await findButton(page, 'Post to the world board').click();
  expect(await page.locator('.rank-list li').first().textContent()).toBe('#1 of 1 all time');
  const scoreText = `${((await readDebugValue(page, 'status.score')) / 100).toFixed(2)} wpm`;
  await closeGameOverScreen(page);
  await findButton(page, 'Scores').click();
  for (const tableName of ['World board: Sprint', 'Top ten'])
    await page
      .getByRole('table', { name: tableName })
      .getByRole('cell', { name: scoreText, exact: true })
      .first()
      .waitFor();
});
