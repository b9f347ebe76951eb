import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { CoinEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import type { CoinOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ACTIONS, type ActionName, describeInput, PILOT_BUTTONS } from './controls.ts';
import { createView } from './create-view.ts';
import { getHelp } from './help.ts';
import { EMULATED_LAYOUTS } from './keyboard-layouts.ts';
import { getSharedList, WORD_LIST_SCHEMA } from './modes/lists/custom-lists.ts';
import { prepareWordOptions } from './modes/lists/prepare-options.ts';
import { MODE_MODULES } from './modules.ts';
import { SOUNDTRACK } from './music/index.ts';
import { getOptionDescriptors, isPracticeRun, TYPING_MODES } from './option-descriptors.ts';
import { BACKGROUND_COLOR } from './palette.ts';
import { SOUNDS } from './sounds.ts';
import { getSummary } from './summary.ts';

export const game: GameDefinition<State, Input, CoinEvent, ActionName, CoinOptions> = {
  rules,
  actions: ACTIONS,
  describeInput,
  capturesTyping: true,
  usesTextInput: ({ mode }) => TYPING_MODES.includes(mode),
  touchLayout: ({ mode }) => ({ buttons: mode === 'versus' ? PILOT_BUTTONS : [] }),
  postProcess: {
    background: BACKGROUND_COLOR,
    tint: 0x80b8ff,
    persistence: 0.76,
    streak: 0.5,
    chromaticAberration: 0.003,
    barrelDistortion: 0.3,
    vignetteBrightness: 0.8,
  },
  sounds: SOUNDS,
  music: SOUNDTRACK,
  getHelp,
  getOptionDescriptors,
  isPracticeRun,
  getViewModules: ({ mode }) => (MODE_MODULES[mode] ? [MODE_MODULES[mode]] : []),
  settings: [
    {
      option: 'thoughts',
      label: 'Show the pilot thinking',
      values: [
        { value: false, label: 'Off' },
        { value: true, label: 'On' },
      ],
    },
    {
      option: 'layout',
      label: 'Turn a QWERTY keyboard into',
      values: ['Itself', ...Object.keys(EMULATED_LAYOUTS)].map((value) => ({ value, label: value })),
    },
  ],
  pages: [
    {
      label: 'Your progress',
      modes: ['sprint'],
      loadComponent: async () => (await import('./ui/sprint-history.tsx')).SprintHistory,
    },
  ],
  creationKinds: [
    {
      label: 'Your own words',
      modes: TYPING_MODES,
      noun: 'list',
      schema: WORD_LIST_SCHEMA,
      getSharedCreation: getSharedList,
      loadEditor: async () => (await import('./ui/word-list/word-list-editor.tsx')).editor,
    },
  ],
  achievements: ACHIEVEMENTS,
  prepareOptions: async (options, storage) =>
    TYPING_MODES.includes(options.mode) ? prepareWordOptions(options, storage) : options,
  demo: { options: { level: 9 }, fromTick: 420 },
  getSummary,
  createView,
};
