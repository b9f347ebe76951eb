// Differences between SQLite and PostgreSQL.
import { type ColumnDataType, type Kysely, PostgresAdapter } from 'kysely';

export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

export function getBinaryColumnType<Tables>(db: Kysely<Tables>): ColumnDataType {
  return isPostgres(db) ? 'bytea' : 'blob';
}
