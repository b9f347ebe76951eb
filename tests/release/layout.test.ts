import { describe, expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { findButton, openPage, playTicks } from '../support/browser.ts';
import { selectSetupChoices } from '../support/crater.ts';
import { clickButton, LIBRARIES, openLibrary } from '../support/library.ts';
import { finishRun, readScoreRows, submitScoreAs } from '../support/runs.ts';
import { openSpiedPage, pressStart } from '../support/view-spy.ts';

const MIN_TARGET_PX = 44;

/** Runs in the page. Lists words that are clipped or split across lines, and controls below `minTargetPx`. */
function findLayoutViolations(minTargetPx) {
  const violations = new Set();
  const isElementVisible = (element) =>
    element.checkVisibility() && !element.closest('.visually-hidden, svg, textarea, option');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    if (!isElementVisible(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+|\d[\d,]*\d|\d/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()];
      const { left, right } = range.getBoundingClientRect();
      const containerBounds = (node.parentElement.closest('button, .inputs') ?? document.body).getBoundingClientRect();
      if (rects.some((rect) => rect.top >= rects[0].bottom - rects[0].height / 2)) violations.add(`split: ${word}`);
      if (left < Math.max(0, containerBounds.left) - 1 || right > Math.min(screen.width, containerBounds.right) + 1)
        violations.add(`clipped: ${word}`);
    }
  }
  for (const control of document.querySelectorAll('button, a, select, input')) {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
    if (isElementVisible(control) && Math.min(width, height) < minTargetPx - 0.5)
      violations.add(`${Math.round(width)}×${Math.round(height)}: ${control.ariaLabel ?? control.textContent}`);
  }
  return [...violations];
}

async function expectLayoutToFit(page, screenName) {
  await page.evaluate('document.fonts.ready');
  for (const textScale of [1, 1.5]) {
    await page.evaluate(`document.documentElement.style.fontSize = '${100 * textScale}%'`);
    expect.soft(await page.evaluate(findLayoutViolations, MIN_TARGET_PX), `${screenName} at ${textScale}×`).toEqual([]);
  }
}

describe('on a 390 px phone, at normal and largest text, words fit and controls are at least 44 px', () => {
  test('the home screen', async () => {
    await expectLayoutToFit(await openPage('', { screen: 'phone' }), 'home');
  });

  test('the game-over screen and Scores, with a score and a replay', async () => {
    const page = await openPage('rim?debug', { screen: 'phone' });
    await finishRun(page);
    await expectLayoutToFit(page, 'game over');
    await submitScoreAs(page, 'Player');
    await expectLayoutToFit(page, 'last run');
    await readScoreRows(page);
    await findButton(page, 'Export').waitFor();
    await expectLayoutToFit(page, 'Scores');
  });

  test.each(GAME_REGISTRY)('the menus and the replay bar of $name', async ({ id: gameId }) => {
    const page = await openSpiedPage(gameId, { screen: 'phone' });
    await expectLayoutToFit(page, 'title');
    for (const label of ['How to play', 'Settings']) {
      await clickButton(page, label);
      await page.waitForSelector('.dialog-content.full-width > header + *');
      await expectLayoutToFit(page, label);
      await clickButton(page, 'Back');
    }
    await pressStart(page);
    await playTicks(page, 70);
    await page.keyboard.press('Escape');
    await findButton(page, 'Quit').waitFor();
    await expectLayoutToFit(page, 'pause');
    await findButton(page, 'Quit').click();
    await findButton(page, 'Watch').click();
    await page.waitForSelector('.replay-bar');
    await expectLayoutToFit(page, 'replay bar');
  });

  test("Crater's set-up page, with teams", async () => {
    const page = await openPage('crater', { screen: 'phone' });
    await selectSetupChoices(page, ['Teams', '4']);
    await expectLayoutToFit(page, 'set-up');
  });

  test.each(LIBRARIES)('the library and the editor of $gameId', async ({ route, label, noun }) => {
    const page = await openPage(route, { screen: 'phone' });
    await openLibrary(page, label);
    await clickButton(page, `New ${noun}`);
    await page.waitForSelector('.editor-page');
    await expectLayoutToFit(page, 'editor');
    await clickButton(page, 'Back');
    await clickButton(page, 'Import');
    await expectLayoutToFit(page, 'library');
  });
});
