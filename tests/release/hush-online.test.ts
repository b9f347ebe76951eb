import { expect, inject, test } from 'vitest';
import { loadRulesModules } from '../../src/core/lazy-module.ts';
import { rules } from '../../src/games/hush/rules/index.ts';
import { createDefaultSetup } from '../../src/server/rooms/room.ts';
import { readDebugValue } from '../support/browser.ts';
import { openLobby, startTwoPlayerMatch, stepPagesUntil, TINY_VIEWPORT } from '../support/room-pages.ts';
import { getTickCount, startMatch, stepPlayersUntil } from '../support/rooms.ts';

await loadRulesModules(rules);

test("online, the guest's keys move and clap only the second player, on both pages", async () => {
  const pages = await startTwoPlayerMatch(await openLobby('hush'));
  const [hostPage, guestPage] = pages;
  await Promise.all(pages.map((page) => page.setViewportSize(TINY_VIEWPORT)));
  const startX = await readDebugValue(hostPage, 'state.level.start.x');
  for (const key of ['KeyD', 'Space']) await guestPage.keyboard.down(key);
  await stepPagesUntil(pages, () => readDebugValue(hostPage, `state.players[1].x > ${startX + 20}`));
  for (const key of ['KeyD', 'Space']) await guestPage.keyboard.up(key);
  await stepPagesUntil(pages, () =>
    readDebugValue(hostPage, "state.soundWaves.some(({ noise, seatIndex }) => noise === 'clap' && seatIndex === 1)"),
  );
  for (const page of pages) expect(await readDebugValue(page, 'state.players[0].x')).toBe(startX);
});

test.for(['story', 'descent'])('two bots play a minute of %s online without a state mismatch', async (mode) => {
  const server = { url: inject('url') };
  const { players } = await startMatch([server, server], 'hush', { setup: { mode } });
  await stepPlayersUntil(players, () => players.every((player) => getTickCount(player) > 3600));
  expect(players.map(({ mismatchCount }) => mismatchCount)).toEqual([0, 0]);
});

test('a room falls back from classic to the story, and rules without a two-player mode have no room', () => {
  expect(createDefaultSetup(rules, 'classic').mode).toBe('story');
  expect(() => createDefaultSetup({ ...rules, getSeatCount: () => 1 })).toThrow('for one player');
});
