// A backup is a single SQLite file. It can be made from, and restored into, either SQLite or PostgreSQL.
import { type Kysely, sql } from 'kysely';
import { ValidationError } from '../../core/errors.ts';
import { type Db, openBackupFile } from './connection.ts';
import { isPostgres } from './dialect.ts';
import { migrateDatabase, readSchemaVersion, redactBackup } from './migrations/index.ts';

/** Within both databases' parameter limits, and small enough for rows that contain replays. */
const BATCH_ROW_COUNT = 200;

type Row = Record<string, unknown>;
type AnyTables = Kysely<Record<string, Row>>;

async function* readBatches(db: Db, tableName: string): AsyncGenerator<Row[]> {
  const tableReference = sql.table(tableName);
  if (isPostgres(db)) {
    await sql`declare batches no scroll cursor for select * from ${tableReference}`.execute(db);
    const fetchRows = async (): Promise<Row[]> =>
      (await sql<Row>`fetch ${sql.lit(BATCH_ROW_COUNT)} from batches`.execute(db)).rows;
    for (let rows = await fetchRows(); rows.length > 0; rows = await fetchRows()) yield rows;
    await sql`close batches`.execute(db);
    return;
  }
  for (let lastRowId: unknown = 0; ;) {
    const { rows } =
      await sql<Row>`select rowid as rowid, * from ${tableReference} where rowid > ${lastRowId} order by rowid limit ${BATCH_ROW_COUNT}`.execute(
        db,
      );
    if (rows.length === 0) return;
    lastRowId = rows[rows.length - 1].rowid;
    yield rows.map(({ rowid: _, ...row }) => row);
  }
}

async function getTableNames(sqliteDb: Db): Promise<string[]> {
  return (await sqliteDb.introspection.getTables()).map(({ name }) => name);
}

async function copyTables(sourceDb: Db, targetDb: Db, tableNames: string[]): Promise<void> {
  for (const tableName of tableNames) {
    for await (const rows of readBatches(sourceDb, tableName))
      await (targetDb as unknown as AnyTables).insertInto(tableName).values(rows).execute();
  }
}

/**
 * Writes a consistent snapshot of `db`, which may be in use, to `backupPath`, which must be new or empty. The backup
 * has the schema version of `db`, so the release that wrote `db` can restore it.
 */
export async function writeBackup(db: Db, backupPath: string): Promise<void> {
  const schemaVersion = await readSchemaVersion(db);
  if (!schemaVersion)
    throw new ValidationError('The database is empty: it has no schema version, so no server has used it.');
  if (!isPostgres(db)) await sql`vacuum into ${backupPath}`.execute(db);
  await using backupDb = openBackupFile(backupPath);
  if (isPostgres(db)) {
    await migrateDatabase(backupDb, schemaVersion);
    const tableNames = await getTableNames(backupDb);
    await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .execute((sourceDb) => backupDb.transaction().execute((targetDb) => copyTables(sourceDb, targetDb, tableNames)));
  }
  await redactBackup(backupDb, schemaVersion);
}

/** Restores `backupPath` into the empty `db`. The file is migrated in place, so pass a copy. */
export async function restoreBackup(db: Db, backupPath: string): Promise<void> {
  await using backupDb = openBackupFile(backupPath);
  await migrateDatabase(backupDb);
  const tableNames = await getTableNames(backupDb);
  if (!(await backupDb.selectFrom('secrets').select('name').executeTakeFirst()))
    throw new ValidationError('It is not a backup of a Phosphor server.');
  await db.transaction().execute(async (targetDb) => {
    // A server writes these without any player. Replace them, so that the backup's tickets and seeds stay valid.
    for (const tableName of ['secrets', 'metadata'] as const) await targetDb.deleteFrom(tableName).execute();
    for (const tableName of tableNames) {
      const { rows } = await sql`select 1 from ${sql.table(tableName)} limit 1`.execute(targetDb);
      if (rows.length > 0)
        throw new ValidationError(`The database already holds ${tableName}. Restore into an empty one.`);
    }
    await copyTables(backupDb, targetDb, tableNames);
  });
}
