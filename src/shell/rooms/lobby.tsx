import type { VNode } from 'preact';
import { MIN_SEAT_COUNT } from '../../net/room/seating.ts';
import { Button } from '../components/button.tsx';
import {
  ChatButtons,
  getOwnMember,
  isHost,
  MemberList,
  PlayerNameField,
  RoomScreenLayout,
  type RoomScreenProps,
} from './components.tsx';
import { Invitation } from './invitation.tsx';
import { MatchSetupForm } from './match-setup-form.tsx';
import { leaveRoom, type RoomSession, sendRoomRequest, updateOwnMember } from './room-session.ts';

export function getLobbyStatusText(roomSession: RoomSession): string {
  const room = roomSession.client?.room;
  if (!room || !roomSession.client?.isOnline)
    return roomSession.isConnectionLost ? 'The server is not answering. Trying again…' : 'Connecting…';
  if (room.match && !room.match.isOver) return 'A match is on.';
  const seatedMembers = room.members.filter((member) => member.isSeated);
  const unreadyMembers = seatedMembers.filter(({ isReady }) => !isReady);
  if (seatedMembers.length < MIN_SEAT_COUNT) return 'Waiting for a second player.';
  if (unreadyMembers.length === 0) return 'Everyone here is ready.';
  if (unreadyMembers.length > 1) return 'It starts when all are ready.';
  return unreadyMembers[0]?.id === roomSession.client.memberId
    ? 'Everyone else is ready.'
    : `Waiting for \u2068${unreadyMembers[0]?.name}\u2069.`;
}

/** Cancelling is a separate button, so that pressing Enter twice does not toggle readiness off. */
export function ReadyButtons({ roomSession, label }: { roomSession: RoomSession; label: string }): VNode {
  const { isReady = false, isSeatRequested = true } = getOwnMember(roomSession) ?? {};
  // Everyone can be ready without a match starting, after a disconnection or a reconnection.
  const seatedMembers = roomSession.client?.room?.members.filter((member) => member.isSeated) ?? [];
  const canStart = seatedMembers.length >= MIN_SEAT_COUNT && seatedMembers.every((member) => member.isReady);
  return (
    <div class="ready-buttons">
      <button
        type="button"
        class="primary"
        aria-pressed={isReady}
        onClick={() => updateOwnMember(roomSession, { isSeatRequested: true, isReady: true })}
      >
        {isReady ? (canStart ? 'Begin' : 'You are ready') : isSeatRequested ? label : 'Take a seat'}
      </button>
      {isReady && <Button onPress={() => updateOwnMember(roomSession, { isReady: false })}>Wait</Button>}
    </div>
  );
}

export function Lobby({ roomSession, onOpenSubpage }: RoomScreenProps): VNode {
  const room = roomSession.client?.room;
  return (
    <RoomScreenLayout
      roomSession={roomSession}
      statusText={`${room?.notice ?? ''} ${getLobbyStatusText(roomSession)}`.trim()}
    >
      <ReadyButtons roomSession={roomSession} label="Ready" />
      <MemberList roomSession={roomSession} />
      {room && (
        <>
          <div class="lobby-sidebar">
            <Invitation roomSession={roomSession} />
            <ChatButtons roomSession={roomSession} />
          </div>
          <PlayerNameField roomSession={roomSession} />
          <MatchSetupForm roomSession={roomSession} room={room} onOpenSubpage={onOpenSubpage} />
          <div class="button-grid">
            <Button onPress={() => onOpenSubpage('help')}>How to play</Button>
            <Button onPress={() => onOpenSubpage('settings')}>Settings</Button>
            {getOwnMember(roomSession)?.isSeatRequested && (
              <Button onPress={() => updateOwnMember(roomSession, { isSeatRequested: false })}>Just watch</Button>
            )}
            {isHost(roomSession) && (
              <Button onPress={() => sendRoomRequest(roomSession, 'updateSettings', { isLocked: !room.isLocked })}>
                {room.isLocked ? 'Unlock room' : 'Lock room'}
              </Button>
            )}
            <Button onPress={() => leaveRoom(roomSession)}>Leave room</Button>
          </div>
        </>
      )}
    </RoomScreenLayout>
  );
}
