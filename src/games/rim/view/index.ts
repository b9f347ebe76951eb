import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { RimEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { WELL_DRAFT_SCHEMA } from '../rules/levels/custom-well.ts';
import type { RimOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ACTIONS, type ActionName, describeInput, getTouchLayout, SETTINGS } from './controls.ts';
import { createView } from './create-view.ts';
import { getHelp } from './help.ts';
import { getViewModules } from './modules.ts';
import { SOUNDTRACK } from './music/index.ts';
import { getOptionDescriptors } from './option-descriptors.ts';
import { BACKGROUND_COLOR } from './palette.ts';
import { SOUNDS } from './sounds.ts';
import { getSummary } from './summary.ts';

export const game: GameDefinition<State, Input, RimEvent, ActionName, RimOptions> = {
  rules,
  actions: ACTIONS,
  describeInput,
  hintPosition: 'corner',
  touchLayout: getTouchLayout,
  postProcess: { background: BACKGROUND_COLOR, persistence: 0.6 },
  sounds: SOUNDS,
  music: SOUNDTRACK,
  getHelp,
  getOptionDescriptors,
  settings: SETTINGS,
  achievements: ACHIEVEMENTS,
  creationKinds: [
    {
      label: 'Well editor',
      modes: ['arcade', 'overdrive'],
      noun: 'well',
      schema: WELL_DRAFT_SCHEMA,
      getSharedCreation: ({ design }) => design && { name: design.name, content: design },
      loadEditor: async () => (await import('./ui/well-editor/index.ts')).editor,
    },
  ],
  pages: [
    {
      label: 'Extra claws',
      modes: ['arcade', 'overdrive'],
      loadComponent: async () => (await import('./ui/extra-claws.tsx')).ExtraClawsPage,
    },
  ],
  demo: { options: { level: 13 }, fromTick: 240 },
  getSummary,
  getViewModules,
  createView,
};
