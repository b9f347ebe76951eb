import { expect } from 'vitest';
import { openBackend } from './backends.ts';
import { advanceFrames, openPage, playTicks, readDebugValue, WAIT_TIMEOUT_MS } from './browser.ts';
import { HOUR_MS } from './leaderboards.ts';
import { quitRun, startRun } from './runs.ts';

export const startSqliteServer = async () => (await openBackend('sqlite')).startServer();
export const getLeaderboardRows = (page) => page.locator('.leaderboard tbody tr');

export async function waitForTickets(page) {
  await advanceFrames(page, 3);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('tickets')), null, {
    polling: 50,
  });
}

/**
 * Opens `route` and waits for its tickets. They are issued an hour in the past, so that a fast-forwarded run is
 * accepted.
 */
export async function openPageWithTickets(server, route = 'rim?debug', options = {}) {
  await server.setClock(Date.now() - HOUR_MS);
  const page = await openPage(route, { url: server.url, ...options });
  const apiRequests = [];
  page.on('request', (request) => request.url().includes('/api/') && apiRequests.push(request));
  await waitForTickets(page);
  return { page, apiRequests };
}

/** Holds fire and left until the score is positive. */
export async function playUntilScore(page) {
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowLeft');
  for (let attemptIndex = 0; attemptIndex < 30 && (await readDebugValue(page, 'status.score')) === 0; attemptIndex++)
    await playTicks(page, 120);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('Space');
}

export async function playAndQuit(page) {
  await startRun(page);
  await playUntilScore(page);
  await quitRun(page);
  return readDebugValue(page, 'status.score');
}

/** Plays the replay in `frame` to the end, and asserts that the final score is `expectedScore`. */
export async function expectReplayScore(frame, expectedScore) {
  await frame.waitForSelector('.replay-bar');
  const advancePlayback = () => playTicks(frame, 300).then(() => frame.locator('.time').textContent());
  await expect.poll(advancePlayback, { timeout: WAIT_TIMEOUT_MS }).toBe(`Score ${expectedScore.toLocaleString('en')}`);
}
