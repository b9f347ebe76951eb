// A thread that owns one SQLite connection, so that lock waits and disk I/O never block the server's event loop.
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { QueryResult } from 'kysely';

const SQLITE_BUSY = 5;
const BUSY_RETRY_DELAY_MS = 10;
const MAX_CACHED_STATEMENT_COUNT = 200;

export interface SqliteRequest {
  sql: string;
  parameters: readonly unknown[];
  /** The sender has begun a transaction, and the statement must run in that transaction. */
  isInTransaction: boolean;
  /** In milliseconds of `process.hrtime`, which is monotonic and shared by all threads. */
  deadlineMs: number;
}

export type SqliteResponse = { result: QueryResult<unknown> } | { message: string; code: string };

const port = parentPort as MessagePort;
const statementsBySql = new Map<string, StatementSync>();
const sleepBuffer = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
let database: DatabaseSync | undefined;

function executeStatement(connection: DatabaseSync, { sql, parameters }: SqliteRequest): QueryResult<unknown> {
  // Most statements take less time to run than to prepare.
  if (statementsBySql.size > MAX_CACHED_STATEMENT_COUNT) statementsBySql.clear();
  const statement = statementsBySql.getOrInsertComputed(sql, () => connection.prepare(sql));
  const values = parameters as SQLInputValue[];
  if (statement.columns().length > 0) return { rows: statement.all(...values) };
  return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
}

function handleRequest(request: SqliteRequest): QueryResult<unknown> {
  database ??= new DatabaseSync(workerData);
  // A write must run in a transaction if and only if `request.isInTransaction` is true.
  if (database.isTransaction && !request.isInTransaction) database.exec('rollback');
  if (request.isInTransaction && !database.isTransaction)
    throw new Error(`request.isInTransaction is true, but the transaction on ${workerData} was rolled back`);
  // Retried here, because SQLite's busy timeout does not cover every lock, and ignores `request.deadlineMs`.
  while (Number(process.hrtime.bigint()) / 1e6 < request.deadlineMs) {
    try {
      return executeStatement(database, request);
    } catch (error) {
      // The low byte of an extended result code is its primary code.
      if (((error as { errcode: number }).errcode & 0xff) !== SQLITE_BUSY) throw error;
      Atomics.wait(sleepBuffer, 0, 0, BUSY_RETRY_DELAY_MS);
    }
  }
  throw new Error(`timed out waiting for the lock on ${workerData}: SQLITE_BUSY until request.deadlineMs`);
}

// Responses are sent in request order. A null request closes the connection.
port.on('message', (request: SqliteRequest | null) => {
  if (!request) {
    database?.close();
    return port.close();
  }
  try {
    port.postMessage({ result: handleRequest(request) } satisfies SqliteResponse);
  } catch (error) {
    const { message, errcode = 0 } = error as Error & { errcode?: number };
    port.postMessage({ message, code: `SQLITE_${errcode & 0xff}` } satisfies SqliteResponse);
  }
});
