import type { VNode } from 'preact';
import { REMOVED_MESSAGE } from '../../net/room/protocol.ts';
import { Button } from '../components/button.tsx';
import { UpdateButton } from '../offline/update-button.tsx';
import { PlayerNameField, RoomScreenLayout, type RoomScreenProps } from './components.tsx';
import { getTabSlot } from './recent-rooms.ts';
import { connectToRoom, findRecentRoom, INVALID_LINK_REASON } from './room-session.ts';
import { useRoomSummaries } from './use-room-summaries.ts';

/** The first screen of a room link. For a newcomer, no connection is opened until they press a button. */
export function JoinScreen({ roomSession, onOpenSubpage }: RoomScreenProps): VNode {
  const recentRoom = findRecentRoom(roomSession);
  const { code, session } = roomSession;
  const { summaries, errorMessage } = useRoomSummaries(
    session.route.metadata.id,
    recentRoom ? [{ ...recentRoom, code }] : [],
  );
  if (summaries?.[0]?.status === 'removed')
    return (
      <RoomScreenLayout roomSession={roomSession} statusText={REMOVED_MESSAGE}>
        <div class="stack">
          <a class="button primary" href={`#/${session.route.metadata.id}`}>
            Play alone
          </a>
        </div>
      </RoomScreenLayout>
    );
  const returningText = summaries ? 'You have a place in this room.' : (errorMessage ?? 'Checking your place…');
  const isReturning = recentRoom && !roomSession.isOpenInOtherTab;
  const handleRejoin = (): void => connectToRoom(roomSession, {}, recentRoom?.slot);
  const handleJoin = (): void => connectToRoom(roomSession, { isReady: true });
  return (
    <RoomScreenLayout roomSession={roomSession} statusText={isReturning ? returningText : 'You are invited to play.'}>
      <div class="stack">
        <Button isPrimary onPress={isReturning ? handleRejoin : handleJoin}>
          {isReturning ? 'Go back in' : 'Join'}
          {!isReturning && <small>ready to play</small>}
        </Button>
      </div>
      {!isReturning && <PlayerNameField roomSession={roomSession} />}
      <div class="button-grid">
        {recentRoom && (
          <Button onPress={isReturning ? handleJoin : handleRejoin}>
            {isReturning ? 'Join as another' : 'Move my seat here'}
          </Button>
        )}
        {!isReturning && (
          <Button onPress={() => connectToRoom(roomSession, { isSeatRequested: false })}>Just watch</Button>
        )}
        <Button onPress={() => onOpenSubpage('help')}>How to play</Button>
      </div>
      {!isReturning && (
        <p class="secondary-text">Nothing is sent until you join. Then the room sees your name and your moves.</p>
      )}
    </RoomScreenLayout>
  );
}

export function DisconnectedScreen({ roomSession }: RoomScreenProps): VNode {
  const { kind, message } = roomSession.disconnectReason ?? {};
  const { id } = roomSession.session.route.metadata;
  return (
    <RoomScreenLayout roomSession={roomSession} statusText={message ?? ''}>
      <div class="stack">
        {kind === 'build' && <UpdateButton />}
        {kind === 'replaced' && (
          <Button isPrimary onPress={() => connectToRoom(roomSession, {}, getTabSlot(roomSession.code))}>
            Play here
          </Button>
        )}
        <a class={kind === 'build' || kind === 'replaced' ? 'button' : 'button primary'} href={`#/${id}`}>
          Play alone
        </a>
        {kind === 'rejected' && roomSession.disconnectReason !== INVALID_LINK_REASON && (
          <Button onPress={() => location.reload()}>Try again</Button>
        )}
      </div>
    </RoomScreenLayout>
  );
}
