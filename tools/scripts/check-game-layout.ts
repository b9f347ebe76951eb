// Fails if a game under src/games lacks one of the files that every game has.
import { existsSync, globSync } from 'node:fs';
import { join } from 'node:path';

const ENTRY_POINTS = ['rules/index.ts', 'view/index.ts'];
const RULES_FILES = ['state', 'input', 'options', 'events', 'step', 'checkpoint', 'difficulty', 'bot'];
const VIEW_FILES = [
  'create-view',
  'controls',
  'event-effects',
  'camera',
  'hud',
  'palette',
  'sounds',
  'help',
  'summary',
  'achievements',
];
const COMMON_PATHS = [
  ...ENTRY_POINTS,
  ...RULES_FILES.map((name) => `rules/${name}.ts`),
  'rules/systems',
  ...VIEW_FILES.map((name) => `view/${name}.ts`),
  'view/music/index.ts',
  'view/draw',
  'testing/fixtures.ts',
];

/** A game that fits in its two entry points, like the tutorial's, needs nothing else until it is split. */
function findMissingPaths(gameDirectory: string): string[] {
  const isUnsplit = globSync('**/*.{ts,tsx}', { cwd: gameDirectory }).length <= ENTRY_POINTS.length;
  const requiredPaths = (isUnsplit ? ENTRY_POINTS : COMMON_PATHS).map((path) => join(gameDirectory, path));
  return requiredPaths.filter((path) => !existsSync(path));
}

const missingPaths = globSync('src/games/*/', { exclude: ['src/games/migrations'] }).flatMap(findMissingPaths);
for (const path of missingPaths) console.error(`${path} is missing. See "A game's files" in docs/architecture.md.`);
process.exitCode = missingPaths.length > 0 ? 1 : 0;
