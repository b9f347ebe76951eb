// One tab's membership of a room, from opening the room's URL to leaving the room.
import { type Signal, signal } from '@preact/signals';
import { generateSeed } from '../../engine/demo.ts';
import { joinRoom, type RoomClient } from '../../net/room/client.ts';
import { CHAT_PHRASES, type DisconnectReason } from '../../net/room/protocol.ts';
import type { RequestBody, RequestName } from '../../net/room/request-schemas.ts';
import { parseRoomCode } from '../../net/room/room-code.ts';
import { openRoomSocket } from '../../net/room/socket.ts';
import { showToast } from '../components/toast.tsx';
import type { Session } from '../session/session.ts';
import { getRoomDeviceKey } from '../storage/device-key.ts';
import { settings } from '../storage/settings.ts';
import { BUILD_ID, getRecentRooms, getTabSlot, setTabSlot, updateRecentRooms } from './recent-rooms.ts';

const CHAT_MESSAGE_DURATION_MS = 5000;
const MAX_CHAT_MESSAGE_COUNT = 3;

export const INVALID_LINK_REASON: DisconnectReason = {
  kind: 'rejected',
  message: 'This link is damaged, or was cut short.',
};

export interface RoomSession {
  session: Session;
  /** Empty while the room is being created. */
  code: string;
  /** Null until `connectToRoom` is called. */
  client: RoomClient | null;
  disconnectReason: DisconnectReason | null;
  isOpenInOtherTab: boolean;
  isConnectionLost: boolean;
  /** Sent to the server after joining. */
  pendingMemberUpdate: RequestBody<'updateMember'>;
  /** Increases whenever a field of this object or of `client` changes. */
  revision: Signal<number>;
  chatMessages: Signal<{ memberId: string; text: string }[]>;
  close(): void;
}

function updateRoomSession(roomSession: RoomSession, changes: Partial<RoomSession> = {}): void {
  Object.assign(roomSession, changes);
  roomSession.revision.value = roomSession.revision.peek() + 1;
}

export function findRecentRoom({ session, code }: RoomSession): { slot: number } | undefined {
  return getRecentRooms(session.route.metadata.id).find((room) => room.code === code);
}

/**
 * Joins the room in `slot`. By default it joins as a new member, with a random slot if this browser has one already.
 */
export function connectToRoom(
  roomSession: RoomSession,
  memberUpdate: RequestBody<'updateMember'>,
  slot = findRecentRoom(roomSession) ? generateSeed() % 1e9 : 0,
): void {
  const { session, code } = roomSession;
  const gameId = session.route.metadata.id;
  roomSession.client?.close();
  const client = joinRoom({
    siteUrl: location.href,
    buildId: BUILD_ID,
    game: gameId,
    rules: session.game.rules,
    credentials: { code, deviceKey: getRoomDeviceKey(code), slot, name: settings.value.name },
    onChange: () =>
      updateRoomSession(roomSession, { disconnectReason: client.disconnectReason, isConnectionLost: !client.isOnline }),
    onFirstJoin() {
      setTabSlot(code, slot);
      // The room list rejoins with the first slot that this browser used.
      updateRecentRooms(gameId, (rooms) => [
        { code, slot: findRecentRoom(roomSession)?.slot ?? slot, at: Date.now() },
        ...rooms.filter((room) => room.code !== code),
      ]);
      if (Object.keys(roomSession.pendingMemberUpdate).length > 0)
        void sendRoomRequest(roomSession, 'updateMember', roomSession.pendingMemberUpdate);
    },
    onChatMessage(memberId, phraseIndex) {
      const message = { memberId, text: CHAT_PHRASES[phraseIndex] };
      const { chatMessages } = roomSession;
      chatMessages.value = [...chatMessages.peek(), message].slice(-MAX_CHAT_MESSAGE_COUNT);
      setTimeout(() => {
        chatMessages.value = chatMessages.peek().filter((otherMessage) => otherMessage !== message);
      }, CHAT_MESSAGE_DURATION_MS);
    },
  });
  updateRoomSession(roomSession, { client, pendingMemberUpdate: memberUpdate, disconnectReason: null });
}

