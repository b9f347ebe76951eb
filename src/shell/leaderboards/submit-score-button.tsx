import './leaderboards.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { createReplay } from '../../core/replay/replay.ts';
import type { Run } from '../../core/simulation/run.ts';
import { findNonDefaultOption, getRankedModes } from '../../net/leaderboard/eligibility.ts';
import type { LeaderboardEntry, RankedTicket } from '../../net/leaderboard/schemas.ts';
import { MAX_NAME_LENGTH } from '../../net/player-name.ts';
import { formatNumber } from '../components/format-score.ts';
import type { Session } from '../session/session.ts';
import { isDailyBoard } from '../storage/daily-board.ts';
import { copyEntryLink, RANK_LABELS } from './format.ts';
import { queueSubmission, type SubmissionStatus, submissionStatuses, visibleSubmissions } from './outbox.ts';
import { findTicket, removeTicket } from './ticket-cache.ts';

/** A finished run of the local player with a positive score, outside practice. */
export interface SubmissionCandidate {
  run: Run;
  score: number;
  /** A run without a ticket cannot be submitted. */
  ticket: RankedTicket | undefined;
}

const candidatesBySession = new WeakMap<Session, SubmissionCandidate | undefined>();

/**
 * Returns the player's last finished run, if it is a candidate. Cached, because watching a replay replaces the
 * session's run.
 */
export function getSubmissionCandidate(session: Session): SubmissionCandidate | undefined {
  const { endedRun: run, lastScore } = session;
  if (run && lastScore && candidatesBySession.get(session)?.run !== run) {
    const isRanked = lastScore.score > 0 && (lastScore.board === 'ranked' || isDailyBoard(lastScore.board));
    candidatesBySession.set(
      session,
      isRanked ? { run, score: lastScore.score, ticket: findTicket(session, run.log) } : undefined,
    );
  }
  return candidatesBySession.get(session);
}

export function discardSubmissionCandidate(session: Session): void {
  candidatesBySession.delete(session);
}

export function isSubmissionAccepted({ token }: RankedTicket): boolean {
  return submissionStatuses.peek()[token]?.kind === 'accepted';
}

export interface SubmitScoreButtonProps {
  session: Session;
  candidate: SubmissionCandidate;
  label: string;
  /** Called when the player submits. */
  getPlayerName(): string;
}

/** Submits `candidate` and then shows the status. The button element is reused, which preserves the focus. */
export function SubmitScoreButton({
  session,
  candidate: { run, ticket },
  label,
  getPlayerName,
}: SubmitScoreButtonProps): VNode | null {
  const token = ticket?.token ?? '';
  useLayoutEffect(() => {
    visibleSubmissions.add(token);
    return () => void visibleSubmissions.delete(token);
  }, [token]);
  if (!ticket) return <LocalOnlyNotice session={session} run={run} />;

  const status = submissionStatuses.value[token] as SubmissionStatus | undefined;
  const handleClick = (): void => {
    if (status?.kind === 'accepted') void copyEntryLink(status.entry.game, status.entry.mode, status.entry.id);
    if (status) return;
    void queueSubmission({
      ticket: token,
      name: [...getPlayerName().trim()].slice(0, MAX_NAME_LENGTH).join(''),
      replay: createReplay(run),
    });
    removeTicket(session, ticket);
  };
  return (
    <div class="score-submission">
      <div role="status">
        {status?.kind === 'accepted' && <RankList entry={status.entry} />}
        {status?.kind === 'queued' && (
          <p class="secondary-text">{`${status.reason} Your run is kept, and will be sent again.`}</p>
        )}
        {status?.kind === 'rejected' && <p class="secondary-text">{status.reason}</p>}
      </div>
      <button type="button" aria-disabled={status && status.kind !== 'accepted'} onClick={handleClick}>
        {status ? STATUS_LABELS[status.kind] : label}
        {!status && <small>makes your name and this run public</small>}
      </button>
    </div>
  );
}

const STATUS_LABELS = {
  sending: 'Checking the run',
  queued: 'Waiting to post',
  rejected: 'Not posted',
  accepted: 'Copy its link',
};

function RankList({ entry }: { entry: LeaderboardEntry }): VNode {
  return (
    <ul class="rank-list">
      {entry.ranks.map(({ period, rank, total }) => (
        <li key={period}>
          <b>{`#${formatNumber(rank)}`}</b>
          {` of ${formatNumber(total)} `}
          <small>{`${RANK_LABELS[period]}${entry.assisted ? ', assisted' : ''}`}</small>
        </li>
      ))}
    </ul>
  );
}

function LocalOnlyNotice({ session: { game }, run: { log } }: { session: Session; run: Run }): VNode | null {
  const { mode } = log.options;
  if (!getRankedModes(game.rules).some(({ id }) => id === mode)) return null;
  return (
    <p class="secondary-text">
      {findNonDefaultOption(game.rules, mode, log.options) === undefined
        ? 'The server had not answered when this run began, so it stays on this device.'
        : 'The world board takes the standard game only, from its start.'}
    </p>
  );
}
