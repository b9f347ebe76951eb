import { expect, test } from 'vitest';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { DAY_MS } from '../../src/net/leaderboard/eligibility.ts';
import { SNAPSHOT_INTERVAL_TICKS } from '../../src/net/room/input-buffer.ts';
import {
  connectSocket,
  createRoom,
  DUEL_SETTINGS,
  getActiveSeats,
  getMemberNames,
  getTickCount,
  joinAsBot,
  modifyStoredRoom,
  playMatchToEnd,
  releaseInputs,
  startMatch,
  startServers,
  stepPlayersUntil,
  waitUntil,
} from '../support/rooms.ts';

test('the lobby sanitizes names, and supports host settings, chat, bans, locking and host migration', async () => {
  const { firstServer, secondServer } = await startServers();
  const room = await createRoom(firstServer, 'rim');
  expect(room.code).toMatch(/^\w{16}$/);
  const host = await joinAsBot(firstServer, room, ' A\0da\u202e\n L ');
  const guest = await joinAsBot(secondServer, { ...room, code: room.code.toUpperCase() }, '<b>"Grace"</b>'.repeat(40));
  const kickTarget = await joinAsBot(secondServer, room, 'Ada L');
  await waitUntil(() => getMemberNames(host).length === 3);
  expect(getMemberNames(host)).toEqual(['Ada L', '<b>"Grace"</b><b', 'Ada L 2']);
  expect(host.room.members.map(({ isSeated }) => isSeated)).toEqual([true, true, false]);
  expect(JSON.stringify(guest.room)).not.toContain(host.deviceKey);

  await guest.sendRequest('updateMember', { isReady: true });
  await expect(guest.sendRequest('updateSettings', { setup: { mode: 'overdrive' } })).rejects.toThrow('Only the host');
  await expect(guest.sendRequest('kickMember', { memberId: kickTarget.memberId })).rejects.toThrow('Only the host');
  await expect(host.sendRequest('updateSettings', { setup: { mode: 'classic' } })).rejects.toThrow(
    'can’t be played online',
  );
  await host.sendRequest('updateSettings', { setup: { mode: 'overdrive', level: 3 } });
  await waitUntil(() => guest.room.setup.level === 3);
  expect(guest.room.members.some(({ isReady }) => isReady)).toBe(false);

  await kickTarget.sendRequest('sendChatMessage', { phraseIndex: 4 });
  expect(await waitUntil(() => host.chatMessages[0])).toEqual([kickTarget.memberId, 4]);
  await host.sendRequest('kickMember', { memberId: kickTarget.memberId });
  expect((await waitUntil(() => kickTarget.disconnectReason)).kind).toBe('kicked');
  expect((await joinAsBot(firstServer, room, 'Other', kickTarget.deviceKey)).disconnectReason.message).toMatch(
    'removed you',
  );
  await host.sendRequest('updateSettings', { isLocked: true });
  expect((await joinAsBot(secondServer, room, 'Late')).disconnectReason.message).toMatch('closed this room');

  await host.sendRequest('leaveRoom', {});
  await waitUntil(() => guest.room.hostId === guest.memberId);
  expect(getMemberNames(guest)).toHaveLength(1);
});

test('unnamed members get fallback names, and a disconnected member is listed only while holding a seat', async () => {
  const { firstServer } = await startServers();
  const room = await createRoom(firstServer, 'rim');
  const members = [];
  for (let i = 0; i < 4; i++) members.push(await joinAsBot(firstServer, room, ''));
  const [host, spectator, player, waitingMember] = members;
  await spectator.sendRequest('updateMember', { isSeatRequested: false });
  expect(getMemberNames(waitingMember)).toEqual(['Heron', 'Otter', 'Lynx', 'Finch']);
  for (const member of [spectator, player, waitingMember]) member.close();
  await waitUntil(() => host.room.members.filter(({ isConnected }) => isConnected).length === 1);
  expect(getMemberNames(host)).toEqual(['Heron', 'Lynx']);
  await joinAsBot(firstServer, room, '', spectator.deviceKey);
  await waitUntil(() => getMemberNames(host).length === 3);
  expect(host.room.members[1]).toMatchObject({ name: 'Otter', isSeatRequested: false });
});

test('a real-time match supports a late spectator, a reload, a bot takeover and a rematch', async () => {
  const { backend, firstServer, secondServer } = await startServers();
  const { room, players } = await startMatch([firstServer, secondServer], 'rim', {
    setup: { mode: 'arcade', level: 9 },
  });
  const [host, originalGuest] = players;
  await stepPlayersUntil(players, () => getTickCount(host) > SNAPSHOT_INTERVAL_TICKS + 300);
  await stepPlayersUntil(
    players,
    async () => (await modifyStoredRoom(backend, room)).match.snapshot.inputBuffer.firstTick >= SNAPSHOT_INTERVAL_TICKS,
  );

  const spectator = await joinAsBot(firstServer, room, 'Watcher');
  const guest = await joinAsBot(firstServer, room, 'Reloaded', originalGuest.deviceKey);
  expect((await waitUntil(() => originalGuest.disconnectReason)).kind).toBe('replaced');
  await waitUntil(() => guest.match && spectator.match);
  expect([guest.match.seat, spectator.match.seat, getMemberNames(guest)]).toEqual([1, -1, ['P0', 'P1', 'Watcher']]);

  await host.sendRequest('leaveRoom', {});
  const remainingClients = releaseInputs([guest, spectator]);
  await stepPlayersUntil(remainingClients, () =>
    remainingClients.every(({ match }) => match.peer.botSeats.join() === '0'),
  );
  await playMatchToEnd(remainingClients);
  expect(remainingClients.map(({ mismatchCount }) => mismatchCount)).toEqual([0, 0]);

  await guest.sendRequest('checkMatchProgress', {});
  const { id: previousMatchId } = guest.match;
  for (const player of remainingClients) await player.sendRequest('updateMember', { isReady: true });
  await waitUntil(() => remainingClients.every(({ match }) => match && match.id !== previousMatchId));
  expect(remainingClients.map(({ match }) => match.seat)).toEqual([0, 1]);
});

