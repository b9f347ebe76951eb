import { sha256 } from '@noble/hashes/sha2.js';
import { signal } from '@preact/signals';
import { ValidationError } from '../../core/errors.ts';
import type { Replay } from '../../core/replay/replay.ts';
import { hashState } from '../../core/simulation/state-hash.ts';
import { isDailyBoard, isPastDailyBoard } from './daily-board.ts';
import { runTransaction, type Transaction } from './database.ts';
import { getScores, getTopTenScores, type Score } from './scores.ts';
import { loadStore } from './store.ts';
import type { ReplayMetadata } from './types.ts';

export type { ReplayMetadata };

const MAX_PINNED_MB = 100;
/** The number of each game's latest replays that are retained regardless of score. */
const RECENT_REPLAY_COUNT = 5;
const NOT_STORED_MESSAGE = 'This replay is no longer stored.';

/** The board of a replay that was imported from its own file. */
export const IMPORTED_BOARD = 'imported';

export interface StoredReplay {
  replay: Replay;
  /** The single-file build that recorded `replay`. */
  page: string | undefined;
}

export interface ReplayEntry extends StoredReplay {
  metadata: ReplayMetadata;
}

export type ReplayFields = Pick<ReplayMetadata, 'id' | 'board' | 'at' | 'pinned'>;

/** Incremented on every change, so that replay lists can subscribe to changes. */
export const libraryRevision = signal(0);

/** Derives the metadata of `replays`, so that a file cannot store its build under the hash of another build. */
export function createReplayEntries(replays: (StoredReplay & ReplayFields)[]): ReplayEntry[] {
  const pages = new Set(replays.map(({ page }) => page));
  const hashByPage = new Map([...pages].map((page) => [page, page && sha256(new TextEncoder().encode(page)).toHex()]));
  return replays.map(({ replay, page, id, board, at, pinned: isPinned }) => ({
    replay,
    page,
    metadata: {
      id,
      board,
      at,
      pinned: isPinned,
      game: replay.log.game,
      mode: replay.log.options.mode,
      ticks: replay.log.ticks,
      score: replay.result.score,
      assisted: replay.log.speedPercent < 100,
      logHash: hashState(replay.log),
      page: hashByPage.get(page) ?? '',
      logSize: JSON.stringify(replay).length,
      pageSize: page?.length ?? 0,
    },
  }));
}

/** Sorted newest first. */
export async function readReplayMetadata(
  transaction: Transaction<'readonly'> | Transaction,
): Promise<ReplayMetadata[]> {
  return (await transaction.objectStore('replayMetadata').getAll()).sort((a, b) => b.at - a.at);
}

export function listReplayMetadata(): Promise<ReplayMetadata[]> {
  return runTransaction('readonly', readReplayMetadata);
}

export async function loadStoredReplay(metadata: ReplayMetadata): Promise<StoredReplay> {
  const [replay, buildHtml] = await runTransaction('readonly', (transaction) =>
    Promise.all([
      transaction.objectStore('replays').get(metadata.id),
      transaction.objectStore('builds').get(metadata.page),
    ]),
  );
  if (!replay) throw new ValidationError(NOT_STORED_MESSAGE);
  return { replay, page: buildHtml };
}

async function updateLibrary<Result>(runRequests: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  const result = await runTransaction('readwrite', runRequests);
  libraryRevision.value++;
  return result;
}

export async function putReplayMetadata(transaction: Transaction, metadata: ReplayMetadata): Promise<void> {
  await transaction.objectStore('replayMetadata').put(metadata, metadata.id);
}

/** Deletes the replays `ids`, and every build that no other replay uses. */
async function deleteReplays(transaction: Transaction, ids: string[]): Promise<void> {
  for (const id of ids) {
    await transaction.objectStore('replayMetadata').delete(id);
    await transaction.objectStore('replays').delete(id);
  }
  const usedHashes = new Set((await readReplayMetadata(transaction)).map(({ page: buildHash }) => buildHash));
  const buildStore = transaction.objectStore('builds');
  for (const hash of await buildStore.getAllKeys()) if (!usedHashes.has(hash)) await buildStore.delete(hash);
}

function isSameReplay(firstMetadata: ReplayMetadata, secondMetadata: ReplayMetadata): boolean {
  if (firstMetadata.id === secondMetadata.id) return true;
  return (
    firstMetadata.logHash === secondMetadata.logHash &&
    [firstMetadata.board, secondMetadata.board].includes(IMPORTED_BOARD)
  );
}

