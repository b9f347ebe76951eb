import { expect, test } from 'vitest';
import { getButtonCenter, getShipX, startGame } from '../../support/armada.ts';
import {
  advanceFrames,
  createTouchScreen,
  findButton,
  measureLitFraction,
  openPage,
  playTicks,
  readDebugValue,
  WAIT_TIMEOUT_MS,
} from '../../support/browser.ts';
import { connectGamepad } from '../../support/gamepads.ts';

test('mouse: from 320 to 2560 px wide, the fleet is visible, both walls and the center are reachable, and a click fires', async () => {
  const page = await startGame();
  for (const [width, height] of [
    [320, 568],
    [768, 1024],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(() => advanceFrames(page, 1).then(() => page.locator('canvas').boundingBox()), { timeout: WAIT_TIMEOUT_MS })
      .toMatchObject({ width });
    await advanceFrames(page, 2);
    for (const [x, expectedX] of [
      [1, 15],
      [width - 2, 585],
      [width / 2, 300],
    ]) {
      await page.mouse.move(x, height / 2);
      await advanceFrames(page, 2);
      // Screen shake after damage offsets the camera by a few units.
      expect(Math.abs((await readDebugValue(page, 'state.ships[0].targetX')) - expectedX)).toBeLessThan(12);
    }
    expect(await measureLitFraction(page)).toBeGreaterThan(0.005);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  await page.mouse.down();
  await page.mouse.up();
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.statistics.shotCount')).toBe(1);
});

test('gamepad: the stick moves and A fires', async () => {
  const page = await startGame();
  const gamepad = await connectGamepad(page);
  await gamepad.setAxes(-1, 0);
  await gamepad.holdButton('A');
  await playTicks(page, 70);
  expect(await getShipX(page)).toBe(15);
  expect(await readDebugValue(page, 'state.statistics.shotCount')).toBeGreaterThan(0);
});

test('touch in the campaign: a drag moves and fires without overheating, and a button activates the special', async () => {
  const page = await startGame({ screen: 'phone' }, 'level=7&');
  const touchScreen = await createTouchScreen(page);
  await touchScreen.startTouches([250, 700]);
  await playTicks(page, 2);
  await touchScreen.moveTouches([200, 700]);
  await playTicks(page, 640);
  const ship = await readDebugValue(page, 'state.ships[0]');
  expect(Math.abs(ship.x - 200)).toBeLessThan(3);
  expect(ship.volleyCount).toBeGreaterThan(30);
  expect(ship.overheatTicks).toBe(0);
  await touchScreen.endTouches();
  await touchScreen.startTouches(await getButtonCenter(page, 'Special'));
  await playTicks(page, 15);
  expect(await readDebugValue(page, 'input.missile')).toBe(true);
});

test.each([
  ['campaign', 1],
  ['classic', 0],
])(
  'the help for %s lists only the keys of that mode for the second player',
  async (modeId, expectedMissileKeyCount) => {
    const page = await openPage(`armada?mode=${modeId}`);
    await findButton(page, 'How to play').click();
    const keyListItems = page.locator('h3:text("Second player") + ul li');
    await keyListItems.filter({ hasText: 'Fire' }).waitFor();
    expect(await keyListItems.filter({ hasText: 'Special' }).count()).toBe(expectedMissileKeyCount);
  },
);
