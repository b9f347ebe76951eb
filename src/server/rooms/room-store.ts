import { createHmac, randomBytes, randomInt } from 'node:crypto';
import { ValidationError } from '../../core/errors.ts';
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH } from '../../net/room/room-code.ts';
import { UNVERIFIED_LIMIT_SCALE, UNVERIFIED_PREFIX } from '../http/client-address.ts';
import type { Services } from '../services.ts';
import { getNextTurnDeadline, ROOM_FORMAT_VERSION, type Room } from './room.ts';

const HOUR_MS = 3_600_000;
/** Measured from the room's last update. */
const ROOM_TTL_MS = 3 * HOUR_MS;
const CORRESPONDENCE_ROOM_TTL_MS = 30 * 24 * HOUR_MS;
const MAX_ROOMS_PER_ADDRESS = 300;
const MAX_ROOM_COUNT = 20_000;
const MAX_WRITE_ATTEMPT_COUNT = 50;
const OVERDUE_BATCH_SIZE = 100;
const REDIS_HASH_KEY_NAME = 'phosphor:address-hash-key';

export interface RoomStore {
  insertRoom(address: string, createRoom: (code: string) => Room): Promise<string>;
  findRoom(code: string): Promise<Room | null>;
  /**
   * Applies `mutateRoom` and resolves after the commit. Uses optimistic locking: after a conflict, `mutateRoom` is
   * called again.
   */
  updateRoom<Value>(
    code: string,
    mutateRoom: (room: Room) => Value | Promise<Value>,
  ): Promise<{ room: Room; value: Value }>;
  /** Returns room codes, the longest overdue first. */
  findRoomsWithOverdueTurns(): Promise<string[]>;
  findRoomsWithTurnTimers(): Promise<string[]>;
  postponeTurnCheck(code: string, delayMs: number): Promise<unknown>;
  deleteExpiredRooms(): Promise<unknown>;
}

function generateRoomCode(): string {
  const pickCharacter = (): string => ROOM_CODE_ALPHABET[randomInt(ROOM_CODE_ALPHABET.length)];
  return Array.from({ length: ROOM_CODE_LENGTH }, pickCharacter).join('');
}

/** Throws for another `formatVersion`, which a newer process can write during a rolling upgrade. */
function parseRoom(json: string): Room {
  const room: Room = JSON.parse(json);
  if (room.formatVersion !== ROOM_FORMAT_VERSION)
    throw new ValidationError(
      'This room belongs to a later version of Phosphor than this server has. Try again later.',
    );
  return room;
}

