import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { getButtonCenter, getShipX, startGame } from '../../support/armada.ts';
import {
  createTouchScreen,
  expectScoreToSurviveReload,
  openPage,
  playTicks,
  playUntilOver,
  readDebugValue,
  WAIT_TIMEOUT_MS,
} from '../../support/browser.ts';
import { startRun } from '../../support/runs.ts';

test('keyboard: a tap moves one cell, the ship moves while firing, and the final score persists after a reload', async () => {
  const page = await startGame();
  await page.keyboard.press('ArrowLeft');
  await playTicks(page, 20);
  expect(await getShipX(page)).toBe(255);
  await page.keyboard.down('Space');
  await playTicks(page, 30);
  await page.keyboard.down('KeyD');
  await playTicks(page, 110);
  expect(await getShipX(page)).toBe(585);
  expect(await readDebugValue(page, 'state.statistics.shotCount')).toBeGreaterThan(3);
  await page.keyboard.up('KeyD');
  await page.keyboard.up('Space');
  await playUntilOver(page, undefined, 300);
  expect(await readDebugValue(page, 'status.score')).toBeGreaterThan(0);
  await expectScoreToSurviveReload(page);
}, 180_000);

test('touch: the buttons move and fire simultaneously, and a drag does both', async () => {
  const page = await startGame({ screen: 'phone' });
  const touchScreen = await createTouchScreen(page);
  const [leftButtonCenter, rightButtonCenter, fireButtonCenter] = await Promise.all(
    ['Left', 'Right', 'Fire'].map((name) => getButtonCenter(page, name)),
  );
  await touchScreen.startTouches(leftButtonCenter, fireButtonCenter);
  await playTicks(page, 70);
  expect(await getShipX(page)).toBe(15);
  expect(await readDebugValue(page, 'input')).toMatchObject({ move: -1, fire: true });
  await touchScreen.endTouches();
  await touchScreen.startTouches(rightButtonCenter);
  await touchScreen.endTouches();
  await playTicks(page, 25);
  expect(await getShipX(page)).toBe(45);

  await touchScreen.startTouches([200, 600]);
  await playTicks(page, 10);
  expect(await getShipX(page)).toBe(45);
  await touchScreen.moveTouches([300, 600]);
  await playTicks(page, 50);
  expect(Math.abs((await getShipX(page)) - 245)).toBeLessThan(3);
  expect(await readDebugValue(page, 'input.fire')).toBe(true);
  await touchScreen.cancelTouches();
  // The cancel event is delivered asynchronously, and hit-stop delays input sampling.
  await expect
    .poll(() => playTicks(page, 15).then(() => readDebugValue(page, 'input.fire')), { timeout: WAIT_TIMEOUT_MS })
    .toBe(false);
});

test('two players share a keyboard: A and Space are the first ship, the arrows and Enter the second', async () => {
  const page = await openPage(`armada?with=${deflateSync('{"players":2}').toString('base64url')}&debug`);
  await startRun(page);
  for (const key of ['KeyA', 'ArrowRight', 'Enter']) await page.keyboard.down(key);
  await playTicks(page, 100);
  const ships = await readDebugValue(page, 'state.ships');
  expect(ships.map(({ x, volleyCount }) => [x, volleyCount > 0])).toEqual([
    [15, false],
    [585, true],
  ]);
});
