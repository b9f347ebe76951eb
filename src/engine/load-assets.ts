import { loadRulesModules } from '../core/lazy-module.ts';
import type { Options } from '../core/simulation/rules.ts';
import type { GameDefinition } from './game-definition.ts';
import { loadModule } from './load-module.ts';

export function areViewModulesLoaded(game: GameDefinition, state: unknown): boolean {
  return game.getViewModules?.(state).every((viewModule) => viewModule.isLoaded()) ?? true;
}

export async function loadViewModules(game: GameDefinition, state: unknown): Promise<void> {
  await Promise.all(game.getViewModules?.(state).map((viewModule) => viewModule.load()) ?? []);
}

export function loadAllRules({ rules }: GameDefinition): Promise<void> {
  return loadModule(() => loadRulesModules(rules));
}

/** Await before creating a run with `options`. */
export async function loadRulesForOptions(game: GameDefinition, { mode, level, checkpoint }: Options): Promise<void> {
  if (mode !== game.rules.modes[0].id || level > 1 || checkpoint) await loadAllRules(game);
}
