import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ValidationError } from '../../src/core/errors.ts';
import { DAY_MS } from '../../src/net/leaderboard/eligibility.ts';
import { REQUEST_SCHEMAS } from '../../src/net/room/request-schemas.ts';
import { BACKENDS } from '../support/backends.ts';
import {
  connectSocket,
  createDeviceKey,
  DUEL_SETTINGS,
  getActiveSeats,
  getTickCount,
  joinAsBot,
  modifyStoredRoom,
  releaseInputs,
  startMatch,
  startServers,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';

/** Returns the number of distinct seats in the packets that the server has stored. */
const countSendingSeats = async (socket) =>
  new Set((await socket.sendRequest('syncMatch', {})).packets.map(({ seat }) => seat)).size;

describe.each(BACKENDS)('on %s', (backendKind) => {
  test('invalid requests are rejected with their cause and do not affect a running match', async () => {
    const { firstServer, secondServer } = await startServers(backendKind, {});
    const { room, players } = await startMatch([firstServer, secondServer], 'rim');
    const duelMatch = await startMatch([firstServer, secondServer], 'crater', DUEL_SETTINGS);
    const { epochId } = players[0].room.match;
    const inputs = { epochId, startTick: 0, spans: [[3, { fire: true }]] };
    const createJoinRequest = (overrides) => ({
      ...room,
      deviceKey: createDeviceKey(),
      slot: 0,
      name: '',
      ...overrides,
    });

    const spectator = await connectSocket(secondServer);
    await expect(spectator.sendRequest('sendInputs', inputs)).rejects.toThrow('Join a room first');
    await expect(spectator.sendRequest('joinRoom', createJoinRequest({ code: '0'.repeat(16) }))).rejects.toThrow(
      'no such room',
    );
    await expect(spectator.sendRequest('joinRoom', createJoinRequest({ code: room.code.slice(1) }))).rejects.toThrow(
      'cut short',
    );
    await expect(spectator.sendRequest('joinRoom', createJoinRequest({ game: 'armada' }))).rejects.toThrow(
      'This room is for Rim',
    );
    await expect(spectator.sendRequest('createRoom', { game: 'pong' })).rejects.toThrow('no game "pong"');
    await expect(spectator.sendRequest('constructor', {})).rejects.toThrow('Unknown request name');
    await spectator.sendRequest('joinRoom', createJoinRequest());
    await spectator.sendRequest('syncMatch', {});
    await expect(spectator.sendRequest('sendInputs', inputs)).rejects.toThrow('no seat');
    await expect(players[1].sendRequest('sendInputs', { ...inputs, seat: 0 })).rejects.toThrow('at seat');
    await expect(players[1].sendRequest('sendInputs', { ...inputs, spans: [[1, { hold: 7 }]] })).rejects.toThrow(
      'at spans.0.1.hold',
    );
    const outOfTurnInputs = {
      epochId: duelMatch.players[1].room.match.epochId,
      startTick: 24,
      spans: [[1, { fire: true }]],
    };
    await expect(duelMatch.players[1].sendRequest('sendInputs', outOfTurnInputs)).rejects.toThrow('not your turn');

    const invalidRequests = await Array.fromAsync(
      fc.sample(fc.tuple(fc.constantFrom(...Object.keys(REQUEST_SCHEMAS), 'sendInputs'), fc.jsonValue()), {
        seed: 4,
        numRuns: 40,
      }),
    );
    for (const [requestName, body] of invalidRequests) {
      if (JSON.stringify(body) === '{}') continue;
      const socket = requestName === 'sendInputs' ? players[1] : await connectSocket(secondServer);
      await expect(socket.sendRequest(requestName, body), requestName).rejects.toBeInstanceOf(ValidationError);
    }

    expect((await connectSocket(firstServer, 'another-build')).events.onDisconnect).toEqual([
      { kind: 'build', message: expect.stringMatching('Update') },
    ]);
    const oversizedSender = await connectSocket(firstServer);
    oversizedSender.sendMessage('createRoom', { game: 'x'.repeat(100_000) });
    await waitUntil(() => !oversizedSender.isConnected);
    const floodingSocket = await connectSocket(firstServer);
    const responses = await Promise.allSettled(
      Array.from({ length: 200 }, () => floodingSocket.sendRequest('updateMember', {})),
    );
    expect(responses.at(-1).reason.message).toMatch('Too many messages');
    for (let i = 0; i < 5000; i++) floodingSocket.sendMessage('syncMatch', {});
    expect((await waitUntil(() => floodingSocket.events.onDisconnect[0])).message).toMatch('cut off');

    await stepPlayersUntil(players, () => players.every((player) => getTickCount(player) > 100));
    for (const player of players) await player.sendRequest('syncMatch', {});
    expect([await countSendingSeats(spectator), ...players.map(({ isOnline }) => isOnline)]).toEqual([2, true, true]);
    expect(players.map(({ mismatchCount }) => mismatchCount)).toEqual([0, 0]);
    expect(firstServer.getOutput() + secondServer.getOutput()).not.toMatch('failed');
  });

  test('30 clients play from one address, room limits apply, and expired rooms are deleted', async () => {
    const { backend, firstServer, secondServer } = await startServers(backendKind, {});
    const matches = await Promise.all(Array.from({ length: 15 }, () => startMatch([firstServer, secondServer], 'rim')));
    const clients = releaseInputs(matches.flatMap(({ players }) => players));
    await stepPlayersUntil(clients, () => clients.every((client) => getTickCount(client) > 150));
    for (const client of clients) await client.sendRequest('syncMatch', {});
    expect(await Promise.all(clients.map(countSendingSeats))).toEqual(Array(30).fill(2));

    const { room } = matches[0];
    for (let i = 2; i < 40; i++)
      await (await connectSocket(secondServer)).sendRequest('joinRoom', {
        ...room,
        deviceKey: createDeviceKey(),
        slot: 0,
        name: '',
      });
    expect((await joinAsBot(firstServer, room, 'One more')).disconnectReason.message).toMatch('holds 40 people');

    const creatorSockets = await Promise.all(
      [firstServer, secondServer, firstServer].map((server) => connectSocket(server)),
    );
    for (let i = 15; i < 300; i++) await creatorSockets[i % 3].sendRequest('createRoom', { game: 'rim' });
    await expect(creatorSockets[0].sendRequest('createRoom', { game: 'rim' })).rejects.toThrow('Too many rooms');

    const expiredRoom = { game: 'rim', code: matches[1].room.code };
    for (const player of matches[1].players) await player.sendRequest('leaveRoom', {});
    await modifyStoredRoom(backend, expiredRoom, (_, row) => (row.expires_at -= DAY_MS));
    expect((await joinAsBot(firstServer, expiredRoom, 'Late')).disconnectReason.message).toMatch('no such room');
    await creatorSockets[0].sendRequest('createRoom', { game: 'rim' });
    await firstServer.stop();
    await backend.startServer();
    await waitUntil(async () => !(await modifyStoredRoom(backend, expiredRoom)));
  });

  test('ten players shop concurrently in a turn-based match, and bots play for those who left', async () => {
    const { backend, firstServer, secondServer } = await startServers(backendKind);
    const servers = Array.from({ length: 10 }, (_, seatIndex) => (seatIndex % 2 ? secondServer : firstServer));
    const { room, players } = await startMatch(servers, 'crater', {
      setup: { mode: 'war', rounds: 1, cash: 10_000 },
      turnTimeLimit: 'correspondence',
    });
    expect(getActiveSeats(players[0])).toHaveLength(10);
    const [host, guest, ...leavingPlayers] = players;
    const { epochId } = host.room.match;
    const doneMessage = { epochId, startTick: 24, isConcurrent: true, spans: [[1, { fire: true }]] };
    await Promise.all(players.map((player) => player.sendRequest('sendInputs', doneMessage)));
    const [firstActiveSeat] = (await modifyStoredRoom(backend, room)).match.activeSeats;
    await expect(players[firstActiveSeat].sendRequest('sendInputs', doneMessage)).rejects.toThrow('That turn is over');
    for (const leavingPlayer of leavingPlayers) await leavingPlayer.sendRequest('leaveRoom', {});
    const countBotsThatFired = ({ match }) =>
      match.peer.run.state.tanks.slice(2).filter(({ shotCount }) => shotCount > 0).length;
    // Skip the time that clients are given to display the last shot.
    await waitUntil(async () => {
      // A write on every poll would make the server's update of eight bot turns conflict indefinitely.
      if ((await modifyStoredRoom(backend, room)).match.turnStartedAt > Date.now())
        await modifyStoredRoom(backend, room, ({ match }) => (match.turnStartedAt = Date.now() - 1));
      for (const player of [host, guest]) player.stepTicks(200);
      return countBotsThatFired(guest) >= 2;
    });
    expect(players.map(({ mismatchCount }) => mismatchCount)).toEqual(players.map(() => 0));
    await host.sendRequest('stopMatch', {});
    await waitUntil(() => !guest.match);
    expect(guest.room.notice).toBe('\u2068P0\u2069 ended the match.');
  });
});