test('a bot plays a turn only after its deadline', async () => {
  const { backend, firstServer, secondServer } = await startServers();
  const { room, players } = await startMatch([firstServer, secondServer], 'crater', DUEL_SETTINGS);
  const [idlePlayer, opponent] = players;
  expect(opponent.room.match.activeTurns).toEqual([
    { seat: 0, remainingMs: expect.toSatisfy((remainingMs) => remainingMs > 0 && remainingMs < 62_000) },
  ]);
  // The idle player has local aim inputs that the server has not received.
  idlePlayer.getInput = ({ phaseTicks }) => ({ angle: phaseTicks });
  idlePlayer.stepTicks(30);
  await modifyStoredRoom(backend, room, ({ match }) => (match.turnStartedAt -= 62_000));
  await waitUntil(() => getActiveSeats(opponent).join() === '1');
  expect(opponent.room.match.players.map(({ isIdle }) => isIdle)).toEqual([true, false]);
  releaseInputs(players);
  await stepPlayersUntil(players, () => players.every(({ match }) => match.peer.run.state.activeTankIndex === 1));
  for (const player of players) player.stepTicks(100);
  expect(opponent.match.peer.run.state.tanks[0].shotCount).toBe(1);
  expect(hashState(idlePlayer.match.peer.run.state)).toBe(hashState(opponent.match.peer.run.state));
});

test('with no page open, the room list follows readiness, an expired turn, a departure and a removal', async () => {
  const { firstServer: server } = await startServers();
  const room = await createRoom(server, 'crater');
  const observer = await connectSocket(server);
  const fetchRoomStatus = async ({ deviceKey }) =>
    (await observer.sendRequest('getRoomSummaries', { deviceKey, rooms: [{ code: room.code, slot: 0 }] }))[0].status;
  const members = [];
  for (const name of ['Host', 'Guest', 'Removed']) members.push(await joinAsBot(server, room, name));
  const [host, guest, removedMember] = members;
  await host.sendRequest('updateSettings', { ...DUEL_SETTINGS, turnTimeLimit: 'correspondence' });
  await host.sendRequest('kickMember', { memberId: removedMember.memberId });
  await host.sendRequest('updateMember', { isReady: true });
  expect(await Promise.all(members.map(fetchRoomStatus))).toEqual(['lobby', 'awaitingReady', 'removed']);
  await guest.sendRequest('updateMember', { isReady: true });
  expect(await Promise.all([host, guest].map(fetchRoomStatus))).toEqual(['ownTurn', 'playing']);

  for (const member of members) member.close();
  await server.setClock(Date.now() + 3.1 * DAY_MS);
  await waitUntil(async () => (await fetchRoomStatus(guest)) === 'ownTurn');
  const returningGuest = await joinAsBot(server, room, '', guest.deviceKey);
  await returningGuest.sendRequest('leaveRoom', {});
  returningGuest.close();
  await server.setClock(Date.now() + 3.2 * DAY_MS);
  await waitUntil(async () => (await fetchRoomStatus(host)) === 'ownTurn');
});

test('a real-time match continues after the clock is set back by two minutes', async () => {
  const { firstServer, secondServer } = await startServers();
  const players = releaseInputs((await startMatch([firstServer, secondServer], 'rim')).players);
  await firstServer.setClock(Date.now() - 120_000);
  await stepPlayersUntil(players, () => players.every((player) => getTickCount(player) > SNAPSHOT_INTERVAL_TICKS));
  const { snapshot, packets } = await players[0].sendRequest('syncMatch', {});
  const timestamps = [snapshot.inputBuffer.startedAt, ...packets.map(({ receivedAt }) => receivedAt)];
  expect(timestamps).toEqual(timestamps.toSorted((a, b) => a - b));
});

test.for([-120_000, 120_000])('a live turn keeps its time limit after a clock step of %d ms', async (stepMs) => {
  const { firstServer: server } = await startServers();
  const { players } = await startMatch([server, server], 'crater', DUEL_SETTINGS);
  const initialRevision = players[1].room.revision;
  await server.setClock(Date.now() + stepMs);
  await waitUntil(() => players[1].room.revision > initialRevision);
  expect(players[1].room.match.activeTurns).toEqual([
    { seat: 0, remainingMs: expect.toSatisfy((remainingMs) => remainingMs > 30_000 && remainingMs <= 60_000) },
  ]);
});
