// Tests the hints and notices that a room displays to each player.
import { expect, test } from 'vitest';
import { openBackend } from '../support/backends.ts';
import { findButton, openPage, readDebugValue } from '../support/browser.ts';
import { getRoute, openLobby, startTwoPlayerMatch, stepPagesUntil } from '../support/room-pages.ts';
import { HIGH_RATE_LIMITS, modifyStoredRoom } from '../support/rooms.ts';

const PHONE_PAGE_OPTIONS = { screen: 'phone' };

test('in Coin Eater Versus, only the pilot has touch buttons, and each player gets the hint of their role', async () => {
  const pages = await startTwoPlayerMatch(await openLobby('coin', '', PHONE_PAGE_OPTIONS), PHONE_PAGE_OPTIONS);
  for (const page of pages) await page.touchscreen.tap(195, 300);
  const [throwerPage, pilotPage] = pages;
  await stepPagesUntil(pages, async () => (await readDebugValue(pilotPage, 'state.phase')) === 'playing');
  expect(await Promise.all(pages.map((page) => page.locator('.touch-buttons button:visible').count()))).toEqual([0, 5]);
  expect(await throwerPage.locator('.hint').textContent()).toMatch('Tap a rock');
  expect(await pilotPage.locator('.hint').textContent()).toMatch('Fly the ship');
});

test('a Crater draft starts on a free weapon, and a timeout, a stopped match and an outage are explained', async () => {
  const backend = await openBackend('sqlite');
  const server = await backend.startServer(HIGH_RATE_LIMITS);
  const options = { ...PHONE_PAGE_OPTIONS, url: server.url };
  const hostPage = await openLobby('crater', '&mode=draft', options);
  const room = { code: /room=(\w+)/.exec(getRoute(hostPage))[1] };
  const pages = await startTwoPlayerMatch(hostPage, options);
  await stepPagesUntil(pages, async () =>
    (await Promise.all(pages.map((page) => page.locator('.draft-pool').count()))).includes(1),
  );
  const firstSeatIndex = await readDebugValue(hostPage, 'state.activeTankIndex');
  const [firstPickerPage, secondPickerPage] = [pages[firstSeatIndex], pages[1 - firstSeatIndex]];
  await firstPickerPage.locator('.item-details button').dispatchEvent('click');
  await stepPagesUntil(pages, () => secondPickerPage.locator('.draft-pool').count());
  await secondPickerPage.getByText('Your turn').waitFor();
  const [timerBounds, listBounds] = await Promise.all(
    ['.room-hud .status', '.item-list'].map((selector) => secondPickerPage.locator(selector).boundingBox()),
  );
  expect(timerBounds.y).toBeGreaterThanOrEqual(listBounds.y + listBounds.height);
  expect(await secondPickerPage.locator('.tile.previewed').getAttribute('aria-disabled')).toBe('false');

  await modifyStoredRoom(backend, room, ({ match }) => (match.turnStartedAt -= 120_000));
  await secondPickerPage.getByText('Time ran out').waitFor();
  await stepPagesUntil(pages, () => firstPickerPage.locator('.draft-pool').count());
  expect(await firstPickerPage.getByText('Time ran out').count()).toBe(0);

  await hostPage.getByRole('button', { name: 'Pause' }).click();
  await findButton(hostPage, 'End match').click();
  await pages[1].getByText(/Heron. ended the match/).waitFor();
  const titlePage = await openPage('crater', { url: server.url, context: hostPage.context() });
  await findButton(titlePage, 'Play online').click();
  await findButton(titlePage, 'In the lobby').waitFor();
  await titlePage.routeWebSocket(/api\/rooms/, (socket) => socket.close());
  await titlePage.reload();
  await findButton(titlePage, 'Play online').click();
  await titlePage.getByText('The server is not answering').waitFor();
});
