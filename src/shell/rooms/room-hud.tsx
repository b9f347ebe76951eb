// Overlay with the match status and recent chat messages.
import './room-hud.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatTicks } from '../../core/simulation/format-ticks.ts';
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { CHAT_PHRASES } from '../../net/room/protocol.ts';
import { getRunActiveSeats } from '../../net/room/turn-simulation.ts';
import { type RoomSession, sendRoomRequest } from './room-session.ts';

const REFRESH_INTERVAL_MS = 250;
const SEAT_NOTICE_TICKS = 4 * TICKS_PER_SECOND;
const URGENT_THRESHOLD_MS = 10_000;
const HOUR_MS = 3_600_000;
const MAX_LISTED_NAME_COUNT = 2;

function formatRemainingTime(remainingMs: number): string {
  if (remainingMs < HOUR_MS) return formatTicks(Math.ceil(remainingMs / 1000) * TICKS_PER_SECOND);
  return remainingMs < 48 * HOUR_MS
    ? `${Math.round(remainingMs / HOUR_MS)} h left`
    : `${Math.round(remainingMs / 24 / HOUR_MS)} days left`;
}

/** Wraps each name in bidi isolates, so that a right-to-left name does not reorder the text. */
function formatNameList(names: string[]): string {
  return names.length > MAX_LISTED_NAME_COUNT
    ? `${names.length} players`
    : names.map((name) => `\u2068${name}\u2069`).join(' and ');
}

/** Returns the status text and, during a turn, its remaining time. `elapsedMs` is the age of the last room update. */
function getMatchStatus({ client, session }: RoomSession, elapsedMs: number): [text: string, remainingMs?: number] {
  const view = client?.room?.match;
  if (!client?.match || !view) return [''];
  const { seat, peer } = client.match;
  if (!client.isOnline) return ['Connection lost. Trying again…'];
  if (client.isStalled) return ['Waiting for the server…'];
  const formatSeatNames = (seats: number[]): string =>
    formatNameList(seats.map((seatIndex) => view.players[seatIndex].name));
  const activeSeats = getRunActiveSeats(peer.run);
  const activeTurns = view.activeTurns.filter((turn) => activeSeats.includes(turn.seat));
  if (activeTurns.length > 0) {
    const ownTurn = activeTurns.find((turn) => turn.seat === seat);
    const text = ownTurn ? 'Your turn' : `Waiting for ${formatSeatNames(activeTurns.map((turn) => turn.seat))}`;
    return [text, Math.max(0, (ownTurn ?? activeTurns[0]).remainingMs - elapsedMs)];
  }
  const botSeats = peer.botSeats.filter((seatIndex) => seatIndex !== seat);
  if (botSeats.length > 0) return [`A bot is playing for ${formatSeatNames(botSeats)}`];
  if (seat < 0) return [`Watching ${formatSeatNames([...view.players.keys()])}`];
  const isStarting = session.runner.run.log.ticks < SEAT_NOTICE_TICKS && !session.game.rules.getActiveSeats;
  return [isStarting ? `You are player ${seat + 1}` : ''];
}

export function RoomHud({ roomSession }: { roomSession: RoomSession }): VNode {
  const { session } = roomSession;
  void roomSession.revision.value;
  const { client } = roomSession;
  const isPlaying = session.phase.value === 'playing';
  const room = client?.room;
  const roomUpdatedAt = useMemo(() => performance.now(), [room]);
  const [, setRenderKey] = useState('');
  const getCurrentStatus = (): ReturnType<typeof getMatchStatus> =>
    getMatchStatus(roomSession, performance.now() - roomUpdatedAt);
  const [text, remainingMs] = isPlaying ? getCurrentStatus() : [''];
  const isOwnTurn = !!room?.match?.activeTurns.some(({ seat }) => seat === client?.match?.seat);

  const hasMissedTurn = isPlaying && !!room?.match?.players[client?.match?.seat ?? -1]?.isIdle;

  useEffect(() => {
    if (!isPlaying) return;
    const refreshStatus = (): void => {
      const [text, remainingMs = 0] = getCurrentStatus();
      setRenderKey(text + formatRemainingTime(remainingMs));
    };
    const timerId = setInterval(refreshStatus, REFRESH_INTERVAL_MS);
    const handleChatKey = ({ code, repeat: isRepeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const phraseIndex = Number(/^Digit(\d)$/.exec(code)?.[1]) - 1;
      const isTextInput = session.game.usesTextInput?.(session.runner.run.log.options);
      if (CHAT_PHRASES[phraseIndex] && !(isRepeat || ctrlKey || metaKey || altKey || isTextInput))
        void sendRoomRequest(roomSession, 'sendChatMessage', { phraseIndex });
    };
    addEventListener('keydown', handleChatKey);
    return () => {
      clearInterval(timerId);
      removeEventListener('keydown', handleChatKey);
    };
  }, [isPlaying, roomUpdatedAt]);

  // The title shows the player's turn while the tab is in the background.
  useEffect(() => {
    document.title = `${isOwnTurn ? 'Your turn · ' : ''}${session.route.metadata.name} · Phosphor`;
  }, [isOwnTurn]);

  return (
    <div class="room-hud">
      <p
        class={remainingMs !== undefined && remainingMs < URGENT_THRESHOLD_MS ? 'status urgent' : 'status'}
        hidden={!text}
      >
        <span role="status">{text}</span>
        {remainingMs !== undefined && <time>{formatRemainingTime(remainingMs)}</time>}
      </p>
      <div aria-live="polite">
        {hasMissedTurn && <p class="missed-turn">Time ran out. A bot played for you.</p>}
        {roomSession.chatMessages.value.map((message) => (
          <p key={message} class="chat-message">
            <bdi>{room?.members.find(({ id }) => id === message.memberId)?.name}</bdi> {message.text}
          </p>
        ))}
      </div>
    </div>
  );
}
