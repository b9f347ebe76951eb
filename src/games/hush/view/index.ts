import type { GameDefinition } from '../../../engine/game-definition.ts';
import { PLAYER_COUNT_OPTION } from '../../../engine/two-player.ts';
import type { HushEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { LEVEL_DEFINITION_SCHEMA } from '../rules/levels/level-definition.ts';
import type { HushOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ACTIONS, type ActionName, describeInput, getTouchLayout } from './controls.ts';
import { createView } from './create-view.ts';
import { getHelp } from './help.ts';
import { CAVE_SOUNDS, CLAP_CHARGE_SOUND, STALKER_DRONE_SOUND } from './modes/cave/sounds/index.ts';
import { getViewModules } from './modules.ts';
import { SOUNDTRACK } from './music/index.ts';
import { BLACK } from './palette.ts';
import { SETTINGS } from './settings.ts';
import { SOUNDS } from './sounds.ts';
import { getSummary } from './summary.ts';

export const game: GameDefinition<State, Input, HushEvent, ActionName, HushOptions> = {
  rules,
  actions: ACTIONS,
  describeInput,
  touchLayout: getTouchLayout,
  hintPosition: 'corner',

  postProcess: { background: BLACK, persistence: 0.55, streak: 0.15 },
  sounds: { ...SOUNDS, ...CAVE_SOUNDS, clapCharge: CLAP_CHARGE_SOUND, stalkerDrone: STALKER_DRONE_SOUND },
  music: SOUNDTRACK,
  getHelp,
  getOptionDescriptors: ({ mode }) => (mode === 'classic' ? [] : [PLAYER_COUNT_OPTION]),
  settings: SETTINGS,
  pages: [
    { label: 'Levels', modes: ['story'], loadComponent: async () => (await import('./ui/levels-page.tsx')).LevelsPage },
  ],
  creationKinds: [
    {
      label: 'Editor',
      noun: 'cave',
      schema: LEVEL_DEFINITION_SCHEMA,
      getSharedCreation: ({ plan }) => plan && { name: plan.title, content: plan },
      loadEditor: async () => (await import('./ui/cave-editor/index.ts')).editor,
    },
  ],
  achievements: ACHIEVEMENTS,
  demo: { options: { mode: 'story', level: 2 }, fromTick: 58 },
  getSummary,
  getViewModules,
  createView,
};
