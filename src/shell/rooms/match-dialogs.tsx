import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Run } from '../../core/simulation/run.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { useEscapeKey } from '../navigation/use-escape-key.ts';
import { RunSummary, useInputGuard } from '../screens/game-over/run-summary.tsx';
import { resumeRun, showTitle } from '../session/lifecycle.ts';
import { copyToClipboard } from '../sharing/clipboard.ts';
import { ChatButtons, isHost, MemberList, type RoomScreenProps, useConfirmation } from './components.tsx';
import { getRoomUrl } from './invitation.tsx';
import { getLobbyStatusText, ReadyButtons } from './lobby.tsx';
import { leaveRoom, type RoomSession, sendRoomRequest } from './room-session.ts';

const PROGRESS_CHECK_INTERVAL_MS = 2000;

function ConfirmButton({
  roomSession,
  label,
  note,
  onConfirm,
}: {
  roomSession: RoomSession;
  label: string;
  note: string;
  onConfirm(): void;
}): VNode {
  const { isConfirming, handlers } = useConfirmation(roomSession, onConfirm);
  return (
    <button type="button" {...handlers}>
      {label} <small aria-live="polite">{isConfirming ? 'for good? Press again' : note}</small>
    </button>
  );
}

/** Replaces the pause menu, because an online match cannot be paused. */
export function MatchMenu({ roomSession, onOpenSubpage }: RoomScreenProps): VNode {
  const { session, client } = roomSession;
  const isSeated = (client?.match?.seat ?? -1) >= 0;
  const isTurnBased = !!session.game.rules.getActiveSeats;
  useLayoutEffect(() => session.loop.startRunner(session.runner), []);
  return (
    <Dialog title="The match goes on">
      {isSeated && (
        <p class="secondary-text">
          {isTurnBased ? 'Your seat is kept if you close this page.' : 'A bot plays for you meanwhile.'}
        </p>
      )}
      <div class="two-columns">
        <div class="stack">
          <Button isPrimary onPress={() => resumeRun(session)}>
            Resume
          </Button>
          <Button onPress={() => onOpenSubpage('help')}>How to play</Button>
          <Button onPress={() => onOpenSubpage('settings')}>Settings</Button>
          <Button onPress={() => copyToClipboard(getRoomUrl(roomSession))}>Copy link</Button>
          {isHost(roomSession) && (
            <ConfirmButton
              roomSession={roomSession}
              label="End match"
              note="for everyone"
              onConfirm={() => sendRoomRequest(roomSession, 'stopMatch', {})}
            />
          )}
          {isSeated ? (
            <ConfirmButton
              roomSession={roomSession}
              label="Leave room"
              note="a bot takes your seat"
              onConfirm={() => leaveRoom(roomSession)}
            />
          ) : (
            <Button onPress={() => leaveRoom(roomSession)}>Leave room</Button>
          )}
        </div>
        <div class="stack">
          <MemberList roomSession={roomSession} shouldShowMatchSeats />
          <ChatButtons roomSession={roomSession} onSend={() => resumeRun(session)} />
        </div>
      </div>
    </Dialog>
  );
}

export function MatchResult({ roomSession }: RoomScreenProps): VNode {
  const { session, client } = roomSession;
  const { game } = session;
  const { state } = session.endedRun as Run;
  const { multiplayer } = session.runner.context;
  const summary = game.getSummary(state, multiplayer);
  const { seatResults, standings } = summary;
  // A spectator of a competitive match has no score.
  const score = seatResults ? seatResults.scores[multiplayer?.localSeat ?? -1] : game.rules.getStatus(state).score;
  const isConfirmedByServer = !!client?.room?.match?.isOver;
  const isDisabled = useInputGuard() || !isConfirmedByServer;
  const buttonsRef = useRef<HTMLFieldSetElement>(null);

  useEscapeKey(() => showTitle(session), !isDisabled);
  // The server simulates a real-time match only periodically, so request confirmation that the match has ended.
  useEffect(() => {
    if (isConfirmedByServer) return;
    const requestProgressCheck = (): void => client?.socket.sendMessage('checkMatchProgress', {});
    const timerId = setInterval(requestProgressCheck, PROGRESS_CHECK_INTERVAL_MS);
    requestProgressCheck();
    return () => clearInterval(timerId);
  }, [isConfirmedByServer]);
  useLayoutEffect(
    () => buttonsRef.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true }),
    [isDisabled],
  );

  return (
    <Dialog title={summary.headline}>
      <RunSummary score={standings ? undefined : score} summary={summary}>
        <div class="two-columns">
          <fieldset class="stack" disabled={isDisabled} ref={buttonsRef}>
            <ReadyButtons roomSession={roomSession} label="Rematch" />
            <div class="row">
              <Button onPress={() => showTitle(session)}>Lobby</Button>
              <Button onPress={() => leaveRoom(roomSession)}>Leave room</Button>
            </div>
            <p class="secondary-text" aria-live="polite">
              {isConfirmedByServer || !client?.isOnline ? getLobbyStatusText(roomSession) : ''}
            </p>
          </fieldset>
          <div class="stack">
            <MemberList roomSession={roomSession} shouldShowMatchSeats />
            <ChatButtons roomSession={roomSession} />
          </div>
        </div>
      </RunSummary>
    </Dialog>
  );
}
