import type { Rules } from '../../../core/simulation/rules.ts';
import { createBot } from './bot.ts';
import type { CoinEvent } from './events.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { MODE_CONFIGS } from './modes/config.ts';
import { getSprintScore } from './modes/sprint/sprint.ts';
import { getSeatScore } from './modes/versus/match.ts';
import { type CoinOptions, OPTIONS_SCHEMA } from './options.ts';
import type { State } from './state.ts';
import { createState, stepState } from './step.ts';

function getScore(state: State): number {
  if (state.versus) return Math.max(getSeatScore(state, 0), getSeatScore(state, 1));
  return state.typing && state.sprint ? getSprintScore(state.typing, state.sprint) : state.statistics.cents;
}

export const rules: Rules<State, Input, CoinEvent, CoinOptions> = {
  version: 5,
  modes: [
    { id: 'classic', name: 'Classic', description: 'One key, one rock, one customer after another.', lastLevel: 40 },
    {
      id: 'words',
      name: 'Words',
      description: 'Type a word to throw its rock. The pace follows yours.',
      lastLevel: 40,
      personalOptions: ['slowKeys'],
    },
    {
      id: 'sprint',
      name: 'Sprint',
      description: 'A typing test: how many words can you throw in a minute?',
      lastLevel: 1,
      personalOptions: ['text'],
    },
    {
      id: 'spelling',
      name: 'Spelling',
      description: 'See or hear a word, then spell it from memory.',
      lastLevel: 1,
      isUnranked: true,
    },
    {
      id: 'career',
      name: 'Career',
      description: 'Rig the machine between customers, or keep the coins.',
      lastLevel: 40,
    },
    {
      id: 'versus',
      name: 'Versus',
      description: 'Two players: one throws, one flies. Then swap.',
      lastLevel: 1,
      levelName: 'Flight',
    },
  ],
  optionsSchema: OPTIONS_SCHEMA,
  inputSpec: INPUT_SPEC,
  getSeatCount: ({ mode }) => (mode === 'versus' ? 2 : 1),
  createState,
  stepState,
  getStatus: (state) => ({
    score: getScore(state),
    level: state.level,
    outcome: state.phase !== 'over' ? 'unfinished' : state.versus || MODE_CONFIGS[state.mode].isTest ? 'won' : 'lost',
  }),
  getCheckpoint: (state) => state.checkpoint,
  createBot,
};
