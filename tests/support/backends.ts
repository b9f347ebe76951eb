import { afterAll, inject, onTestFinished } from 'vitest';
import { startPostgres, startRedis } from '../../tools/harness/databases.ts';
import { startServerProcess } from '../../tools/harness/server-process.ts';
import { createTempDirectory, runCli } from './command.ts';

/** False if PostgreSQL and Redis are unavailable. Always true in CI. */
export const HAS_DATABASES = inject('hasDatabases');

/** For `describe.each`. 'postgres' is PostgreSQL with Redis. */
export const BACKENDS = HAS_DATABASES ? ['sqlite', 'postgres'] : ['sqlite'];

/** The backend of the tests in tests/server: SQLite in `npm test`, and PostgreSQL in the release tests. */
export const PROJECT_BACKEND = HAS_DATABASES && inject('prefersPostgres') ? 'postgres' : 'sqlite';

/** One PostgreSQL server per test file, started on first use. */
let sharedPostgres = null;
afterAll(async () => (await sharedPostgres)?.remove());

/**
 * Creates empty storage of `backendKind` for one test, with functions that start a server or run the CLI on that
 * storage.
 */
export async function openBackend(backendKind = PROJECT_BACKEND) {
  const dataDirectory = createTempDirectory();
  let [postgres, redis, settings] = [null, null, {}];
  if (backendKind === 'postgres') {
    sharedPostgres ??= startPostgres();
    [postgres, redis] = await Promise.all([sharedPostgres, startRedis()]);
    onTestFinished(redis.remove);
    settings = { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url };
  }
  return {
    dataDirectory,
    settings,
    postgres,
    redis,
    runCli: (...args) => runCli(...args, '--data', dataDirectory, { env: settings }),
    /** Returns settings with which several servers can share this backend. On SQLite the servers need Redis. */
    async getSharedSettings() {
      if (redis) return {};
      const sharedRedis = await startRedis();
      onTestFinished(sharedRedis.remove);
      return { REDIS_URL: sharedRedis.url };
    },
    async startServer({ env = {}, ...options } = {}) {
      const server = await startServerProcess({ dataDirectory, env: { ...settings, ...env }, ...options });
      onTestFinished(() => server.stop('SIGKILL'));
      return server;
    },
  };
}
