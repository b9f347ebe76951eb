// Room client: rejoins after each reconnection, and maintains the peer of the current match.
import { ValidationError } from '../../core/errors.ts';
import type { Rules } from '../../core/simulation/rules.ts';
import type { Peer, PeerTransport } from './peer.ts';
import type { DisconnectReason, InputPacket, RoomView, ServerEvents } from './protocol.ts';
import { createRealtimePeer } from './realtime-peer.ts';
import type { RequestBody } from './request-schemas.ts';
import { openRoomSocket, type RoomSocket } from './socket.ts';
import { createTurnPeer } from './turn-peer.ts';

const RETRY_DELAY_MS = 500;

export interface ClientMatch {
  /** Constant across the epochs of a match. */
  id: string;
  seat: number;
  peer: Peer;
}

export interface RoomClientOptions extends Pick<Partial<ServerEvents>, 'onChatMessage'> {
  siteUrl: string;
  buildId: string;
  game: string;
  rules: Rules;
  credentials: Omit<RequestBody<'joinRoom'>, 'game'>;
  /** Called after any field of the client changes. */
  onChange(): void;
  /** Called after the first successful join, and not after reconnections. */
  onFirstJoin?(): void;
}

export interface RoomClient {
  socket: RoomSocket;
  /** The socket is connected and has joined the room. */
  isOnline: boolean;
  /** The socket is connected but `syncMatch` requests fail, for example during a database outage. */
  isStalled: boolean;
  memberId: string;
  room: RoomView | null;
  match: ClientMatch | null;
  disconnectReason: DisconnectReason | null;
  /** Number of checksum mismatches so far. */
  mismatchCount: number;
  close(): void;
}

function getMatchId(epochId: string): string {
  return epochId.split('-')[0];
}

export function joinRoom(options: RoomClientOptions): RoomClient {
  const { game: gameId, rules } = options;
  let epochId = '';
  /** Packets received during a `syncMatch` request, which may be newer than the response. */
  let pendingPackets: InputPacket[] | null = null;
  let pendingRoom: RoomView | null = null;
  let isClosed = false;

  /**
   * Returns a trigger that runs `runTask` serially, `RETRY_DELAY_MS` apart, and again after a failure or a new trigger.
   */
  function createRetryingTask(runTask: () => Promise<void>): () => void {
    let isRunning = false;
    let isRequested = false;
    return async () => {
      isRequested = true;
      if (isRunning) return;
      isRunning = true;
      while (isRequested && !isClosed && socket.isConnected) {
        isRequested = false;
        await runTask().catch((error) => {
          if (error instanceof ValidationError) handleDisconnect({ kind: 'rejected', message: error.message });
          isRequested = true;
        });
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
      }
      isRunning = false;
    };
  }

  const requestJoin = createRetryingTask(async () => {
    pendingRoom = null;
    const { memberId, room } = await socket.sendRequest('joinRoom', { ...options.credentials, game: gameId });
    const isFirstJoin = !client.memberId;
    client.memberId = memberId;
    client.isOnline = true;
    epochId = '';
    // A broadcast can arrive before the join response, so apply whichever has the higher revision.
    const broadcastRoom = pendingRoom as RoomView | null;
    applyRoomUpdate(broadcastRoom && broadcastRoom.revision > room.revision ? broadcastRoom : room);
    if (isFirstJoin) options.onFirstJoin?.();
  });

  const requestSync = createRetryingTask(async () => {
    if (!client.isOnline || !client.room?.match) return;
    const receivedPackets: InputPacket[] = [];
    pendingPackets = receivedPackets;
    const matchSync = await socket
      .sendRequest('syncMatch', {})
      .catch((error) => {
        client.isStalled = true;
        throw error;
      })
      .finally(() => (pendingPackets = null));
    client.isStalled = false;
    if (!matchSync || !client.room.match) return;
    const matchId = getMatchId(matchSync.epochId);
    epochId = matchSync.epochId;
    if (client.match?.id === matchId && client.match.seat === matchSync.seat) client.match.peer.applySync(matchSync);
    else {
      const shouldReplayLastTurn = client.room.turnTimeLimit === 'correspondence';
      const peer = rules.getActiveSeats
        ? createTurnPeer(gameId, rules, matchSync, transport, shouldReplayLastTurn)
        : createRealtimePeer(gameId, rules, matchSync, transport);
      client.match = { id: matchId, seat: matchSync.seat, peer };
    }
    for (const packet of receivedPackets) if (packet.epochId === epochId) client.match.peer.receivePacket(packet);
    options.onChange();
  });

  const transport: PeerTransport = {
    sendInputs: (message) => client.isOnline && epochId && socket.sendMessage('sendInputs', { ...message, epochId }),
    requestResync(reason) {
      if (reason === 'mismatch') client.mismatchCount++;
      requestSync();
    },
  };

  function applyRoomUpdate(room: RoomView): void {
    const previousMatch = client.room?.match;
    const { match } = room;
    client.room = room;
    if (client.match?.id !== (match && getMatchId(match.epochId))) client.match = null;
    if (match && (match.epochId !== epochId || !client.match || match.isOver !== previousMatch?.isOver)) requestSync();
    options.onChange();
  }

  function handleDisconnect(disconnectReason: DisconnectReason): void {
    client.disconnectReason = disconnectReason;
    client.close();
    options.onChange();
  }

  const socket = openRoomSocket(options.siteUrl, options.buildId, {
    onConnect: requestJoin,
    onConnectionLost() {
      client.isOnline = false;
      options.onChange();
    },
    onRoomUpdate(room) {
      if (!client.isOnline) pendingRoom = room;
      else if (room.revision >= (client.room?.revision ?? 0)) applyRoomUpdate(room);
    },
    onPacket(packet) {
      pendingPackets?.push(packet);
      if (packet.epochId === epochId) client.match?.peer.receivePacket(packet);
    },
    onChatMessage: options.onChatMessage,
    onDisconnect: handleDisconnect,
    onMessageRejected: requestSync,
  });

  const client: RoomClient = {
    socket,
    isOnline: false,
    isStalled: false,
    memberId: '',
    room: null,
    match: null,
    disconnectReason: null,
    mismatchCount: 0,
    close() {
      isClosed = true;
      client.isOnline = false;
      socket.close();
    },
  };
  return client;
}
