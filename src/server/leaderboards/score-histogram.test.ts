import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { openBackupFile } from '../database/connection.ts';
import { migrateDatabase } from '../database/migrations/index.ts';
import { BUCKET_DEPTH_COUNT, BUCKET_WIDTH, MAX_SCORE } from './keys.ts';
import { getRankInfo, updateHistogram } from './score-histogram.ts';

test('histogram ranks equal counted ranks for scores at bucket boundaries', async () => {
  const tempDirectory = mkdtempDisposableSync(join(tmpdir(), 'phosphor-'));
  const db = openBackupFile(join(tempDirectory.path, 'histogram.db'));
  onTestFinished(() => db.destroy().finally(tempDirectory.remove));
  await migrateDatabase(db);
  const boundaryScoreArbitrary = fc
    .tuple(fc.nat(BUCKET_DEPTH_COUNT), fc.constantFrom(1, 2, BUCKET_WIDTH - 1), fc.integer({ min: -1, max: 1 }))
    .map(([depth, multiplier, offset]) =>
      Math.max(1, Math.min(MAX_SCORE, multiplier * BUCKET_WIDTH ** depth + offset)),
    );
  let leaderboardCount = 0;
  const property = fc.asyncProperty(
    fc.array(boundaryScoreArbitrary, { minLength: 20, maxLength: 40 }),
    async ([removedScore, ...scores]) => {
      const leaderboardKey = `board ${leaderboardCount++}`;
      for (const score of [removedScore, ...scores]) await updateHistogram(db, [leaderboardKey], score, 1);
      await updateHistogram(db, [leaderboardKey], removedScore, -1);
      for (const score of scores) {
        const countScores = (predicate) => scores.filter(predicate).length;
        const expectedRankInfo = {
          rank: 1 + countScores((otherScore) => otherScore > score),
          equalCount: countScores((otherScore) => otherScore === score),
        };
        expect(await getRankInfo(db, leaderboardKey, score)).toEqual({
          ...expectedRankInfo,
          totalCount: scores.length,
        });
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
});
