import { type Dialect, PostgresDialect } from 'kysely';
import type { Client, ClientBase, PoolClient, QueryConfig } from 'pg';

const CONNECTION_TIMEOUT_MS = 5000;

/** A query or transaction that takes longer than `timeoutMs` fails, and its connection is replaced. */
export async function createPostgresDialect(
  url: string,
  timeoutMs: number,
  onConnectionError: (error: Error) => void,
): Promise<Dialect> {
  // Imported on demand, because the default configuration uses SQLite.
  const { default: pg } = await import('pg');
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const poolOptions = {
    connectionString: url,
    connectionTimeoutMillis: CONNECTION_TIMEOUT_MS,
    keepAlive: true,
    // Makes PostgreSQL release the locks of a connection that this process has abandoned. Connection poolers reject
    // these settings as startup parameters.
    onConnect: (client: ClientBase) =>
      client.on('error', onConnectionError).query({
        text: `set statement_timeout = ${timeoutMs}; set idle_in_transaction_session_timeout = ${timeoutMs}`,
        query_timeout: CONNECTION_TIMEOUT_MS,
      } as QueryConfig),
  };
  const pool = new pg.Pool(poolOptions);
  const leaseTimers = new WeakMap<PoolClient, NodeJS.Timeout>();
  pool
    // An unhandled `error` event would terminate the process. The pool reconnects for the next query.
    .on('error', () => {})
    // The driver's `query_timeout` would return an unresponsive connection to the pool.
    .on('acquire', (client) => {
      const { stream } = (client as unknown as Client).connection;
      const destroyConnection = (): unknown =>
        stream.destroy(new Error(`the PostgreSQL connection timed out after ${timeoutMs} ms`));
      leaseTimers.set(client, setTimeout(destroyConnection, timeoutMs));
    })
    .on('release', (_, client) => clearTimeout(leaseTimers.get(client)));
  return new PostgresDialect({ pool });
}