/** Sends the request `name` and returns true on success. An error is shown as a toast. */
export async function sendRoomRequest<Name extends RequestName>(
  roomSession: RoomSession,
  name: Name,
  body: RequestBody<Name>,
): Promise<boolean> {
  try {
    await roomSession.client?.socket.sendRequest(name, body);
    return true;
  } catch (error) {
    showToast((error as Error).message);
    return false;
  }
}

/** Sends `changes`, or queues them if the client has not joined yet. */
export function updateOwnMember(roomSession: RoomSession, changes: RequestBody<'updateMember'>): void {
  if (roomSession.client?.memberId) void sendRoomRequest(roomSession, 'updateMember', changes);
  else Object.assign(roomSession.pendingMemberUpdate, changes);
}

export async function leaveRoom(roomSession: RoomSession): Promise<void> {
  const { id: gameId } = roomSession.session.route.metadata;
  // While offline the seat cannot be released, so the room stays in the recent list.
  if (roomSession.client?.isOnline && (await sendRoomRequest(roomSession, 'leaveRoom', {})))
    updateRecentRooms(gameId, (rooms) =>
      rooms.filter(({ code, slot }) => code !== roomSession.code || slot !== getTabSlot(code)),
    );
  setTabSlot(roomSession.code, undefined);
  location.hash = `#/${gameId}`;
}

/** Creates a room on the server and replaces the page's URL with the room's. Returns a function that cancels. */
function createRoom(roomSession: RoomSession): () => void {
  const { route } = roomSession.session;
  const socket = openRoomSocket(location.href, BUILD_ID, {
    async onConnect() {
      try {
        roomSession.code = await socket.sendRequest('createRoom', {
          game: route.metadata.id,
          mode: roomSession.session.options.mode,
        });
        setTabSlot(roomSession.code, 0, location.hash.replace(/room=new/i, `room=${roomSession.code}`));
        connectToRoom(roomSession, roomSession.pendingMemberUpdate, 0);
      } catch (error) {
        if (roomSession.session.isClosed) return;
        const { message } = error as Error;
        updateRoomSession(roomSession, { disconnectReason: { kind: 'rejected', message } });
      }
      socket.close();
    },
    onConnectionLost: () => updateRoomSession(roomSession, { isConnectionLost: true }),
    onDisconnect: (disconnectReason) => updateRoomSession(roomSession, { disconnectReason }),
  });
  return socket.close;
}

export function createRoomSession(session: Session): RoomSession {
  const roomParameter = (session.route.roomCode as string).trim().toLowerCase();
  const code = roomParameter === 'new' ? '' : parseRoomCode(roomParameter);
  const tabChannel = new BroadcastChannel('phosphor-rooms');
  const roomSession: RoomSession = {
    session,
    code: code ?? '',
    client: null,
    disconnectReason: code === null ? INVALID_LINK_REASON : null,
    isOpenInOtherTab: false,
    isConnectionLost: false,
    pendingMemberUpdate: {},
    revision: signal(0),
    chatMessages: signal([]),
    close() {
      cancelCreation?.();
      tabChannel.close();
      roomSession.client?.close();
    },
  };
  const cancelCreation = roomParameter === 'new' ? createRoom(roomSession) : undefined;
  const slot = getTabSlot(roomSession.code);
  tabChannel.onmessage = ({ data: { queriedCode, joinedCode } }) => {
    if (queriedCode === roomSession.code && roomSession.client?.isOnline)
      tabChannel.postMessage({ joinedCode: queriedCode });
    if (joinedCode === roomSession.code) updateRoomSession(roomSession, { isOpenInOtherTab: true });
  };
  if (slot === undefined) tabChannel.postMessage({ queriedCode: roomSession.code });
  else if (!cancelCreation) connectToRoom(roomSession, {}, slot);
  return roomSession;
}
