import type { Rules } from '../../../core/simulation/rules.ts';
import { createBot } from './bot.ts';
import type { ArmadaEvent } from './events.ts';
import { INPUT_SPEC, type Input } from './input.ts';
import { CAMPAIGN_WAVE_COUNT, SECTOR_IDS } from './levels/sectors.ts';
import { type ArmadaOptions, OPTIONS_SCHEMA } from './options.ts';
import type { State } from './state.ts';
import { createState, stepState } from './step.ts';

/** The ships are balanced against each other, so all are ranked. The title screen keeps them when the mode changes. */
const personalOptions = ['ship', 'secondShip', 'branch'];

export const rules: Rules<State, Input, ArmadaEvent, ArmadaOptions> = {
  version: 5,
  modes: [
    {
      id: 'campaign',
      name: 'Campaign',
      description: 'Fifty waves. Choose your modules and your route.',
      lastLevel: CAMPAIGN_WAVE_COUNT,
      personalOptions,
    },
    {
      id: 'endless',
      name: 'Endless',
      description: 'New waves every run, harder and harder.',
      lastLevel: 99,
      isDaily: true,
      personalOptions,
    },
    {
      id: 'bosses',
      name: 'Giants',
      description: 'All nine giants in a row, scored on time and hits taken.',
      lastLevel: SECTOR_IDS.length,
      levelName: 'Giant',
      personalOptions,
    },
    { id: 'march', name: 'March', description: 'The 1978 game, to the frame.', lastLevel: 99, personalOptions },
    {
      id: 'classic',
      name: 'Classic',
      description: 'One shot at a time, five hits, no last wave.',
      lastLevel: 99,
      personalOptions,
    },
  ],
  optionsSchema: OPTIONS_SCHEMA,
  inputSpec: INPUT_SPEC,
  getSeatCount: ({ players }) => players,
  createState,
  stepState,
  getStatus: (state) => ({
    score: state.ships.reduce((sum, ship) => sum + ship.score, 0),
    level: state.level,
    outcome: state.phase === 'over' ? 'lost' : state.phase === 'won' ? 'won' : 'unfinished',
  }),
  getCheckpoint: (state) => state.checkpoint,
  createBot,
};
