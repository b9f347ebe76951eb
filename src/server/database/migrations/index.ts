import type { Kysely } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import * as leaderboards from './0001-boards.ts';
import * as rooms from './0002-rooms.ts';
import * as standardNames from './0003-standard-names.ts';

/** Each runs once, in key order, under a lock. The keys are stored in the database, so they must not change. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-boards': leaderboards,
  '0002-rooms': rooms,
  '0003-standard-names': standardNames,
};

export const LATEST_SCHEMA_VERSION = Object.keys(MIGRATIONS).at(-1) as string;

const UNKNOWN_SCHEMA_MESSAGE = 'a later version of Phosphor, or another program, has written to it';

/** Applies the migrations up to and including `schemaVersion`. */
export async function migrateDatabase<Tables>(
  db: Kysely<Tables>,
  schemaVersion = LATEST_SCHEMA_VERSION,
): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, allowUnorderedMigrations: true }).migrateTo(schemaVersion);
  if (error) throw /previously executed migration/.test(String(error)) ? new Error(UNKNOWN_SCHEMA_MESSAGE) : error;
}

/** Returns the key of the last applied migration, or null for an empty database. Writes nothing. */
export async function readSchemaVersion<Tables>(db: Kysely<Tables>): Promise<string | null> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return null;
  const migrationDb = db as unknown as Kysely<{ kysely_migration: { name: string } }>;
  const rows = await migrationDb.selectFrom('kysely_migration').select('name').orderBy('name').execute();
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) throw new Error(UNKNOWN_SCHEMA_MESSAGE);
  return rows.at(-1)?.name ?? null;
}

/** Removes sensitive data from `backup`. The release that wrote `schemaVersion` can still restore `backup`. */
export async function redactBackup<Tables>(backup: Kysely<Tables>, schemaVersion: string): Promise<void> {
  if (schemaVersion === '0002-rooms') await standardNames.eraseAddressHashes(backup);
}