export function createRoomStore({ db, redis, settings }: Services): RoomStore {
  /** Kept only in memory and in Redis, so that no database or backup can be searched for an address. */
  let addressHashKey = randomBytes(32).toString('hex');
  /** The last queued task of each room code and creator. Serializing them avoids conflicts and miscounted quotas. */
  const taskQueues = new Map<string, Promise<unknown>>();
  const getExpiryTime = ({ turnTimeLimit }: Room): number =>
    Date.now() + (turnTimeLimit === 'correspondence' ? CORRESPONDENCE_ROOM_TTL_MS : ROOM_TTL_MS);
  const selectUnexpiredRooms = () => db.selectFrom('rooms').where('expires_at', '>', Date.now());
  const readRow = (code: string) =>
    selectUnexpiredRooms().select(['revision', 'room_json', 'turn_due_at']).where('code', '=', code).executeTakeFirst();

  function runSerially<Value>(key: string, runTask: () => Promise<Value>): Promise<Value> {
    const resultPromise = (taskQueues.get(key) ?? Promise.resolve()).then(runTask);
    const queueTail: Promise<unknown> = resultPromise
      .catch(() => {})
      .then(() => taskQueues.get(key) === queueTail && taskQueues.delete(key));
    taskQueues.set(key, queueTail);
    return resultPromise;
  }

  async function applyUpdate<Value>(code: string, mutateRoom: (room: Room) => Value | Promise<Value>) {
    for (let attemptIndex = 0; attemptIndex < MAX_WRITE_ATTEMPT_COUNT; attemptIndex++) {
      const row = await readRow(code);
      if (!row) throw new ValidationError('There is no such room. It may have closed after standing empty.');
      const room = parseRoom(row.room_json);
      const value = await mutateRoom(room);
      const turnDueAt = getNextTurnDeadline(room);
      if (JSON.stringify(room) === row.room_json && turnDueAt === row.turn_due_at) return { room, value };
      room.revision = row.revision + 1;
      const { numUpdatedRows } = await db
        .updateTable('rooms')
        .set({
          revision: room.revision,
          room_json: JSON.stringify(room),
          expires_at: getExpiryTime(room),
          turn_due_at: turnDueAt,
        })
        .where('code', '=', code)
        .where('revision', '=', row.revision)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows > 0) return { room, value };
    }
    throw new Error(`A room update failed after ${MAX_WRITE_ATTEMPT_COUNT} write conflicts.`);
  }

  /** Keeps the prefix of an unverified `address`, so that those addresses can be counted together. */
  async function hashAddress(address: string): Promise<string> {
    // Adopt the key of the first process. During a Redis outage, keep the current one.
    const sharedKeyPromise = redis
      ?.set(REDIS_HASH_KEY_NAME, addressHashKey, 'NX')
      .then(() => redis.get(REDIS_HASH_KEY_NAME));
    addressHashKey = (await sharedKeyPromise?.catch(() => null)) ?? addressHashKey;
    const prefix = address.startsWith(UNVERIFIED_PREFIX) ? UNVERIFIED_PREFIX : '';
    return prefix + createHmac('sha256', addressHashKey).update(address).digest('hex').slice(0, 16);
  }

  async function assertRoomQuotas(creatorHash: string): Promise<void> {
    const countQuery = selectUnexpiredRooms().select(({ fn }) => fn.countAll<number>().as('roomCount'));
    const isQuotaReached = async (query: typeof countQuery, maxRoomCount: number): Promise<boolean> =>
      (await query.executeTakeFirstOrThrow()).roomCount >= maxRoomCount * settings.limitScale;
    if (await isQuotaReached(countQuery.where('creator_hash', '=', creatorHash), MAX_ROOMS_PER_ADDRESS))
      throw new ValidationError(
        'Too many rooms are open from your address. Use one of them, or try again in a few hours.',
      );
    const unverifiedQuery = countQuery.where('creator_hash', 'like', `${UNVERIFIED_PREFIX}%`);
    const isSharedQuotaFull =
      creatorHash.startsWith(UNVERIFIED_PREFIX) &&
      (await isQuotaReached(unverifiedQuery, MAX_ROOMS_PER_ADDRESS * UNVERIFIED_LIMIT_SCALE));
    if (isSharedQuotaFull || (await isQuotaReached(countQuery, MAX_ROOM_COUNT)))
      throw new ValidationError('This server has as many rooms as it can hold. Try again later.');
  }

  return {
    async insertRoom(address, createRoom) {
      const room = createRoom(generateRoomCode());
      const creatorHash = await hashAddress(address);
      const { code, revision } = room;
      const row = {
        code,
        revision,
        creator_hash: creatorHash,
        expires_at: getExpiryTime(room),
        room_json: JSON.stringify(room),
      };
      await runSerially(creatorHash, async () => {
        await assertRoomQuotas(creatorHash);
        await db.insertInto('rooms').values(row).execute();
      });
      return code;
    },
    async findRoom(code) {
      const row = await readRow(code);
      return row ? parseRoom(row.room_json) : null;
    },
    updateRoom: (code, mutateRoom) => runSerially(code, () => applyUpdate(code, mutateRoom)),
    async findRoomsWithTurnTimers() {
      const rows = await selectUnexpiredRooms().select('code').where('turn_due_at', 'is not', null).execute();
      return rows.map(({ code }) => code);
    },
    async findRoomsWithOverdueTurns() {
      const rows = await selectUnexpiredRooms()
        .select('code')
        .where('turn_due_at', '<=', Date.now())
        .orderBy('turn_due_at')
        .limit(OVERDUE_BATCH_SIZE)
        .execute();
      return rows.map(({ code }) => code);
    },
    postponeTurnCheck: (code, delayMs) =>
      db
        .updateTable('rooms')
        .set({ turn_due_at: Date.now() + delayMs })
        .where('code', '=', code)
        .where('turn_due_at', '<=', Date.now())
        .execute(),
    deleteExpiredRooms: () => db.deleteFrom('rooms').where('expires_at', '<=', Date.now()).execute(),
  };
}
