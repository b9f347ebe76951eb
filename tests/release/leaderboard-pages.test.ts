import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { playRankedRun } from '../../tools/harness/ranked-runs.ts';
import { advanceFrames, findButton, openPage, playTicks, playUntilOver, readDebugValue } from '../support/browser.ts';
import { connectGamepad, moveFocusTo } from '../support/gamepads.ts';
import {
  expectReplayScore,
  openPageWithTickets,
  playAndQuit,
  playUntilScore,
  startSqliteServer,
  waitForTickets,
} from '../support/leaderboard-pages.ts';
import { fetchLeaderboard, HOUR_MS, submitRuns } from '../support/leaderboards.ts';
import { finishRun, quitRun, readScoreRows, startRun, submitScoreAs, waitForStoredReplays } from '../support/runs.ts';
import { openSavedGame } from '../support/saves.ts';
import { startStaticHost } from '../support/static-host.ts';

test.each(GAME_REGISTRY)(
  '$name: a saved game keeps its ticket, and can be submitted from Scores',
  async ({ id: gameId }) => {
    const server = await startSqliteServer();
    const { page } = await openPageWithTickets(server, `${gameId}?debug`);
    const readTicketCache = () =>
      page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('tickets'))[1]).data);
    // A bot plays the start of the run. If the score is 0, retry with the next ticket.
    let replay = null;
    for (
      let attemptIndex = 0;
      attemptIndex < 5 && !(replay?.result.score > 0 && replay.result.outcome === 'unfinished');
      attemptIndex++
    ) {
      await Promise.all([page.waitForResponse(/api\/tickets/), startRun(page)]);
      replay = await playRankedRun(gameId, (await readTicketCache()).taken[0], 1);
      const save = { id: 'bot', board: 'ranked', log: replay.log, checkpoint: null, score: 777, level: 1 };
      await page.evaluate(
        ([key, data]) => localStorage.setItem(key, JSON.stringify({ format: 1, data })),
        [`phosphor:saves:${gameId}:${replay.result.mode}`, [save]],
      );
      await page.reload();
      await page.waitForSelector('canvas');
      await waitForTickets(page);
    }
    // Each attempt also leaves an automatic save, so select the bot's by its score.
    await openSavedGame(page, / 777 · /);
    await startRun(page, 'Resume');
    await playTicks(page, 60);
    await quitRun(page);
    const { score } = await readDebugValue(page, 'status');
    await submitScoreAs(page, 'Ada');
    await server.setClock(Date.now());
    await findButton(page, 'Scores').click();
    await findButton(page, /Post your .* as Ada/).click();
    await page.locator('.leaderboard [aria-current=true]').waitFor();
    expect((await fetchLeaderboard(server, '', undefined, `${gameId}/${replay.result.mode}`)).rows).toMatchObject([
      { name: 'Ada', score },
    ]);
  },
);

test.each(['armada', ''])(
  'a failed submission by gamepad is queued, and sent on a later visit to #/%s',
  async (route) => {
    const server = await startSqliteServer();
    const { page } = await openPageWithTickets(server);
    const score = await playAndQuit(page);
    await waitForStoredReplays(page, 1);
    const gamepad = await connectGamepad(page);
    await page.waitForSelector('input:focus');
    await moveFocusTo(page, gamepad, /^Post/, 'Down');
    await page.context().setOffline(true);
    await gamepad.pressButtons('A');
    await page.getByText('will be sent again').waitFor();
    const context = page.context();
    await page.close();
    await context.setOffline(false);
    expect((await fetchLeaderboard(server)).total).toBe(0);

    await server.setClock(Date.now());
    const nextPage = await openPage(route, { url: server.url, context });
    await advanceFrames(nextPage, 3);
    await nextPage.getByText('is on the world board. Number 1 all time').waitFor();
    expect((await fetchLeaderboard(server)).rows).toMatchObject([{ name: 'Player', score }]);
  },
);

