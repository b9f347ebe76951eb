// What is stored per game, and the merge that tabs, imports and migrations share. Every merge is idempotent and does
// not depend on the order of changes.
import * as v from 'valibot';
import { COUNT_SCHEMA } from '../../core/replay/input-log.ts';
import { mergeMaxima, mergeRevisions, type RevisionSet } from './revisions.ts';
import type { Creation, Revision, SavedGame } from './types.ts';

/** In merge order: a later standing replaces an earlier one. */
const STANDINGS = ['unsettled', 'submitted', 'cancelled'] as const;
const NUMBERS_SCHEMA = v.record(v.string(), v.number());

export const SCORE_SCHEMA = v.object({
  /** Also the id of the run's replay. */
  id: v.string(),
  name: v.string(),
  score: v.number(),
  /** See `Summary.scoreTicks`. */
  scoreTicks: v.optional(v.number()),
  level: v.number(),
  mode: v.string(),
  /**
   * `ranked`, `practice`, `together` (local multiplayer), `online`, or the date of a daily run. Each has its own table.
   */
  board: v.string(),
  rulesVersion: v.number(),
  /** True if the run was played below 100% speed. */
  assisted: v.boolean(),
  /** Unix time in milliseconds. */
  at: v.number(),
  /**
   * A score is stored as `unsettled` when its run ends, so that a reload cannot lose it. The player then submits or
   * cancels it.
   */
  standing: v.picklist(STANDINGS),
});

export type Score = v.InferOutput<typeof SCORE_SCHEMA>;

const REVISION_ENTRIES = { branchId: v.pipe(v.string(), v.regex(/^[\w~-]+$/)), sequence: COUNT_SCHEMA };

const SAVED_GAME_SCHEMA: v.GenericSchema<SavedGame> = v.object({
  ...REVISION_ENTRIES,
  ...v.entriesFromList(['runId', 'game', 'mode', 'board'], v.string()),
  ...v.entriesFromList(['rulesVersion', 'seed', 'ticks', 'score', 'level', 'savedAt'], v.number()),
});

const CREATION_SCHEMA: v.GenericSchema<Creation> = v.object({
  ...REVISION_ENTRIES,
  id: v.string(),
  name: v.string(),
  content: v.unknown(),
  updatedAt: v.number(),
});

function createRevisionSetSchema<Item extends Revision>(
  itemSchema: v.GenericSchema<Item>,
): v.GenericSchema<RevisionSet<Item>> {
  return v.object({ heads: v.array(itemSchema), superseded: NUMBERS_SCHEMA });
}

export interface GameData {
  scores: Score[];
  /** Monotonically increasing numbers: achievements, unlocked levels and migrated personal bests. */
  records: Record<string, number>;
  /** Statistics by writer id. Each writer increases only its own, and a total is their sum. */
  totals: Record<string, Record<string, number>>;
  /** Small values of a game, where the latest write wins. A removed item has no `value`. */
  items: Record<string, { value?: unknown; updatedAt: number }>;
  saves: RevisionSet<SavedGame>;
  creations: RevisionSet<Creation>;
}

export type GameDataChange = Partial<GameData>;

export const GAME_DATA_CHANGE_SCHEMA: v.GenericSchema<GameDataChange> = v.partial(
  v.strictObject({
    scores: v.array(SCORE_SCHEMA),
    records: NUMBERS_SCHEMA,
    totals: v.record(v.string(), NUMBERS_SCHEMA),
    items: v.record(v.string(), v.object({ value: v.optional(v.unknown()), updatedAt: v.number() })),
    saves: createRevisionSetSchema(SAVED_GAME_SCHEMA),
    creations: createRevisionSetSchema(CREATION_SCHEMA),
  }),
);

export const EMPTY_GAME_DATA: GameData = {
  scores: [],
  records: {},
  totals: {},
  items: {},
  saves: { heads: [], superseded: {} },
  creations: { heads: [], superseded: {} },
};

/** Merges the values of the keys that `firstRecord` and `secondRecord` share with `mergeValues`. */
function mergeByKey<Value>(
  firstRecord: Record<string, Value>,
  secondRecord: Record<string, Value>,
  mergeValues: (first: Value, second: Value) => Value,
): Record<string, Value> {
  const mergedRecord = { ...firstRecord };
  for (const [key, value] of Object.entries(secondRecord))
    mergedRecord[key] = Object.hasOwn(firstRecord, key) ? mergeValues(firstRecord[key], value) : value;
  return mergedRecord;
}

function mergeScores(firstScores: Score[], secondScores: Score[]): Score[] {
  const scoresById = new Map(firstScores.map((score) => [score.id, score]));
  for (const score of secondScores) {
    const existingScore = scoresById.get(score.id);
    if (!existingScore || STANDINGS.indexOf(score.standing) > STANDINGS.indexOf(existingScore.standing))
      scoresById.set(score.id, score);
  }
  return [...scoresById.values()];
}

function selectLatestItem<Item extends GameData['items'][string]>(firstItem: Item, secondItem: Item): Item {
  const comparisonResult =
    secondItem.updatedAt - firstItem.updatedAt || Number(JSON.stringify(secondItem) > JSON.stringify(firstItem));
  return comparisonResult > 0 ? secondItem : firstItem;
}

export function mergeGameData(data: GameData, change: GameDataChange): GameData {
  const { scores, records, totals, items, saves, creations } = change;
  return {
    scores: scores ? mergeScores(data.scores, scores) : data.scores,
    records: records ? mergeMaxima(data.records, records) : data.records,
    totals: totals ? mergeByKey(data.totals, totals, mergeMaxima) : data.totals,
    items: items ? mergeByKey(data.items, items, selectLatestItem) : data.items,
    saves: saves ? mergeRevisions(data.saves, saves) : data.saves,
    creations: creations ? mergeRevisions(data.creations, creations) : data.creations,
  };
}
