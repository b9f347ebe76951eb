// The selected leaderboard, and the hook that fetches leaderboard data.
import { type Signal, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { fetchJson } from '../../net/leaderboard/api-client.ts';
import { getDailyMode } from '../../net/leaderboard/daily.ts';
import { getRankedModes } from '../../net/leaderboard/eligibility.ts';
import type { Period } from '../../net/leaderboard/schemas.ts';
import type { Session } from '../session/session.ts';
import { deviceKey } from '../storage/device-key.ts';
import { settings } from '../storage/settings.ts';
import { getSubmissionCandidate, type SubmissionCandidate } from './submit-score-button.tsx';

export interface LeaderboardQuery {
  mode: string;
  period: Period;
  /** A date within the selected week or day; null means today. */
  date: string | null;
  assisted: boolean;
  version: number;
  /** The cursor of each page after the first, up to the displayed page. */
  cursors: string[];
}

const queriesBySession = new WeakMap<
  Session,
  { query: Signal<LeaderboardQuery>; candidate: SubmissionCandidate | undefined }
>();

export function isRankedMode({ game }: Session, mode: string): boolean {
  return getRankedModes(game.rules).some(({ id }) => id === mode);
}

/**
 * Returns the session's query, initially the leaderboard of the last run. It persists until the run or the mode
 * changes, so that closing a replay returns to the same page.
 */
export function getQuerySignal(session: Session): Signal<LeaderboardQuery> {
  const { mode } = session.selectedOptions.value;
  const candidate = getSubmissionCandidate(session);
  const cacheEntry = queriesBySession.get(session);
  if (cacheEntry?.query.peek().mode === mode && cacheEntry.candidate === candidate) return cacheEntry.query;
  const lastCandidate = candidate?.run.log.options.mode === mode ? candidate : undefined;
  const query = signal<LeaderboardQuery>({
    mode,
    period: isRankedMode(session, mode) && !lastCandidate?.ticket?.day ? 'all' : 'day',
    date: lastCandidate?.ticket?.day ?? null,
    assisted: (lastCandidate?.run.log.speedPercent ?? settings.value.speedPercent) < 100,
    version: session.game.rules.version,
    cursors: [],
  });
  queriesBySession.set(session, { query, candidate });
  return query;
}

export function getDisplayedMode({ game }: Session, { mode, period }: LeaderboardQuery): string {
  return period === 'day' ? getDailyMode(game.rules).id : mode;
}

export function getLeaderboardPath(session: Session, query: LeaderboardQuery): string {
  const { period, assisted, version, date, cursors } = query;
  const parameters = Object.entries({ period, assisted, version, date, after: cursors.at(-1) ?? null });
  const searchParams = new URLSearchParams(
    parameters.flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]])),
  );
  return `boards/${session.route.metadata.id}/${getDisplayedMode(session, query)}?${searchParams}`;
}

export interface FetchState<Data> {
  /** Keeps the previous response during a request, to avoid a layout shift. */
  data?: Data;
  errorMessage?: string;
  isLoading: boolean;
}

/** Fetches JSON from the API, again whenever `path` or `refreshCount` changes. */
export function useApiData<Data>(path: string, refreshCount: number): FetchState<Data> {
  const requestKey = `${refreshCount} ${path}`;
  const [result, setResult] = useState<{ requestKey: string; data?: Data; errorMessage?: string }>({ requestKey: '' });
  useEffect(() => {
    let isCurrent = true;
    fetchJson<Data>(path, deviceKey.value).then(
      (data) => isCurrent && setResult({ requestKey, data }),
      (error) => isCurrent && setResult({ requestKey, errorMessage: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [requestKey]);
  return { ...result, isLoading: result.requestKey !== requestKey };
}
