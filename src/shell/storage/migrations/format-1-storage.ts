// Migrates format 1 documents and replays incrementally. The source is retained, because an open tab of release 0.1.0
// may still write to it.
import { openDB } from 'idb';
import * as v from 'valibot';
import { ValidationError } from '../../../core/errors.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { type DataSet, mergeDataSet } from '../data-set.ts';
import { runTransaction } from '../database.ts';
import { KEY_PREFIX, listDocumentKeys, quarantineDocument } from '../document.ts';
import { createReplayEntries, type ReplayEntry } from '../replay-library.ts';
import { addGameDocument, GAME_DOCUMENT_PATTERN, type UserContentBranches } from './format-1-documents.ts';

const REPLAY_DATABASE_NAME = 'phosphor';
const REPLAY_STORE_NAME = 'replays';
const STATE_KEY = 'format-1 migration';
/** Long saved games can fill localStorage, which settings and the device key still need. */
const MAX_RETAINED_SAVES_LENGTH = 100_000;

const ENVELOPE_SCHEMA = v.pipe(v.string(), v.parseJson(), v.object({ format: v.literal(1), data: v.unknown() }));

export const FORMAT_1_REPLAY_METADATA_SCHEMA = v.object({
  id: v.string(),
  board: v.string(),
  at: v.number(),
  pinned: v.boolean(),
  page: v.string(),
});

interface MigrationState {
  /** By localStorage key or replay id, the hash of the value that was copied. */
  hashes: Record<string, string>;
  userContentBranches: UserContentBranches;
}

export function isMigratedKey(key: string): boolean {
  return key.startsWith(KEY_PREFIX) && GAME_DOCUMENT_PATTERN.test(key.slice(KEY_PREFIX.length));
}

/** Records the hash of `value` in `state.hashes[key]`. Returns true if the hash has changed. */
function recordChange(state: MigrationState, key: string, value: unknown): boolean {
  const previousHash = state.hashes[key];
  state.hashes[key] = hashState(value);
  return state.hashes[key] !== previousHash;
}

async function readChangedReplays(state: MigrationState): Promise<ReplayEntry[]> {
  // `openDB` would create a database that does not exist.
  if (!(await indexedDB.databases()).some(({ name }) => name === REPLAY_DATABASE_NAME)) return [];
  const database = await openDB(REPLAY_DATABASE_NAME);
  try {
    const { store } = database.transaction(REPLAY_STORE_NAME);
    const pagesByHash = new Map<string, string | undefined>();
    const replays = [];
    for (const replayMetadata of await store.getAll(IDBKeyRange.bound('card:', 'card;'))) {
      if (
        !v.is(FORMAT_1_REPLAY_METADATA_SCHEMA, replayMetadata) ||
        !recordChange(state, replayMetadata.id, replayMetadata)
      )
        continue;
      if (!pagesByHash.has(replayMetadata.page))
        pagesByHash.set(replayMetadata.page, await store.get(`page:${replayMetadata.page}`));
      const replay = await store.get(`replay:${replayMetadata.id}`);
      if (replay) replays.push({ ...replayMetadata, replay, page: pagesByHash.get(replayMetadata.page) });
    }
    return createReplayEntries(replays);
  } finally {
    database.close();
  }
}

/** Commits `dataSet` and `state` in one transaction, or rejects and changes nothing. */
async function commitDataSet(dataSet: DataSet, state: MigrationState): Promise<void> {
  await mergeDataSet(dataSet, {
    shouldLimitPinnedSize: false,
    runRequests: (transaction) => transaction.objectStore('values').put(state, STATE_KEY),
  });
}

async function migrateDocuments(state: MigrationState): Promise<void> {
  const dataSet: DataSet = { games: {}, saveContents: {}, replays: [] };
  const oversizedSaves = new Map<string, string>();

  for (const key of listDocumentKeys().filter(isMigratedKey)) {
    const name = key.slice(KEY_PREFIX.length);
    const text = localStorage.getItem(key);
    if (text === null || !recordChange(state, key, text)) continue;
    try {
      const envelope = v.safeParse(ENVELOPE_SCHEMA, text);
      await addGameDocument(dataSet, name, envelope.success ? envelope.output.data : null, state.userContentBranches);
      if (name.startsWith('saves:') && text.length > MAX_RETAINED_SAVES_LENGTH) oversizedSaves.set(key, text);
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      quarantineDocument(name, text);
    }
  }
  if (Object.keys(dataSet.games).length === 0) return;

  await commitDataSet(dataSet, state);
  for (const [key, text] of oversizedSaves) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** Commits the changed documents first, so that replays that are unreadable or exceed the quota do not block them. */
export async function migrateFormat1Storage(): Promise<void> {
  const storedState = await runTransaction('readonly', (transaction) =>
    transaction.objectStore('values').get(STATE_KEY),
  );
  const state = (storedState ?? { hashes: {}, userContentBranches: {} }) as MigrationState;
  await migrateDocuments(state);
  const replays = await readChangedReplays(state);
  if (replays.length > 0) await commitDataSet({ games: {}, saveContents: {}, replays }, state);
}
