// A Kysely dialect for `node:sqlite`. Reads and writes use separate threads, so a waiting write delays no read.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { awaitWithTimeout } from '../timeout.ts';
import { openSqliteThread, type SqliteThread } from './sqlite-thread.ts';

/** Time after a statement's deadline for its thread to report the outcome. Exceeded only by stalled disk I/O. */
const RESPONSE_GRACE_MS = 1000;
/** With `synchronous = full`, `commit` returns only after the data is flushed to disk. */
const WRITER_PRAGMAS = ['synchronous = full', 'secure_delete = on'];

class ThreadedSqliteAdapter extends SqliteAdapter {
  /** Runs migrations in a transaction, so that neither a crash nor a second process exposes a partial one. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }

  /** The driver serializes transactions itself. */
  override get supportsMultipleConnections(): boolean {
    return true;
  }
}

function createDriver(path: string, journalMode: 'wal' | 'delete', timeoutMs: number): Driver {
  const [reader, writer] = [openSqliteThread(path), openSqliteThread(path)];
  /** The function that releases the writer, for each connection that is in a transaction. */
  const transactionLocks = new Map<DatabaseConnection, () => void>();
  let lockQueueTail: Promise<unknown> = Promise.resolve();
  const getDeadlineMs = (): number => Number(process.hrtime.bigint()) / 1e6 + timeoutMs;

  /** Resolves, in request order, to a function that releases the writer. */
  async function lockWriter(): Promise<() => void> {
    const previousReleasePromise = lockQueueTail;
    const { promise: releasePromise, resolve: unlockWriter } = Promise.withResolvers<void>();
    lockQueueTail = previousReleasePromise.then(() => releasePromise);
    await awaitWithTimeout(previousReleasePromise, timeoutMs, 'waiting for the SQLite writer').catch((error) => {
      unlockWriter();
      throw error;
    });
    return unlockWriter;
  }

  function sendQuery(
    thread: SqliteThread,
    { sql, parameters }: CompiledQuery,
    isInTransaction: boolean,
    deadlineMs = getDeadlineMs(),
  ): Promise<QueryResult<unknown>> {
    const resultPromise = thread.sendStatement({ sql, parameters, isInTransaction, deadlineMs });
    return awaitWithTimeout(resultPromise, timeoutMs + RESPONSE_GRACE_MS, 'a SQLite statement');
  }

  async function executeQuery(connection: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<unknown>> {
    if (transactionLocks.has(connection)) return sendQuery(writer, query, true);
    if (query.sql.startsWith('select ')) return sendQuery(reader, query, false);
    const deadlineMs = getDeadlineMs();
    const unlockWriter = await lockWriter();
    // The thread preserves order, so the lock is released as soon as `query` is sent.
    try {
      return sendQuery(writer, query, false, deadlineMs);
    } finally {
      unlockWriter();
    }
  }

  function endTransaction(connection: DatabaseConnection): void {
    transactionLocks.get(connection)?.();
    transactionLocks.delete(connection);
  }

  return {
    async init() {
      for (const pragma of [`journal_mode = ${journalMode}`, ...WRITER_PRAGMAS])
        await sendQuery(writer, CompiledQuery.raw(`pragma ${pragma}`), false).catch(async (error) => {
          await this.destroy();
          throw error;
        });
    },
    async acquireConnection() {
      const connection: DatabaseConnection = {
        executeQuery: <Row>(query: CompiledQuery) => executeQuery(connection, query) as Promise<QueryResult<Row>>,
        streamQuery() {
          throw new Error('The SQLite driver does not implement streamQuery. Use executeQuery.');
        },
      };
      return connection;
    },
    async beginTransaction(connection) {
      const deadlineMs = getDeadlineMs();
      transactionLocks.set(connection, await lockWriter());
      // Acquires the write lock first: a transaction that has already read cannot wait for the write lock.
      await sendQuery(writer, CompiledQuery.raw('begin immediate'), false, deadlineMs);
    },
    async commitTransaction(connection) {
      await connection.executeQuery(CompiledQuery.raw('commit'));
      endTransaction(connection);
    },
    async rollbackTransaction(connection) {
      // If this fails, the thread rolls back before its next statement. The caller needs the original error.
      await sendQuery(writer, CompiledQuery.raw('rollback'), true).catch(() => {});
      endTransaction(connection);
    },
    releaseConnection: async (connection) => endTransaction(connection),
    async destroy() {
      // The last connection to close moves the write-ahead log into the database file.
      await reader.close();
      await writer.close();
    },
  };
}

/**
 * With `journalMode` `delete` the database is a single file, but readers and the writer block each other.
 * A statement that cannot start within `timeoutMs` fails and is never run.
 */
export function createSqliteDialect(path: string, journalMode: 'wal' | 'delete', timeoutMs: number): Dialect {
  return {
    createDriver: () => createDriver(path, journalMode, timeoutMs),
    createAdapter: () => new ThreadedSqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
