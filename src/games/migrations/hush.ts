import * as v from 'valibot';

const VERSION_5_SCHEMA = v.looseObject({ tally: v.looseObject({}) });

/** Rules version 6 renamed `level`, `tally` and the counts in `tally`. */
export function migrateHushCheckpoint(checkpoint: unknown, rulesVersion: number): unknown {
  if (rulesVersion !== 5 || !v.is(VERSION_5_SCHEMA, checkpoint)) return checkpoint;
  const { level, score, tally } = checkpoint;
  return {
    levelNumber: level,
    score,
    statistics: { callCount: tally.calls, wokenCount: tally.woken, deathCount: tally.deaths },
  };
}
