import type { IncomingMessage } from 'node:http';
import type { Redis } from 'ioredis';
import { type Logger, pino } from 'pino';
import { Registry } from 'prom-client';
import { createOpenError, type Db, openDatabase } from './database/connection.ts';
import { lockDataDirectory } from './database/data-directory.ts';
import { createHealthMonitor, type Health } from './health.ts';
import { getClientAddress } from './http/client-address.ts';
import { openRedis } from './redis.ts';
import type { Settings } from './settings.ts';

/** Locations of the build outputs that the server loads at run time. */
export interface BundlePaths {
  siteDirectory: string;
  /** The module that verification threads run: verification/worker.ts, or its bundle. */
  workerUrl: string;
}

/** Dependencies shared by the leaderboard routes and the room server. */
export interface Services {
  db: Db;
  /** Null without REDIS_URL. During an outage commands fail immediately, and the client reconnects automatically. */
  redis: Redis | null;
  log: Logger;
  metrics: Registry;
  settings: Settings;
  /** Returns the rate-limit key of `request`. */
  getClientAddress(request: IncomingMessage): string;
  checkHealth(): Promise<Health>;
  close(): Promise<void>;
}

function createLogger({ logLevel }: Settings): Logger {
  // Database errors include row values, so only these fields are logged.
  const serializers = { err: ({ message, code, stack }: NodeJS.ErrnoException) => ({ message, code, stack }) };
  // A line that cannot be written, for example to a full disk, is dropped.
  const destination = process.stderr.on('error', () => {});
  return pino({ level: logLevel, serializers }, destination);
}

/** Without Redis, two servers on one SQLite file would not relay each other's room messages. */
function lockSqliteDatabase(settings: Settings): Disposable | null {
  try {
    return settings.databaseUrl ? null : lockDataDirectory(settings.dataDirectory, settings.redisUrl !== null);
  } catch (error) {
    throw createOpenError(settings, error as Error);
  }
}

export async function openServices(settings: Settings): Promise<Services> {
  const log = createLogger(settings);
  const healthMonitor = createHealthMonitor();
  await using resources = new AsyncDisposableStack();
  resources.use(lockSqliteDatabase(settings));
  const db = resources.use(await openDatabase(settings, healthMonitor.recordDatabaseError));
  const redis = settings.redisUrl ? await openRedis(settings.redisUrl, log) : null;
  resources.defer(() => redis?.disconnect());
  const openResources = resources.move();
  return {
    db,
    redis,
    log,
    metrics: new Registry(),
    settings,
    getClientAddress: (request) => getClientAddress(request, settings.proxyCount),
    checkHealth: () => healthMonitor.checkHealth(db, redis),
    close: () => openResources.disposeAsync(),
  };
}
