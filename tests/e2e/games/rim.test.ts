import { expect, test } from 'vitest';
import { encodeOptions } from '../../../src/shell/sharing/options-codec.ts';
import {
  advanceFrames,
  createTouchScreen,
  expectScoreToSurviveReload,
  findButton,
  openPage,
  playTicks,
  playUntilOver,
  readDebugValue,
  WAIT_TIMEOUT_MS,
} from '../../support/browser.ts';
import { copyLink, toDebugRoute } from '../../support/library.ts';
import { getLaneScreenPoint, readClawLaneIndex } from '../../support/rim.ts';
import { startRun } from '../../support/runs.ts';

async function startGame(options) {
  const page = await openPage('rim?mode=classic&debug', options);
  await startRun(page);
  await playTicks(page, 65);
  expect(await readDebugValue(page, 'state.phase')).toBe('playing');
  return page;
}

test('keyboard: a tap moves one lane, a hold sweeps, and the final score persists after a reload', async () => {
  const page = await startGame();
  for (const [key, expectedLaneIndex] of [
    ['ArrowLeft', 9],
    ['ArrowRight', 8],
    ['BracketLeft', 7],
    ['BracketRight', 8],
  ]) {
    await page.keyboard.down(key);
    await advanceFrames(page, 7);
    await page.keyboard.up(key);
    await advanceFrames(page, 3);
    expect(await readClawLaneIndex(page)).toBe(expectedLaneIndex);
  }
  await page.keyboard.press('Backslash');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.shots.length')).toBe(1);

  await page.keyboard.down('ArrowRight');
  await advanceFrames(page, 25);
  expect(await readClawLaneIndex(page)).toBeLessThan(5);
  await page.keyboard.down('Space');
  for (
    let attemptIndex = 0;
    (await readDebugValue(page, 'status.level')) < 2 && (await readDebugValue(page, 'phase')) === 'playing';
    attemptIndex++
  ) {
    expect(attemptIndex).toBeLessThan(100);
    await playTicks(page, 120);
  }
  await page.keyboard.up('Space');
  await page.keyboard.up('ArrowRight');
  await playUntilOver(page);
  expect(await readDebugValue(page, 'status.score')).toBeGreaterThan(0);
  await expectScoreToSurviveReload(page);
});

test('mouse: pointing outside the rim picks every lane, the wheel steps and a click fires', async () => {
  const page = await startGame();
  for (let targetLaneIndex = 0; targetLaneIndex < 16; targetLaneIndex++) {
    await page.mouse.move(...getLaneScreenPoint(page, targetLaneIndex, 350));
    await playTicks(page, targetLaneIndex === 0 ? 20 : 5);
    expect(await readClawLaneIndex(page)).toBe(targetLaneIndex);
  }
  await page.mouse.down();
  await page.mouse.up();
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.shots.length + window.phosphor.state.statistics.killCount')).toBe(1);
  await page.mouse.wheel(0, 100);
  await expect
    .poll(() => advanceFrames(page, 3).then(() => readClawLaneIndex(page)), { timeout: WAIT_TIMEOUT_MS })
    .toBe(0);
});

test('touch: one finger drags along the rim while another fires, and the dial moves the claw', async () => {
  const page = await startGame({ screen: 'phone' });
  const touchScreen = await createTouchScreen(page);
  const buttonBounds = await findButton(page, 'Fire').boundingBox();
  const fireButtonCenter = [buttonBounds.x + buttonBounds.width / 2, buttonBounds.y + buttonBounds.height / 2];
  const middleY = buttonBounds.y / 2;

  await touchScreen.startTouches([370, middleY + 40]);
  await playTicks(page, 15);
  expect(await readClawLaneIndex(page)).toBe(4);
  await touchScreen.startTouches([370, middleY + 40], fireButtonCenter);
  await touchScreen.moveTouches([20, middleY + 40], fireButtonCenter);
  await playTicks(page, 20);
  expect(await readClawLaneIndex(page)).toBe(11);
  expect(await readDebugValue(page, 'input.fire')).toBe(true);
  await touchScreen.endTouches();
  await advanceFrames(page, 2);

  await touchScreen.startTouches([120, middleY + 290]);
  await advanceFrames(page, 2);
  expect(await readClawLaneIndex(page)).toBe(11);
  await touchScreen.moveTouches([196, middleY + 290]);
  await playTicks(page, 10);
  expect(await readClawLaneIndex(page)).toBe(8);
});

test('editor: an invalid drag shows the validation error, and a valid well can be shared and played', async () => {
  const page = await openPage('rim?debug');
  await findButton(page, 'Well editor').click();
  await findButton(page, 'New well').click();
  const handle = page.getByRole('button', { name: 'Point 2', exact: true });
  await handle.dragTo(page.getByRole('button', { name: 'Pit', exact: true }));
  await page.getByText(/Cannot be played\. Lane 1 /).waitFor();
  await findButton(page, 'Undo').click();
  await handle.press('ArrowUp');
  await findButton(page, 'Open ends').click();
  await findButton(page, 'pulsar').click();
  const link = await copyLink(page);
  await startRun(page, 'Test');
  const customWell = await readDebugValue(page, 'state.customWell');
  expect(customWell).toMatchObject({ open: true, enemies: ['flipper', 'tanker', 'pulsar'] });
  expect(customWell.corners[0]).toEqual({ x: 65, y: -161 });

  const recipientPage = await openPage(toDebugRoute(link));
  await startRun(recipientPage);
  expect(await readDebugValue(recipientPage, 'state.customWell')).toEqual(customWell);
});

test('two players on one keyboard move and fire independently', async () => {
  const page = await openPage(`rim?debug&with=${await encodeOptions({ players: 2 })}`);
  await startRun(page);
  await playTicks(page, 65);
  for (const key of ['KeyA', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await advanceFrames(page, 4);
  expect(await readDebugValue(page, 'state.claws.map((claw) => Math.floor(claw.position / 7))')).toEqual([10, 6]);
  expect(await readDebugValue(page, 'state.shots.map((shot) => shot.seatIndex)')).toEqual([1]);
});
