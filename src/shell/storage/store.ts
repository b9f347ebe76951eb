// Each game's data, held in memory and journalled in IndexedDB. A write only adds or replaces rows of its own and reads
// nothing first, so tabs cannot overwrite each other and a closing page can still commit.
import { batch, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import {
  type ChangeRow,
  getBranchRange,
  issueRequests,
  type Requests,
  runTransaction,
  type Transaction,
} from './database.ts';
import { showStorageWarning } from './document.ts';
import {
  EMPTY_GAME_DATA,
  GAME_DATA_CHANGE_SCHEMA,
  type GameData,
  type GameDataChange,
  mergeGameData,
} from './game-data.ts';
import { reserveSpace } from './reserved-space.ts';
import { createId } from './revisions.ts';

const CHANGE_ROW_SCHEMA = v.object({ id: v.string(), gameId: v.string(), change: GAME_DATA_CHANGE_SCHEMA });

type RequestIssuer = (transaction: Transaction) => Requests;

const dataByGame = new Map<string, Signal<GameData>>();
/** Rows that are applied in memory but not committed. Every commit retries `pendingRows`. */
const pendingRows = new Map<string, ChangeRow>();
/** Pending creations whose write failed. Each row may exceed the quota, so each is retried in its own transaction. */
const isolatedRows = new WeakSet<ChangeRow>();
let nextCommit: { rows: ChangeRow[]; requestIssuers: RequestIssuer[]; result: Promise<boolean> } | undefined;
let broadcastChannel: BroadcastChannel | undefined;
let hasRequestedPersistence = false;

function getDataSignal(gameId: string): Signal<GameData> {
  const dataSignal = dataByGame.get(gameId) ?? signal(EMPTY_GAME_DATA);
  dataByGame.set(gameId, dataSignal);
  return dataSignal;
}

/** Calling `getGameData` in a component subscribes the component to the changes of all tabs. */
export function getGameData(gameId: string): GameData {
  return getDataSignal(gameId).value;
}

export function getAllGameData(): Record<string, GameData> {
  const gameIds = [...dataByGame.keys()].filter((gameId) => getGameData(gameId) !== EMPTY_GAME_DATA).sort();
  return Object.fromEntries(gameIds.map((gameId) => [gameId, getGameData(gameId)]));
}

function applyRows(rows: ChangeRow[]): void {
  batch(() => {
    for (const { gameId, change } of rows) {
      const dataSignal = getDataSignal(gameId);
      dataSignal.value = mergeGameData(dataSignal.peek(), change);
    }
  });
}

/** Applies committed `rows` in this tab and in all others. */
export function publishRows(rows: ChangeRow[]): void {
  applyRows(rows);
  broadcastChannel?.postMessage(rows);
}

export function* putRows(transaction: Transaction, rows: ChangeRow[]): Requests {
  for (const row of rows) yield transaction.objectStore('changes').put(row, row.id);
}

async function commitTransaction(rows: ChangeRow[], requestIssuers: RequestIssuer[]): Promise<boolean> {
  function* generateRequests(transaction: Transaction): Requests {
    yield* putRows(transaction, rows);
    for (const requestIssuer of requestIssuers) yield* requestIssuer(transaction);
  }
  try {
    await runTransaction('readwrite', async (transaction) => {
      const requestsPromise = issueRequests(generateRequests(transaction));
      // Without an explicit commit, a closing page aborts the transaction.
      transaction.commit();
      await requestsPromise;
    });
  } catch (error) {
    // A ConstraintError is a failed precondition, which the caller of `commitRows` handles.
    if ((error as Error | null)?.name !== 'ConstraintError') showStorageWarning();
    for (const row of rows) if (row.change.creations) isolatedRows.add(row);
    return false;
  }
  for (const row of rows) if (pendingRows.get(row.id) === row) pendingRows.delete(row.id);
  publishRows(rows);
  return true;
}

function commitBatch(newRows: ChangeRow[], requestIssuers: RequestIssuer[]): Promise<boolean> {
  nextCommit = undefined;
  const { rowsToIsolate = [], rowsToBatch = [] } = Object.groupBy(pendingRows.values(), (row) =>
    isolatedRows.has(row) ? 'rowsToIsolate' : 'rowsToBatch',
  );
  for (const row of rowsToIsolate) void commitTransaction([row], []);
  return commitTransaction([...rowsToBatch, ...newRows], requestIssuers);
}

/**
 * Commits `rows` and the requests of `requestIssuer` together with the other writes of the current task. The rows
 * become visible only if that succeeds. Resolves to true once committed, and never rejects.
 */
export function commitRows(rows: ChangeRow[], requestIssuer?: RequestIssuer): Promise<boolean> {
  if (!nextCommit) {
    const batchRows: ChangeRow[] = [];
    const requestIssuers: RequestIssuer[] = [];
    nextCommit = {
      rows: batchRows,
      requestIssuers,
      result: Promise.resolve().then(() => commitBatch(batchRows, requestIssuers)),
    };
  }
  nextCommit.rows.push(...rows);
  if (requestIssuer) nextCommit.requestIssuers.push(requestIssuer);
  return nextCommit.result;
}

/**
 * Applies `change` at once and resolves to true once it is committed. If that fails, the change stays in memory, where
 * it can be exported, and the next write retries it. `change` must include any earlier change with the same `rowId`.
 */
export function writeChange(gameId: string, change: GameDataChange, rowId = createId()): Promise<boolean> {
  const row = { id: rowId, gameId, change };
  pendingRows.set(rowId, row);
  applyRows([row]);
  return commitRows([]);
}

/** Asks the browser not to evict the storage. Firefox shows a prompt, so do not call this during play. */
export function requestPersistentStorage(): void {
  // `navigator.storage` exists only in secure contexts.
  if (!hasRequestedPersistence) navigator.storage?.persist().catch(() => {});
  hasRequestedPersistence = true;
}

/** Reads the committed rows into memory. Returns the invalid rows, which remain stored unchanged. */
export async function loadStore(): Promise<unknown[]> {
  const rows = await runTransaction('readonly', (transaction) => transaction.objectStore('changes').getAll());
  const { validRows = [], invalidRows = [] } = Object.groupBy(rows, (row) =>
    v.is(CHANGE_ROW_SCHEMA, row) ? 'validRows' : 'invalidRows',
  );
  applyRows(validRows);
  return invalidRows;
}

/** Subscribes to the writes of other tabs. */
export function subscribeToOtherTabs(): void {
  broadcastChannel = new BroadcastChannel('phosphor-store');
  broadcastChannel.onmessage = ({ data }) => applyRows(data);
  // A tab that commits while closing sends no message.
  document.addEventListener('visibilitychange', () => document.hidden || loadStore().catch(() => {}));
}

/**
 * Deletes the content of superseded saved games, and if `shouldMergeRows` merges each game's rows into one. It decides
 * from the committed rows, because this tab may not have seen another tab's latest write.
 */
async function runCompaction(shouldMergeRows: boolean): Promise<void> {
  await runTransaction('readwrite', async (transaction) => {
    const changeStore = transaction.objectStore('changes');
    const [rows, saveKeys] = await Promise.all([changeStore.getAll(), transaction.objectStore('saves').getAllKeys()]);
    const validRows = rows.filter((row) => v.is(CHANGE_ROW_SCHEMA, row));
    for (const [gameId, gameRows] of Map.groupBy(validRows, (row) => row.gameId)) {
      const gameData = gameRows.reduce((mergedData, { change }) => mergeGameData(mergedData, change), EMPTY_GAME_DATA);
      if (shouldMergeRows && gameRows.length > 1) {
        await Promise.all(gameRows.map(({ id }) => changeStore.delete(id)));
        await issueRequests(putRows(transaction, [{ id: createId(), gameId, change: gameData }]));
      }
      const { heads, superseded } = gameData.saves;
      for (const [branchId] of saveKeys) {
        if (!Object.hasOwn(superseded, branchId) || heads.some((head) => head.branchId === branchId)) continue;
        await transaction.objectStore('saves').delete(getBranchRange(branchId));
        await transaction.objectStore('logChunks').delete(getBranchRange(branchId));
        await transaction.objectStore('deletedLogs').put(true, branchId);
      }
    }
  });
}

/** Never rejects. If a merged row exceeds the quota, the content of superseded saved games is still deleted. */
export function compactStore(): Promise<void> {
  return runCompaction(true)
    .catch(() => runCompaction(false))
    .then(reserveSpace, () => {});
}
