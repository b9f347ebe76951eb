import './room-list.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomSummary } from '../../net/room/protocol.ts';
import { getOnlineModes, getSeatCapacity, MIN_SEAT_COUNT } from '../../net/room/seating.ts';
import { Button } from '../components/button.tsx';
import type { Session } from '../session/session.ts';
import { getRecentRooms, type RecentRoom, setTabSlot } from './recent-rooms.ts';
import { useRoomSummaries } from './use-room-summaries.ts';

const STATUS_LABELS: Record<RoomSummary['status'], string> = {
  lobby: 'In the lobby',
  awaitingReady: 'Waiting for you',
  ownTurn: 'Your turn',
  playing: 'Under way',
  over: 'Finished',
  removed: 'Removed by the host',
};

function getRoomLabel(summary: RoomSummary | undefined): string {
  if (!summary || summary.status === 'removed') return 'A room';
  return summary.names.join(', ') || 'Only you';
}

function navigateToRoom(gameId: string, { code, slot }: RecentRoom): void {
  location.hash = `#/${gameId}?room=${code}`;
  setTabSlot(code, slot);
}

/** A link that creates a room, and the list of rooms that this browser has joined. */
export function RoomList({ session }: { session: Session }): VNode {
  const { rules } = session.game;
  const { id: gameId } = session.route.metadata;
  const recentRooms = getRecentRooms(gameId);
  const { summaries, errorMessage } = useRoomSummaries(gameId, recentRooms);
  const createRoomLinkRef = useRef<HTMLAnchorElement>(null);
  const maxPlayerCount = Math.max(...getOnlineModes(rules).map((mode) => getSeatCapacity(rules, { mode: mode.id })));
  const { mode } = session.selectedOptions.value;

  useLayoutEffect(() => createRoomLinkRef.current?.focus(), []);

  return (
    <div class="room-list">
      <p>
        {`Open a room and send its link. ${maxPlayerCount > MIN_SEAT_COUNT ? `Up to ${maxPlayerCount}` : 'Two'} can play, and others can watch.`}
        {rules.getActiveSeats && ' Take turns live, or over days.'} Nobody needs an account.
      </p>
      <a
        class="button"
        href={`#/${gameId}?room=new${mode === rules.modes[0].id ? '' : `&mode=${mode}`}`}
        ref={createRoomLinkRef}
      >
        Open a room
      </a>
      {recentRooms.length > 0 && <h3>Your rooms</h3>}
      {errorMessage && <p role="status">{errorMessage}</p>}
      <ul>
        {recentRooms.map((room) => {
          const summary = summaries?.find(({ code }) => code === room.code);
          return (
            <li key={room.code} data-status={summary?.status}>
              <Button onPress={() => navigateToRoom(gameId, room)}>
                <span>
                  <bdi>{getRoomLabel(summary)}</bdi>
                  <small>{new Date(room.at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
                </span>
                <em>{summary && STATUS_LABELS[summary.status]}</em>
              </Button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
