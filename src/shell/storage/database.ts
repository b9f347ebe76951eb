import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Track } from '../../core/replay/input-log.ts';
import type { Replay } from '../../core/replay/replay.ts';
import type { GameDataChange } from './game-data.ts';
import type { ReplayMetadata, SaveContent, SavedGame } from './types.ts';

/** Not the name of release 0.1.0's database, whose open connections would block an upgrade. */
const DATABASE_NAME = 'phosphor-store';
const DATABASE_VERSION = 1;
/** An open request can stay pending indefinitely, for example behind a blocked deletion in another tab. */
const CONNECT_TIMEOUT_MS = 30_000;
const STORE_NAMES = [
  'changes',
  'saves',
  'logChunks',
  'deletedLogs',
  'replayMetadata',
  'replays',
  'builds',
  'values',
] as const;

export interface ChangeRow {
  /** A row may only be overwritten by a change that includes the row's `change`. */
  id: string;
  gameId: string;
  change: GameDataChange;
}

/** Per seat and input field, the entries of a track from index `offset` on. */
export type LogChunk = Record<string, { offset: number; entries: Track | Int32Array }>[];

type RevisionKey = [branchId: string, sequence: number];

interface StoreSchema extends DBSchema {
  /** A journal. A game's data is the merge of its rows. */
  changes: { key: string; value: ChangeRow };
  /** `content.log.tracks` is empty: the tracks are stored in `logChunks`. */
  saves: { key: RevisionKey; value: { save: SavedGame; content: SaveContent } };
  logChunks: { key: RevisionKey; value: LogChunk };
  /** The branches whose chunks were deleted, and to which a writer must therefore not append. */
  deletedLogs: { key: string; value: true };
  replayMetadata: { key: string; value: ReplayMetadata };
  replays: { key: string; value: Replay };
  /** Single-file builds by SHA-256, each stored once for all of its replays. */
  builds: { key: string; value: string };
  /** The state of migrations, and the reserved space. */
  values: { key: string; value: unknown };
}

type Database = IDBPDatabase<StoreSchema>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  StoreSchema,
  typeof STORE_NAMES,
  Mode
>;

let connectionPromise: Promise<Database> | undefined;

async function openDatabase(): Promise<Database> {
  const resetConnection = (): void => {
    connectionPromise = undefined;
  };
  const database: Database = await openDB<StoreSchema>(DATABASE_NAME, DATABASE_VERSION, {
    upgrade(createdDatabase) {
      for (const name of STORE_NAMES) createdDatabase.createObjectStore(name);
    },
    // A tab of a later release is waiting to upgrade the database.
    blocking() {
      database.close();
      resetConnection();
    },
    terminated: resetConnection,
  });
  return database;
}

function openDatabaseWithTimeout(): Promise<Database> {
  const { promise, resolve, reject } = Promise.withResolvers<Database>();
  const openPromise = openDatabase();
  const timer = setTimeout(() => {
    reject(new Error(`The database ${DATABASE_NAME} did not open within ${CONNECT_TIMEOUT_MS} ms.`));
    openPromise.then((database) => database.close(), reject);
  }, CONNECT_TIMEOUT_MS);
  void openPromise.then(resolve, reject).finally(() => clearTimeout(timer));
  return promise;
}

/** Opens a transaction on all object stores. After a failure, the next call opens a new connection. */
async function beginTransaction<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  try {
    connectionPromise ??= openDatabaseWithTimeout();
    return (await connectionPromise).transaction(STORE_NAMES, mode);
  } catch (error) {
    connectionPromise = undefined;
    throw error;
  }
}

/**
 * Resolves to the result of `runRequests` once the transaction has committed, and rolls back if it rejects.
 * `runRequests` may await only requests of `transaction`, and must await all of them.
 */
export async function runTransaction<Mode extends 'readonly' | 'readwrite', Result>(
  mode: Mode,
  runRequests: (transaction: Transaction<Mode>) => Promise<Result>,
): Promise<Result> {
  const transaction = await beginTransaction(mode);
  const abortOnFailure = (error: unknown): never => {
    try {
      transaction.abort();
    } catch {
      // A failed request has already aborted `transaction`.
    }
    throw error;
  };
  const [result] = await Promise.all([runRequests(transaction).catch(abortOnFailure), transaction.done]);
  return result;
}

/** A generator that issues one request per step. */
export type Requests = Generator<Promise<unknown>, void, void>;

/** Issues all of `requests` at once. Throws synchronously if one is refused, so that no partial write is committed. */
export function issueRequests(requests: Iterable<Promise<unknown>>): Promise<unknown> {
  const issuedRequests = [];
  for (const request of requests) {
    // If a later request throws, the rollback rejects this one.
    request.catch(() => {});
    issuedRequests.push(request);
  }
  return Promise.all(issuedRequests);
}

/** Returns the key range of the revisions of `branchId` up to `maxSequence`. */
export function getBranchRange(branchId: string, maxSequence = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([branchId], [branchId, maxSequence]);
}
