import * as v from 'valibot';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import type { Options } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { CHECKPOINT_SCHEMA } from './checkpoint.ts';
import { CUSTOM_WELL_SCHEMA, type CustomWell } from './levels/custom-well.ts';
import { getMode } from './modes/index.ts';
import { type Checkpoint, MAX_PLAYER_COUNT } from './state.ts';

export const EXTRA_LIFE_POINTS = [10000, 20000, 30000, 40000, 50000, 60000, 70000];
const DEFAULT_EXTRA_LIFE_POINTS = 20000;

export interface RimOptions extends Options {
  players: number;
  /** The score interval between extra lives. */
  extraLife: number;
  /** A custom well that replaces the well of every level. */
  design?: CustomWell;
  checkpoint?: Checkpoint;
}

export const OPTIONS_SCHEMA = v.object({
  ...COMMON_OPTION_ENTRIES,
  players: v.optional(createIntegerSchema(1, MAX_PLAYER_COUNT), 1),
  extraLife: v.optional(v.picklist(EXTRA_LIFE_POINTS), DEFAULT_EXTRA_LIFE_POINTS),
  design: v.optional(CUSTOM_WELL_SCHEMA),
  checkpoint: v.optional(CHECKPOINT_SCHEMA),
});

export function getSeatCount(options: RimOptions): number {
  return getMode(options).hasArcadeRules ? options.players : 1;
}
