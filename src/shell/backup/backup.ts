// Export format 2.
import * as v from 'valibot';
import { ValidationError } from '../../core/errors.ts';
import { INPUT_LOG_SCHEMA } from '../../core/replay/input-log.ts';
import { REPLAY_SCHEMA } from '../../core/replay/replay.ts';
import { parseWithSchema } from '../../core/validation.ts';
import { mergeDataSet } from '../storage/data-set.ts';
import { runTransaction } from '../storage/database.ts';
import { readQuarantinedDocuments } from '../storage/document.ts';
import { GAME_DATA_CHANGE_SCHEMA, type GameData } from '../storage/game-data.ts';
import { migrateFormat1Export } from '../storage/migrations/format-1-export.ts';
import { createReplayEntries, readReplayMetadata } from '../storage/replay-library.ts';
import { loadLatestRevision } from '../storage/saved-games.ts';
import { mergeSettings, SETTINGS_SCHEMA, settings } from '../storage/settings.ts';
import { compactStore, getAllGameData, loadStore, requestPersistentStorage } from '../storage/store.ts';
import { exportIdentity, IDENTITY_SCHEMA, type Identity, importIdentity, isKnownIdentity } from './identity.ts';

const EXPORT_FORMAT_VERSION = 2;
/** Matches the name of a quarantined document that is part of the identity. */
const IDENTITY_DOCUMENT_PATTERN = /^unreadable:(device|keyring|rooms):/;

const BACKUP_SCHEMA = v.object({
  settings: SETTINGS_SCHEMA,
  games: v.record(v.string(), GAME_DATA_CHANGE_SCHEMA),
  saveContents: v.record(
    v.string(),
    v.object({ log: INPUT_LOG_SCHEMA, checkpoint: v.optional(v.unknown(), null), setup: v.optional(v.unknown()) }),
  ),
  replays: v.array(
    v.object({
      ...v.entriesFromList(['id', 'board', 'page'], v.string()),
      at: v.number(),
      pinned: v.boolean(),
      replay: REPLAY_SCHEMA,
    }),
  ),
  pages: v.record(v.string(), v.string()),
  identity: v.optional(IDENTITY_SCHEMA),
});

type Backup = v.InferOutput<typeof BACKUP_SCHEMA>;

/** Adds the content of `saves` to `saveContents`, and returns the revisions that could be read. */
async function readSaves(saves: GameData['saves'], saveContents: Backup['saveContents']): Promise<GameData['saves']> {
  const heads = [];
  for (const { branchId } of saves.heads) {
    const record = await loadLatestRevision(branchId).catch(() => undefined);
    if (!record) continue;
    const { log, checkpoint, setup } = record.content;
    heads.push(record.save);
    saveContents[branchId] = { log, checkpoint, setup };
  }
  // The tombstones of an unreadable save would remove its ancestors on the importing device.
  return { heads, superseded: heads.length === saves.heads.length ? saves.superseded : {} };
}

function readReplays(): Promise<Pick<Backup, 'replays' | 'pages'>> {
  return runTransaction('readonly', async (transaction) => {
    const backup: Pick<Backup, 'replays' | 'pages'> = { replays: [], pages: {} };
    for (const { id, board, at, pinned, page: buildHash } of await readReplayMetadata(transaction)) {
      const replay = await transaction.objectStore('replays').get(id);
      if (replay) backup.replays.push({ id, board, at, pinned, page: buildHash, replay });
      if (buildHash) backup.pages[buildHash] ??= (await transaction.objectStore('builds').get(buildHash)) ?? '';
    }
    return backup;
  });
}

/** Exports all readable data, including uncommitted changes. `missingParts` names the unreadable data. */
export async function exportBackup(shouldIncludeIdentity: boolean): Promise<{ text: string; missingParts: string[] }> {
  const missingParts = new Set<string>();
  const reportMissingPart = (part: string): undefined => void missingParts.add(part);
  const invalidRows = await loadStore().catch(() => reportMissingPart('stored scores, progress and creations'));
  const backup: Backup = {
    settings: settings.value,
    games: {},
    saveContents: {},
    replays: [],
    pages: {},
    ...(await readReplays().catch(() => reportMissingPart('replays'))),
    identity: shouldIncludeIdentity ? exportIdentity() : undefined,
  };
  for (const [gameId, gameData] of Object.entries(getAllGameData())) {
    const saves = await readSaves(gameData.saves, backup.saveContents);
    if (saves.heads.length < gameData.saves.heads.length) reportMissingPart('saved games');
    backup.games[gameId] = { ...gameData, saves };
  }
  // Unreadable data as raw text, for manual repair.
  const quarantinedDocuments = Object.fromEntries(
    Object.entries(readQuarantinedDocuments()).filter(
      ([name]) => shouldIncludeIdentity || !IDENTITY_DOCUMENT_PATTERN.test(name),
    ),
  );
  if (invalidRows?.length) quarantinedDocuments.changes = JSON.stringify(invalidRows);
  const text = JSON.stringify({
    phosphor: 'backup',
    format: EXPORT_FORMAT_VERSION,
    ...backup,
    setAside: quarantinedDocuments,
  });
  return { text, missingParts: [...missingParts] };
}

async function parseBackup(text: string): Promise<Backup> {
  const jsonSchema = v.pipe(v.string(), v.parseJson({}, 'it is cut short, or not valid JSON'));
  const exportData = Object(parseWithSchema('This export is damaged', jsonSchema, text));
  if (exportData.phosphor !== 'backup')
    throw new ValidationError('It is not a Phosphor export or replay. To import a level, use its game’s editor.');
  if (exportData.format > EXPORT_FORMAT_VERSION)
    throw new ValidationError(`It has export format ${exportData.format}, which needs a later version of Phosphor.`);
  const currentData = exportData.format === 1 ? await migrateFormat1Export(exportData) : exportData;
  const backup = parseWithSchema('This export is damaged', BACKUP_SCHEMA, currentData);
  for (const { branchId } of Object.values(backup.games).flatMap(({ saves }) => saves?.heads ?? []))
    if (!Object.hasOwn(backup.saveContents, branchId))
      throw new ValidationError(`This export is damaged: the saved game ${branchId} has no input log.`);
  return backup;
}

/**
 * Validates all of `text` and merges it in one transaction, so that a failure changes nothing. An identity is imported
 * only if `confirmIdentity` returns true. Returns a status message for the player.
 */
export async function importBackup(text: string, confirmIdentity: (identity: Identity) => boolean): Promise<string> {
  // The merge compares saved games with those that other tabs have committed.
  await loadStore().catch(() => {});
  const { games, saveContents, replays, pages, identity, settings: importedSettings } = await parseBackup(text);
  const entries = createReplayEntries(
    replays.map((entry) => ({ ...entry, page: Object.hasOwn(pages, entry.page) ? pages[entry.page] : undefined })),
  );
  const replayCount = await mergeDataSet({ games, saveContents, replays: entries }, { shouldLimitPinnedSize: true });
  requestPersistentStorage();
  void compactStore();

  const sentences = [
    `Imported: scores, progress and ${replayCount} ${replayCount === 1 ? 'replay' : 'replays'} were added to what you had.`,
  ];
  if (!settings.update((localSettings) => mergeSettings(localSettings, importedSettings)))
    sentences.push('The settings could not be stored.');
  if (identity && (isKnownIdentity(identity) || confirmIdentity(identity)))
    sentences.push(
      importIdentity(identity) ? 'Its board entries and room seats are yours.' : 'The identity could not be stored.',
    );
  return sentences.join(' ');
}
