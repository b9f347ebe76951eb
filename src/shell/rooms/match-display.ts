// Displays the room's current match in the game session.
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import type { ClientMatch } from '../../net/room/client.ts';
import type { MatchView } from '../../net/room/protocol.ts';
import { beginRun, showTitle } from '../session/lifecycle.ts';
import type { RoomSession } from './room-session.ts';
import { saveMatchResult } from './save-match.ts';

/** A match that has not ticked for this long is waiting for input. */
const IDLE_THRESHOLD_SECONDS = 0.9 / TICKS_PER_SECOND;

function displayMatch(roomSession: RoomSession, match: ClientMatch, view: MatchView): void {
  const { session } = roomSession;
  const { seat, peer } = match;
  const persistence = seat < 0 ? null : { board: 'together' };
  beginRun(session, peer.run, persistence, {
    network: {
      localSeat: seat,
      playerNames: view.players.map(({ name }) => name),
      stepTick: peer.stepTick,
      isInputAccepted: () => peer.isInputAccepted !== false,
      getSealedSeats: () => roomSession.client?.room?.match?.sealedSeats ?? [],
    },
  });
  const { runner } = session;
  const { updateRunner, frame } = runner;
  let hasEnded = false;
  let totalIdleSeconds = 0;
  let idleSeconds = 0;
  // The displayed run may end on a misprediction, so only the peer decides when the match is over.
  runner.hasEnded = () => hasEnded;
  runner.updateRunner = (elapsedMs, devices) => {
    const previousTime = { ticks: runner.run.log.ticks, seconds: frame.seconds };
    runner.speed = peer.speedMultiplier;
    updateRunner(elapsedMs, devices);
    idleSeconds = runner.run.log.ticks === previousTime.ticks ? idleSeconds + frame.elapsedSeconds : 0;
    // While the match waits, interpolation stops and background animation continues.
    if (idleSeconds >= IDLE_THRESHOLD_SECONDS) {
      frame.interpolationAlpha = 1;
      totalIdleSeconds = previousTime.seconds + frame.elapsedSeconds - frame.seconds;
    }
    frame.seconds += totalIdleSeconds;
    hasEnded = peer.isOver;
    if (!hasEnded || !session.persistence) return;
    // An online score does not count towards personal records.
    session.persistence = null;
    saveMatchResult(match, view, session.game.getSummary(peer.run.state).seatResults);
  };
}

/** Returns the callback to invoke after each change of `roomSession`. */
export function createMatchObserver(roomSession: RoomSession): () => void {
  const { session } = roomSession;
  let displayedMatch: { match: ClientMatch; run: unknown } | null = null;
  return () => {
    const { match = null, room = null } = roomSession.disconnectReason ? {} : (roomSession.client ?? {});
    const view = room?.match;
    if (!match || !view) {
      if (displayedMatch && session.phase.peek() !== 'title') showTitle(session);
      displayedMatch = null;
      return;
    }
    const { peer } = match;
    // The server can revert to a snapshot from before the end of the match.
    const isEndReverted = session.endedRun === peer.run && !peer.isOver;
    if (displayedMatch?.match === match && displayedMatch.run === peer.run && !isEndReverted) return;
    // A spectator who joins after the match has ended sees the lobby instead of the result.
    if (!displayedMatch && view.isOver && match.seat < 0) return;
    displayedMatch = { match, run: peer.run };
    session.endedRun = null;
    displayMatch(roomSession, match, view);
  };
}
