// A checkpoint is written at the start of each level after the first.
import * as v from 'valibot';
import { CHECKPOINT_COUNT_SCHEMA } from '../../../core/simulation/options.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { ARCADE_WELLS } from './levels/wells.ts';
import { type Checkpoint, MAX_LIFE_COUNT, MAX_PLAYER_COUNT, type State, TOKENS_PER_BONUS_ROUND } from './state.ts';

/** Classic has no last level. No run within the tick limit reaches `MAX_LEVEL`. */
const MAX_LEVEL = 999;

const SAVED_CLAW_SCHEMA = v.object({
  lifeCount: createIntegerSchema(1, MAX_LIFE_COUNT),
  score: CHECKPOINT_COUNT_SCHEMA,
  isDroidFirst: v.boolean(),
  hasShield: v.boolean(),
});

export const CHECKPOINT_SCHEMA = v.object({
  level: createIntegerSchema(1, MAX_LEVEL),
  wellIndex: createIntegerSchema(0, ARCADE_WELLS.length - 1),
  claws: v.pipe(v.array(SAVED_CLAW_SCHEMA), v.minLength(1), v.maxLength(MAX_PLAYER_COUNT)),
  warpTokenCount: createIntegerSchema(0, TOKENS_PER_BONUS_ROUND),
  statistics: v.object({
    killCount: CHECKPOINT_COUNT_SCHEMA,
    rimKillCount: CHECKPOINT_COUNT_SCHEMA,
    destroyedBulletCount: CHECKPOINT_COUNT_SCHEMA,
    maxChainLength: CHECKPOINT_COUNT_SCHEMA,
    bonusRoundCount: CHECKPOINT_COUNT_SCHEMA,
  }),
});

export function createCheckpoint(state: State): Checkpoint {
  return {
    level: state.level,
    wellIndex: state.wellIndex,
    claws: state.claws.map(({ lifeCount, score, isDroidFirst, hasShield }) => ({
      lifeCount,
      score,
      isDroidFirst,
      hasShield,
    })),
    warpTokenCount: state.warpTokenCount,
    statistics: { ...state.statistics },
  };
}
