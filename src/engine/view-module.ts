import { createLazyModule, type LazyModule } from '../core/lazy-module.ts';
import { loadModule } from './load-module.ts';

/** The view code of one mode or world. The engine loads the modules of `getViewModules` before it calls a view. */
export type ViewModule<Exports = unknown> = LazyModule<Exports>;

export function createViewModule<Exports extends object>(importModule: () => Promise<Exports>): ViewModule<Exports> {
  return createLazyModule(() => loadModule(importModule));
}
