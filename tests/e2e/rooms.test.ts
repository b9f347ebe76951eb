import { expect, test } from 'vitest';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { findButton, openPage, readDebugValue } from '../support/browser.ts';
import {
  getRoute,
  getStatusText,
  openJoinScreen,
  openLobby,
  playPagesToEnd,
  startTwoPlayerMatch,
  stepPagesUntil,
  TINY_VIEWPORT,
  waitForPhase,
} from '../support/room-pages.ts';

test('a room link opens no socket until Join, names are rendered as text, and a kick persists across a reload', async () => {
  const hostPage = await openPage('crater?debug');
  await findButton(hostPage, 'Play online').click();
  await hostPage.getByRole('link', { name: 'Open a room' }).click();
  await hostPage.waitForSelector('.invitation');
  const initScript =
    'window.socketCount = 0; WebSocket = new Proxy(WebSocket, { construct: (target, args) => (socketCount++, new target(...args)) })';
  const guestPage = await openJoinScreen(hostPage, { screen: 'phone', initScript });
  await auditAccessibility(guestPage, 'join screen');
  expect(await guestPage.evaluate('socketCount')).toBe(0);
  await guestPage.getByRole('textbox').fill('<img src=x>"\'');
  await findButton(guestPage, 'Join').tap();
  await hostPage.locator('.member-list').getByText('<img src=x>"\'').waitFor();
  expect(await guestPage.evaluate('socketCount')).toBe(1);
  await findButton(hostPage, 'Time for a turn').click();
  await findButton(guestPage, 'Three days').waitFor();
  await auditAccessibility(hostPage, 'lobby');
  await auditAccessibility(guestPage, 'lobby on a phone');

  await findButton(hostPage, 'Remove <img').click();
  await guestPage.getByText('The host has removed you').waitFor();
  await guestPage.reload();
  await guestPage.getByText('The host has removed you').waitFor();
  await auditAccessibility(guestPage, 'removed');
  const reopenedPage = await openPage(getRoute(hostPage), { context: guestPage.context() });
  await reopenedPage.getByText('The host has removed you').waitFor();
});

test('a reload regains the seat, a second tab takes it over, a spectator joins, and a rematch starts', async () => {
  const pages = await startTwoPlayerMatch(await openLobby('rim'));
  const [hostPage, firstGuestTab] = pages;
  await Promise.all(pages.map((page) => page.setViewportSize(TINY_VIEWPORT)));
  await stepPagesUntil(pages, async () => (await readDebugValue(firstGuestTab, 'tick')) > 100);
  await firstGuestTab.evaluate("dispatchEvent(new Event('blur'))");
  expect(await readDebugValue(firstGuestTab, 'phase')).toBe('playing');
  await firstGuestTab.reload();
  await waitForPhase([firstGuestTab], 'playing');

  const guestPage = await openJoinScreen(firstGuestTab, { context: firstGuestTab.context() });
  await findButton(guestPage, 'Move my seat here').click();
  await firstGuestTab.getByText('You have opened this room elsewhere.').waitFor();
  await firstGuestTab.close();
  await waitForPhase([guestPage], 'playing');
  await guestPage.setViewportSize(TINY_VIEWPORT);
  await guestPage.keyboard.down('Space');
  await stepPagesUntil([hostPage, guestPage], () =>
    readDebugValue(hostPage, 'state.shots.some(({ seatIndex }) => seatIndex === 1)'),
  );
  expect(await readDebugValue(hostPage, 'state.shots.some(({ seatIndex }) => seatIndex === 0)')).toBe(false);
  await guestPage.keyboard.up('Space');

  await guestPage.keyboard.press('Escape');
  expect(await readDebugValue(guestPage, 'phase')).toBe('paused');
  await stepPagesUntil([hostPage, guestPage], async () => /A bot is playing/.test(await getStatusText(hostPage)));
  await auditAccessibility(guestPage, 'match menu');
  await findButton(guestPage, 'Oops').click();
  await hostPage.getByText('Otter Oops').waitFor();

  const spectatorPage = await openJoinScreen(hostPage);
  await findButton(spectatorPage, 'Just watch').click();
  await waitForPhase([spectatorPage], 'playing');
  await playPagesToEnd([hostPage, guestPage, spectatorPage]);
  for (const page of [hostPage, guestPage]) await findButton(page, 'Rematch').click({ trial: page === guestPage });
  await auditAccessibility(guestPage, 'result');
  await findButton(guestPage, 'Rematch').click();
  await waitForPhase([hostPage, guestPage, spectatorPage], 'playing');
  expect(await readDebugValue(hostPage, 'tick')).toBe(0);
});
