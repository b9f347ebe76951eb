import { toUtcDate } from '../../net/leaderboard/daily.ts';

/** Returns the UTC date as YYYY-MM-DD, which is also the id of today's daily board. */
export function getTodayUtc(): string {
  return toUtcDate(Date.now());
}

export function isDailyBoard(boardId: string): boolean {
  return /^\d/.test(boardId);
}

export function isPastDailyBoard(boardId: string): boolean {
  return isDailyBoard(boardId) && boardId < getTodayUtc();
}
