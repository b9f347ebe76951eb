// Counting the rows above a score is O(n), so each leaderboard has a hierarchical histogram: counts per score, per 128
// scores, per 128² scores and so on. A rank is the sum of at most 127 buckets at each depth.
import { sql } from 'kysely';
import type { Db } from '../database/connection.ts';
import { BUCKET_DEPTH_COUNT, BUCKET_WIDTH } from './keys.ts';

export interface RankInfo {
  rank: number;
  /** Number of entries with exactly this score. */
  equalCount: number;
  totalCount: number;
}

function getBuckets(score: number): { depth: number; bucket: number }[] {
  return Array.from({ length: BUCKET_DEPTH_COUNT }, (_, depth) => ({
    depth,
    bucket: Math.floor(score / BUCKET_WIDTH ** depth),
  }));
}

export async function updateHistogram(
  db: Db,
  leaderboardKeys: string[],
  score: number,
  countDelta: 1 | -1,
): Promise<void> {
  // Update the widest bucket first, so that concurrent transactions lock rows in the same order.
  const rows = leaderboardKeys.flatMap((leaderboardKey) =>
    getBuckets(score)
      .reverse()
      .map((bucket) => ({ board: leaderboardKey, ...bucket, count: countDelta })),
  );
  await db
    .insertInto('score_buckets')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['board', 'depth', 'bucket']).doUpdateSet({ count: sql`score_buckets.count + excluded.count` }),
    )
    .execute();
}

export async function getRankInfo(db: Db, leaderboardKey: string, score: number): Promise<RankInfo> {
  const sumBuckets = (depth: number, firstBucketIndex: number, lastBucketIndex: number) =>
    sql`(select coalesce(sum(count), 0) from score_buckets where board = ${leaderboardKey} and depth = ${depth} and bucket between ${firstBucketIndex} and ${lastBucketIndex})`;
  const higherScoreCounts = getBuckets(score).map(({ depth, bucket: bucketIndex }) =>
    sumBuckets(depth, bucketIndex + 1, bucketIndex - (bucketIndex % BUCKET_WIDTH) + BUCKET_WIDTH - 1),
  );
  const { rows } = await sql<RankInfo>`select 1 + ${sql.join(higherScoreCounts, sql` + `)} as rank,
    ${sumBuckets(0, score, score)} as "equalCount",
    ${sumBuckets(BUCKET_DEPTH_COUNT - 1, 0, BUCKET_WIDTH)} as "totalCount"`.execute(db);
  return rows[0];
}
