import { createViewModule, type ViewModule } from '../../../engine/view-module.ts';
import type { ModeId } from '../rules/modes/config.ts';
import type { ModeModule } from './modes/mode-view.ts';

export const MODE_MODULES: Partial<Record<ModeId, ViewModule<ModeModule>>> = {
  words: createViewModule(() => import('./modes/words/index.ts')),
  sprint: createViewModule(() => import('./modes/sprint/index.ts')),
  spelling: createViewModule(() => import('./modes/spelling/index.ts')),
  career: createViewModule(() => import('./modes/career/index.ts')),
  versus: createViewModule(() => import('./modes/versus/index.ts')),
};

export const BUILT_IN_LISTS_MODULE = createViewModule(() => import('./modes/lists/built-in-lists.ts'));
export const LIST_OPTIONS_MODULE = createViewModule(() => import('./modes/lists/list-options.ts'));
