import { createLazyModule } from '../../../core/lazy-module.ts';

export const MISSION_LEVELS_MODULE = createLazyModule(() => import('./levels/missions/index.ts'));
export const PUZZLE_LEVELS_MODULE = createLazyModule(() => import('./levels/puzzles.ts'));
