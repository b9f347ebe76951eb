import * as v from 'valibot';
import { ValidationError } from '../../../core/errors.ts';
import { REPLAY_SCHEMA } from '../../../core/replay/replay.ts';
import { parseWithSchema } from '../../../core/validation.ts';
import type { DataSet } from '../data-set.ts';
import { addGameDocument, GAME_DOCUMENT_PATTERN } from './format-1-documents.ts';
import { FORMAT_1_REPLAY_METADATA_SCHEMA } from './format-1-storage.ts';

const EXPORT_SCHEMA = v.object({
  documents: v.record(v.string(), v.unknown()),
  replays: v.array(v.object({ card: FORMAT_1_REPLAY_METADATA_SCHEMA, replay: REPLAY_SCHEMA })),
  pages: v.record(v.string(), v.string()),
});

/** Converts a parsed export of format 1 to format 2. */
export async function migrateFormat1Export(data: unknown): Promise<unknown> {
  const { documents, replays, pages } = parseWithSchema('This export is damaged', EXPORT_SCHEMA, data);
  const { settings = {}, ...gameDocuments } = documents;
  const dataSet: DataSet = { games: {}, saveContents: {}, replays: [] };
  for (const [name, documentData] of Object.entries(gameDocuments)) {
    if (!GAME_DOCUMENT_PATTERN.test(name))
      throw new ValidationError(
        `This export holds ${JSON.stringify(name)}, which this version of Phosphor does not know.`,
      );
    await addGameDocument(dataSet, name, documentData);
  }
  return {
    ...dataSet,
    settings,
    replays: replays.map(({ card: replayMetadata, replay }) => ({ ...replayMetadata, replay })),
    pages,
  };
}
