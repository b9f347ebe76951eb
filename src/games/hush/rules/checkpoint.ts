import * as v from 'valibot';
import { COUNT_SCHEMA } from '../../../core/replay/input-log.ts';

const HABIT_SCORES_SCHEMA = v.object({
  stones: COUNT_SCHEMA,
  claps: COUNT_SCHEMA,
  sneaking: COUNT_SCHEMA,
  running: COUNT_SCHEMA,
});

export type HabitScores = v.InferOutput<typeof HABIT_SCORES_SCHEMA>;
export type Habit = keyof HabitScores;

export const CHECKPOINT_SCHEMA = v.object({
  levelNumber: COUNT_SCHEMA,
  score: COUNT_SCHEMA,
  statistics: v.object({ callCount: COUNT_SCHEMA, wokenCount: COUNT_SCHEMA, deathCount: COUNT_SCHEMA }),
  habits: v.optional(HABIT_SCORES_SCHEMA),
});

/** The progress at the start of a level. */
export type Checkpoint = v.InferOutput<typeof CHECKPOINT_SCHEMA>;

/** Copies the checkpoint fields of a state, which continues to change. */
export function createCheckpoint({ levelNumber, score, statistics, habits }: Required<Checkpoint>): Checkpoint {
  return { levelNumber, score, statistics: { ...statistics }, habits: { ...habits } };
}
