import { expect, test } from 'vitest';
import { auditAccessibility } from '../../support/accessibility-audit.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../../support/browser.ts';
import { pressKey, startMatch, waitForFirstTankTurn } from '../../support/crater.ts';
import { connectGamepad } from '../../support/gamepads.ts';
import { startRun } from '../../support/runs.ts';
import { getFocusedLabel } from '../../support/view-spy.ts';

test('a mouse drag fires, and the match resumes after a reload', async () => {
  const page = await startMatch();
  await page.mouse.move(600, 250);
  await page.mouse.down();
  await advanceFrames(page, 2);
  await page.mouse.move(500, 350);
  await page.mouse.up();
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.tanks[0]')).toMatchObject({ angle: 45, power: 56, shotCount: 1 });
  await waitForFirstTankTurn(page);
  const expectedState = [await readDebugValue(page, 'state.tanks'), await readDebugValue(page, 'state.ground.edits')];
  await page.reload();
  await startRun(page, 'Continue');
  expect([await readDebugValue(page, 'state.tanks'), await readDebugValue(page, 'state.ground.edits')]).toEqual(
    expectedState,
  );
});

test('a war proceeds through the shop to round 2; the shop traps Tab focus, and B closes it', async () => {
  const page = await openPage('crater?debug&seed=2');
  await findButton(page, 'Start').click();
  await page.waitForSelector('.playing');
  await playTicks(page, 20);
  expect(await readDebugValue(page, 'state.tanks.length')).toBe(4);
  // Fire straight down, to end the round by self-damage.
  const { angle, facing } = await readDebugValue(page, 'state.tanks[0]');
  await pressKey(page, 'ArrowDown', ((facing > 0 ? angle : 180 - angle) + 90) / 5);
  while ((await readDebugValue(page, 'state.phase')) !== 'shop') {
    await pressKey(page, 'Space');
    await playTicks(page, 20);
  }
  await advanceFrames(page, 30);
  await page.locator('.crater-shop canvas').first().waitFor();
  await auditAccessibility(page, 'the shop');
  const initialCash = await readDebugValue(page, 'state.tanks[0].cash');
  await page.getByRole('button', { name: /^Sledge/ }).focus();
  await pressKey(page, 'Enter');
  expect(await readDebugValue(page, 'state.tanks[0].cash')).toBe(initialCash - 3000);
  await page.getByRole('button', { name: /^Sledge.*you have 2/ }).waitFor();
  await page.locator('.tile').last().focus();
  await pressKey(page, 'Tab');
  expect(await getFocusedLabel(page)).toBe('Done');
  await pressKey(page, 'Tab');
  const gamepad = await connectGamepad(page);
  await gamepad.pressButtons('B');
  expect([
    await getFocusedLabel(page),
    await readDebugValue(page, 'phase'),
    await readDebugValue(page, 'state.phase'),
  ]).toEqual(['Done', 'playing', 'shop']);
  await gamepad.pressButtons('B');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state')).toMatchObject({ round: 2, phase: 'aim' });
  await page.locator('.crater-shop').waitFor({ state: 'detached' });
});
