import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { getBinaryColumnType } from '../dialect.ts';

const setNotNull = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const setPrimaryKey = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('secrets')
    .addColumn('name', 'text', setPrimaryKey)
    .addColumn('value', 'text', setNotNull)
    .execute();
  await schema
    .createTable('builds')
    .addColumn('hash', 'text', setPrimaryKey)
    .addColumn('game', 'text', setNotNull)
    .addColumn('version', 'integer', setNotNull)
    .addColumn('page', getBinaryColumnType(db), setNotNull)
    .execute();
  await schema
    .createTable('scores')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('ticket', 'text', (column) => column.notNull().unique())
    .addColumn('run', 'text', (column) => column.notNull().unique())
    .addColumn('digest', 'text', setNotNull)
    .addColumn('game', 'text', setNotNull)
    .addColumn('mode', 'text', setNotNull)
    .addColumn('version', 'integer', setNotNull)
    .addColumn('assisted', 'integer', setNotNull)
    .addColumn('day', 'text')
    .addColumn('name', 'text', setNotNull)
    .addColumn('score', 'bigint', setNotNull)
    .addColumn('level', 'integer', setNotNull)
    .addColumn('ticks', 'integer', setNotNull)
    .addColumn('at', 'bigint', setNotNull)
    .addColumn('build', 'text', setNotNull)
    .addColumn('removed', 'integer', setNotNull)
    .execute();
  await schema
    .createTable('replays')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('data', getBinaryColumnType(db), setNotNull)
    .execute();
  await schema
    .createTable('listings')
    .addColumn('board', 'text', setNotNull)
    .addColumn('place', 'text', setNotNull)
    .addColumn('id', 'text', setNotNull)
    .addColumn('player', 'text', setNotNull)
    .addPrimaryKeyConstraint('listings_key', ['board', 'place'])
    .execute();
  await schema.createIndex('listings_by_player').on('listings').columns(['player', 'board', 'place']).execute();
  await schema
    .createTable('tallies')
    .addColumn('board', 'text', setNotNull)
    .addColumn('depth', 'integer', setNotNull)
    .addColumn('bucket', 'bigint', setNotNull)
    .addColumn('count', 'integer', setNotNull)
    .addPrimaryKeyConstraint('tallies_key', ['board', 'depth', 'bucket'])
    .execute();
}
