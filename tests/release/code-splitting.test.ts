import { build } from 'vite';
import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';

const { output } = await build({ logLevel: 'error', build: { write: false } });
const chunks = output.filter(({ type }) => type === 'chunk');

/** Returns the ids of the modules that load with the shell's entry point and the view of `gameId`. */
function listLoadedModules(gameId) {
  const isGameView = (moduleId) => moduleId.endsWith(`/games/${gameId}/view/index.ts`);
  const loadedChunks = new Set(chunks.filter(({ isEntry, moduleIds }) => isEntry || moduleIds.some(isGameView)));
  for (const { imports } of loadedChunks) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) loadedChunks.add(chunk);
  }
  return [...loadedChunks].flatMap(({ moduleIds }) => moduleIds);
}

test.each(GAME_REGISTRY)('the route of $name loads neither another game nor the room client', ({ id: gameId }) => {
  const moduleIds = listLoadedModules(gameId);
  const loadedGames = GAME_REGISTRY.filter((game) => moduleIds.some((path) => path.includes(`/games/${game.id}/`)));
  expect(loadedGames.map((game) => game.id)).toEqual([gameId]);
  expect(moduleIds.filter((path) => /socket\.io|\/shell\/rooms\//.test(path))).toEqual([]);
});