test('after an assisted daily run, Scores opens the leaderboard that lists it', async () => {
  const server = await startSqliteServer();
  const initScript = `localStorage['phosphor:settings'] ??= JSON.stringify({ format: 1, data: { speedPercent: 90 } })`;
  const page = await openPage('rim?debug', { url: server.url, initScript });
  await waitForTickets(page);
  await findButton(page, 'Scores').click();
  await page.getByText('Nobody is on this board.').waitFor();
  await findButton(page, 'Back').click();
  await startRun(page, 'Daily run');
  await playUntilScore(page);
  await quitRun(page);
  await server.setClock(Date.now() + HOUR_MS / 6);
  await findButton(page, 'Post to the world board').click();
  await page.locator('.rank-list').waitFor();
  await findButton(page, 'Menu').click();
  await findButton(page, 'Scores').click();
  await page.locator('.leaderboard [aria-current=true]').waitFor();
});

test('a run that starts before the first frame can be submitted', async () => {
  const server = await startSqliteServer();
  await server.setClock(Date.now() - HOUR_MS);
  const initScript = `{ const { json } = Response.prototype;
    Response.prototype.json = function () { return json.call(this).finally(() => (window.hasParsedJson = true)) } }`;
  const page = await openPage('rim?debug', { url: server.url, initScript });
  await page.waitForFunction(() => window.hasParsedJson, null, { polling: 50 });
  await playAndQuit(page);
  await server.setClock(Date.now());
  await findButton(page, 'Post to the world board').click();
  await page.locator('.rank-list').waitFor();
});

test('Start does not wait for a ticket, and a run without one stays local', async () => {
  const server = await startSqliteServer();
  const page = await openPage('nowhere', { url: server.url });
  await page.route('**/api/**', () => {});
  await page.goto(`${server.url}#/rim?debug`);
  await playAndQuit(page);
  await page.getByText('stays on this device').waitFor();
  expect(await findButton(page, 'Post').count()).toBe(0);
});

test('a served daily run is practice until a ticket reveals its seed', async () => {
  const server = await startSqliteServer();
  const page = await openPage('nowhere', { url: server.url });
  const pendingRoutes = [];
  await page.route('**/api/tickets/*', (route) => pendingRoutes.push(route));
  await page.goto(`${server.url}#/rim?debug`);
  await startRun(page, 'Daily run practice');
  await playUntilScore(page);
  await quitRun(page);
  await submitScoreAs(page, 'Ada');
  await pendingRoutes[0].continue();
  await findButton(page, /^Daily run$/).waitFor();
  expect(await readScoreRows(page)).toEqual([['Practice', 'Ada']]);
});

test('a static host shows no leaderboard UI and gets no API requests', async () => {
  const staticHost = await startStaticHost();
  const page = await openPage('rim?debug', { url: staticHost.url });
  await advanceFrames(page, 5);
  await finishRun(page);
  await findButton(page, 'Submit').click();
  await findButton(page, 'Scores').click();
  await page.waitForSelector('.scores-page');
  expect(await page.locator('body').innerText()).not.toMatch(/world|post/i);
  expect(staticHost.requestedPaths.filter((path) => path.includes('api'))).toEqual([]);
});

test('a run can be submitted after its replay was watched, on a page served by the service worker', async () => {
  const server = await startSqliteServer();
  const { page } = await openPageWithTickets(server, 'rim?debug', { serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await page.waitForSelector('canvas');
  await waitForTickets(page);
  await playAndQuit(page);
  await findButton(page, 'Watch').click();
  await playUntilOver(page);
  await findButton(page, 'Close').click();
  await findButton(page, 'Scores').click();
  await server.setClock(Date.now());
  await findButton(page, 'Post your').click();
  await page.locator('.rank-list').waitFor();
});

test('an entry link plays its replay', async () => {
  const server = await startSqliteServer();
  const [{ id: entryId, score }] = await submitRuns(server, [{ durationSeconds: 6 }]);
  await expectReplayScore(await openPage(`rim?mode=arcade&watch=${entryId}`, { url: server.url }), score);
});
