/** What the server and the CLI may know of the games: the registry, the rules loader and the checkpoint migrations. */
const HEADLESS_GAME_API = '^src/games/(registry\\.ts|load-rules\\.ts|migrations/)';
const RULES = '^src/games/[^/]+/rules/';

/** Each module that may call `import()`, and what it may load. */
const LOADING_BOUNDARIES = [
  {
    name: 'games',
    from: '^src/games/load-(game|rules)\\.ts$',
    to: '^src/games/([^/]+/(view|rules)|migrations)/index\\.ts$',
  },
  { name: 'game-screens', from: '^src/games/([^/]+)/view/(index|help)\\.ts$', to: '^src/games/$1/view/ui/' },
  { name: 'view-modules', from: '^src/games/([^/]+)/view/modules\\.ts$', to: '^src/games/$1/view/(modes|worlds)/' },
  { name: 'rules-modules', from: '^src/games/([^/]+)/rules/modules\\.ts$', to: '^src/games/$1/rules/(modes|levels)/' },
  { name: 'pieces', from: '^src/games/([^/]+)/view/music/index\\.ts$', to: '^src/games/$1/view/music/pieces/' },
  { name: 'renderers', from: '^src/engine/render/(load|fallback)-renderer\\.ts$', to: '^src/engine/render/' },
  { name: 'screens', from: '^src/shell/screens/loaders\\.ts$', to: '^src/shell/' },
];

function createRule(name, from, to) {
  return { name, severity: 'error', from, to };
}

/** Modules that match `fromPath` may import only the project modules that match `allowedPaths`. */
function createLayerRule(name, fromPath, allowedPaths) {
  return createRule(name, { path: fromPath }, { path: '^src/', pathNot: allowedPaths });
}

module.exports = {
  forbidden: [
    createLayerRule('core-imports-only-core', '^src/core/', ['^src/core/']),
    createLayerRule('rules-import-core', '^src/games/([^/]+)/rules/', ['^src/core/', '^src/games/$1/rules/']),
    createLayerRule('views-import-core-engine-and-own-game', '^src/games/([^/]+)/view/', [
      '^src/(core|engine)/',
      '^src/games/$1/',
    ]),
    createLayerRule('net-imports-core', '^src/net/', ['^src/(core|net)/']),
    createLayerRule('engine-imports-core', '^src/engine/', ['^src/(core|engine)/']),
    createLayerRule('shell-imports-no-game', '^src/shell/', [
      '^src/(core|engine|shell|net)/',
      '^src/games/load-game\\.ts$',
      HEADLESS_GAME_API,
    ]),
    createLayerRule('server-imports-no-game', '^src/server/', ['^src/(core|net|server)/', HEADLESS_GAME_API]),
    createLayerRule('cli-imports-no-game', '^src/cli/', ['^src/(core|net|server|cli)/', HEADLESS_GAME_API]),
    createLayerRule('registry-is-headless', HEADLESS_GAME_API, ['^src/core/', HEADLESS_GAME_API, RULES]),
    createRule('node-modules-only-on-the-server', { pathNot: '^src/(server|cli)/' }, { dependencyTypes: ['core'] }),
    createRule('rules-import-no-ui', { path: ['^src/core/', RULES] }, { path: 'preact' }),
    createRule('no-import-cycles', {}, { circular: true }),
    createRule(
      'dynamic-import-only-at-boundaries',
      { pathNot: ['^src/(server|cli)/', ...LOADING_BOUNDARIES.map(({ from }) => from)] },
      { dynamic: true },
    ),
    ...LOADING_BOUNDARIES.map(({ name, from, to }) =>
      createRule(`dynamic-import-only-of-${name}`, { path: from }, { dynamic: true, pathNot: to }),
    ),
  ],
  options: {
    // Includes type-only imports.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
  },
};