/** Adds `entries`. A replay that is already stored only gains a pin or a missing build. Returns the number added. */
export async function mergeReplays(transaction: Transaction, entries: ReplayEntry[]): Promise<number> {
  const localMetadata = await readReplayMetadata(transaction);
  const storedHashes = new Set(await transaction.objectStore('builds').getAllKeys());
  let addedCount = 0;
  for (const { metadata, replay, page: buildHtml } of entries) {
    const localMatch = localMetadata.find((candidate) => isSameReplay(candidate, metadata));
    if (!localMatch) addedCount++;
    // Of two ids, keep the one that a score refers to.
    const { id, board, at } = localMatch && localMatch.board !== IMPORTED_BOARD ? localMatch : metadata;
    const buildMetadata = localMatch?.page ? localMatch : metadata;
    const isPinned = metadata.pinned || Boolean(localMatch?.pinned);
    const mergedMetadata = {
      ...buildMetadata,
      id,
      board,
      at: localMatch?.id === id ? localMatch.at : at,
      pinned: isPinned,
    };
    await putReplayMetadata(transaction, mergedMetadata);
    if (localMatch?.id !== id) await transaction.objectStore('replays').put(replay, id);
    if (buildHtml && !storedHashes.has(mergedMetadata.page))
      await transaction.objectStore('builds').put(buildHtml, metadata.page);
    storedHashes.add(mergedMetadata.page);
    if (localMatch && localMatch.id !== id) await deleteReplays(transaction, [localMatch.id]);
  }
  return addedCount;
}

function getPinnedSize(allMetadata: ReplayMetadata[]): number {
  const pinnedReplays = allMetadata.filter(({ pinned: isPinned }) => isPinned);
  const pageSizes = new Map(pinnedReplays.map(({ page: buildHash, pageSize }) => [buildHash, pageSize]));
  return [...pageSizes.values(), ...pinnedReplays.map(({ logSize }) => logSize)].reduce((sum, size) => sum + size, 0);
}

/**
 * Runs `runRequests`, and throws if it raises the size of the pinned replays above `MAX_PINNED_MB`. The limit keeps
 * every export below the import size limit.
 */
export async function enforcePinLimit<Result>(
  transaction: Transaction,
  runRequests: () => Promise<Result>,
): Promise<Result> {
  const previousSize = getPinnedSize(await readReplayMetadata(transaction));
  const result = await runRequests();
  if (getPinnedSize(await readReplayMetadata(transaction)) > Math.max(previousSize, MAX_PINNED_MB * 1024 * 1024))
    throw new ValidationError(`Pinned replays are limited to ${MAX_PINNED_MB} MB. Unpin some first.`);
  return result;
}

/** Returns false if the replay was already stored. */
export async function saveReplay(replay: StoredReplay & ReplayFields): Promise<boolean> {
  const entries = createReplayEntries([replay]);
  const addedCount = await updateLibrary((transaction) => {
    const mergeEntries = (): Promise<number> => mergeReplays(transaction, entries);
    return replay.pinned ? enforcePinLimit(transaction, mergeEntries) : mergeEntries();
  });
  return addedCount > 0;
}

export function setReplayPinned(id: string, isPinned: boolean): Promise<void> {
  return updateLibrary(async (transaction) => {
    const metadata = await transaction.objectStore('replayMetadata').get(id);
    if (!metadata) throw new ValidationError(NOT_STORED_MESSAGE);
    await enforcePinLimit(transaction, () => putReplayMetadata(transaction, { ...metadata, pinned: isPinned }));
  });
}

/** Returns the best replay of a daily `board` whose score was not cancelled. */
export function findBestDailyReplay(
  allMetadata: ReplayMetadata[],
  gameId: string,
  board: string,
): ReplayMetadata | undefined {
  const cancelledIds = new Set(getScores(gameId).flatMap(({ id, standing }) => (standing === 'cancelled' ? [id] : [])));
  return allMetadata
    .filter((metadata) => metadata.game === gameId && metadata.board === board && !cancelledIds.has(metadata.id))
    .sort((a, b) => b.score - a.score)[0];
}

/** Returns the ids that are retained without a pin: those of a top ten, today's best daily run, and the most recent. */
export function getRetainedReplayIds(
  allMetadata: ReplayMetadata[],
  getGameScores: (gameId: string) => Score[] = getScores,
): Set<string> {
  const retainedEntries: ({ id: string } | undefined)[] = [];
  for (const [gameId, replays] of Map.groupBy(allMetadata, ({ game: gameId }) => gameId)) {
    retainedEntries.push(...replays.filter(({ pinned: isPinned }) => !isPinned).slice(0, RECENT_REPLAY_COUNT));
    for (const board of new Set(replays.map((metadata) => metadata.board)))
      if (isDailyBoard(board) && !isPastDailyBoard(board))
        retainedEntries.push(findBestDailyReplay(replays, gameId, board));
    const tables = Map.groupBy(
      getGameScores(gameId).filter(({ board }) => !isPastDailyBoard(board)),
      ({ mode, board, rulesVersion }) => [mode, board, rulesVersion].join(),
    );
    for (const scores of tables.values()) retainedEntries.push(...getTopTenScores(scores, scores[0]));
  }
  return new Set(retainedEntries.flatMap((entry) => entry?.id ?? []));
}

export async function pruneReplays(): Promise<void> {
  // Only replays that were listed before `loadStore` can be compared with the loaded scores.
  const listedIds = new Set((await listReplayMetadata()).map(({ id }) => id));
  await loadStore();
  await updateLibrary(async (transaction) => {
    const allMetadata = await readReplayMetadata(transaction);
    const retainedIds = getRetainedReplayIds(allMetadata);
    const expiredReplays = allMetadata.filter(
      ({ id, pinned: isPinned }) => listedIds.has(id) && !isPinned && !retainedIds.has(id),
    );
    await deleteReplays(
      transaction,
      expiredReplays.map(({ id }) => id),
    );
  });
}
