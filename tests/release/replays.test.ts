import { expect, test } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { findButton, openPage, playTicks, readDebugValue, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { recordBotReplay } from '../support/command.ts';
import { expectStoredBuildToPlay } from '../support/released-data.ts';
import {
  closeGameOverScreen,
  finishRun,
  quitRun,
  readScoreRows,
  startRun,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';

test.each(GAME_REGISTRY)(
  'a dropped $name replay seeks forward and backward to the recorded states',
  async ({ id: gameId }) => {
    const page = await openPage(`${gameId}?debug`);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'run.html'));
      return transfer;
    }, recordBotReplay(gameId));
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await page.getByText('Imported.').waitFor();
    await findButton(page, 'Scores').click();
    await findButton(page, 'Watch').click();
    await page.waitForSelector('.replay-bar[aria-busy="false"]');

    const run = createRun(gameId, await loadRules(gameId), {}, 6);
    const botSource = createBotSource(run, 'expert');
    const hashesBySeconds = new Map(
      [7, 31].map((elapsedSeconds) => [
        elapsedSeconds,
        stepRunUntil(run, elapsedSeconds * 60, botSource) ?? hashState(run.state),
      ]),
    );
    for (const seekSeconds of [31, 7]) {
      await page.getByRole('slider').fill(String(seekSeconds));
      expect(hashState(await readDebugValue(page, 'state'))).toBe(hashesBySeconds.get(seekSeconds));
    }
  },
);

test('pruning retains top-ten replays, pinned replays and the latest five', async () => {
  const page = await openPage('rim?debug');
  // The third run scores highest, but its score is cancelled, and all others but the first are idle and score 0.
  const runDurationsSeconds = [10, 4, 18, 3, 5, 6, 7, 8, 9];
  const scores = [];
  for (let runNumber = 1; runNumber <= runDurationsSeconds.length; runNumber++) {
    const tickCount = runDurationsSeconds[runNumber - 1] * 60 + 20;
    if (runNumber === 1 || runNumber === 3) await finishRun(page, 'Start', tickCount);
    else {
      await startRun(page);
      await playTicks(page, tickCount);
      await quitRun(page);
    }
    scores.push(await readDebugValue(page, 'status.score'));
    await (runNumber === 1 ? submitScoreAs(page, 'Ada') : closeGameOverScreen(page));
    await waitForStoredReplays(page, Math.min(runNumber, 7));
    if (runNumber !== 2) continue;
    await readScoreRows(page);
    await page.locator('.replays li').nth(1).waitFor();
    await findButton(page, 'Pin').click();
    await findButton(page, 'Pinned').waitFor();
    await findButton(page, 'Back').click();
  }
  await readScoreRows(page);
  const readReplayDurations = async () =>
    (await page.locator('.replays small').allTextContents()).map((text) => Number(/0:(\d\d)/.exec(text)[1]));
  expect(scores.indexOf(Math.max(...scores))).toBe(2);
  await expect.poll(readReplayDurations, { timeout: WAIT_TIMEOUT_MS }).toEqual([9, 8, 7, 6, 5, 4, 10]);
});

/** Runs in the page. Simulates a later release, whose rules have a new version and add 1 to every score. */
function injectNextRulesVersion() {
  addEventListener('phosphor:debug-game', ({ detail: { rules } }) => {
    const { getStatus } = rules;
    rules.version += 1;
    rules.getStatus = (state) => ({ ...getStatus(state), score: getStatus(state).score + 1 });
  });
}

test('a replay and a saved game of this build both open after the rules version has changed', async () => {
  const page = await openPage('rim?debug&mode=classic');
  await finishRun(page);
  const { score } = await readDebugValue(page, 'status');
  await submitScoreAs(page, 'Ada');
  await waitForStoredReplays(page, 1);
  await startRun(page);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  while ((await readDebugValue(page, 'status.level')) < 2) await playTicks(page, 5);
  const savedStatus = await readDebugValue(page, 'status');
  await playTicks(page, 200);

  await page.addInitScript(injectNextRulesVersion);
  await page.reload();
  await startRun(page, 'Continue');
  expect([await readDebugValue(page, 'tick'), await readDebugValue(page, 'status')]).toEqual([
    0,
    { ...savedStatus, score: savedStatus.score + 1 },
  ]);
  await quitRun(page);
  await submitScoreAs(page, 'Bo');
  expect(await readScoreRows(page)).toEqual([
    ['Practice', 'Bo'],
    [expect.stringMatching(/^Top ten, rules version \d+$/), 'Ada'],
  ]);

  await expectStoredBuildToPlay(page, 'Watch Ada', score);
});
