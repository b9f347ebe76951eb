import * as v from 'valibot';

/** The fields of a rules version 4 checkpoint that version 5 renames. The options schema validates their values. */
const VERSION_4_SCHEMA = v.looseObject({ tally: v.looseObject({}) });

/** Converts a checkpoint written by an earlier `rulesVersion` to the current shape. */
export function migrateCoinCheckpoint(checkpoint: unknown, rulesVersion: number): unknown {
  if (rulesVersion > 4 || !v.is(VERSION_4_SCHEMA, checkpoint)) return checkpoint;
  const { tally, points, ...unchangedFields } = checkpoint;
  return {
    ...unchangedFields,
    statistics: {
      cents: tally.cents,
      throwCount: tally.throws,
      wreckCount: tally.kills,
      ufoCount: tally.ufos,
      bestCustomerScore: tally.best,
    },
    ...(points === undefined ? {} : { seatScores: points }),
  };
}
