import { rules } from '../rules/index.ts';
import { PLAYER_TEAM } from '../rules/modes/missions/goals.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ACTIONS, describeInput } from './controls.ts';
import { createView } from './create-view.ts';
import { getHelp } from './help.ts';
import { getHintOffsetPx } from './layout.ts';
import { getSharedMap, PUZZLE_SCHEMA, WAR_MAP_SCHEMA } from './map-content.ts';
import { getViewModules } from './modules.ts';
import { SOUNDTRACK } from './music/index.ts';
import { getOptionDescriptors } from './option-descriptors.ts';
import { BACKGROUND_COLOR } from './palette.ts';
import { describeSetup } from './setup-summary.ts';
import { SOUNDS } from './sounds.ts';
import { createSummary } from './summary.ts';
import type { CraterDefinition } from './types.ts';

export const game: CraterDefinition = {
  rules,
  actions: ACTIONS,
  describeInput,
  isHotSeat: true,
  // No touch buttons: the control bar handles touch input.
  touchLayout: { buttons: [] },
  get hintPosition() {
    return getHintOffsetPx(innerWidth, innerHeight);
  },
  postProcess: { background: BACKGROUND_COLOR, bloom: 0.7, streak: 0.15, persistence: 0.25 },
  sounds: SOUNDS,
  music: SOUNDTRACK,
  getHelp,
  getOptionDescriptors,
  setupPage: {
    modes: ['war', 'draft', 'range', 'classic'],
    describeSetup,
    loadComponent: async () => (await import('./ui/setup/setup-page.tsx')).SetupPage,
  },
  pages: [
    {
      label: 'Mission map',
      modes: ['missions'],
      loadComponent: async () => (await import('./ui/levels/mission-map-page.tsx')).MissionMapPage,
    },
    {
      label: 'All puzzles',
      modes: ['puzzles'],
      loadComponent: async () => (await import('./ui/levels/puzzle-grid-page.tsx')).PuzzleGridPage,
    },
    {
      label: 'Garage',
      modes: ['missions', 'puzzles'],
      loadComponent: async () => (await import('./ui/levels/garage-page.tsx')).GaragePage,
    },
  ],
  creationKinds: [
    {
      label: 'Map editor',
      modes: ['war', 'draft'],
      noun: 'map',
      schema: WAR_MAP_SCHEMA,
      getSharedCreation: (options) => getSharedMap(options, 'war'),
      loadEditor: async () => (await import('./ui/map-editor/index.tsx')).warMapEditor,
    },
    {
      label: 'Puzzle editor',
      modes: ['puzzles'],
      noun: 'puzzle',
      schema: PUZZLE_SCHEMA,
      getSharedCreation: (options) => getSharedMap(options, 'puzzles'),
      loadEditor: async () => (await import('./ui/map-editor/index.tsx')).puzzleEditor,
    },
  ],
  achievements: ACHIEVEMENTS,
  demo: { options: { tank1: 'bot', tanks: 5, skill: 'expert', turns: 'volley', rounds: 10 }, fromTick: 20 },
  getSummary: createSummary,
  getViewModules,
  getRestartOptions: ({ config, round, phase, winningTeam }) =>
    config.mode === 'missions' && !(phase === 'over' && winningTeam === PLAYER_TEAM) ? { level: round } : {},
  createView: (context, state) => createView(context, state, game),
};
