import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createSqliteDialect } from './sqlite.ts';

/** Returns a database with one table, and a second connection that simulates another process. */
function openConnections(timeoutMs = 60_000) {
  const directory = mkdtempDisposableSync(join(tmpdir(), 'phosphor-'));
  const path = join(directory.path, 'test.db');
  const otherConnection = new DatabaseSync(path, { timeout: 60_000 });
  otherConnection.exec('create table items (id integer primary key)');
  const db = new Kysely({ dialect: createSqliteDialect(path, 'wal', timeoutMs) });
  onTestFinished(async () => {
    await db.destroy();
    otherConnection.close();
    directory.remove();
  });
  const getCommittedIds = () =>
    otherConnection
      .prepare('select id from items')
      .all()
      .map(({ id }) => id);
  return { db, otherConnection, getCommittedIds };
}

const insertItem = (db, id) => db.insertInto('items').values({ id }).execute();

test('the library has the fix for the WAL-reset bug, which was released in 3.51.3', async () => {
  const [{ version }] = (await sql`select sqlite_version() as version`.execute(openConnections().db)).rows;
  expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});

test('opening in WAL mode waits for the write lock of another connection', async () => {
  const { db, otherConnection } = openConnections();
  otherConnection.exec('begin immediate');
  const pendingResult = sql`pragma journal_mode`.execute(db);
  setTimeout(() => otherConnection.exec('commit'), 200);
  expect((await pendingResult).rows).toEqual([{ journal_mode: 'wal' }]);
});

test('a write that waits for a lock delays no read, and commits after the lock is released', async () => {
  const { db, otherConnection, getCommittedIds } = openConnections();
  await insertItem(db, 1);
  otherConnection.exec('begin immediate');
  const pendingWrites = [insertItem(db, 2), db.transaction().execute((transaction) => insertItem(transaction, 3))];
  expect(await db.selectFrom('items').select('id').execute()).toEqual([{ id: 1 }]);
  otherConnection.exec('commit');
  await Promise.all(pendingWrites);
  expect(getCommittedIds()).toEqual([1, 2, 3]);
});

test('a concurrent write neither joins a transaction nor is rolled back with it', async () => {
  const { db, getCommittedIds } = openConnections();
  let concurrentWrite = null;
  const failingTransaction = db.transaction().execute(async (transaction) => {
    await insertItem(transaction, 1);
    concurrentWrite = insertItem(db, 2);
    expect(await db.selectFrom('items').select('id').execute()).toEqual([]);
    await insertItem(transaction, 1);
  });
  await expect(failingTransaction).rejects.toThrow('UNIQUE');
  await concurrentWrite;
  expect(getCommittedIds()).toEqual([2]);
});
