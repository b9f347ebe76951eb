import { ValidationError } from '../../core/errors.ts';
import { getBranchRange, type LogChunk, type Requests, runTransaction, type Transaction } from './database.ts';
import { createLogChunk, getTrackLengths, joinLogChunks, type TrackLengths } from './log-chunks.ts';
import { releaseReservedSpace } from './reserved-space.ts';
import { createId, createRevisionChange, findHeadRevision } from './revisions.ts';
import { commitRows, compactStore, getGameData, writeChange } from './store.ts';
import type { Revision, SaveContent, SavedGame, SaveWriter } from './types.ts';

/** The revision that `loadSavedGame` read for a listed save, which another tab may have advanced meanwhile. */
const loadedRevisions = new WeakMap<SavedGame, SavedGame>();

/** This many consecutive chunks are merged into one, so that loading a long run reads few records. */
const MERGED_CHUNK_COUNT = 32;

/** Returns the committed saved games of `gameId`, in `mode` or in all modes, newest first. */
export function getSavedGames(gameId: string, mode?: string): SavedGame[] {
  return getGameData(gameId)
    .saves.heads.filter((save) => mode === undefined || save.mode === mode)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Returns the latest committed revision of `branchId`, or undefined if that revision is missing or incomplete. */
export async function loadLatestRevision(
  branchId: string,
): Promise<{ save: SavedGame; content: SaveContent } | undefined> {
  const [records, chunks] = await runTransaction('readonly', (transaction) =>
    Promise.all([
      transaction.objectStore('saves').getAll(getBranchRange(branchId)),
      transaction.objectStore('logChunks').getAll(getBranchRange(branchId)),
    ]),
  );
  const record = records.at(-1);
  const tracks = joinLogChunks(chunks);
  if (!record || !tracks) return undefined;
  record.content.log.tracks = tracks;
  return record;
}

export async function loadSavedGame(save: SavedGame): Promise<SaveContent> {
  const record = await loadLatestRevision(save.branchId);
  if (!record) throw new ValidationError('This saved game was continued or deleted in another tab.');
  loadedRevisions.set(save, record.save);
  return record.content;
}

/** Stores `content`, without its tracks, in place of the earlier revisions of its branch, and appends `chunk`. */
export function* putSaveContent(
  transaction: Transaction,
  save: SavedGame,
  content: SaveContent,
  chunk: LogChunk,
): Requests {
  const { branchId, sequence } = save;
  const saveStore = transaction.objectStore('saves');
  yield saveStore.delete(getBranchRange(branchId, sequence));
  yield saveStore.put({ save, content: { ...content, log: { ...content.log, tracks: [] } } }, [branchId, sequence]);
  yield transaction.objectStore('logChunks').put(chunk, [branchId, sequence]);
}

async function removeRevisions(gameId: string, ...revisions: (Revision | undefined)[]): Promise<boolean> {
  const isCommitted =
    (await writeChange(gameId, { saves: createRevisionChange([], ...revisions) })) ||
    // An empty commit retries the pending tombstone.
    (await releaseReservedSpace().then(() => commitRows([])));
  if (isCommitted) void compactStore();
  return isCommitted;
}

export function deleteSavedGame(save: SavedGame): Promise<boolean> {
  return removeRevisions(save.game, save);
}

/** Returns the writer of a new run, or of a run that continues `continuedSave`, which its first write supersedes. */
export function createSaveWriter(gameId: string, continuedSave?: SavedGame): SaveWriter {
  const baseRevision = continuedSave && (loadedRevisions.get(continuedSave) ?? continuedSave);
  const branchId = createId();
  let latestSequence = 0;
  let committedLengths: TrackLengths | undefined;
  /** The last committed write whose chunk is never merged into a later one. */
  let mergeBase: { sequence: number; trackLengths: TrackLengths } | undefined;

  return {
    async writeSave(liveContent, { board, score, level }) {
      const { log } = liveContent;
      const sequence = ++latestSequence;
      const save: SavedGame = {
        branchId,
        sequence,
        runId: baseRevision?.runId ?? branchId,
        game: gameId,
        mode: log.options.mode,
        board,
        rulesVersion: log.rulesVersion,
        seed: log.seed,
        ticks: log.ticks,
        score,
        level,
        savedAt: Date.now(),
      };
      const row = { id: branchId, gameId, change: { saves: createRevisionChange([save], baseRevision) } };
      const content = structuredClone({ ...liveContent, log: { ...log, tracks: [] } });
      const trackLengths = getTrackLengths(log);

      async function commitLogFrom(offsets?: TrackLengths): Promise<boolean> {
        if (!offsets) mergeBase = undefined;
        const mergeStart = mergeBase && sequence - mergeBase.sequence >= MERGED_CHUNK_COUNT ? mergeBase : undefined;
        const chunk = createLogChunk(log, mergeStart?.trackLengths ?? offsets, trackLengths);
        const isCommitted = await commitRows([row], function* (transaction) {
          // `add` fails on an existing key, which aborts an append to a deleted log without a read.
          if (offsets) yield transaction.objectStore('deletedLogs').add(true, branchId);
          yield transaction.objectStore('deletedLogs').delete(branchId);
          if (mergeStart) {
            const mergedKeys = IDBKeyRange.bound([branchId, mergeStart.sequence + 1], [branchId, sequence]);
            yield transaction.objectStore('logChunks').delete(mergedKeys);
          }
          yield* putSaveContent(transaction, save, content, chunk);
        });
        if (!isCommitted) return false;
        committedLengths = trackLengths;
        if (!offsets || mergeStart || !mergeBase) mergeBase = { sequence, trackLengths };
        return true;
      }

      // Another tab that continues or deletes this branch also deletes its log, perhaps before this tab is notified.
      if (!committedLengths || !findHeadRevision(getGameData(gameId).saves, branchId)) return commitLogFrom();
      return (await commitLogFrom(committedLengths)) || (sequence === latestSequence && commitLogFrom());
    },
    finishSave: () =>
      latestSequence > 0 || baseRevision
        ? removeRevisions(gameId, baseRevision, { branchId, sequence: latestSequence })
        : Promise.resolve(true),
  };
}
