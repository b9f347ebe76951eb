// Converts the documents of format 1, which release 0.1.0 kept in localStorage and wrote to exports.
import * as v from 'valibot';
import { INPUT_LOG_SCHEMA, type InputLog } from '../../../core/replay/input-log.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { parseWithSchema } from '../../../core/validation.ts';
import type { DataSet } from '../data-set.ts';
import { EMPTY_GAME_DATA, type GameDataChange, mergeGameData, SCORE_SCHEMA } from '../game-data.ts';
import { createRevisionChange, findHeadRevision, getKnownSequence } from '../revisions.ts';
import { loadLatestRevision } from '../saved-games.ts';
import { getBestRecordName } from '../scores.ts';
import { getGameData } from '../store.ts';
import type { Creation } from '../types.ts';

/** Matches the name of a game's document, and captures its type and the game id. */
export const GAME_DOCUMENT_PATTERN = /^(scores|records|shelf|saves):(\w+)/;

/** Scores and personal bests of format 1 name no rules version. */
const RULES_VERSIONS: Record<string, number> = { rim: 2, coin: 4, armada: 4, crater: 2, hush: 5 };
/** Format 1 has one counter per statistic, which merges as the counter of one writer. */
const WRITER_ID = 'format-1';
/** Captures the suffix that an import gave to a differing copy. */
const CREATION_NAME_PATTERN = /^(?:draft|word list)((?: \(\d+\))*)$/;

const SCORES_SCHEMA = v.array(v.omit(SCORE_SCHEMA, ['rulesVersion']));
const RECORDS_SCHEMA = v.record(v.string(), v.number());
const USER_CONTENT_SCHEMA = v.record(v.string(), v.unknown());
const SAVES_SCHEMA = v.array(
  v.object({
    id: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
    board: v.string(),
    log: INPUT_LOG_SCHEMA,
    checkpoint: v.optional(v.unknown(), null),
    score: v.number(),
    level: v.number(),
  }),
);

/** By game id and shelf item name, the branch into which the item's previous value was migrated. */
export type UserContentBranches = Record<string, string>;

function convertRecords(gameId: string, oldRecords: Record<string, number>): GameDataChange {
  const records: Record<string, number> = {};
  const totals: Record<string, number> = {};
  for (const [name, value] of Object.entries(oldRecords)) {
    const [, kind, label] = /^#(total|score|level) (.*)/.exec(name) ?? [];
    if (kind === 'total') totals[label] = value;
    else if (kind === 'score' || kind === 'level')
      records[getBestRecordName(label, RULES_VERSIONS[gameId] ?? 0, kind)] = value;
    else records[name] = value;
  }
  return { records, totals: { [WRITER_ID]: totals } };
}

function getCreationName(content: unknown): string {
  const { name, title } = Object(content);
  return typeof content === 'string' ? 'My list' : String(name || title || 'Untitled');
}

/**
 * A creation's branch is the hash of its content, so that equal copies merge. With `userContentBranches`, an item that has
 * changed since the previous migration is an edit, which supersedes the previous edit. The first migrated copy, whose
 * `updatedAt` is 0, is never superseded, because release 0.1.0 stores an unrelated creation under the same `name`.
 */
function convertUserContentItem(
  gameId: string,
  name: string,
  content: unknown,
  userContentBranches?: UserContentBranches,
): GameDataChange {
  const branchId = `${WRITER_ID}-${hashState(content)}`;
  const previousBranchId = userContentBranches?.[`${gameId}:${name}`];
  if (previousBranchId === branchId) return {};
  if (userContentBranches) userContentBranches[`${gameId}:${name}`] = branchId;
  const updatedAt = previousBranchId ? Date.now() : 0;
  const suffix = CREATION_NAME_PATTERN.exec(name)?.[1];
  if (suffix === undefined) return { items: { [name]: { value: content, updatedAt } } };

  const { creations } = getGameData(gameId);
  const previousHead = previousBranchId ? findHeadRevision(creations, previousBranchId) : undefined;
  const previousCreation = previousHead?.updatedAt ? previousHead : undefined;
  if (previousBranchId && findHeadRevision(creations, branchId)?.updatedAt === 0)
    return { creations: createRevisionChange([], previousCreation) };
  const creation: Creation = {
    id: previousCreation?.id ?? branchId,
    branchId,
    // An undo can return to content whose branch is superseded.
    sequence: previousBranchId ? getKnownSequence(creations, branchId) + 1 : 0,
    name: getCreationName(content) + suffix,
    content,
    updatedAt,
  };
  return { creations: createRevisionChange([creation], previousCreation) };
}

