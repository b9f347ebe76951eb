// Renames tables and columns, and converts the JSON of each room from format 1, which has no version field, to format 2.
// Because the JSON column is renamed, a process of the previous version fails instead of misreading a converted room.
// Also adds turn deadlines and the metadata table, and erases the reversible hashes of addresses.
import { type Kysely, sql } from 'kysely';
import { toUtcDate } from '../../../net/leaderboard/daily.ts';

const BATCH_ROW_COUNT = 200;

const COLUMN_RENAMES = [
  ['listings', 'place', 'sort_key'],
  ['rooms', 'version', 'revision'],
  ['rooms', 'opener', 'creator_hash'],
  ['rooms', 'body', 'room_json'],
];

/** Maps a format 1 key to its format 2 key and, for a nested object or array of objects, to that value's renames. */
interface KeyRenames {
  [oldKey: string]: string | [newKey: string, nestedRenames: KeyRenames];
}

const PACKET_RENAMES: KeyRenames = {
  take: 'epochId',
  order: 'sequenceNumber',
  from: 'startTick',
  at: 'receivedAt',
  check: 'checksum',
};

const INPUT_BUFFER_RENAMES: KeyRenames = {
  order: 'nextSequenceNumber',
  first: 'firstTick',
  tracks: ['tracks', { heardAt: 'lastPacketAt', standIn: 'isBotControlled' }],
};

/** Options, inputs and checkpoints belong to the game and are not renamed. See games/migrations for checkpoints. */
const MATCH_RENAMES: KeyRenames = {
  takes: 'epoch',
  players: ['players', { gone: 'hasLeft', dozing: 'isIdle' }],
  over: 'isOver',
  base: ['snapshot', { tape: ['inputBuffer', INPUT_BUFFER_RENAMES] }],
  legs: ['turnRecords', { order: 'nextSequenceNumber', entries: ['packets', PACKET_RENAMES] }],
  awaited: 'activeSeats',
  since: 'turnStartedAt',
};

const ROOM_RENAMES: KeyRenames = {
  version: 'revision',
  members: ['members', { device: 'deviceId', plays: 'isSeatRequested', ready: 'isReady', socket: 'socketId' }],
  banned: 'bannedDeviceIds',
  locked: 'isLocked',
  match: ['match', MATCH_RENAMES],
};

const TURN_TIME_LIMITS_BY_PACE: Record<string, string> = { quick: 'blitz', live: 'standard', slow: 'correspondence' };

function renameKeys(value: object | null, renames: KeyRenames): object | null {
  if (value === null) return null;
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, renames));
  return Object.fromEntries(
    Object.entries(value).map(([key, fieldValue]) => {
      const renameRule = renames[key] ?? key;
      return typeof renameRule === 'string'
        ? [renameRule, fieldValue]
        : [renameRule[0], renameKeys(fieldValue, renameRule[1])];
    }),
  );
}

interface Tables {
  secrets: { name: string };
  metadata: { name: string; value: string };
  rooms: { code: string; room_json: string; turn_due_at: number | null };
}

function convertRoom(json: string): Omit<Tables['rooms'], 'code'> {
  const { pace, ...room } = JSON.parse(json);
  const turnTimeLimit = TURN_TIME_LIMITS_BY_PACE[pace];
  return {
    room_json: JSON.stringify({ formatVersion: 2, ...renameKeys(room, ROOM_RENAMES), turnTimeLimit }),
    // The earliest possible deadline. The turn scheduler overwrites `turn_due_at` with the actual deadline.
    turn_due_at: room.match?.awaited.length > 0 ? room.match.since : null,
  };
}

/** Before this migration, `rooms.opener` is an unsalted hash of an address, which brute force reverses. */
export async function eraseAddressHashes<AnyTables>(db: Kysely<AnyTables>): Promise<void> {
  await sql`update rooms set opener = ''`.execute(db);
}

async function createMetadataTable(db: Kysely<Tables>): Promise<void> {
  await db.schema
    .createTable('metadata')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  // A database that has a signing key may have issued today's daily tickets, with the seed derived from the date.
  if (await db.selectFrom('secrets').select('name').executeTakeFirst())
    await db
      .insertInto('metadata')
      .values({ name: 'last-public-seed-date', value: toUtcDate(Date.now()) })
      .execute();
}

export async function up(db: Kysely<Tables>): Promise<void> {
  const { schema } = db;
  await eraseAddressHashes(db);
  await createMetadataTable(db);
  await schema.alterTable('tallies').renameTo('score_buckets').execute();
  for (const [tableName, oldName, newName] of COLUMN_RENAMES)
    await schema.alterTable(tableName).renameColumn(oldName, newName).execute();
  await schema.dropIndex('rooms_by_opener').execute();
  await schema.createIndex('rooms_by_creator').on('rooms').column('creator_hash').execute();
  await schema.alterTable('rooms').addColumn('turn_due_at', 'bigint').execute();
  await schema.createIndex('rooms_by_turn_deadline').on('rooms').column('turn_due_at').execute();

  const batchQuery = db.selectFrom('rooms').select(['code', 'room_json']).orderBy('code').limit(BATCH_ROW_COUNT);
  for (let rows = await batchQuery.execute(); rows.length > 0;) {
    for (const { code, room_json } of rows)
      await db.updateTable('rooms').set(convertRoom(room_json)).where('code', '=', code).execute();
    rows = await batchQuery.where('code', '>', rows[rows.length - 1].code).execute();
  }
}
