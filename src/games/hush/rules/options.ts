import * as v from 'valibot';
import { COMMON_OPTION_ENTRIES } from '../../../core/simulation/options.ts';
import type { Options } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { CHECKPOINT_SCHEMA, type Checkpoint } from './checkpoint.ts';
import { CLASSIC_LEVEL_SET_SCHEMA, type ClassicLevelDefinition } from './levels/classic-definition.ts';
import { LEVEL_DEFINITION_SCHEMA, type LevelDefinition } from './levels/level-definition.ts';

const MAX_PLAYER_COUNT = 2;

export interface HushOptions extends Options {
  /** The number of players in the story and the descent. The default is 1. */
  players?: number;
  checkpoint?: Checkpoint;
  /** A `LEVELS` object that replaces the built-in classic levels. */
  levels?: Record<string, ClassicLevelDefinition>;
  /** A cave from the editor that replaces the story. */
  plan?: LevelDefinition;
}

export const OPTIONS_SCHEMA = v.object({
  ...COMMON_OPTION_ENTRIES,
  players: v.optional(createIntegerSchema(1, MAX_PLAYER_COUNT), 1),
  checkpoint: v.optional(CHECKPOINT_SCHEMA),
  levels: v.optional(CLASSIC_LEVEL_SET_SCHEMA),
  plan: v.optional(LEVEL_DEFINITION_SCHEMA),
});

export function getSeatCount({ mode, players = 1 }: HushOptions): number {
  return mode === 'classic' ? 1 : players;
}
