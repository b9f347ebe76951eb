import { describe, expect, test } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test("a bot's run has the same hash in Chromium as in Node", async () => {
    const page = await openPage(`${gameId}?bot=expert&seed=11&tick=3600&debug`);
    await playTicks(page, 200);
    const run = createRun(gameId, await loadRules(gameId), {}, 11);
    stepRunUntil(run, await readDebugValue(page, 'tick'), createBotSource(run, 'expert'));
    expect(run.log.ticks).toBeGreaterThan(1800);
    expect(hashState(await readDebugValue(page, 'state'))).toBe(hashState(run.state));
  });

  test('Enter starts a run, Escape pauses and resumes it, and the help page has thumbnails', async () => {
    const page = await openPage(`${gameId}?debug`);
    expect([await readDebugValue(page, 'game'), await readDebugValue(page, 'phase')]).toEqual([gameId, 'title']);
    await findButton(page, 'Start').waitFor();
    await page.keyboard.press('Enter');
    await page.waitForSelector('.playing');
    await advanceFrames(page, 10);
    await page.keyboard.press('Escape');
    await advanceFrames(page, 10);
    expect([await readDebugValue(page, 'phase'), await readDebugValue(page, 'tick')]).toEqual(['paused', 10]);
    await findButton(page, 'How to play').click();
    await page.locator('.help-entries canvas').first().waitFor();
    await findButton(page, 'Back').click();
    await page.keyboard.press('Escape');
    await advanceFrames(page, 10);
    expect([await readDebugValue(page, 'phase'), await readDebugValue(page, 'tick')]).toEqual(['playing', 20]);
  });
});
