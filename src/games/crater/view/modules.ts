import { createViewModule, type ViewModule } from '../../../engine/view-module.ts';
import type { State } from '../rules/state.ts';

export const SHOP_MODULE = createViewModule(() => import('./modes/war/menus.ts'));
export const DRAFT_MODULE = createViewModule(() => import('./modes/draft/draft-pool.ts'));
export const PUZZLES_MODULE = createViewModule(() => import('./modes/puzzles/puzzle-card.ts'));
export const MISSIONS_MODULE = createViewModule(() => import('./modes/missions/index.ts'));

const NO_MODULES: ViewModule[] = [];
const SHOP_MODULES = [SHOP_MODULE];
const MODULES_BY_MODE: Record<string, ViewModule[]> = {
  draft: [SHOP_MODULE, DRAFT_MODULE],
  puzzles: [PUZZLES_MODULE],
  missions: [MISSIONS_MODULE],
};

export function getViewModules({ phase, config }: State): ViewModule[] {
  return phase === 'shop' ? SHOP_MODULES : (MODULES_BY_MODE[config.mode] ?? NO_MODULES);
}
