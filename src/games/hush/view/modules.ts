import { createViewModule, type ViewModule } from '../../../engine/view-module.ts';
import { isStoryLevel } from '../rules/levels/index.ts';
import { LEVELS_PER_CHAPTER } from '../rules/levels/story-caves.ts';
import { STORY_MODULE } from '../rules/modules.ts';
import type { State } from '../rules/state.ts';

export const CLASSIC_MODULE = createViewModule(() => import('./modes/classic/index.ts'));

const CLASSIC_MODULES = [CLASSIC_MODULE];
const LATER_CHAPTER_MODULES = [createViewModule(STORY_MODULE.load)];

export function getViewModules(state: State): readonly ViewModule[] {
  if (state.kind === 'classic') return CLASSIC_MODULES;
  if (!isStoryLevel(state)) return [];
  if (state.levelNumber >= LEVELS_PER_CHAPTER - 1) LATER_CHAPTER_MODULES[0].prefetch();
  // The rules read chapter 2 in the tick that advances past the last level of chapter 1.
  return state.levelNumber >= LEVELS_PER_CHAPTER ? LATER_CHAPTER_MODULES : [];
}
