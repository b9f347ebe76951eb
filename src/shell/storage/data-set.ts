import { issueRequests, runTransaction, type Transaction } from './database.ts';
import { type GameDataChange, mergeGameData } from './game-data.ts';
import { createLogChunk } from './log-chunks.ts';
import {
  enforcePinLimit,
  getRetainedReplayIds,
  libraryRevision,
  mergeReplays,
  putReplayMetadata,
  type ReplayEntry,
  readReplayMetadata,
} from './replay-library.ts';
import { createId, getKnownSequence } from './revisions.ts';
import { putSaveContent } from './saved-games.ts';
import { getGameData, publishRows, putRows } from './store.ts';
import type { SaveContent } from './types.ts';

/** Data from an import or a migration. */
export interface DataSet {
  games: Record<string, GameDataChange>;
  /** By branch id, for each head in `games`. */
  saveContents: Record<string, SaveContent>;
  replays: ReplayEntry[];
}

interface MergeOptions {
  /** A migration must keep all replays, whatever their size. */
  shouldLimitPinnedSize: boolean;
  /** Adds requests to the same transaction. */
  runRequests?(transaction: Transaction): Promise<unknown>;
}

/** Merges `dataSet` into the store in one transaction, or rejects and changes nothing. Returns the new replay count. */
export async function mergeDataSet(
  { games, saveContents, replays }: DataSet,
  { shouldLimitPinnedSize, runRequests }: MergeOptions,
): Promise<number> {
  const rows = Object.entries(games).map(([gameId, change]) => {
    if (!change.saves) return { id: createId(), gameId, change };
    // The content of a known revision is either stored already, or was deleted with its branch.
    const localSaves = getGameData(gameId).saves;
    const heads = change.saves.heads.filter((save) => save.sequence > getKnownSequence(localSaves, save.branchId));
    return { id: createId(), gameId, change: { ...change, saves: { ...change.saves, heads } } };
  });

  const addedReplayCount = await runTransaction('readwrite', async (transaction) => {
    await issueRequests(putRows(transaction, rows));
    for (const save of rows.flatMap(({ change }) => change.saves?.heads ?? [])) {
      const content = saveContents[save.branchId];
      await issueRequests(putSaveContent(transaction, save, content, createLogChunk(content.log)));
    }
    await runRequests?.(transaction);

    const previouslyRetainedIds = getRetainedReplayIds(await readReplayMetadata(transaction));
    const mergeEntries = (): Promise<number> => mergeReplays(transaction, replays);
    const addedCount = await (shouldLimitPinnedSize ? enforcePinLimit(transaction, mergeEntries) : mergeEntries());
    // The new scores and replays may displace local replays. Pin those, so that pruning does not delete them.
    const allMetadata = await readReplayMetadata(transaction);
    const retainedIds = getRetainedReplayIds(
      allMetadata,
      (gameId) => mergeGameData(getGameData(gameId), { scores: games[gameId]?.scores }).scores,
    );
    for (const metadata of allMetadata)
      if (previouslyRetainedIds.has(metadata.id) && !retainedIds.has(metadata.id))
        await putReplayMetadata(transaction, { ...metadata, pinned: true });
    return addedCount;
  });
  publishRows(rows);
  libraryRevision.value++;
  return addedReplayCount;
}
