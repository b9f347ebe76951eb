import type { Rules } from '../../../core/simulation/rules.ts';
import { createBot } from './bot.ts';
import type { HushEvent } from './events.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { CLASSIC_LAYOUTS } from './levels/classic-layouts.ts';
import { STORY_LEVEL_COUNT } from './levels/story-caves.ts';
import { CLASSIC_RULES_MODULE, DESCENT_MODULE, STORY_MODULE } from './modules.ts';
import { getSeatCount, type HushOptions, OPTIONS_SCHEMA } from './options.ts';
import type { State } from './state.ts';
import { createState, stepState } from './step.ts';

export const rules: Rules<State, Input, HushEvent, HushOptions> = {
  version: 6,
  modes: [
    {
      id: 'story',
      name: 'Story',
      description: 'Sixty-four levels down in the dark, after your sister.',
      lastLevel: STORY_LEVEL_COUNT,
    },
    {
      id: 'descent',
      name: 'Descent',
      description: 'New caves without end, and three lives.',
      lastLevel: 30,
      isDaily: true,
    },
    {
      id: 'classic',
      name: 'Classic',
      description: 'Eight dark rooms, and things asleep in them.',
      lastLevel: CLASSIC_LAYOUTS.length,
    },
  ],
  optionsSchema: OPTIONS_SCHEMA,
  inputSpec: INPUT_SPEC,
  lazyModules: [STORY_MODULE, DESCENT_MODULE, CLASSIC_RULES_MODULE],
  getSeatCount,
  createState,
  stepState,
  getStatus: ({ score, levelNumber: level, phase }) => ({
    score,
    level,
    outcome: phase === 'won' || phase === 'lost' ? phase : 'unfinished',
  }),
  getCheckpoint: (state) => state.checkpoint,
  createBot,
};
