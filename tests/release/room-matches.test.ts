import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, inject, test, vi } from 'vitest';
import { loadViewModules } from '../../src/engine/load-assets.ts';
import { MAX_X, MIN_X } from '../../src/games/armada/rules/field.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { getOnlineModes } from '../../src/net/room/seating.ts';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { HAS_DATABASES, openBackend } from '../support/backends.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { selectSetupChoices } from '../support/crater.ts';
import { createLatencyProxy } from '../support/latency-proxy.ts';
import {
  getRoute,
  getStatusText,
  openLobby,
  playPagesToEnd,
  startTwoPlayerMatch,
  stepPagesUntil,
  TINY_VIEWPORT,
  waitForPhase,
} from '../support/room-pages.ts';
import { HIGH_RATE_LIMITS } from '../support/rooms.ts';
import { waitForStoredReplays } from '../support/runs.ts';

const GAMES = await Promise.all(
  GAME_REGISTRY.map(async (metadata) => ({ ...metadata, rules: await loadRules(metadata.id) })),
);
/** No fixed input ends a Hush match, whose story has unlimited lives. hush-online.test.ts covers that game. */
const ONLINE_GAMES = GAMES.filter(({ id, rules }) => getOnlineModes(rules).length > 0 && id !== 'hush');
/** Modes and keys that end a match quickly. In other games the players stay idle. */
const FAST_ENDING_INPUTS = {
  coin: { keys: ['ArrowDown', 'Space'] },
  armada: { mode: 'march', keys: ['Space'] },
  crater: { mode: 'classic', keys: ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Space'] },
};

describe.each(ONLINE_GAMES)('$name', ({ id: gameId, rules }) => {
  const { mode: modeId, keys } = FAST_ENDING_INPUTS[gameId] ?? {};
  const modeQuery = modeId ? `&mode=${modeId}` : '';

  test('two browsers finish a match with equal state hashes, and store its replay', async () => {
    const hostPage = await openLobby(gameId, modeQuery);
    expect(getRoute(hostPage)).toMatch(new RegExp(`^${gameId}\\?room=\\w{16}&debug`));
    const pages = await startTwoPlayerMatch(hostPage);
    await playPagesToEnd(pages, keys);
    const { score } = await readDebugValue(hostPage, 'status');
    // The input modules query the pointer type at import time.
    vi.stubGlobal('matchMedia', () => ({ matches: false }));
    const { game } = await import(`../../src/games/${gameId}/view/index.ts`);
    const state = await readDebugValue(hostPage, 'state');
    await loadViewModules(game, state);
    const { seatResults } = game.getSummary(state);
    const winnerName = ['Heron', 'Otter'][seatResults?.winningSeats[0]];
    if (winnerName)
      await hostPage.getByRole('heading', { name: winnerName === 'Heron' ? 'You win' : 'Otter wins' }).waitFor();
    // A competitive replay stores the maximum score of all seats, so each seat's page is checked for `ownScoreText`.
    for (const [seatIndex, page] of pages.entries()) {
      const ownScoreText = (seatResults?.scores[seatIndex] ?? score).toLocaleString('en');
      await waitForStoredReplays(page, 1);
      await page.goto(`${inject('url')}#/${gameId}?mode=${modeId ?? getOnlineModes(rules)[0].id}`);
      await findButton(page, 'Scores').click();
      expect(await page.locator('.replays li b').textContent()).toBe(ownScoreText);
      expect(await page.locator('.replays li small').textContent()).toMatch('Played online');
      const matchRow = page.getByRole('table', { name: 'Played online' }).getByRole('row').filter({ hasText: 'Heron' });
      const rowText = await matchRow.innerText();
      expect(rowText).toMatch(new RegExp(`${winnerName ? `${winnerName} beat \\w+` : 'Heron & Otter'}`, 'i'));
      expect(rowText.split(/\s+/)).toContain(ownScoreText);
    }
  });

  test.runIf(HAS_DATABASES)('two browsers finish a match on separate server processes', async () => {
    const backend = await openBackend('postgres');
    const [firstServer, secondServer] = [
      await backend.startServer(HIGH_RATE_LIMITS),
      await backend.startServer(HIGH_RATE_LIMITS),
    ];
    await playPagesToEnd(
      await startTwoPlayerMatch(await openLobby(gameId, modeQuery, { url: firstServer.url }), {
        url: secondServer.url,
      }),
      keys,
    );
  });
});

test('with 150 ms round trip, 40 ms jitter and a 5 s outage, local input applies on the next frame and the match ends', async () => {
  const latencyProxy = await createLatencyProxy(new URL(inject('url')), 150, 40);
  const pages = await startTwoPlayerMatch(await openLobby('armada', '&mode=classic'), { url: latencyProxy.url });
  const [hostPage, guestPage] = pages;
  await Promise.all(pages.map((page) => page.setViewportSize(TINY_VIEWPORT)));
  await stepPagesUntil(pages, async () => (await readDebugValue(guestPage, 'state.phase')) === 'fighting');
  let iterationIndex = 0;
  let responsiveFrameCount = 0;
  /** Steps both pages in real time, while the guest alternates between left and right. */
  const playInRealTime = async (durationMs) => {
    for (const endTimeMs = Date.now() + durationMs; Date.now() < endTimeMs; iterationIndex++) {
      const [key, direction] = iterationIndex % 2 ? ['ArrowLeft', -1] : ['ArrowRight', 1];
      await guestPage.keyboard.down(key);
      const { phase, ships, move } = await guestPage.evaluate(() => {
        window.advanceFrames(1, 1000 / 30);
        return { ...window.phosphor.state, move: window.phosphor.input.move };
      });
      const { x, previousX, isRemoved } = ships[1];
      if (phase === 'fighting' && !isRemoved && x > MIN_X && x < MAX_X) {
        expect([move, Math.sign(x - previousX)]).toEqual([direction, direction]);
        responsiveFrameCount++;
      }
      await guestPage.keyboard.up(key);
      await Promise.all([playTicks(hostPage, 15), playTicks(guestPage, 15), sleep(250)]);
    }
  };
  await playInRealTime(1500);
  const frameCountBeforeOutage = responsiveFrameCount;
  latencyProxy.closeConnections();
  await playInRealTime(5000);
  expect(Math.min(frameCountBeforeOutage, responsiveFrameCount - frameCountBeforeOutage)).toBeGreaterThan(0);
  expect(await getStatusText(guestPage)).toMatch('Connection lost');
  await stepPagesUntil([hostPage], async () => /A bot is playing for .Otter/.test(await getStatusText(hostPage)));
  latencyProxy.acceptConnections();
  await stepPagesUntil(pages, async () => (await getStatusText(hostPage)) + (await getStatusText(guestPage)) === '');
  await playInRealTime(1000);
  await playPagesToEnd(pages);
});

test('in Crater players shop concurrently, no ticks elapse while a turn waits, and the room list resumes the match', async () => {
  const hostPage = await openLobby('crater');
  await selectSetupChoices(hostPage, ['Starting cash', '$10,000']);
  await findButton(hostPage, 'Back').click();
  const pages = await startTwoPlayerMatch(hostPage);
  const guestPage = pages[1];
  await stepPagesUntil(pages, async () =>
    (await Promise.all(pages.map((page) => page.locator('.crater-shop').count()))).every(Boolean),
  );
  await findButton(guestPage, /^Sledge/).click();
  await stepPagesUntil(pages, async () => (await readDebugValue(hostPage, 'state.tanks[1].cash')) < 10_000);
  expect(await readDebugValue(hostPage, 'state.tanks[0].cash')).toBe(10_000);
  for (const page of pages) await findButton(page, 'Done').dblclick();
  const getStatusTexts = () => Promise.all(pages.map(getStatusText));
  await stepPagesUntil(
    pages,
    async () =>
      (await readDebugValue(guestPage, 'state.phase')) === 'aim' &&
      /Your turn/.test(await getStatusTexts()) &&
      /Waiting for/.test(await getStatusTexts()),
  );

  const activeTankIndex = await readDebugValue(guestPage, 'state.activeTankIndex');
  // The active player's page first sends an aim input, which takes one tick.
  await playTicks(pages[activeTankIndex], 100);
  const tick = await readDebugValue(pages[activeTankIndex], 'tick');
  await stepPagesUntil(pages, async () => (await readDebugValue(pages[1 - activeTankIndex], 'tick')) === tick);
  await pages[1 - activeTankIndex].keyboard.press('Space');
  for (const page of pages) await playTicks(page, 100);
  expect(await Promise.all(pages.map((page) => readDebugValue(page, 'tick')))).toEqual([tick, tick]);
  expect(await readDebugValue(hostPage, 'state.tanks.map(({ shotCount }) => shotCount)')).toEqual([0, 0]);

  const context = pages[activeTankIndex].context();
  await pages[activeTankIndex].close();
  const reopenedPage = await openPage('crater', { context });
  await findButton(reopenedPage, 'Play online').click();
  await findButton(reopenedPage, 'Your turn').waitFor();
  await auditAccessibility(reopenedPage, 'your rooms');
  await findButton(reopenedPage, 'Your turn').click();
  await waitForPhase([reopenedPage], 'playing');
  await stepPagesUntil([reopenedPage], async () => /Your turn/.test(await getStatusText(reopenedPage)));
  await advanceFrames(reopenedPage, 2);
  await reopenedPage.keyboard.press('Space');
  await stepPagesUntil(
    [reopenedPage, pages[1 - activeTankIndex]],
    async () => (await readDebugValue(pages[1 - activeTankIndex], `state.tanks[${activeTankIndex}].shotCount`)) === 1,
  );
});
