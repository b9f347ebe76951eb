import { ValidationError } from '../../core/errors.ts';
import { loadRules } from '../../games/load-rules.ts';
import { getGameMetadata } from '../../games/registry.ts';
import { SNAPSHOT_INTERVAL_TICKS } from '../../net/room/input-buffer.ts';
import { countSpanTicks } from '../../net/room/input-spans.ts';
import { REMOVED_MESSAGE, type RoomSummary } from '../../net/room/protocol.ts';
import type { RequestBody, RequestName, ResponseBody } from '../../net/room/request-schemas.ts';
import { computeSha256 } from '../hash.ts';
import { createMatchSync } from './match-lifecycle.ts';
import { MAX_PACKETS_PER_SNAPSHOT } from './realtime-match.ts';
import { createDefaultSetup, createRoom, findSeat, getEpochId, getMember, type Member } from './room.ts';
import {
  broadcastPackets,
  type ClientConnection,
  disconnectClient,
  type RoomContext,
  removeStaleSockets,
  requireMembership,
  updateRealtimeSnapshot,
  updateRoom,
  updateRoomAsMember,
} from './room-context.ts';
import { addMember, kickMember, removeMember, stopMatch, updateMember, updateRoomSettings } from './room-mutations.ts';
import { createRoomSummary } from './room-view.ts';

/** Delay after a snapshot tick, by which every seat's inputs for that tick have normally arrived. */
const SNAPSHOT_DELAY_TICKS = 120;

type RequestHandlers = {
  [Name in RequestName]: (
    context: RoomContext,
    connection: ClientConnection,
    body: RequestBody<Name>,
  ) => Promise<ResponseBody<Name>>;
};

/** Member ids are visible to the room, so they are hashed to reveal neither `deviceKey` nor ids in other rooms. */
function deriveMemberId(code: string, deviceKey: string, slot: number | 'device'): string {
  return computeSha256(`${code} ${deviceKey} ${slot}`).slice(0, 20);
}

export const REQUEST_HANDLERS: RequestHandlers = {
  async createRoom({ store }, { address }, { game: gameId, mode }) {
    const rules = await loadRules(gameId);
    return store.insertRoom(address, (code) =>
      createRoom(code, getGameMetadata(gameId).id, createDefaultSetup(rules, mode)),
    );
  },

  async getRoomSummaries({ store }, _, { deviceKey, rooms }) {
    const summaries: RoomSummary[] = [];
    for (const { code, slot } of rooms) {
      const room = await store.findRoom(code);
      const [memberId, deviceId] = [deriveMemberId(code, deviceKey, slot), deriveMemberId(code, deviceKey, 'device')];
      const summary = room && createRoomSummary(room, memberId, deviceId);
      if (summary) summaries.push(summary);
    }
    return summaries;
  },

  async joinRoom(context, connection, { game: gameId, code, deviceKey, slot, name }) {
    const { socket } = connection;
    const memberId = deriveMemberId(code, deviceKey, slot);
    if (connection.membership && connection.membership.memberId !== memberId)
      throw new ValidationError('This connection is in a room already.');
    const {
      room,
      value: previousSocketId,
      rules,
      view,
    } = await updateRoom(context, code, (room) => {
      if (room.game !== gameId)
        throw new ValidationError(`This room is for ${getGameMetadata(room.game).name}. Ask for its link again.`);
      const previousSocketId = addMember(room, {
        id: memberId,
        deviceId: deriveMemberId(code, deviceKey, 'device'),
        name,
        socketId: socket.id,
      });
      // Subscribe before the write, so that no later broadcast is missed.
      if (socket.connected) socket.join(code);
      return previousSocketId;
    });
    connection.membership = { code, memberId, rules };
    if (previousSocketId !== socket.id)
      disconnectClient(context, previousSocketId, {
        kind: 'replaced',
        message: 'You have opened this room elsewhere.',
      });
    removeStaleSockets(context, room).catch(context.onError);
    return { memberId, room: view };
  },

  updateMember: (context, connection, body) =>
    updateRoomAsMember(context, connection, (room, _, memberId) => updateMember(room, memberId, body)),

  updateSettings: (context, connection, body) =>
    updateRoomAsMember(context, connection, (room, rules, memberId) => updateRoomSettings(room, rules, memberId, body)),

  stopMatch: (context, connection) =>
    updateRoomAsMember(context, connection, (room, _, memberId) => stopMatch(room, memberId)),

  async kickMember(context, connection, { memberId }) {
    let removedMembers: Member[] = [];
    await updateRoomAsMember(
      context,
      connection,
      (room, _, hostId) => (removedMembers = kickMember(room, hostId, memberId)),
    );
    for (const { socketId } of removedMembers)
      disconnectClient(context, socketId, { kind: 'kicked', message: REMOVED_MESSAGE });
    return null;
  },

  async leaveRoom(context, connection) {
    await updateRoomAsMember(context, connection, (room, _, memberId) => removeMember(room, memberId));
    connection.socket.leave(requireMembership(connection).code);
    connection.membership = connection.seat = undefined;
    return null;
  },

  async sendChatMessage({ io }, connection, { phraseIndex }) {
    const { code, memberId } = requireMembership(connection);
    io.to(code).emit('onChatMessage', memberId, phraseIndex);
    return null;
  },

  async syncMatch(context, connection) {
    const { code, memberId } = requireMembership(connection);
    const { value: sync } = await updateRoom(context, code, (room) =>
      createMatchSync(context, room, getMember(room, memberId).id),
    );
    connection.seat = sync && sync.seat >= 0 ? { epochId: sync.epochId, index: sync.seat } : undefined;
    return sync;
  },

  async checkMatchProgress(context, connection) {
    await updateRealtimeSnapshot(context, requireMembership(connection).code);
    return null;
  },

  async sendInputs(context, connection, message) {
    const { code, memberId, rules } = requireMembership(connection);
    const { seat } = connection;
    if (seat?.epochId !== message.epochId)
      throw new ValidationError(`You have no seat in match epoch ${message.epochId}.`);
    if (rules.getActiveSeats) {
      const { value: movePackets } = await updateRoom(context, code, (room) => {
        if (!room.match || getEpochId(room.match) !== seat.epochId || findSeat(room.match, memberId) !== seat.index)
          throw new ValidationError(`You have no seat in match epoch ${message.epochId}.`);
        return context.turnProcessor.applyMove(room, rules, seat.index, message);
      });
      return broadcastPackets(context, code, movePackets);
    }
    const { startTick } = message;
    const packet = await context.inputStreams.appendPacket({ ...message, seat: seat.index });
    if (!packet)
      throw new ValidationError(`The input stream of epoch ${message.epochId} was lost. Send syncMatch to resume.`);
    const getSnapshotIndex = (tick: number): number =>
      Math.floor((tick - SNAPSHOT_DELAY_TICKS) / SNAPSHOT_INTERVAL_TICKS);
    const isSnapshotTickCrossed =
      startTick > SNAPSHOT_DELAY_TICKS &&
      getSnapshotIndex(startTick) < getSnapshotIndex(startTick + countSpanTicks(message.spans));
    if (isSnapshotTickCrossed || (packet.sequenceNumber + 1) % MAX_PACKETS_PER_SNAPSHOT === 0)
      context.queueSnapshot(code);
    return broadcastPackets(context, code, [packet]);
  },
};
