import * as v from 'valibot';
import { CHECKPOINT_COUNT_SCHEMA } from '../../../core/simulation/options.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { COLLECTIBLE_GUN_IDS, MAX_GUN_LEVEL } from './gun-types.ts';
import { SECTOR_IDS } from './levels/sectors.ts';
import { createModuleRanks, MAX_MODULE_RANKS, MODULE_IDS } from './module-types.ts';
import { MAX_HEALTH } from './ship-types.ts';
import type { Checkpoint, Loadout, Ship, State } from './state.ts';
import { FOOD_PER_MISSILE, MAX_MISSILE_COUNT } from './systems/pickups.ts';

const LOADOUT_SCHEMA = v.object({
  health: createIntegerSchema(0, MAX_HEALTH),
  score: CHECKPOINT_COUNT_SCHEMA,
  gun: v.picklist(COLLECTIBLE_GUN_IDS),
  gunLevel: createIntegerSchema(1, MAX_GUN_LEVEL),
  foodCount: createIntegerSchema(0, FOOD_PER_MISSILE),
  missileCount: createIntegerSchema(0, MAX_MISSILE_COUNT),
  isTwin: v.boolean(),
  reviveCount: CHECKPOINT_COUNT_SCHEMA,
  moduleRanks: v.pipe(
    v.record(v.picklist(MODULE_IDS), CHECKPOINT_COUNT_SCHEMA),
    v.transform((ranks) => createModuleRanks(ranks)),
    v.check(
      (ranks) => MODULE_IDS.every((moduleId) => ranks[moduleId] <= MAX_MODULE_RANKS[moduleId]),
      'A module exceeds its highest rank',
    ),
  ),
  deflectorChargeCount: createIntegerSchema(0, MAX_MODULE_RANKS.deflector),
  flawlessWaveCount: CHECKPOINT_COUNT_SCHEMA,
});

export const CHECKPOINT_SCHEMA = v.object({
  level: createIntegerSchema(1, 9999),
  ships: v.pipe(v.array(LOADOUT_SCHEMA), v.maxLength(2)),
  sector: v.object({
    id: v.picklist(SECTOR_IDS),
    score: CHECKPOINT_COUNT_SCHEMA,
    missileCount: CHECKPOINT_COUNT_SCHEMA,
    isElite: v.boolean(),
  }),
  statistics: v.object({
    shotCount: CHECKPOINT_COUNT_SCHEMA,
    hitCount: CHECKPOINT_COUNT_SCHEMA,
    killCount: CHECKPOINT_COUNT_SCHEMA,
    saucerKillCount: CHECKPOINT_COUNT_SCHEMA,
    damageCount: CHECKPOINT_COUNT_SCHEMA,
  }),
});

/** Copies the fields of `state` from which `createState` resumes at the start of the current wave. */
export function createCheckpoint({ level, ships, sector, statistics }: State): Checkpoint {
  return { level, ships: ships.map(getLoadout), sector: { ...sector }, statistics: { ...statistics } };
}

/** Copies the fields of `ship` that `LOADOUT_SCHEMA` lists, and omits the others. */
function getLoadout(ship: Ship): Loadout {
  return v.parse(LOADOUT_SCHEMA, ship);
}
