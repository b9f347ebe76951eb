// Faults of the server's environment. The tests mostly wait for timeouts, so they need little CPU.
import { execFileSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Redis } from 'ioredis';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { startRedis } from '../../tools/harness/databases.ts';
import { readBuildId } from '../../tools/harness/server-process.ts';
import { HAS_DATABASES, openBackend } from '../support/backends.ts';
import { createTempDirectory } from '../support/command.ts';
import {
  createSubmissions,
  fetchLeaderboard,
  fetchStatus,
  postSubmission,
  requestApi,
} from '../support/leaderboards.ts';
import {
  createRoom,
  getTickCount,
  HIGH_RATE_LIMITS,
  joinAsBot,
  modifyStoredRoom,
  releaseInputs,
  startMatch,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';
import { createTcpProxy } from '../support/tcp-proxy.ts';

const waitForHealth = (server, expectedHealth) =>
  expect
    .poll(async () => (await requestApi(server, 'health')).body, { timeout: 60_000, interval: 200 })
    .toMatchObject(expectedHealth);

test('while another process holds the SQLite write lock, reads work, writes fail, and no acknowledged write is lost', async () => {
  const backend = await openBackend('sqlite');
  const server = await backend.startServer();
  const [submission] = await createSubmissions(server, [{}]);
  const room = await createRoom(server, 'rim');
  const host = await joinAsBot(server, room, 'Before');
  using lockHolder = new DatabaseSync(join(backend.dataDirectory, 'phosphor.db'), { timeout: 60_000 });
  lockHolder.exec('begin immediate');
  const blockedWrites = Promise.allSettled([
    host.sendRequest('updateMember', { name: 'During' }),
    postSubmission(server, submission),
  ]);
  expect([await fetchStatus(server, ''), (await fetchLeaderboard(server)).total]).toEqual([200, 0]);
  await waitForHealth(server, { status: 'down', database: 'down' });
  expect(await blockedWrites).toMatchObject([{ status: 'rejected' }, { value: { status: 503 } }]);
  lockHolder.exec('commit');

  await waitForHealth(server, { status: 'ok' });
  expect((await modifyStoredRoom(backend, room)).members[0].name).toBe('Before');
  await host.sendRequest('updateMember', { name: 'After' });
  expect((await postSubmission(server, submission)).status).toBe(201);
  expect(backend.runCli('backup', join(createTempDirectory(), 'backup.db')).status).toBe(0);
  await server.stop('SIGKILL');
  expect((await modifyStoredRoom(backend, room)).members[0].name).toBe('After');
});

test.runIf(process.platform === 'linux')(
  'while neither the log nor the database can be written, the site is up and health is down',
  async () => {
    const logFileDescriptor = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(logFileDescriptor));
    const backend = await openBackend('sqlite');
    const server = await backend.startServer({ logFileDescriptor, env: { PHOSPHOR_LOG: 'debug' } });
    const [submission] = await createSubmissions(server, [{}]);
    const setFileSizeLimit = (limitBytes) =>
      execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${limitBytes}:`]);
    // This limit permits the health probe's write, but not a score's write.
    setFileSizeLimit(64_000);
    expect((await postSubmission(server, submission)).status).toBe(503);
    await waitForHealth(server, { status: 'down', database: 'down' });
    expect([await fetchStatus(server, ''), (await fetchLeaderboard(server)).total]).toEqual([200, 0]);
    setFileSizeLimit('unlimited');
    expect((await postSubmission(server, submission)).status).toBe(201);
    await waitForHealth(server, { status: 'ok' });
    expect(await server.stop()).toBe(0);
  },
);

test.runIf(HAS_DATABASES)('stalled PostgreSQL connections cause a 503, and are then replaced', async () => {
  const backend = await openBackend('postgres');
  const proxy = await createTcpProxy(backend.postgres.port);
  const DATABASE_URL = backend.settings.DATABASE_URL.replace(`:${backend.postgres.port}`, `:${proxy.port}`);
  const server = await backend.startServer({ env: { DATABASE_URL } });
  const [submission] = await createSubmissions(server, [{}]);
  const fetchStatuses = async () =>
    new Set(await Promise.all(Array.from({ length: 30 }, () => fetchStatus(server, 'api/boards/rim/arcade'))));
  expect(await fetchStatuses()).toEqual(new Set([200]));
  proxy.stallConnections();
  expect(await fetchStatuses()).toContain(503);
  await expect.poll(fetchStatuses, { timeout: 60_000 }).toEqual(new Set([200]));
  expect((await postSubmission(server, submission)).status).toBe(201);
  await waitForHealth(server, { status: 'ok' });
});

test.runIf(HAS_DATABASES)(
  'after Redis is demoted to a replica, health is down until a match resumes on the new primary',
  async () => {
    const backend = await openBackend('postgres');
    const newPrimary = await startRedis();
    onTestFinished(newPrimary.remove);
    const proxy = await createTcpProxy(backend.redis.port);
    const options = { env: { ...HIGH_RATE_LIMITS.env, REDIS_URL: `redis://127.0.0.1:${proxy.port}` } };
    const servers = await Promise.all([backend.startServer(options), backend.startServer(options)]);
    const players = releaseInputs((await startMatch(servers, 'rim')).players);
    await stepPlayersUntil(players, () => players.every((player) => getTickCount(player) > 60));

    const redisAdminClient = new Redis(backend.redis.url);
    await redisAdminClient.replicaof('127.0.0.1', newPrimary.port).finally(() => redisAdminClient.disconnect());
    await waitForHealth(servers[0], { status: 'down', database: 'ok', redis: 'down' });
    proxy.setTargetPort(newPrimary.port);
    for (const server of servers) await waitForHealth(server, { status: 'ok' });
    await backend.redis.stop();
    const targetTick = getTickCount(players[0]) + 200;
    await stepPlayersUntil(players, () => players.every((player) => getTickCount(player) > targetTick));
  },
);

test('a client that keeps sending but stops reading is disconnected before its backlog grows', async () => {
  const server = await (await openBackend('sqlite')).startServer({ env: { PHOSPHOR_LIMIT_SCALE: '10000' } });
  const { room, players } = await startMatch([server, server], 'rim');
  await stepPlayersUntil(players, () => getTickCount(players[0]) > 600);
  const socket = io(server.url, {
    path: '/api/rooms/',
    transports: ['websocket'],
    auth: { build: readBuildId() },
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  await socket.emitWithAck('joinRoom', { ...room, deviceKey: 'stalled-0123456789abcdef', slot: 0, name: 'Stalled' });
  const { engine } = socket.io;
  engine.transport.ws.pause();
  await waitUntil(() => players[0].room.members.length === 3);
  await waitUntil(async () => {
    // Answer the heartbeat, so that only the backlog can end the connection.
    engine.transport.ws.send('3', () => {});
    for (let index = 0; index < 20; index++) socket.emit('syncMatch', {}, () => {});
    await players[0].sendRequest('syncMatch', {});
    return players[0].room.members.length === 2;
  });
  const requestCount = Number(/name="syncMatch",outcome="value"\} (\d+)/.exec(await server.fetchMetrics())[1]);
  const responseBytes = JSON.stringify(await players[0].sendRequest('syncMatch', {})).length;
  // Most of these bytes are in the operating system's socket buffers.
  expect(requestCount * responseBytes).toBeLessThan(20e6);
});
