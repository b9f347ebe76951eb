import { expect, test } from 'vitest';
import { loadRulesModules } from '../../../src/core/lazy-module.ts';
import { createRun } from '../../../src/core/simulation/run.ts';
import { solveShot } from '../../../src/games/crater/rules/ai/solver.ts';
import { rules } from '../../../src/games/crater/rules/index.ts';
import { auditAccessibility } from '../../support/accessibility-audit.ts';
import {
  advanceFrames,
  createTouchScreen,
  expectScoreToSurviveReload,
  findButton,
  openPage,
  playTicks,
  playUntilOver,
  readDebugValue,
} from '../../support/browser.ts';
import { pressKey, startMatch, waitForFirstTankTurn } from '../../support/crater.ts';

await loadRulesModules(rules);

/** Aims at the enemy in steps of 5, selects the next weapon and fires. */
async function aimAndFire(page) {
  const checkpoint = await readDebugValue(page, 'state.checkpoint');
  if (checkpoint) {
    const state = createRun('crater', rules, { mode: 'classic', checkpoint }, 0).state;
    const shotSolution = solveShot(state, 0, state.tanks[1], state.wind);
    const { angle, power } = state.tanks[0];
    await pressKey(
      page,
      shotSolution.angle > angle ? 'ArrowUp' : 'ArrowDown',
      Math.round(Math.abs(shotSolution.angle - angle) / 5),
    );
    await pressKey(
      page,
      shotSolution.power > power ? 'ArrowRight' : 'ArrowLeft',
      Math.round(Math.abs(shotSolution.power - power) / 5),
    );
  }
  await pressKey(page, 'KeyE');
  await pressKey(page, 'Space');
}

test('keys play a match from the title to a saved score', async () => {
  const page = await startMatch();
  await pressKey(page, 'ArrowUp', 2);
  await page.keyboard.down('Shift');
  await pressKey(page, 'ArrowRight');
  await page.keyboard.up('Shift');
  expect(await readDebugValue(page, 'state.tanks[0]')).toMatchObject({ angle: 55, power: 51 });
  for (let turnIndex = 0; (await readDebugValue(page, 'phase')) === 'playing'; turnIndex++) {
    expect(turnIndex).toBeLessThan(17);
    await aimAndFire(page);
    await waitForFirstTankTurn(page);
  }
  expect((await readDebugValue(page, 'status')).score).toBeGreaterThan(0);
  await expectScoreToSurviveReload(page);
});

test('Play again starts a new match after a loss', async () => {
  const page = await startMatch({}, 'expert');
  // Fire straight down, to lose by self-damage.
  await pressKey(page, 'ArrowDown', 27);
  await playUntilOver(page, () => pressKey(page, 'Space'));
  expect((await readDebugValue(page, 'status')).outcome).toBe('lost');
  await findButton(page, 'Play again').click();
  await page.waitForSelector('.playing');
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.tanks')).toMatchObject([
    { health: 100 },
    { health: 100, controller: 'expert' },
  ]);
});

test('two players share a phone: one aims by dragging, the other with the control bar', async () => {
  const page = await startMatch({ screen: 'phone' }, 'human');
  const touchScreen = await createTouchScreen(page);
  await touchScreen.startTouches([250, 250]);
  await advanceFrames(page, 2);
  await touchScreen.moveTouches([190, 354]);
  await touchScreen.endTouches();
  await advanceFrames(page, 2);
  expect(await readDebugValue(page, 'state.tanks[0]')).toMatchObject({ angle: 60, shotCount: 1 });
  await playTicks(page, 260);

  const [hydraButtonPosition, morePowerButtonPosition, fireButtonPosition] = [
    [122, 762],
    [285, 815],
    [345, 815],
  ];
  for (const position of [hydraButtonPosition, morePowerButtonPosition, fireButtonPosition]) {
    await touchScreen.startTouches(position);
    await touchScreen.endTouches();
    await advanceFrames(page, 2);
  }
  expect(await readDebugValue(page, 'state.tanks[1]')).toMatchObject({
    controller: 'human',
    weapon: 2,
    power: 51,
    shotCount: 1,
  });
});

test('in a draft, the first tap previews a weapon and the second picks it', async () => {
  const page = await openPage('crater?mode=draft&debug', { screen: 'phone' });
  await findButton(page, 'Start').tap();
  await page.waitForSelector('.playing');
  await advanceFrames(page, 2);
  const tile = page.locator('.tile').nth(3);
  for (const expectedPoolSize of [20, 19]) {
    await tile.tap();
    await advanceFrames(page, 2);
    expect(await readDebugValue(page, 'state.draftPool.length')).toBe(expectedPoolSize);
  }
  await auditAccessibility(page, 'the draft');
});
