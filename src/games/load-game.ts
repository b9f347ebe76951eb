import type { GameDefinition } from '../engine/game-definition.ts';
import { loadAllRules } from '../engine/load-assets.ts';
import { loadModule } from '../engine/load-module.ts';

// A single-file build narrows this pattern to its one game.
const GAME_LOADERS = import.meta.glob<GameDefinition>('./*/view/index.ts', { import: 'game' });

export function isGameInBuild(gameId: string): boolean {
  return `./${gameId}/view/index.ts` in GAME_LOADERS;
}

/** Loads the modules for the title screen, the demo and a new run at the default mode's first level. */
export function loadGameEntry(gameId: string): Promise<GameDefinition> {
  return loadModule(GAME_LOADERS[`./${gameId}/view/index.ts`]);
}

/** Loads a game with every mode and level of its rules. */
export async function loadGame(gameId: string): Promise<GameDefinition> {
  const game = await loadGameEntry(gameId);
  await loadAllRules(game);
  return game;
}

/** Loads the conversions of checkpoints from earlier rules versions. */
export function loadGameMigrations(): Promise<typeof import('./migrations/index.ts')> {
  return loadModule(() => import('./migrations/index.ts'));
}
