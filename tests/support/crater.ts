import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from './browser.ts';

const FIRST_TANK_TURN_EXPRESSION = "state.phase === 'aim' && window.phosphor.state.activeTankIndex === 0";

/** On the set-up page or in the editor, returns the button `buttonName` of the group `groupName`. */
export function findChoice(page, groupName, buttonName) {
  return page
    .getByRole('group', { name: groupName, exact: true })
    .getByRole('button', { name: buttonName, exact: true });
}

/** Opens the set-up page, and clicks each of `choices`, given as [groupName, buttonName]. */
export async function selectSetupChoices(page, ...choices) {
  await findButton(page, 'Set up the game').click();
  for (const [groupName, buttonName] of choices) await findChoice(page, groupName, buttonName).click();
}

/** Starts a classic match. `secondPlayer` is `human`, a skill, or undefined for the default. */
export async function startMatch(pageOptions = {}, secondPlayer = undefined) {
  const page = await openPage('crater?mode=classic&debug', pageOptions);
  if (secondPlayer === 'human') await selectSetupChoices(page, ['Orange', 'Person']);
  else if (secondPlayer) {
    await selectSetupChoices(page);
    await page.getByLabel('Kind of bot').selectOption(secondPlayer);
  }
  await findButton(page, 'Start').click();
  await page.waitForSelector('.playing');
  await playTicks(page, 20);
  return page;
}

/** Advances until tank 0 is past `FIRE_LOCKOUT_TICKS` of its next turn, or the run has ended. */
export async function waitForFirstTankTurn(page) {
  do await playTicks(page, 40);
  while (
    (await readDebugValue(page, 'phase')) === 'playing' &&
    !(await readDebugValue(page, FIRST_TANK_TURN_EXPRESSION))
  );
  await playTicks(page, 15);
}

export async function pressKey(page, key, pressCount = 1) {
  for (let i = 0; i < pressCount; i++) await page.keyboard.press(key);
  await advanceFrames(page, 2);
}
