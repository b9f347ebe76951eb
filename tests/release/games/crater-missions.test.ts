import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../src/core/simulation/rules.ts';
import { solveShot } from '../../../src/games/crater/rules/ai/solver.ts';
import { getTankCenter } from '../../../src/games/crater/rules/systems/collisions.ts';
import { createTestRun } from '../../../src/games/crater/testing/fixtures.ts';
import { encodeOptions } from '../../../src/shell/sharing/options-codec.ts';
import { auditAccessibility } from '../../support/accessibility-audit.ts';
import { openBackend } from '../../support/backends.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../../support/browser.ts';
import { pressKey } from '../../support/crater.ts';
import { createSubmissions, postSubmission, WEDNESDAY_NOON_MS } from '../../support/leaderboards.ts';
import { startRun } from '../../support/runs.ts';

async function playUntilTruthy(page, expression) {
  while (!(await readDebugValue(page, expression))) await playTicks(page, 20);
}

async function fireAtOpponent(page) {
  const { state } = createTestRun({ mode: 'missions', checkpoint: await readDebugValue(page, 'state.checkpoint') });
  const { angle, power } = solveShot(state, 0, getTankCenter(state.tanks[1]), state.wind);
  const [playerTank] = state.tanks;
  await page.keyboard.down('Shift');
  await pressKey(page, angle > playerTank.angle ? 'ArrowUp' : 'ArrowDown', Math.abs(angle - playerTank.angle));
  await pressKey(page, power > playerTank.power ? 'ArrowRight' : 'ArrowLeft', Math.abs(power - playerTank.power));
  await page.keyboard.up('Shift');
  await playTicks(page, 15);
  await pressKey(page, 'Space');
}

test('a won mission unlocks the next one and a hull, which persist across a reload, and Restart repeats the current mission', async () => {
  const page = await openPage('crater?mode=missions&debug');
  await findButton(page, 'Mission map').click();
  await page.getByRole('button', { name: /Loudspeakers/, disabled: true }).waitFor();
  await auditAccessibility(page, 'the mission map');
  await page.getByRole('button', { name: /Warning shot/ }).click();
  await page.waitForSelector('.playing');
  await playTicks(page, 30);
  await pressKey(page, 'Space');
  await pressKey(page, 'KeyE');
  while ((await readDebugValue(page, 'state.phase')) === 'aim') {
    await fireAtOpponent(page);
    await playUntilTruthy(
      page,
      "state.phase === 'ending' || (phosphor.state.phase === 'aim' && !phosphor.state.activeTankIndex)",
    );
  }
  expect(await readDebugValue(page, 'state.tanks[0].winCount')).toBe(3);
  await playUntilTruthy(page, "state.phase === 'briefing'");
  await pressKey(page, 'Escape');
  await findButton(page, 'Restart').click();
  await expect.poll(() => readDebugValue(page, 'status')).toMatchObject({ level: 2, score: 0 });

  await page.reload();
  await findButton(page, 'Mission map').click();
  await page.getByRole('button', { name: /Warning shot.*3 of 3 stars/ }).waitFor();
  await page.getByRole('button', { name: /Loudspeakers/, disabled: false }).waitFor();
  await findButton(page, 'Back').click();
  await findButton(page, 'Garage').click();
  await page.getByRole('button', { name: 'Wedge', pressed: true }).waitFor();
  await auditAccessibility(page, 'the garage');
});

test("an aim set during a bot's turn applies in the next turn, and holding `faster` shortens the bot's turn", async () => {
  async function countWaitSteps(isFasterHeld) {
    const page = await openPage('crater?debug&seed=2');
    await findButton(page, 'Start').click();
    await page.waitForSelector('.playing');
    await playTicks(page, 20);
    await pressKey(page, 'Space');
    while ((await readDebugValue(page, 'state.activeTankIndex')) === 0) await playTicks(page, 5);
    if (isFasterHeld) await page.keyboard.down('KeyF');
    await pressKey(page, 'ArrowRight', 3);
    expect(await readDebugValue(page, 'state.tanks[0].power')).toBe(50);
    let waitStepCount = 0;
    for (; (await readDebugValue(page, 'state.activeTankIndex')) !== 0; waitStepCount += 5) await playTicks(page, 5);
    await advanceFrames(page, 2);
    expect(await readDebugValue(page, 'state.tanks[0]')).toMatchObject({ power: 65, shotCount: 1 });
    await page.close();
    return waitStepCount;
  }
  expect(await countWaitSteps(true)).toBeLessThan(0.6 * (await countWaitSteps(false)));
});

test('once the only person is destroyed, a team round reaches its result within two seconds', async () => {
  const page = await openPage(`crater?debug&seed=2&with=${await encodeOptions({ tanks: 6, teams: 2 })}`);
  await startRun(page);
  await playTicks(page, 20);
  // Fire straight down, to be destroyed by self-damage.
  await pressKey(page, 'ArrowDown', 27);
  while (await readDebugValue(page, 'state.tanks[0].isAlive')) {
    await page.keyboard.press('Space');
    await playTicks(page, 5);
  }
  const startTick = await readDebugValue(page, 'tick');
  expect(await readDebugValue(page, 'state.phase')).not.toBe('ending');
  let frameCount = 0;
  for (; (await readDebugValue(page, 'state.phase')) !== 'ending'; frameCount += 2) await advanceFrames(page, 2);
  expect(frameCount).toBeLessThanOrEqual(2 * TICKS_PER_SECOND);
  expect((await readDebugValue(page, 'tick')) - startTick).toBeGreaterThan(20 * TICKS_PER_SECOND);
});

test('the leaderboards accept a war and a missions run that were played faster than real time', async () => {
  const server = await (await openBackend('sqlite')).startServer();
  const runOptions = ['war', 'missions'].map((mode) => ({ game: 'crater', mode, durationSeconds: 120 }));
  const submissions = await createSubmissions(server, runOptions);
  await server.setClock(WEDNESDAY_NOON_MS + 30_000);
  for (const submission of submissions) expect(await postSubmission(server, submission)).toMatchObject({ status: 201 });
});
