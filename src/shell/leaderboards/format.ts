import type { LeaderboardEntry, Period } from '../../net/leaderboard/schemas.ts';
import { formatNumber } from '../components/format-score.ts';
import { copyToClipboard } from '../sharing/clipboard.ts';
import { createGameLink } from '../sharing/links.ts';

export const PERIOD_LABELS: Record<Period, string> = { all: 'All time', week: 'Week', day: 'Daily' };
export const RANK_LABELS: Record<Period, string> = { all: 'all time', week: 'this week', day: 'on the daily board' };

/** Example: "Number 3 all time, number 1 this week." */
export function formatRanks({ ranks, assisted }: LeaderboardEntry): string {
  const rankTexts = ranks.map(({ rank, period }) => `${formatNumber(rank)} ${RANK_LABELS[period]}`);
  return `Number ${rankTexts.join(', number ')}${assisted ? ', assisted' : ''}.`;
}

export async function copyEntryLink(gameId: string, mode: string, entryId: string): Promise<void> {
  await copyToClipboard(createGameLink(gameId, `mode=${mode}&watch=${entryId}`) ?? '');
}
