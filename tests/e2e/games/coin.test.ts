import { expect, test } from 'vitest';
import { advanceFrames, findButton, playTicks, readDebugValue } from '../../support/browser.ts';
import {
  openGameMode,
  startAndSkipIntro,
  startGame,
  toScreenPosition,
  waitForThrowableRock,
} from '../../support/coin.ts';
import { closeEditor, expectCardNames, importPastedText } from '../../support/library.ts';
import { startRun } from '../../support/runs.ts';

test('with keys and mouse: a key skips the intro, and letters and clicks throw', async () => {
  const page = await startGame();
  await page.keyboard.press('Space');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'status.score')).toBe(25);

  const { label } = await waitForThrowableRock(page);
  await page.keyboard.press(`Control+Alt+${label}`);
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.throwCount')).toBe(0);
  await page.keyboard.press(label.toUpperCase());
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.throwCount')).toBe(1);
  await page.mouse.click(...toScreenPosition(page, await waitForThrowableRock(page)));
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.throwCount')).toBe(2);
});

test('on a phone: a tap skips the intro and throws, and Continue restores the throw', async () => {
  const page = await startGame({ screen: 'phone' });
  await page.touchscreen.tap(200, 400);
  await advanceFrames(page, 2);
  await page.touchscreen.tap(...toScreenPosition(page, await waitForThrowableRock(page)));
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.throwCount')).toBe(1);

  await page.reload();
  await startRun(page, 'Continue');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state')).toMatchObject({
    phase: 'playing',
    level: 1,
    statistics: { cents: 25, throwCount: 1 },
  });
});

test('words: a list can be pasted or dropped, an invalid one is rejected, and dead keys and Cyrillic input throw its words', async () => {
  const page = await openGameMode('mode=words');
  const waitForStatus = (text) => page.getByRole('status').filter({ hasText: text }).waitFor();
  await findButton(page, 'Your own words').click();
  await findButton(page, 'New list').click();
  await page.getByLabel('Type or paste').fill('Rock, ROCK;\n\ncoin');
  await waitForStatus('2 words');
  await closeEditor(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const utf16CodeUnits = Uint16Array.from('\ufeffÉté\r\nЖук\r\nété\r\nrock', (letter) => letter.charCodeAt(0));
    transfer.items.add(new File([utf16CodeUnits], 'words.txt'));
    return transfer;
  });
  await page.locator('.library-page').dispatchEvent('drop', { dataTransfer });
  await waitForStatus('3 words');
  await closeEditor(page);
  await importPastedText(page, ' 1, 2 ');
  await waitForStatus('no word that can be played');
  await expectCardNames(page, ['words', 'My list']);

  await startAndSkipIntro(page, 'Play words');
  await page.waitForSelector('.surface input:focus', { state: 'attached' });
  await playTicks(page, 120);
  expect((await readDebugValue(page, 'state.railRocks')).map(({ label }) => label).sort()).toEqual([
    'rock',
    'été',
    'жук',
  ]);
  const cdpSession = await page.context().newCDPSession(page);
  for (const letter of 'étéжук') {
    if (letter === 'é')
      await cdpSession.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.insertText(letter);
  }
  await page.keyboard.type('Rock ');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state')).toMatchObject({
    statistics: { throwCount: 3 },
    typing: { letterCount: 10, typoCount: 0 },
  });
});
