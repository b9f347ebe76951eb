import { createBotSource, createRun, stepRunUntil } from '../core/simulation/run.ts';
import type { GameDefinition } from './game-definition.ts';
import { createGameRunner, type GameRunner } from './game-runner.ts';

export function generateSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Creates a muted run played by expert bots, fast-forwarded to `game.demo.fromTick`. */
export function createDemoRunner(gameId: string, game: GameDefinition): GameRunner {
  const run = createRun(gameId, game.rules, game.demo.options, generateSeed());
  const source = createBotSource(run, 'expert');
  stepRunUntil(run, game.demo.fromTick, source);
  return createGameRunner(game, run, { source });
}
