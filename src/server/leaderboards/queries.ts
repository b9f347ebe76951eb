import { getDailyClosingTimeMs } from '../../net/leaderboard/eligibility.ts';
import type { Leaderboard, LeaderboardEntry, LeaderboardRow } from '../../net/leaderboard/schemas.ts';
import type { Db } from '../database/connection.ts';
import type { StoredScore } from '../database/tables.ts';
import { HttpError } from '../http/http-error.ts';
import { getLeaderboardKey, getScoreLeaderboards, getSortKey, type LeaderboardId } from './keys.ts';
import { getRankInfo } from './score-histogram.ts';

export function getReplayReleaseTimeMs(day: string | null): number | null {
  return day && Date.now() < getDailyClosingTimeMs(day) ? getDailyClosingTimeMs(day) : null;
}

function selectListings(db: Db, leaderboardKey: string) {
  return db
    .selectFrom('listings')
    .innerJoin('scores', 'scores.id', 'listings.id')
    .select(['scores.id', 'name', 'score', 'level', 'ticks', 'at'])
    .where('board', '=', leaderboardKey)
    .orderBy('sort_key');
}

async function findBestRow(db: Db, leaderboardKey: string, playerId: string): Promise<LeaderboardRow | null> {
  const bestRow = await selectListings(db, leaderboardKey).where('player', '=', playerId).limit(1).executeTakeFirst();
  return bestRow ? { ...bestRow, rank: (await getRankInfo(db, leaderboardKey, bestRow.score)).rank } : null;
}

export async function readLeaderboard(
  db: Db,
  leaderboard: LeaderboardId,
  { after, limit, playerId }: { after: string; limit: number; playerId: string | null },
): Promise<Leaderboard> {
  const leaderboardKey = getLeaderboardKey(leaderboard);
  const fetchedRows = await selectListings(db, leaderboardKey)
    .where('sort_key', '>', after)
    .limit(limit + 1)
    .execute();
  const pageRows = fetchedRows.slice(0, limit);
  const firstRankInfo = await getRankInfo(db, leaderboardKey, pageRows[0]?.score ?? 0);
  // Entries tied with the first row may be on the previous page.
  const rankOffset =
    firstRankInfo.rank + firstRankInfo.equalCount - pageRows.filter(({ score }) => score === pageRows[0].score).length;
  const rows = pageRows.map((row) => {
    const firstTieIndex = pageRows.findIndex(({ score }) => score === row.score);
    return { ...row, rank: firstTieIndex === 0 ? firstRankInfo.rank : rankOffset + firstTieIndex };
  });
  return {
    date: leaderboard.date,
    hiddenUntil: getReplayReleaseTimeMs(leaderboard.period === 'day' ? leaderboard.date : null),
    total: firstRankInfo.totalCount,
    rows,
    next: fetchedRows.length > limit ? getSortKey(pageRows[limit - 1]) : null,
    you: playerId ? await findBestRow(db, leaderboardKey, playerId) : null,
  };
}

export async function findScore(db: Db, id: string): Promise<StoredScore> {
  const score = await db.selectFrom('scores').selectAll().where('id', '=', id).executeTakeFirst();
  if (!score) throw new HttpError(404, `There is no score ${JSON.stringify(id)} here.`);
  return requireUnremovedScore(score);
}

export function requireUnremovedScore(score: StoredScore): StoredScore {
  if (score.removed) throw new HttpError(410, 'This score was removed by the host.');
  return score;
}

export async function toLeaderboardEntry(db: Db, storedScore: StoredScore): Promise<LeaderboardEntry> {
  const { id, name, score, level, ticks, at, game, mode, version, assisted, day, build } = storedScore;
  const ranks = await Promise.all(
    getScoreLeaderboards(storedScore).map(async (leaderboard) => {
      const { rank, totalCount } = await getRankInfo(db, getLeaderboardKey(leaderboard), score);
      return { period: leaderboard.period, rank, total: totalCount };
    }),
  );
  const runFields = { game, mode, rulesVersion: version, assisted: assisted === 1, day, build };
  return { id, name, score, level, ticks, at, ...runFields, hiddenUntil: getReplayReleaseTimeMs(day), ranks };
}
