import { expect, inject, test } from 'vitest';
import { openBackend } from '../support/backends.ts';
import { findButton, openPage, readDebugValue } from '../support/browser.ts';
import { connectGamepad, moveFocusTo } from '../support/gamepads.ts';
import { getRoute, openLobby, startTwoPlayerMatch, waitForPhase } from '../support/room-pages.ts';
import { modifyStoredRoom } from '../support/rooms.ts';
import { startStaticHost } from '../support/static-host.ts';

test('a room can be created, configured, played and left with only a gamepad', async () => {
  const hostPage = await openPage('rim?debug');
  await hostPage.setViewportSize({ width: 720, height: 400 });
  await findButton(hostPage, 'Start').waitFor();
  const gamepad = await connectGamepad(hostPage);
  const activateButton = async (labelPattern) => {
    await moveFocusTo(hostPage, gamepad, labelPattern, 'RB');
    await gamepad.pressButtons('A');
  };
  await activateButton(/^Play online/);
  await hostPage.getByRole('link', { name: 'Open a room' }).waitFor();
  await activateButton(/^Open a room/);
  await hostPage.waitForSelector('.invitation');
  await activateButton(/^Overdrive/);
  await activateButton(/^Ready$/);
  const guestPage = await openPage(`${getRoute(hostPage)}&debug`);
  await findButton(guestPage, 'Join').click();
  await waitForPhase([hostPage, guestPage], 'playing');
  expect(await readDebugValue(guestPage, 'state.mode')).toBe('overdrive');
  await gamepad.pressButtons('Start');
  await activateButton(/^Leave room/);
  await findButton(hostPage, 'Start').waitFor();
});

test('rooms are unavailable on static hosts, and a page of another build shows an update message', async () => {
  const { url } = await startStaticHost();
  const titlePage = await openPage('rim', { url });
  await findButton(titlePage, 'Start').waitFor();
  expect(await findButton(titlePage, 'Play online').count()).toBe(0);
  await (await openPage('rim?room=new', { url })).getByText('This copy has no server').waitFor();

  const initScript = `new MutationObserver(() => document.querySelector('meta[name=phosphor-site]')?.setAttribute('content', 'old'))
    .observe(document, { childList: true, subtree: true })`;
  await findButton(await openPage('rim?room=new', { initScript }), 'Update').waitFor();
});

test('a truncated room link shows an error, and a link with a trailing full stop works', async () => {
  const hostPage = await openLobby('rim');
  const roomCode = /room=(\w+)/.exec(hostPage.url())[1];
  for (const truncatedCode of ['', roomCode.slice(0, 9)])
    await (await openPage(`rim?room=${truncatedCode}`, { context: hostPage.context() }))
      .getByText('This link is damaged')
      .waitFor();
  await findButton(await openPage(`rim?room=${roomCode}.`), 'Join').click();
  await hostPage.getByText('Otter').waitFor();
});

test('ending a three-day match needs confirmation, and recent rooms are scoped to the base path', async () => {
  const hostPage = await openLobby('crater');
  await findButton(hostPage, 'Time for a turn').click();
  await findButton(hostPage, 'Three days').waitFor();
  const pages = await startTwoPlayerMatch(hostPage);

  const context = hostPage.context();
  await context.route('**/other/**', async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace('/other/', '/') }) }),
  );
  const otherPage = await openPage('crater', { context, url: `${inject('url')}other/` });
  await findButton(otherPage, 'Play online').click();
  await otherPage.getByText('Open a room and send').waitFor();
  expect(await otherPage.getByText('Your rooms').count()).toBe(0);
  await context.unrouteAll({ behavior: 'wait' });
  await otherPage.close();

  await hostPage.keyboard.press('Escape');
  await findButton(hostPage, 'Remove Otter').click();
  await findButton(hostPage, 'Remove Otter for good').waitFor();
  await findButton(hostPage, 'End match').click();
  await findButton(hostPage, /End match.*Press again/).click();
  await waitForPhase(pages, 'title');
});

test('the lobby explains that a rules upgrade ended the match', async () => {
  const backend = await openBackend('sqlite');
  const { url } = await backend.startServer();
  const [hostPage] = await startTwoPlayerMatch(await openLobby('rim', '', { url }), { url });
  await modifyStoredRoom(backend, { code: /room=(\w+)/.exec(hostPage.url())[1] }, ({ match }) => match.rulesVersion--);
  await hostPage.reload();
  await hostPage.getByText('An update changed the rules').waitFor();
});
