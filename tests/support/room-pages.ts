import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { findButton, openPage, playTicks, readDebugValue } from './browser.ts';
import { waitUntil } from './rooms.ts';

/** Rendering dominates the cost of these tests. */
export const TINY_VIEWPORT = { width: 320, height: 240 };

export const waitForPhase = (pages, phase) =>
  Promise.all(pages.map((page) => page.waitForSelector(`.game-screen.${phase}`)));
const getStateHash = async (page) => hashState(await readDebugValue(page, 'state'));
export const getRoute = (page) => page.url().split('#/')[1];
export const getStatusText = (page) => page.locator('.room-hud .status').textContent();

export async function openLobby(gameId, extraQuery = '', options = {}) {
  const hostPage = await openPage(`${gameId}?room=new&debug${extraQuery}`, options);
  await hostPage.waitForSelector('.invitation');
  return hostPage;
}

export async function openJoinScreen(hostPage, options = {}) {
  const guestPage = await openPage(getRoute(hostPage), options);
  await guestPage.waitForSelector('.room .primary');
  return guestPage;
}

/** Opens a guest page for the room of `hostPage`, and presses Enter on both pages. */
export async function startTwoPlayerMatch(hostPage, options = {}) {
  const pages = [hostPage, await openJoinScreen(hostPage, options)];
  await findButton(hostPage, 'Ready').focus();
  for (const page of pages) await page.keyboard.press('Enter');
  await waitForPhase(pages, 'playing');
  return pages;
}

export function stepPagesUntil(pages, condition) {
  return waitUntil(async () => {
    await Promise.all([sleep(60), ...pages.map((page) => playTicks(page, 25))]);
    return condition();
  });
}

export async function playPagesToEnd(pages, keys = []) {
  await Promise.all(pages.map((page) => page.setViewportSize(TINY_VIEWPORT)));
  const getPhases = () => Promise.all(pages.map((page) => readDebugValue(page, 'phase')));
  const pressKeys = async (page) => {
    if ((await readDebugValue(page, 'phase')) === 'playing') for (const key of keys) await page.keyboard.press(key);
  };
  for (let iterationIndex = 0; (await getPhases()).includes('playing'); iterationIndex++) {
    expect(iterationIndex, 'iterations before the match ended').toBeLessThan(3000);
    // The server accepts inputs at up to 30 times real time.
    await Promise.all([sleep(30), ...pages.map((page) => pressKeys(page).then(() => playTicks(page, 50)))]);
  }
  const finalStates = await Promise.all(
    pages.map(async (page) => [await readDebugValue(page, 'tick'), await getStateHash(page)]),
  );
  expect(finalStates).toEqual(pages.map(() => finalStates[0]));
  expect((await readDebugValue(pages[0], 'status')).outcome).not.toBe('unfinished');
}
