import * as v from 'valibot';
import { CHECKPOINT_COUNT_SCHEMA } from '../../../core/simulation/options.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { MAX_UPGRADES, UPGRADE_IDS } from './modes/career/upgrades.ts';
import type { Checkpoint, State } from './state.ts';
import { MAX_WORD_LENGTH } from './typing/limits.ts';

/** Higher than any level that a run can reach. */
const MAX_LEVEL = 9999;

const WORD_RESULT_SCHEMA = v.object({
  word: v.string(),
  typedText: v.string(),
  isCorrect: v.boolean(),
  typoCount: CHECKPOINT_COUNT_SCHEMA,
  durationTicks: CHECKPOINT_COUNT_SCHEMA,
});

export const CHECKPOINT_SCHEMA = v.object({
  level: createIntegerSchema(1, MAX_LEVEL),
  combo: CHECKPOINT_COUNT_SCHEMA,
  statistics: v.object({
    cents: CHECKPOINT_COUNT_SCHEMA,
    throwCount: CHECKPOINT_COUNT_SCHEMA,
    wreckCount: CHECKPOINT_COUNT_SCHEMA,
    ufoCount: CHECKPOINT_COUNT_SCHEMA,
    bestCustomerScore: CHECKPOINT_COUNT_SCHEMA,
    tipCents: v.optional(CHECKPOINT_COUNT_SCHEMA, 0),
    playedTicks: v.optional(CHECKPOINT_COUNT_SCHEMA, 0),
    earningTicks: v.optional(v.nullable(CHECKPOINT_COUNT_SCHEMA), null),
  }),
  upgrades: v.pipe(v.array(v.picklist(UPGRADE_IDS)), v.maxLength(MAX_UPGRADES)),
  seatScores: v.optional(v.pipe(v.array(CHECKPOINT_COUNT_SCHEMA), v.length(2))),
  queuedWords: v.optional(v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_WORD_LENGTH)))),
  wordResults: v.optional(v.array(WORD_RESULT_SCHEMA)),
});

/** Returns a checkpoint at the current customer, with the fare included, or in `spelling` at the next word. */
export function createCheckpoint({ level, combo, statistics, upgrades, versus, typing, spelling }: State): Checkpoint {
  const checkpoint: Checkpoint = { level, combo, statistics: { ...statistics }, upgrades: [...upgrades] };
  if (versus) checkpoint.seatScores = [...versus.seatScores];
  if (typing && spelling) {
    checkpoint.queuedWords = [...spelling.queuedWords];
    checkpoint.wordResults = [...typing.results];
  }
  return checkpoint;
}
