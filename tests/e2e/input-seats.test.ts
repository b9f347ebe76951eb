import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { readDebugValue } from '../support/browser.ts';
import { connectGamepad } from '../support/gamepads.ts';
import { findFirstAction, openSpiedPage, pressStart, readSeatControls } from '../support/view-spy.ts';

test('in every local two-player game, a second gamepad joins on a press, and each seat has its own gamepad and keys', async () => {
  let testedGameCount = 0;
  for (const { id: gameId } of GAME_REGISTRY) {
    const page = await openSpiedPage(gameId);
    const modeId = await page.evaluate(() => {
      const { game } = window;
      const storage = { getRecord: () => 0, getItems: () => ({}), getCreations: () => [] };
      const hasTwoPlayerOption = ({ id }) =>
        game
          .getOptionDescriptors?.(game.rules.optionsSchema['~standard'].validate({ mode: id, level: 1 }).value, storage)
          .some(({ option, values }) => option === 'players' && values.some(({ value }) => value === 2));
      return !game.isHotSeat && game.rules.modes.find(hasTwoPlayerOption)?.id;
    });
    await page.close();
    if (!modeId) continue;
    testedGameCount++;
    await expectTwoSeats(await openSpiedPage(`${gameId}?mode=${modeId}`));
  }
  expect(testedGameCount).toBeGreaterThan(0);
});

async function expectTwoSeats(page) {
  const gamepads = [await connectGamepad(page, 2), await connectGamepad(page, 0)];
  await gamepads[0].pressButtons('Y');
  await gamepads[1].pressButtons('A');
  expect([await page.locator('.toast').textContent(), await readDebugValue(page, 'phase')]).toEqual([
    'Player 2 has joined.',
    'title',
  ]);
  await pressStart(page);
  const getHeldBySeat = async (name) => [
    (await readSeatControls(page, 0)).heldActions.includes(name),
    (await readSeatControls(page, 1)).heldActions.includes(name),
  ];
  const [name, action] = await findFirstAction(page, 'pad');
  const [gamepadButton] = action.pad;
  for (const seatIndex of [0, 1]) {
    await gamepads[seatIndex].holdButton(gamepadButton);
    expect(await getHeldBySeat(name)).toEqual([seatIndex === 0, seatIndex === 1]);
    await gamepads[seatIndex].releaseButton(gamepadButton);
  }
  const sharedActions = await page.evaluate('Object.entries(game.actions).filter(([, action]) => action.secondKeys)');
  for (const [actionName, { secondKeys }] of sharedActions) {
    await page.keyboard.down(secondKeys[0]);
    expect(await getHeldBySeat(actionName), actionName).toEqual([false, true]);
    await page.keyboard.up(secondKeys[0]);
  }
}
