import { describe, expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import {
  advanceFrames,
  createTouchScreen,
  findButton,
  openPage,
  playTicks,
  readDebugValue,
} from '../support/browser.ts';
import { connectGamepad, moveFocusTo } from '../support/gamepads.ts';
import { readGameData } from '../support/runs.ts';
import { openSpiedPage } from '../support/view-spy.ts';

// Plays each game from the home screen through the game-over screen with a single input device.

const TICKS_BETWEEN_MOVES = 20;
const MAX_ROUND_COUNT = 8;
const MAX_SCORING_ROUND_COUNT = 30;

/** Opens the home screen and adds `debug` to the game's link, so that the test can read the run. */
async function openHomeScreen(gameId, screenName) {
  const page = await openPage('', { screen: screenName });
  await page.locator(`a[href="#/${gameId}"]`).evaluate((link) => link.setAttribute('href', `${link.hash}?debug`));
  return page;
}

/** Performs `moves`, and expects the rules to receive at least two distinct inputs. */
async function performMoves(page, moves) {
  await page.waitForSelector('.playing');
  const inputs = new Set();
  const recordInput = async () => {
    await advanceFrames(page, 1);
    inputs.add(JSON.stringify(await readDebugValue(page, 'input')));
    await playTicks(page, TICKS_BETWEEN_MOVES);
  };
  // A game may ignore input during its first seconds.
  for (let roundIndex = 0; roundIndex < MAX_ROUND_COUNT && inputs.size < 2; roundIndex++) {
    for (const performMove of moves)
      if ((await readDebugValue(page, 'phase')) === 'playing') await performMove(recordInput);
  }
  expect(inputs.size).toBeGreaterThan(1);
  // The name form appears only for a score above 0, so the first game continues until its score is positive.
  if ((await readDebugValue(page, 'game')) !== GAME_REGISTRY[0].id) return;
  for (let roundIndex = 0; (await readDebugValue(page, 'status.score')) === 0; roundIndex++) {
    expect(roundIndex).toBeLessThan(MAX_SCORING_ROUND_COUNT);
    for (const performMove of moves) await performMove(recordInput);
  }
}

async function expectScoreSaved(page, gameId, playerName, score) {
  expect(await page.locator('.scores bdi').textContent()).toBe(playerName);
  expect((await readGameData(page, gameId)).scores).toMatchObject([{ name: playerName, score, board: 'ranked' }]);
}

/** Expects no name form, as for a score of 0, and expects `pressPlayAgain` to start another run. */
async function expectAnotherRun(page, pressPlayAgain) {
  await page.waitForSelector('form .primary:focus');
  expect(await page.getByRole('textbox').count()).toBe(0);
  await pressPlayAgain();
  await page.waitForSelector('.playing');
}

describe.each(GAME_REGISTRY)('$name', ({ id: gameId, name: gameName }) => {
  test.each(['phone', 'sideways'])('is playable with touch only (%s)', async (screenName) => {
    const page = await openHomeScreen(gameId, screenName);
    await page.getByRole('link', { name: gameName }).tap();
    await findButton(page, 'Start').tap();
    await page.waitForSelector('.playing');
    const touchScreen = await createTouchScreen(page);
    const { x, y, width, height } = await page.locator('.safe-area').boundingBox();
    const createSwipe = (xFraction) => async (recordInput) => {
      await touchScreen.startTouches([x + width * xFraction, y + height * 0.5]);
      await recordInput();
      await touchScreen.moveTouches([x + width * xFraction - 50, y + height * 0.5 + 50]);
      await recordInput();
      await touchScreen.endTouches();
      await recordInput();
    };
    const buttonMoves = (await page.locator('.touch-buttons button').all()).map(
      (buttonLocator) => async (recordInput) => {
        const buttonBounds = await buttonLocator.boundingBox();
        await touchScreen.startTouches([
          buttonBounds.x + buttonBounds.width / 2,
          buttonBounds.y + buttonBounds.height / 2,
        ]);
        await recordInput();
        await touchScreen.endTouches();
      },
    );
    await performMoves(page, [createSwipe(0.4), ...buttonMoves]);
    if ((await readDebugValue(page, 'phase')) === 'playing') {
      await findButton(page, 'Pause').tap();
      await findButton(page, 'Quit').tap();
    }
    const { score } = await readDebugValue(page, 'status');
    if (score === 0) return expectAnotherRun(page, () => findButton(page, 'Play again').tap());
    await page.getByRole('textbox').tap();
    await page.keyboard.insertText('Thumb');
    await findButton(page, 'Submit').tap();
    await expectScoreSaved(page, gameId, 'Thumb', score);
  });

  test('is playable with a gamepad only', async () => {
    const titlePage = await openSpiedPage(gameId);
    const buttonNames = await titlePage.evaluate('Object.values(game.actions).flatMap(({ pad }) => pad.slice(0, 1))');
    await titlePage.close();
    const page = await openHomeScreen(gameId, 'desktop');
    await page.setViewportSize({ width: 640, height: 360 });
    const gamepad = await connectGamepad(page);
    await gamepad.pressButtons('Right');
    await moveFocusTo(page, gamepad, new RegExp(`^${gameName}`), 'Right');
    await gamepad.pressButtons('A');
    await findButton(page, 'Start').waitFor();
    await gamepad.pressButtons('A');
    await performMoves(
      page,
      buttonNames.map((buttonName) => async (recordInput) => {
        await gamepad.holdButton(buttonName);
        await recordInput();
        await gamepad.releaseButton(buttonName);
      }),
    );
    if ((await readDebugValue(page, 'phase')) === 'playing') {
      await gamepad.pressButtons('Start');
      await moveFocusTo(page, gamepad, /^Quit/, 'RB');
      await gamepad.pressButtons('A');
    }
    const { score } = await readDebugValue(page, 'status');
    if (score === 0) return expectAnotherRun(page, () => gamepad.pressButtons('A'));
    await page.waitForSelector('input:focus');
    await gamepad.pressButtons('A', 'Right', 'A', 'Left', 'A', 'Down', 'Right', 'Right', 'Right', 'A', 'B', 'A');
    await expectScoreSaved(page, gameId, 'BAN', score);
  });
});
