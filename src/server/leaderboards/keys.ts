// Database keys of leaderboards and their entries.

import { toUtcDate } from '../../net/leaderboard/daily.ts';
import { getWeekStart } from '../../net/leaderboard/eligibility.ts';
import type { Period } from '../../net/leaderboard/schemas.ts';
import type { StoredScore } from '../database/tables.ts';
import { computeSha256 } from '../hash.ts';

/** Branching factor of the score histogram: a bucket at depth `d` spans BUCKET_WIDTH ** d scores. */
export const BUCKET_WIDTH = 128;
export const BUCKET_DEPTH_COUNT = 6;
export const MAX_SCORE = BUCKET_WIDTH ** BUCKET_DEPTH_COUNT - 1;

const PLAYER_ID_LENGTH = 32;

export interface LeaderboardId extends Pick<StoredScore, 'game' | 'mode' | 'version' | 'assisted'> {
  period: Period;
  /** The date of a daily leaderboard, or the Monday of a weekly one. */
  date: string | null;
}

export function getLeaderboardKey({ game, version, mode, assisted, period, date }: LeaderboardId): string {
  return [game, version, mode, assisted, period, date].join('/');
}

/** Returns the leaderboards that list `score`. A daily seed can be practised, so a daily run counts only for its day. */
export function getScoreLeaderboards(score: StoredScore): LeaderboardId[] {
  if (score.day) return [{ ...score, period: 'day', date: score.day }];
  return [
    { ...score, period: 'all', date: null },
    { ...score, period: 'week', date: getWeekStart(toUtcDate(score.at)) },
  ];
}

/** Hashes `deviceKey`, which is never stored. */
export function getPlayerId(deviceKey: string): string {
  return computeSha256(deviceKey).slice(0, PLAYER_ID_LENGTH);
}

/** Returns a key that sorts by descending `score` and then by submission time. Also used as the pagination cursor. */
export function getSortKey({ score, id }: Pick<StoredScore, 'score' | 'id'>): string {
  return String(MAX_SCORE - score).padStart(String(MAX_SCORE).length, '0') + id;
}
