import { deflateSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import {
  advanceFrames,
  createTouchScreen,
  findButton,
  openPage,
  playTicks,
  readDebugValue,
} from '../../support/browser.ts';
import { connectGamepad } from '../../support/gamepads.ts';
import { stepPagesUntil } from '../../support/room-pages.ts';
import { createRoom, joinAsBot } from '../../support/rooms.ts';
import { startRun } from '../../support/runs.ts';
import { openSavedGame, pauseAndSave, readRun, waitForPhase } from '../../support/saves.ts';

const isChoiceOpen = (page) =>
  page.evaluate('phosphor.state.choice?.resolvedTicks === 0 && phosphor.state.phaseTicks > 40');
const readOptionIds = (page) => readDebugValue(page, 'state.choice.offer.optionIds');

/** Returns, by seat, the ids of the installed modules. */
async function readInstalledIds(page) {
  const ships = await readDebugValue(page, 'state.ships');
  return ships.map(({ moduleRanks }) => Object.keys(moduleRanks).filter((id) => moduleRanks[id] > 0));
}

/** Starts at the first challenge stage, whose aliens deal no damage, and waits for the `choosing` phase. */
async function openModuleChoice(pageOptions = {}, query = '', holdInput = async () => {}) {
  const page = await openPage(`armada?level=3&debug${query}`, pageOptions);
  await startRun(page);
  await holdInput(page);
  while (!(await isChoiceOpen(page))) await playTicks(page, 60);
  return page;
}

test('keyboard: held fire confirms no option, the choice persists across a reload, and a new press confirms the highlighted module', async () => {
  const page = await openModuleChoice({}, '', (runningPage) => runningPage.keyboard.down('Space'));
  await page.keyboard.up('Space');
  const optionIds = await readOptionIds(page);
  await page.keyboard.press('ArrowRight');
  await playTicks(page, 10);
  await pauseAndSave(page);
  const expectedRun = await readRun(page);
  await page.reload();
  await openSavedGame(page);
  expect(await readRun(page)).toBe(expectedRun);
  await findButton(page, 'Resume').click();
  await playTicks(page, 10);
  await page.keyboard.press('Space');
  await playTicks(page, 60);
  expect(await readInstalledIds(page)).toEqual([[optionIds[2]]]);
});

test('mouse: a click outside the cards confirms no option, and a click on a card confirms that card', async () => {
  const page = await openModuleChoice();
  const optionIds = await readOptionIds(page);
  for (const [x, expectedIds] of [
    [30, []],
    [340, [optionIds[0]]],
  ]) {
    await page.mouse.move(x, 360);
    await page.mouse.down();
    await advanceFrames(page, 30);
    await page.mouse.up();
    await playTicks(page, 60);
    expect(await readInstalledIds(page)).toEqual([expectedIds]);
  }
});

test('touch: ending a touch that started during the wave confirms no option, and a tap confirms a card', async () => {
  let touchScreen = null;
  const page = await openModuleChoice({ screen: 'phone' }, '', async (runningPage) => {
    touchScreen = await createTouchScreen(runningPage);
    await touchScreen.startTouches([195, 380]);
  });
  const optionIds = await readOptionIds(page);
  await touchScreen.endTouches();
  await playTicks(page, 60);
  expect(await readInstalledIds(page)).toEqual([[]]);
  await touchScreen.startTouches([195, 510]);
  await touchScreen.endTouches();
  await playTicks(page, 60);
  expect(await readInstalledIds(page)).toEqual([[optionIds[2]]]);
});

test('gamepad: the d-pad moves the cursor and A confirms the module', async () => {
  const page = await openModuleChoice();
  const optionIds = await readOptionIds(page);
  const gamepad = await connectGamepad(page);
  await gamepad.pressButtons('Left', 'A');
  await playTicks(page, 60);
  expect(await readInstalledIds(page)).toEqual([[optionIds[0]]]);
});

test('two players on one keyboard confirm their modules independently', async () => {
  const page = await openModuleChoice({}, `&with=${deflateSync('{"players":2}').toString('base64url')}`);
  const optionIds = await readOptionIds(page);
  for (const key of ['KeyA', 'ArrowRight', 'Space', 'Enter']) {
    await page.keyboard.press(key);
    await playTicks(page, 10);
  }
  await playTicks(page, 60);
  expect(await readInstalledIds(page)).toEqual([[optionIds[0]], [optionIds[2]]]);
});

test('online, a page and a headless client confirm their modules independently, and their states match', async () => {
  const server = { url: inject('url') };
  const room = await createRoom(server, 'armada');
  const hostClient = await joinAsBot(server, room, 'Heron');
  hostClient.getInput = () => ({ choice: 1 });
  await hostClient.sendRequest('updateSettings', { setup: { mode: 'campaign', level: 3 } });
  const page = await openPage(`armada?room=${room.code}&debug`);
  await page.waitForSelector('.room .primary');
  await hostClient.sendRequest('updateMember', { isReady: true });
  await page.keyboard.press('Enter');
  await waitForPhase(page, 'playing');
  const stepBothUntil = (condition) =>
    stepPagesUntil([page], () => {
      hostClient.stepTicks(25);
      return condition();
    });
  await stepBothUntil(() => isChoiceOpen(page));
  const optionIds = await readOptionIds(page);
  await page.keyboard.press('ArrowRight');
  await stepBothUntil(() => readDebugValue(page, 'state.choice.selections[1].optionIndex === 2'));
  await page.keyboard.press('Space');
  await stepBothUntil(
    async () => hostClient.match.peer.run.state.level === 4 && (await readDebugValue(page, 'state.level')) === 4,
  );
  expect(await readInstalledIds(page)).toEqual([[optionIds[0]], [optionIds[2]]]);
  expect(hostClient.match.peer.run.state.ships.map(({ moduleRanks }) => moduleRanks)).toEqual(
    await readDebugValue(page, 'state.ships.map((ship) => ship.moduleRanks)'),
  );
});