/** True if either of `firstLog` and `secondLog` is a prefix of the other. */
function areLogsCompatible(firstLog: InputLog, secondLog: InputLog): boolean {
  const sharedTicks = Math.min(firstLog.ticks, secondLog.ticks);
  const hashSharedPart = ({ rulesVersion, options, tracks }: InputLog): string => {
    const sharedTracks = tracks.flatMap(Object.values).map((track) => {
      let sharedLength = 0;
      for (let tick = track[0]; tick < sharedTicks; tick += track[sharedLength]) sharedLength += 2;
      return track.slice(0, sharedLength);
    });
    return hashState([rulesVersion, options, sharedTracks]);
  };
  return hashSharedPart(firstLog) === hashSharedPart(secondLog);
}

/** Format 1 has no ancestry: copies of one run share an id. A copy that diverges from a stored one gets a new branch. */
async function findSaveBranch(gameId: string, runId: string, log: InputLog): Promise<string> {
  for (let copyIndex = 0; ; copyIndex++) {
    const branchId = `${runId}~${copyIndex}`;
    const storedRevision =
      findHeadRevision(getGameData(gameId).saves, branchId) && (await loadLatestRevision(branchId));
    if (!storedRevision || areLogsCompatible(storedRevision.content.log, log)) return branchId;
  }
}

/**
 * Adds the document `name`, which matches `GAME_DOCUMENT_PATTERN`, to `dataSet`. Throws a ValidationError, and adds
 * nothing, if `data` is invalid.
 */
export async function addGameDocument(
  dataSet: DataSet,
  name: string,
  data: unknown,
  userContentBranches?: UserContentBranches,
): Promise<void> {
  const [, documentType, gameId] = GAME_DOCUMENT_PATTERN.exec(name) ?? [];
  const parseData = <Value>(schema: v.GenericSchema<unknown, Value>): Value =>
    parseWithSchema(`This export is damaged in ${name}`, schema, data);
  const addChange = (change: GameDataChange): void => {
    dataSet.games[gameId] = mergeGameData({ ...EMPTY_GAME_DATA, ...dataSet.games[gameId] }, change);
  };

  if (documentType === 'scores') {
    const rulesVersion = RULES_VERSIONS[gameId] ?? 0;
    addChange({ scores: parseData(SCORES_SCHEMA).map((score) => ({ ...score, rulesVersion })) });
  } else if (documentType === 'records') {
    addChange(convertRecords(gameId, parseData(RECORDS_SCHEMA)));
  } else if (documentType === 'shelf') {
    for (const [itemName, content] of Object.entries(parseData(USER_CONTENT_SCHEMA)))
      addChange(convertUserContentItem(gameId, itemName, content, userContentBranches));
  } else {
    for (const { id: runId, log, checkpoint, ...status } of parseData(SAVES_SCHEMA)) {
      const { rulesVersion, seed, ticks, options } = log;
      const branchId = await findSaveBranch(gameId, runId, log);
      // The id starts with the run's start time in base 36, which is the only time that format 1 records.
      const savedAt = Math.min(Number.parseInt(runId, 36) || 0, Date.now());
      const runFields = { runId, game: gameId, mode: options.mode, rulesVersion, seed, ticks };
      addChange({ saves: createRevisionChange([{ ...status, ...runFields, branchId, sequence: ticks, savedAt }]) });
      dataSet.saveContents[branchId] = { log, checkpoint };
    }
  }
}
