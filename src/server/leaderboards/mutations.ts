import { DEFAULT_PLAYER_NAME } from '../../net/player-name.ts';
import type { Db } from '../database/connection.ts';
import type { StoredScore } from '../database/tables.ts';
import { sanitizeName } from '../sanitize-name.ts';
import { getLeaderboardKey, getScoreLeaderboards, getSortKey } from './keys.ts';
import { updateHistogram } from './score-histogram.ts';

/**
 * Inserts `score` with its `replay` and listings in one transaction. Returns false if its ticket or run is already
 * stored.
 */
export function insertScore(db: Db, score: StoredScore, playerId: string, replay: Buffer): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto('scores')
      .values(score)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) return false;
    const { id } = score;
    const leaderboardKeys = getScoreLeaderboards(score).map(getLeaderboardKey);
    await transaction.insertInto('replays').values({ id, data: replay }).execute();
    await transaction
      .insertInto('listings')
      .values(
        leaderboardKeys.map((leaderboardKey) => ({
          board: leaderboardKey,
          sort_key: getSortKey(score),
          id,
          player: playerId,
        })),
      )
      .execute();
    await updateHistogram(transaction, leaderboardKeys, score.score, 1);
    return true;
  });
}

/** Marks the score `id` as removed, and deletes its name, replay and listings. */
export function removeScore(db: Db, id: string): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const score = await transaction
      .updateTable('scores')
      .set({ removed: 1, name: '' })
      .where('id', '=', id)
      .where('removed', '=', 0)
      .returningAll()
      .executeTakeFirst();
    if (!score) return;
    const leaderboardKeys = getScoreLeaderboards(score).map(getLeaderboardKey);
    await transaction.deleteFrom('replays').where('id', '=', id).execute();
    await transaction
      .deleteFrom('listings')
      .where('board', 'in', leaderboardKeys)
      .where('sort_key', '=', getSortKey(score))
      .execute();
    await updateHistogram(transaction, leaderboardKeys, score.score, -1);
  });
}

/** Matches `name` case-insensitively in JavaScript, because SQLite and PostgreSQL fold case differently. */
export async function findScoreIdsByName(db: Db, name: string): Promise<string[]> {
  const foldCase = (text: string): string => text.normalize('NFKC').toLowerCase();
  const targetName = foldCase(sanitizeName(name));
  const nameRows = await db.selectFrom('scores').select('name').distinct().where('removed', '=', 0).execute();
  const matchingNames = nameRows.map((row) => row.name).filter((storedName) => foldCase(storedName) === targetName);
  if (matchingNames.length === 0) return [];
  return (await db.selectFrom('scores').select('id').where('name', 'in', matchingNames).execute()).map(({ id }) => id);
}

export async function anonymizeScore(db: Db, id: string): Promise<void> {
  await db
    .updateTable('scores')
    .set({ name: DEFAULT_PLAYER_NAME })
    .where('id', '=', id)
    .where('removed', '=', 0)
    .execute();
}
