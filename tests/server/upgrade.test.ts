// The current server on a database, and with clients, of a released build.
import { chmodSync, copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { getDailySeed } from '../../src/net/leaderboard/daily.ts';
import { migrateDatabase, readSchemaVersion } from '../../src/server/database/migrations/index.ts';
import { computeSha256 } from '../../src/server/hash.ts';
import { fetchTickets } from '../../tools/harness/ranked-runs.ts';
import { openBackend } from '../support/backends.ts';
import { createTempDirectory } from '../support/command.ts';
import { fetchLeaderboard, HOUR_MS, postSubmission, requestApi } from '../support/leaderboards.ts';
import {
  getReleasedDeviceKey,
  RELEASED_CONTENTS,
  RELEASED_DATABASE_PATH,
  RELEASED_TOP_ROW,
  startUpgradedServer,
} from '../support/released-database.ts';
import {
  createRoom,
  getActiveSeats,
  getMemberNames,
  getTickCount,
  joinAsBot,
  modifyStoredRoom,
  openBackendDatabase,
  releaseInputs,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';

const RELEASED_RIM_VERSION = 2;

const rejoinRoom = (server, room, name) => joinAsBot(server, room, '', getReleasedDeviceKey(name));

test('released leaderboards, entries, replays and builds are served unchanged', async () => {
  const server = await startUpgradedServer();
  const headers = { 'x-device-key': getReleasedDeviceKey('Ada') };
  for (const [path, expectedResponse] of Object.entries(RELEASED_CONTENTS.responses)) {
    const { status, body } = await requestApi(server, path, { headers });
    expect({ status, body }, path).toEqual(expectedResponse);
  }
  const { build: buildHash } = (await requestApi(server, `scores/${RELEASED_TOP_ROW.id}`)).body;
  const buildResponse = await fetch(`${server.url}api/builds/${buildHash}`);
  expect(buildResponse.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(computeSha256(await buildResponse.text())).toBe(buildHash);
});

test('new rules open empty leaderboards, and the released ones accept no new run', async () => {
  const server = await startUpgradedServer();
  const { version } = await loadRules('rim');
  expect((await requestApi(server, 'boards/rim')).body.versions).toEqual([version, RELEASED_RIM_VERSION]);
  expect((await fetchLeaderboard(server)).total).toBe(0);
  expect(await postSubmission(server, RELEASED_CONTENTS.queuedSubmission)).toMatchObject({
    status: 410,
    body: { error: expect.stringMatching(/rules have changed/) },
  });
  const { acceptedSubmission } = RELEASED_CONTENTS;
  expect(await postSubmission(server, acceptedSubmission)).toMatchObject({
    status: 200,
    body: RELEASED_CONTENTS.responses[`scores/${RELEASED_TOP_ROW.id}`].body,
  });
});

test('a released three-day Crater match resumes in the middle of its turn, and continues', async () => {
  const server = await startUpgradedServer();
  const expectedRoom = RELEASED_CONTENTS.craterRoom;
  const room = { game: 'crater', code: expectedRoom.code };
  const players = [];
  for (const name of expectedRoom.names) players.push(await rejoinRoom(server, room, name));
  const spectator = await rejoinRoom(server, room, expectedRoom.spectatorName);
  const clients = releaseInputs([...players, spectator]);
  await waitUntil(() => clients.every(({ match }) => match));
  expect(clients.map(({ match }) => match.seat)).toEqual([0, 1, -1]);
  expect(getMemberNames(spectator)).toEqual([...expectedRoom.names, expectedRoom.spectatorName]);
  expect(spectator.room).toMatchObject({
    setup: expectedRoom.setup,
    turnTimeLimit: 'correspondence',
    hostId: players[0].memberId,
  });
  expect((await rejoinRoom(server, room, expectedRoom.bannedName)).disconnectReason.message).toMatch('removed you');
  expect((await modifyStoredRoom(server.backend, room)).match.rulesVersion).toBe((await loadRules('crater')).version);

  expect(getActiveSeats(spectator)).toEqual([expectedRoom.activeSeat]);
  for (const client of clients) {
    client.stepTicks(3000);
    const { rules, state } = client.match.peer.run;
    expect([getTickCount(client), rules.getStatus(state)]).toEqual([expectedRoom.tick, expectedRoom.status]);
    expect(state.tanks).toMatchObject(expectedRoom.tanks);
  }

  for (const seatIndex of [expectedRoom.activeSeat, 1 - expectedRoom.activeSeat]) {
    await stepPlayersUntil(clients, () =>
      players[seatIndex].match.peer.run.rules
        .getActiveSeats(players[seatIndex].match.peer.run.state)
        .includes(seatIndex),
    );
    players[seatIndex].getInput = () => ({ angle: 90, power: 100, fire: true });
    players[seatIndex].stepTicks(1);
    releaseInputs(players);
    await stepPlayersUntil(clients, () => !getActiveSeats(spectator).includes(seatIndex));
  }
  await waitUntil(() => {
    for (const client of clients) client.stepTicks(3000);
    return new Set(clients.map(({ match }) => hashState(match.peer.run.state))).size === 1;
  });
  expect(getTickCount(spectator)).toBeGreaterThan(expectedRoom.tick);
  expect(clients.map(({ mismatchCount }) => mismatchCount)).toEqual([0, 0, 0]);
});

test('a released real-time match returns to its lobby with a notice, and keeps its members and settings', async () => {
  const server = await startUpgradedServer();
  // A room that is not a three-day match expires after three hours.
  await server.setClock(RELEASED_CONTENTS.serverTime - 24 * HOUR_MS);
  const room = { game: 'rim', code: RELEASED_CONTENTS.rimRoomCode };
  const host = await rejoinRoom(server, room, 'Ada');
  expect(getMemberNames(host)).toEqual(['Ada', 'Grace']);
  expect(host.room).toMatchObject({
    match: null,
    notice: expect.stringMatching('An update changed the rules'),
    setup: { mode: 'overdrive' },
    turnTimeLimit: 'standard',
    isLocked: true,
  });
});

test('the handshake of a released page fails with the error that it shows with an Update button', async () => {
  const { url } = await startUpgradedServer();
  const socket = io(url, {
    path: '/api/rooms/',
    transports: ['websocket'],
    auth: { build: RELEASED_CONTENTS.releasedBuildId },
  });
  onTestFinished(() => void socket.disconnect());
  const error = await new Promise((resolve) => socket.on('connect_error', resolve).on('connect', resolve));
  expect(error).toMatchObject({ data: 'build', message: expect.stringMatching('Update it to play online') });
});

test('backup and remove do not migrate a released database, and its backup omits the address hashes', async () => {
  const backend = await openBackend();
  await using database = await openBackendDatabase(backend);
  await migrateDatabase(database, '0002-rooms');
  const row = { code: 'code', version: 1, opener: 'reversible-hash', expires_at: 1, body: '{}' };
  await database.insertInto('rooms').values(row).execute();
  const backupPath = join(createTempDirectory(), 'backup.db');
  expect(backend.runCli('backup', backupPath)).toMatchObject({ status: 0, stderr: '' });
  expect(backend.runCli('remove', 'name', 'Ada').stderr).toMatch(/earlier version.*phosphor serve/);
  expect([await readSchemaVersion(database), await database.selectFrom('rooms').selectAll().execute()]).toEqual([
    '0002-rooms',
    [row],
  ]);
  expect(readFileSync(backupPath).includes(row.opener)).toBe(false);
  using backupDatabase = new DatabaseSync(backupPath);
  expect(backupDatabase.prepare('select * from rooms').all()).toEqual([{ ...row, opener: '' }]);
});

test('the daily leaderboard that is open at the upgrade keeps its seed, and later seeds are secret', async () => {
  const timeBeforeUpgradeMs = Date.now();
  const server = await startUpgradedServer();
  for (const [timestampMs, isPublic] of [
    [timeBeforeUpgradeMs, true],
    [Date.now() + 24 * HOUR_MS, false],
  ]) {
    // Noon, so that the date cannot change during the request.
    await server.setClock(new Date(timestampMs).setUTCHours(12));
    const { day, seed } = (await fetchTickets(server.url, 'rim')).at(-1);
    expect(seed === getDailySeed('rim', day), day).toBe(isPublic);
  }
});

test('after the upgrade, the database is private and contains no hash that an address determines', async () => {
  const backend = await openBackend('sqlite');
  const databasePath = join(backend.dataDirectory, 'phosphor.db');
  copyFileSync(RELEASED_DATABASE_PATH, databasePath);
  chmodSync(databasePath, 0o644);
  for (let startCount = 0; startCount < 2; startCount++) {
    const server = await backend.startServer();
    await createRoom(server, 'rim');
    for (const suffix of ['', '-wal', '-shm']) expect(statSync(databasePath + suffix).mode & 0o777).toBe(0o600);
    await server.stop();
  }
  await using database = await openBackendDatabase(backend);
  const rows = await database
    .selectFrom('rooms')
    .select('creator_hash')
    .where('creator_hash', '!=', '')
    .distinct()
    .execute();
  expect(rows).toHaveLength(2);
  expect(readFileSync(databasePath).includes(computeSha256('rooms 127.0.0.1').slice(0, 16))).toBe(false);
});
