// Health is the ability to write: a database that is locked, full or read-only still answers reads.
import type { Redis } from 'ioredis';
import type { Db } from './database/connection.ts';
import { probeRedisWrite } from './redis.ts';
import { awaitWithTimeout } from './timeout.ts';

const PROBE_TIMEOUT_MS = 2000;
/** Requests within this time share one probe, so that health checks cannot flood the database with writes. */
const RESULT_TTL_MS = 500;
/** The probe's small write can succeed on a nearly full disk, so a failed write counts for this long. */
const STORAGE_ERROR_TTL_MS = 10_000;
/** SQLITE_IOERR, SQLITE_FULL, and PostgreSQL's disk_full and io_error. */
const STORAGE_ERROR_CODES = ['SQLITE_10', 'SQLITE_13', '53100', '58030'];

type ServiceStatus = 'ok' | 'down' | 'unused';

export interface Health {
  status: ServiceStatus;
  database: ServiceStatus;
  redis: ServiceStatus;
}

export interface HealthMonitor {
  recordDatabaseError(error: NodeJS.ErrnoException): void;
  checkHealth(db: Db, redis: Redis | null): Promise<Health>;
}

function probeDatabaseWrite(db: Db): Promise<unknown> {
  const timestampText = String(Date.now());
  return db
    .insertInto('metadata')
    .values({ name: 'health-checked-at', value: timestampText })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: timestampText }))
    .execute();
}

function getProbeStatus(probe: Promise<unknown>): Promise<ServiceStatus> {
  return awaitWithTimeout(probe, PROBE_TIMEOUT_MS, 'a health probe').then(
    () => 'ok',
    () => 'down',
  );
}

export function createHealthMonitor(): HealthMonitor {
  let lastStorageErrorAt = -Infinity;
  let sharedResult: Promise<Health> | null = null;

  async function probeServices(db: Db, redis: Redis | null): Promise<Health> {
    const [probeStatus, redisStatus] = await Promise.all([
      getProbeStatus(probeDatabaseWrite(db)),
      redis ? getProbeStatus(probeRedisWrite(redis)) : ('unused' as const),
    ]);
    setTimeout(() => (sharedResult = null), RESULT_TTL_MS).unref();
    const databaseStatus = performance.now() - lastStorageErrorAt < STORAGE_ERROR_TTL_MS ? 'down' : probeStatus;
    return {
      status: databaseStatus === 'ok' && redisStatus !== 'down' ? 'ok' : 'down',
      database: databaseStatus,
      redis: redisStatus,
    };
  }

  return {
    recordDatabaseError({ code = '' }) {
      if (!STORAGE_ERROR_CODES.includes(code)) return;
      lastStorageErrorAt = performance.now();
      sharedResult = null;
    },
    checkHealth: (db, redis) => (sharedResult ??= probeServices(db, redis)),
  };
}
