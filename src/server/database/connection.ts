import { join } from 'node:path';
import { Kysely } from 'kysely';
import { ValidationError } from '../../core/errors.ts';
import type { Settings } from '../settings.ts';
import { createPrivateDatabaseFile } from './data-directory.ts';
import { LATEST_SCHEMA_VERSION, migrateDatabase, readSchemaVersion } from './migrations/index.ts';
import { createPostgresDialect } from './postgres.ts';
import { createSqliteDialect } from './sqlite.ts';
import type { Database } from './tables.ts';

const SQLITE_FILE_NAME = 'phosphor.db';
/** Shorter than a room client's request timeout, so that the client receives the error. */
const REQUEST_TIMEOUT_MS = 5000;
/** For migrations, backups and restores, whose duration grows with the database. */
const MAINTENANCE_TIMEOUT_MS = 3_600_000;

export type Db = Kysely<Database>;

export function getSqlitePath({ dataDirectory }: Settings): string {
  return join(dataDirectory, SQLITE_FILE_NAME);
}

/** Opens the single-file database at `path`, without running migrations. */
export function openBackupFile(path: string): Db {
  return new Kysely({ dialect: createSqliteDialect(path, 'delete', MAINTENANCE_TIMEOUT_MS) });
}

/** Uses PostgreSQL if `settings.databaseUrl` is set, and SQLite otherwise. */
async function connectDatabase(settings: Settings, timeoutMs: number, onError: (error: Error) => void): Promise<Db> {
  const dialect = settings.databaseUrl
    ? await createPostgresDialect(settings.databaseUrl, timeoutMs, onError)
    : createSqliteDialect(getSqlitePath(settings), 'wal', timeoutMs);
  return new Kysely({ dialect, log: (event) => (event.level === 'error' ? onError(event.error as Error) : undefined) });
}

export function createOpenError(settings: Settings, { message, code }: NodeJS.ErrnoException): ValidationError {
  const location = settings.databaseUrl ? 'in DATABASE_URL' : getSqlitePath(settings);
  return new ValidationError(`Could not open the database ${location}: ${message || code}.`);
}

/** Opens the database with `MAINTENANCE_TIMEOUT_MS`, and calls `prepareSchema`. Creates a missing SQLite file. */
export async function openForMaintenance(settings: Settings, prepareSchema: (db: Db) => Promise<unknown>): Promise<Db> {
  const db = await connectDatabase(settings, MAINTENANCE_TIMEOUT_MS, () => {});
  try {
    if (!settings.databaseUrl) await createPrivateDatabaseFile(getSqlitePath(settings));
    await prepareSchema(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw createOpenError(settings, error as Error);
  }
}

/** Skips the migrator if no migration is pending, because the migrator always waits for the write lock. */
async function migrateIfOutdated(db: Db): Promise<void> {
  // If the version is unreadable, the migrator reports the cause.
  const schemaVersion = await readSchemaVersion(db).catch(() => null);
  if (schemaVersion !== LATEST_SCHEMA_VERSION) await migrateDatabase(db);
}

/** Migrates and opens the database for requests. `onError` receives every query and connection error. */
export async function openDatabase(settings: Settings, onError: (error: Error) => void = () => {}): Promise<Db> {
  await (await openForMaintenance(settings, migrateIfOutdated)).destroy();
  return connectDatabase(settings, REQUEST_TIMEOUT_MS, onError);
}
