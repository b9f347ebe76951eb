// Request context, and room updates that are broadcast to all members.
import type { Server } from 'socket.io';
import { ValidationError } from '../../core/errors.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import { loadRules } from '../../games/load-rules.ts';
import type { DisconnectReason, InputPacket, RoomView, ServerEvents } from '../../net/room/protocol.ts';
import { type MatchServices, startMatchIfReady, upgradeMatch } from './match-lifecycle.ts';
import { advanceSnapshot } from './realtime-match.ts';
import { getEpochId, getMember, type Room } from './room.ts';
import type { RoomStore } from './room-store.ts';
import { createRoomView } from './room-view.ts';

export interface RoomContext extends MatchServices {
  io: Server<Record<string, never>, ServerEvents>;
  store: RoomStore;
  /** Queues `updateRealtimeSnapshot`. Rooms that reach a snapshot together are simulated one after another. */
  queueSnapshot(code: string): void;
  /** Logs errors, including those of background work that no request awaits. */
  onError(error: unknown): void;
}

/** Per-socket state. */
export interface ClientConnection {
  socket: { id: string; connected: boolean; join(room: string): unknown; leave(room: string): unknown };
  address: string;
  membership?: { code: string; memberId: string; rules: Rules };
  /** The member's seat as of the last sync, cached so that real-time inputs need no database read. */
  seat?: { epochId: string; index: number };
}

export function requireMembership({ membership }: ClientConnection): NonNullable<ClientConnection['membership']> {
  if (!membership) throw new ValidationError('Join a room first.');
  return membership;
}

export function disconnectClient({ io }: RoomContext, socketId: string | null, reason: DisconnectReason): void {
  if (!socketId) return;
  io.to(socketId).emit('onDisconnect', reason);
  io.in(socketId).disconnectSockets(true);
}

/** Serializes the client-visible state of `room`, without its revision, for change detection. */
function serializeView(room: Room, rules: Rules): string {
  return JSON.stringify({ ...createRoomView(room, rules, 0), revision: 0 });
}

/** Applies `mutateRoom` to the room `code`, stores the room, and broadcasts the room view if changed. */
export async function updateRoom<Value>(
  context: RoomContext,
  code: string,
  mutateRoom: (room: Room, rules: Rules) => Value | Promise<Value>,
): Promise<{ room: Room; value: Value; rules: Rules; view: RoomView }> {
  let previousViewJson = '';
  const { room, value } = await context.store.updateRoom(code, async (room) => {
    const rules = await loadRules(room.game);
    previousViewJson = serializeView(room, rules);
    await upgradeMatch(context, room, rules);
    return mutateRoom(room, rules);
  });
  const rules = await loadRules(room.game);
  const view = createRoomView(room, rules, Date.now());
  if (serializeView(room, rules) !== previousViewJson) context.io.to(code).emit('onRoomUpdate', view);
  return { room, value, rules, view };
}

/** Like `updateRoom`, then starts the match if all members are ready. Not for disconnections, which may be reloads. */
export async function updateRoomAsMember(
  context: RoomContext,
  connection: ClientConnection,
  mutateRoom: (room: Room, rules: Rules, memberId: string) => unknown,
): Promise<null> {
  const { code, memberId } = requireMembership(connection);
  await updateRoom(context, code, (room, rules) => {
    mutateRoom(room, rules, getMember(room, memberId).id);
    return startMatchIfReady(context, room, rules);
  });
  return null;
}

/** Marks members as disconnected whose sockets no longer exist, as happens after a server process is killed. */
export async function removeStaleSockets(context: RoomContext, { code, members }: Room): Promise<void> {
  const connectedSocketIds = new Set((await context.io.in(code).fetchSockets()).map(({ id }) => id));
  const staleSocketIds = members.flatMap(({ socketId }) =>
    socketId && !connectedSocketIds.has(socketId) ? [socketId] : [],
  );
  if (staleSocketIds.length > 0) await markMembersDisconnected(context, code, staleSocketIds);
}

export async function markMembersDisconnected(context: RoomContext, code: string, socketIds: string[]): Promise<void> {
  await updateRoom(context, code, ({ members }) => {
    for (const member of members) if (socketIds.includes(member.socketId as string)) member.socketId = null;
  });
}

export function broadcastPackets(context: RoomContext, code: string, packets: (InputPacket | null)[]): null {
  for (const packet of packets) if (packet) context.io.to(code).emit('onPacket', packet);
  return null;
}

/** Stores the latest snapshot of the real-time match in the room `code`, and deletes the preceding packets. */
export async function updateRealtimeSnapshot(context: RoomContext, code: string): Promise<void> {
  const { room, value: previousSequenceNumber } = await updateRoom(context, code, async (room, rules) => {
    const previousSequenceNumber = room.match?.snapshot?.inputBuffer.nextSequenceNumber ?? 0;
    await advanceSnapshot(context.inputStreams, room, rules);
    return previousSequenceNumber;
  });
  const { match } = room;
  if (match?.snapshot)
    await context.inputStreams.deletePackets(
      getEpochId(match),
      previousSequenceNumber,
      match.snapshot.inputBuffer.nextSequenceNumber,
    );
}
