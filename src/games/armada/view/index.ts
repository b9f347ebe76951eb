import type { GameDefinition } from '../../../engine/game-definition.ts';
import type { ArmadaEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import type { ArmadaOptions } from '../rules/options.ts';
import type { State } from '../rules/state.ts';
import { ACHIEVEMENTS } from './achievements.ts';
import { ACTIONS, type ActionName, describeInput, getTouchButtons } from './controls.ts';
import { createView } from './create-view.ts';
import { getHelp } from './help.ts';
import { getViewModules } from './modules.ts';
import { SOUNDTRACK } from './music/index.ts';
import { getOptionDescriptors } from './option-descriptors.ts';
import { BACKGROUND_COLOR } from './palette.ts';
import { SOUNDS } from './sounds.ts';
import { getSummary } from './summary.ts';

export const game: GameDefinition<State, Input, ArmadaEvent, ActionName, ArmadaOptions> = {
  rules,
  actions: ACTIONS,
  describeInput,
  touchLayout: getTouchButtons,
  // Keeps the hint below the ship on a phone in landscape orientation.
  hintPosition: -10,
  postProcess: { background: BACKGROUND_COLOR, persistence: 0.45 },
  sounds: SOUNDS,
  music: SOUNDTRACK,
  getHelp,
  achievements: ACHIEVEMENTS,
  getOptionDescriptors,
  demo: { options: { level: 1 }, fromTick: 90 },
  getSummary,
  getViewModules,
  createView,
};
