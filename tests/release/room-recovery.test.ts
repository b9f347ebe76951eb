import { describe, expect, test } from 'vitest';
import { MAX_LOG_TICKS } from '../../src/core/replay/input-log.ts';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { ConnectionError } from '../../src/net/room/socket.ts';
import { BACKENDS, openBackend } from '../support/backends.ts';
import {
  connectSocket,
  createDeviceKey,
  createRoom,
  DUEL_SETTINGS,
  getActiveSeats,
  getTickCount,
  HIGH_RATE_LIMITS,
  joinAsBot,
  modifyStoredRoom,
  playMatchToEnd,
  releaseInputs,
  startMatch,
  startServers,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';

describe.each(BACKENDS)('on %s', (backendKind) => {
  test('a correspondence match needs no simultaneous connections, ticks only during turns, and survives a rules upgrade', async () => {
    const { backend, firstServer, secondServer } = await startServers(backendKind);
    const room = await createRoom(firstServer, 'crater');
    const deviceKeys = [createDeviceKey(), createDeviceKey()];
    const host = await joinAsBot(firstServer, room, 'Ada', deviceKeys[0]);
    await host.sendRequest('updateSettings', { ...DUEL_SETTINGS, turnTimeLimit: 'correspondence' });
    await host.sendRequest('updateMember', { isReady: true });
    host.close();
    const guest = await joinAsBot(secondServer, room, 'Grace', deviceKeys[1]);
    await guest.sendRequest('updateMember', { isReady: true });
    guest.close();

    const summarySocket = await connectSocket(secondServer);
    const getRoomStatus = async (deviceKey) =>
      (await summarySocket.sendRequest('getRoomSummaries', { deviceKey, rooms: [{ code: room.code, slot: 0 }] }))[0]
        ?.status;
    expect([
      await getRoomStatus(deviceKeys[0]),
      await getRoomStatus(deviceKeys[1]),
      await getRoomStatus(createDeviceKey()),
    ]).toEqual(['ownTurn', 'playing', undefined]);

    let previousState = null;
    for (let turnIndex = 0; (await getRoomStatus(deviceKeys[0])) !== 'over'; turnIndex++) {
      expect(turnIndex).toBeLessThan(60);
      if (turnIndex === 2) await modifyStoredRoom(backend, room, ({ match }) => match.rulesVersion--);
      const player = await joinAsBot(turnIndex % 2 ? firstServer : secondServer, room, '', deviceKeys[turnIndex % 2]);
      const { peer } = await waitUntil(() => player.match);
      const { getInput: getBotInput } = player;
      releaseInputs([player])[0].stepTicks(3000);
      if (previousState) expect([getTickCount(player), hashState(peer.run.state)]).toEqual(previousState);
      player.getInput = getBotInput;
      await stepPlayersUntil([player], () => !getActiveSeats(player).includes(turnIndex % 2));
      player.stepTicks(3000);
      previousState = [getTickCount(player), hashState(peer.run.state)];
      expect(player.mismatchCount).toBe(0);
      player.close();
    }

    // A finished match also survives an upgrade, so that a returning player sees its result.
    await modifyStoredRoom(backend, room, ({ match }) => match.rulesVersion--);
    const returningPlayer = await joinAsBot(firstServer, room, '', deviceKeys[0]);
    const { peer } = await waitUntil(() => returningPlayer.match);
    releaseInputs([returningPlayer])[0].stepTicks(3000);
    expect([peer.isOver, getTickCount(returningPlayer), hashState(peer.run.state)]).toEqual([true, ...previousState]);
  });

  test('a match whose checkpoint the new rules reject ends with a notice, and a match of newer rules is not modified', async () => {
    const { backend, firstServer, secondServer } = await startServers(backendKind);
    const { room, players } = await startMatch([firstServer, secondServer], 'crater', {
      ...DUEL_SETTINGS,
      turnTimeLimit: 'correspondence',
    });
    for (const player of players) player.close();
    await waitUntil(async () => (await modifyStoredRoom(backend, room)).members.every(({ socketId }) => !socketId));
    const rejoinSeat = (seatIndex) =>
      joinAsBot(seatIndex ? secondServer : firstServer, room, '', players[seatIndex].deviceKey);

    const { match: newerMatch } = await modifyStoredRoom(backend, room, ({ match }) => match.rulesVersion++);
    expect((await rejoinSeat(0)).disconnectReason.message).toMatch('later version of Phosphor');
    expect((await modifyStoredRoom(backend, room)).match).toEqual(newerMatch);

    await modifyStoredRoom(backend, room, ({ match, setup }) => {
      match.rulesVersion -= 2;
      match.turnRecords.at(-1).checkpoint = { unknownField: true };
      setup.mode = 'withdrawn';
    });
    const rejoinedPlayers = [await rejoinSeat(0), await rejoinSeat(1)];
    for (const player of rejoinedPlayers)
      expect(player.room).toMatchObject({
        match: null,
        setup: { mode: 'war' },
        notice: expect.stringMatching('An update'),
      });
    for (const player of rejoinedPlayers) await player.sendRequest('updateMember', { isReady: true });
    await waitUntil(() => rejoinedPlayers.every(({ match }) => match));
    expect(rejoinedPlayers[0].room.notice).toBeUndefined();
  });

  test('20 SIGKILLs under load lose no acknowledged turn', async () => {
    const backend = await openBackend(backendKind);
    let server = await backend.startServer(HIGH_RATE_LIMITS);
    const settings = { setup: { mode: 'war', rounds: 10, goal: 'points' }, turnTimeLimit: 'correspondence' };
    const matches = await Promise.all([0, 1].map(() => startMatch([server, server], 'crater', settings)));
    for (const player of matches.flatMap(({ players }) => players)) player.close();
    const turnCountsPerKill = [];
    for (let killIndex = 0; killIndex < 20; killIndex++) {
      // Each room sends moves consecutively: an aim change, then a shot, then the next seat's moves.
      const acknowledgedProgress = matches.map(() => ({ nextSequenceNumber: 0, turnCount: 0 }));
      const playUntilKilled = async ({ room, players }, matchIndex) => {
        const sockets = await Promise.all(players.map(() => connectSocket(server)));
        for (const [seatIndex, socket] of sockets.entries()) {
          await socket.sendRequest('joinRoom', { ...room, deviceKey: players[seatIndex].deviceKey, slot: 0, name: '' });
        }
        const [{ epochId, snapshot, packets }] = await Promise.all(
          sockets.map((socket) => socket.sendRequest('syncMatch', {})),
        );
        const progress = Object.assign(acknowledgedProgress[matchIndex], {
          nextSequenceNumber: snapshot.nextSequenceNumber + packets.length,
        });
        for (let moveIndex = 0; ; moveIndex++) {
          const { match } = (
            await sockets[0].sendRequest('joinRoom', { ...room, deviceKey: players[0].deviceKey, slot: 0, name: '' })
          ).room;
          const input = moveIndex % 2 ? { fire: true } : { angle: 80 + killIndex, power: 5 };
          await sockets[match.activeTurns[0].seat].sendRequest('sendInputs', {
            epochId,
            startTick: MAX_LOG_TICKS,
            isConcurrent: true,
            spans: [[1, input]],
          });
          progress.nextSequenceNumber++;
          progress.turnCount += moveIndex % 2;
          if (matchIndex === 0 && progress.turnCount > 0 && moveIndex >= 1 + (killIndex % 3))
            void server.stop('SIGKILL');
        }
      };
      for (const { reason } of await Promise.allSettled(matches.map(playUntilKilled)))
        expect(reason).toBeInstanceOf(ConnectionError);
      await server.stop('SIGKILL');
      for (const [matchIndex, { room }] of matches.entries()) {
        const { nextSequenceNumber, packets } = (await modifyStoredRoom(backend, room)).match.turnRecords.at(-1);
        // One more move may have been stored without being acknowledged.
        expect(nextSequenceNumber + packets.length - acknowledgedProgress[matchIndex].nextSequenceNumber).toBeOneOf(
          acknowledgedProgress[matchIndex].nextSequenceNumber ? [0, 1] : [nextSequenceNumber + packets.length],
        );
      }
      turnCountsPerKill.push(acknowledgedProgress[0].turnCount);
      server = await backend.startServer(HIGH_RATE_LIMITS);
    }
    expect(Math.min(...turnCountsPerKill)).toBeGreaterThan(0);
    const rejoinedPlayer = await joinAsBot(server, matches[0].room, '', matches[0].players[0].deviceKey);
    await waitUntil(() => rejoinedPlayer.match);
    releaseInputs([rejoinedPlayer])[0].stepTicks(3000);
    expect([rejoinedPlayer.mismatchCount, rejoinedPlayer.match.peer.run.state.round > 1]).toEqual([0, true]);
  });

  test('real-time and turn-based matches resume after the server, Redis or PostgreSQL restarts', async () => {
    const { backend, firstServer, secondServer } = await startServers(backendKind);
    const realtimePlayers = (await startMatch([firstServer, secondServer], 'rim')).players;
    const turnPlayers = (await startMatch([firstServer, secondServer], 'crater', DUEL_SETTINGS)).players;
    const allPlayers = [...realtimePlayers, ...turnPlayers];
    const countShots = () => turnPlayers[0].match.peer.run.state.tanks.reduce((sum, tank) => sum + tank.shotCount, 0);
    const server = {
      stop: () => firstServer.stop('SIGKILL'),
      start: () => backend.startServer({ ...HIGH_RATE_LIMITS, port: firstServer.port }),
    };
    for (const service of backendKind === 'sqlite' ? [server] : [backend.redis, backend.postgres]) {
      const previousShotCount = countShots();
      await stepPlayersUntil(allPlayers, () => countShots() > previousShotCount || turnPlayers[0].match.peer.isOver);
      await service.stop();
      for (const player of allPlayers) player.stepTicks(200);
      // The sockets stay connected, so `isStalled` is the only sign of the outage.
      if (service === backend.redis)
        await stepPlayersUntil(realtimePlayers, () => realtimePlayers.every(({ isStalled }) => isStalled));
      await service.start();
    }
    releaseInputs(realtimePlayers);
    await Promise.all([playMatchToEnd(realtimePlayers), playMatchToEnd(turnPlayers)]);
    expect(allPlayers.map(({ disconnectReason }) => disconnectReason)).toEqual([null, null, null, null]);
    expect(realtimePlayers.map(({ isStalled }) => isStalled)).toEqual([false, false]);
  });
});
