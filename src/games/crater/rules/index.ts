import type { Rules } from '../../../core/simulation/rules.ts';
import { createBot } from './bot.ts';
import { createState } from './create-state.ts';
import type { CraterEvent } from './events.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { MISSION_COUNT, PUZZLE_COUNT } from './match-config.ts';
import { MISSION_LEVELS_MODULE, PUZZLE_LEVELS_MODULE } from './modules.ts';
import { getActiveSeats, getOptionsForPlayerCount, isSealedInput } from './online.ts';
import { type CraterOptions, getOccupants, OPTIONS_SCHEMA } from './options.ts';
import type { State } from './state.ts';
import { stepState } from './step.ts';
import { getStatus } from './systems/scoring.ts';

export const rules: Rules<State, Input, CraterEvent, CraterOptions> = {
  version: 3,
  modes: [
    { id: 'war', name: 'War', description: 'Two to ten tanks, with a shop between rounds.', lastLevel: 1 },
    {
      id: 'missions',
      name: 'Missions',
      description: 'Free six worlds from seven rivals, in 24 missions.',
      lastLevel: MISSION_COUNT,
      levelName: 'Mission',
    },
    {
      id: 'draft',
      name: 'Draft',
      description: 'Pick ten weapons in turn and fire each once. Most points wins.',
      lastLevel: 1,
    },
    {
      id: 'puzzles',
      name: 'Puzzles',
      description: 'Twenty trick shots. Fewer tries earn more stars.',
      lastLevel: PUZZLE_COUNT,
      levelName: 'Puzzle',
    },
    {
      id: 'range',
      name: 'Range',
      description: 'Try everything in the shop on dummies, for free.',
      lastLevel: 1,
      isUnranked: true,
    },
    {
      id: 'classic',
      name: 'Classic',
      description: 'Two to four tanks, a shot each in turn. The last one standing wins.',
      lastLevel: 1,
    },
  ],
  optionsSchema: OPTIONS_SCHEMA,
  inputSpec: INPUT_SPEC,
  lazyModules: [MISSION_LEVELS_MODULE, PUZZLE_LEVELS_MODULE],
  maxTicksPerStep: 24,
  // A match of only computer tanks has one seat, for the spectator.
  getSeatCount: (options) => Math.max(1, getOccupants(options).filter((occupant) => occupant === 'human').length),
  createState,
  stepState,
  getStatus,
  getCheckpoint: (state) => state.checkpoint,
  createBot,
  getOptionsForPlayerCount,
  onlineCreationOptions: ['map'],
  getActiveSeats,
  isSealedInput,
};
