import type { Rules } from '../../../core/simulation/rules.ts';
import { createBot } from './bot.ts';
import { createState } from './create-state.ts';
import type { RimEvent } from './events.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { MODES } from './modes/index.ts';
import { getSeatCount, OPTIONS_SCHEMA, type RimOptions } from './options.ts';
import type { State } from './state.ts';
import { stepState } from './step.ts';
import { getTotalScore } from './systems/scoring.ts';

export const rules: Rules<State, Input, RimEvent, RimOptions> = {
  version: 3,
  modes: MODES,
  optionsSchema: OPTIONS_SCHEMA,
  inputSpec: INPUT_SPEC,
  getSeatCount,
  createState,
  stepState,
  getStatus: (state) => ({
    score: getTotalScore(state),
    level: state.level,
    outcome: state.phase !== 'over' ? 'unfinished' : state.hasWon ? 'won' : 'lost',
  }),
  getCheckpoint: (state) => state.checkpoint,
  createBot,
};
