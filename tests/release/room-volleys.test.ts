import { expect, test } from 'vitest';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { SLOT_INDICES } from '../../src/games/crater/rules/items/catalog.ts';
import { openBackend } from '../support/backends.ts';
import { readDebugValue } from '../support/browser.ts';
import { pressKey } from '../support/crater.ts';
import { getRoute, getStatusText, openLobby, startTwoPlayerMatch, stepPagesUntil } from '../support/room-pages.ts';
import {
  getActiveSeats,
  HIGH_RATE_LIMITS,
  modifyStoredRoom,
  releaseInputs,
  startMatch,
  startServers,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';

const SEAT_INDICES = [0, 1, 2, 3, 4, 5];
const getState = ({ match }) => match.peer.run.state;
const createShot = (seatIndex) => ({
  angle: 85 + seatIndex,
  power: 90 + seatIndex,
  weapon: SLOT_INDICES.pebble,
  fire: true,
});

function sendShot(player) {
  player.getInput = () => createShot(player.match.seat);
  player.stepTicks(1);
  releaseInputs([player]);
}

async function startVolley() {
  const { backend, firstServer, secondServer } = await startServers();
  const servers = SEAT_INDICES.map((seatIndex) => (seatIndex % 2 ? secondServer : firstServer));
  const { room, players } = await startMatch(servers, 'crater');
  for (const player of releaseInputs(players)) player.stepTicks(30);
  return { backend, room, players };
}

test('six players aim concurrently by default, and the server broadcasts no aim until all aims are received', async () => {
  const { players } = await startVolley();
  const [lastAimingPlayer, ...otherPlayers] = players;
  expect(getActiveSeats(lastAimingPlayer)).toEqual(SEAT_INDICES);
  otherPlayers.toReversed().forEach(sendShot);
  await waitUntil(() => getActiveSeats(lastAimingPlayer).join() === '0');
  expect(lastAimingPlayer.room.match.sealedSeats.toSorted()).toEqual(SEAT_INDICES.slice(1));
  expect((await lastAimingPlayer.sendRequest('syncMatch', {})).packets).toEqual([]);
  expect(JSON.stringify(lastAimingPlayer.room)).not.toMatch(/angle|power/);

  sendShot(lastAimingPlayer);
  await waitUntil(() => lastAimingPlayer.room.match.sealedSeats.length === 0);
  // The shells launch one tick per seat after the last aim.
  await lastAimingPlayer.sendRequest('syncMatch', {});
  lastAimingPlayer.stepTicks(SEAT_INDICES.length);
  expect(getState(lastAimingPlayer).shells).toHaveLength(SEAT_INDICES.length);
  expect(getState(lastAimingPlayer).tanks.map(({ power }) => power)).toEqual(
    SEAT_INDICES.map((seatIndex) => createShot(seatIndex).power),
  );
  await stepPlayersUntil(players, () =>
    players.every((player) => getState(player).turnCycle === 2 && getState(player).phaseTicks >= 24),
  );
  expect(new Set(players.map((player) => hashState(getState(player)))).size).toBe(1);
  expect(players.map(({ mismatchCount }) => mismatchCount)).toEqual(SEAT_INDICES.map(() => 0));
});

test('at the deadline, a bot aims for the seats without a move, and the sealed shots are preserved', async () => {
  const { backend, room, players } = await startVolley();
  sendShot(players[3]);
  await waitUntil(() => !getActiveSeats(players[0]).includes(3));
  await modifyStoredRoom(backend, room, ({ match }) => (match.turnStartedAt -= 62_000));
  await stepPlayersUntil(players, () => getState(players[3]).turnCycle === 2);
  expect(getState(players[3]).tanks[3]).toMatchObject({ angle: 88, power: 93, shotCount: 1 });
  expect(players[3].room.match.players.map(({ isIdle }) => isIdle)).toEqual(
    SEAT_INDICES.map((seatIndex) => seatIndex !== 3),
  );
});

test('in two browsers, both players aim concurrently, and each page displays only its own aim until the volley', async () => {
  const backend = await openBackend('sqlite');
  const { url } = await backend.startServer(HIGH_RATE_LIMITS);
  const hostPage = await openLobby('crater', '', { url });
  await modifyStoredRoom(
    backend,
    { code: /room=(\w+)/.exec(getRoute(hostPage))[1] },
    ({ setup }) => (setup.turns = 'volley'),
  );
  const pages = await startTwoPlayerMatch(hostPage, { url });
  const readPowers = (page) => readDebugValue(page, 'state.tanks.map(({ power }) => power)');
  await stepPagesUntil(pages, async () => (await getStatusText(pages[1])).includes('Your turn'));
  await pressKey(pages[0], 'ArrowRight', 2);
  await pressKey(pages[1], 'ArrowRight', 4);
  await pressKey(pages[1], 'Space');
  await stepPagesUntil(pages, async () => (await getStatusText(pages[1])).includes('Waiting for'));
  expect(await readPowers(pages[0])).toEqual([50, 50]);
  await pressKey(pages[0], 'Space');
  await stepPagesUntil(pages, async () => (await readDebugValue(pages[1], 'state.tanks[0].shotCount')) === 1);
  expect(await readPowers(pages[1])).toEqual([60, 70]);
});
