import { expect, onTestFinished, vi } from 'vitest';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { joinRoom } from '../../src/net/room/client.ts';
import { openRoomSocket } from '../../src/net/room/socket.ts';
import { openForMaintenance } from '../../src/server/database/connection.ts';
import { getNextTurnDeadline } from '../../src/server/rooms/room.ts';
import { readSettings } from '../../src/server/settings.ts';
import { readBuildId } from '../../tools/harness/server-process.ts';
import { openBackend, PROJECT_BACKEND } from './backends.ts';

const WAIT_OPTIONS = { timeout: 120_000, interval: 5 };

/** Server options for clients that run much faster than real time. */
export const HIGH_RATE_LIMITS = { env: { PHOSPHOR_LIMIT_SCALE: '100' } };

export const DUEL_SETTINGS = { setup: { mode: 'classic' } };

let deviceKeyCount = 0;

export const createDeviceKey = () => `key-of-device-${String(++deviceKeyCount).padStart(4, '0')}`;

/** Polls `condition` until it returns a truthy value, and returns that value. */
export const waitUntil = (condition) => vi.waitUntil(condition, WAIT_OPTIONS);

export const getMemberNames = ({ room }) => room.members.map(({ name }) => name);
export const getTickCount = ({ match }) => match.peer.run.log.ticks;
export const getActiveSeats = ({ room }) => room.match.activeTurns.map(({ seat }) => seat);
export const releaseInputs = (players) => players.map((player) => Object.assign(player, { getInput: () => ({}) }));

/** Starts two processes on PostgreSQL. On SQLite, both servers are the same process. */
export async function startServers(backendKind = PROJECT_BACKEND, options = HIGH_RATE_LIMITS) {
  const backend = await openBackend(backendKind);
  const firstServer = await backend.startServer(options);
  return {
    backend,
    firstServer,
    secondServer: backendKind === 'sqlite' ? firstServer : await backend.startServer(options),
  };
}

/** Connects a socket without a room client. `events` records its disconnections. */
export async function connectSocket({ url }, buildId = readBuildId()) {
  const events = { onDisconnect: [], onConnectionLost: [] };
  const listeners = Object.entries(events).map(([name, receivedEvents]) => [
    name,
    (event) => receivedEvents.push(event),
  ]);
  const socket = openRoomSocket(url, buildId, Object.fromEntries(listeners), { reconnection: false });
  onTestFinished(socket.close);
  await waitUntil(() => socket.isConnected || events.onDisconnect.length + events.onConnectionLost.length);
  return Object.assign(socket, { events });
}

export async function createRoom(server, gameId, modeId = undefined) {
  const socket = await connectSocket(server);
  const roomCode = await socket.sendRequest('createRoom', { game: gameId, mode: modeId });
  socket.close();
  return { game: gameId, code: roomCode };
}

/** Joins a room with the real client, headless, with a bot as its input source. */
export async function joinAsBot({ url }, { game: gameId, code }, name, deviceKey = createDeviceKey()) {
  const rules = await loadRules(gameId);
  const getBotInput = rules.createBot('expert', deviceKeyCount);
  const chatMessages = [];
  const clientOptions = {
    siteUrl: url,
    buildId: readBuildId(),
    game: gameId,
    rules,
    credentials: { code, deviceKey, slot: 0, name },
  };
  const client = joinRoom({ ...clientOptions, onChange() {}, onChatMessage: (...args) => chatMessages.push(args) });
  onTestFinished(client.close);
  await waitUntil(() => client.isOnline || client.disconnectReason);
  const player = Object.assign(client, {
    deviceKey,
    chatMessages,
    sendRequest: client.socket.sendRequest,
    getInput(state, seatIndex) {
      const input = getBotInput(state, seatIndex);
      // The bot would hold an input from before its turn, and a waiting match steps only when the input changes.
      return rules.getActiveSeats?.(state).includes(seatIndex) === false ? {} : input;
    },
    stepTicks(tickCount) {
      for (let i = 0; i < tickCount; i++) client.match?.peer.stepTick(player.getInput, () => {});
    },
  });
  return player;
}

/** Creates a room and starts its match, with one player on each of `servers`. */
export async function startMatch(servers, gameId, settings = undefined) {
  const room = await createRoom(servers[0], gameId);
  const players = [];
  for (const [seatIndex, server] of servers.entries()) players.push(await joinAsBot(server, room, `P${seatIndex}`));
  if (settings) await players[0].sendRequest('updateSettings', settings);
  for (const player of players) await player.sendRequest('updateMember', { isReady: true });
  await waitUntil(() => players.every(({ match }) => match));
  return { room, players };
}

/** Steps `players` faster than real time, but within the server's speed limit, until `condition` returns true. */
export function stepPlayersUntil(players, condition) {
  return waitUntil(() => {
    for (const player of players) player.stepTicks(8);
    return condition();
  });
}

/** Plays the match to its end, and asserts that all `players` have the same state hash. */
export async function playMatchToEnd(players) {
  await stepPlayersUntil(players, () => players.every(({ match }) => match?.peer.isOver));
  expect(new Set(players.map(({ match }) => hashState(match.peer.run.state))).size).toBe(1);
}

/** Connects to the database of `backend` without running migrations. */
export const openBackendDatabase = ({ dataDirectory, settings }) =>
  openForMaintenance(readSettings(dataDirectory, settings), async () => {});

/** Returns the stored room. With `mutateRoom`, first modifies the room directly in the database. */
export async function modifyStoredRoom(backend, { code }, mutateRoom = null) {
  const database = await openBackendDatabase(backend);
  try {
    const row = await database.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
    if (!row) return null;
    const room = JSON.parse(row.room_json);
    if (!mutateRoom) return room;
    mutateRoom(room, row);
    // Increment the revision, so that a concurrent update by the server cannot overwrite this one.
    room.revision++;
    const updateQuery = database.updateTable('rooms').set({
      ...row,
      revision: room.revision,
      room_json: JSON.stringify(room),
      turn_due_at: getNextTurnDeadline(room),
    });
    const [{ numUpdatedRows }] = await updateQuery
      .where('code', '=', code)
      .where('revision', '=', row.revision)
      .execute();
    return numUpdatedRows > 0 ? room : modifyStoredRoom(backend, { code }, mutateRoom);
  } finally {
    await database.destroy();
  }
}
