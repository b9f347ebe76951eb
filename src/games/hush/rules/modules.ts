import { createLazyModule } from '../../../core/lazy-module.ts';

export const STORY_MODULE = createLazyModule(() => import('./levels/story/index.ts'));
export const DESCENT_MODULE = createLazyModule(() => import('./levels/descent-generator.ts'));
export const CLASSIC_RULES_MODULE = createLazyModule(() => import('./modes/classic/index.ts'));
