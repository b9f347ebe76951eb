import * as v from 'valibot';

/** The fields of a rules version 4 checkpoint that version 5 renames. The options schema validates their values. */
const VERSION_4_SCHEMA = v.looseObject({
  level: v.number(),
  ships: v.array(v.looseObject({})),
  sector: v.looseObject({}),
  tally: v.looseObject({}),
});

/** The sectors of version 4, in order. Each has ten waves, and they repeat in Endless. */
const VERSION_4_SECTOR_IDS = ['deep', 'hive', 'works', 'embers', 'throne'];

/** Converts a checkpoint written by an earlier `rulesVersion` to the current shape. */
export function migrateArmadaCheckpoint(checkpoint: unknown, rulesVersion: number): unknown {
  if (rulesVersion > 4 || !v.is(VERSION_4_SCHEMA, checkpoint)) return checkpoint;
  const { level, ships, sector, tally } = checkpoint;
  return {
    level,
    ships: ships.map(({ food, missiles, twin, rescues, ...unchangedFields }) => ({
      ...unchangedFields,
      foodCount: food,
      missileCount: missiles,
      isTwin: twin,
      reviveCount: rescues,
      moduleRanks: {},
      deflectorChargeCount: 0,
      flawlessWaveCount: 0,
    })),
    sector: {
      id: VERSION_4_SECTOR_IDS[Math.floor((level - 1) / 10) % VERSION_4_SECTOR_IDS.length],
      score: sector.score,
      missileCount: sector.missiles,
      isElite: sector.elite,
    },
    statistics: {
      shotCount: tally.shots,
      hitCount: tally.hits,
      killCount: tally.kills,
      saucerKillCount: tally.mysteries,
      damageCount: tally.hurts,
    },
  };
}
