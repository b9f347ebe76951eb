import { createViewModule, type ViewModule } from '../../../engine/view-module.ts';
import { getMode } from '../rules/modes/index.ts';
import type { State } from '../rules/state.ts';

export const OVERDRIVE_MODULE = createViewModule(() => import('./modes/overdrive/index.ts'));

const OVERDRIVE_MODULES = [OVERDRIVE_MODULE];
const NO_MODULES: ViewModule[] = [];

export function getViewModules(state: State): readonly ViewModule[] {
  return getMode(state).hasOverdriveRules ? OVERDRIVE_MODULES : NO_MODULES;
}
