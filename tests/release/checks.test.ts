import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory } from '../support/command.ts';

/** Runs `program` with the project's configuration on a temporary source tree that contains `files`. */
function runCheck(program, args, files) {
  const directory = createTempDirectory();
  for (const filePath of ['.dependency-cruiser.cjs', 'biome.json', '.gitignore', 'tools/build/exact-math.grit'])
    cpSync(filePath, join(directory, filePath));
  for (const [filePath, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, filePath)), { recursive: true });
    writeFileSync(join(directory, filePath), text);
  }
  const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin', program), args, {
    cwd: directory,
    encoding: 'utf8',
  });
  return { hasFailed: status !== 0, output: stdout + stderr };
}

function checkImport(importerPath, importedPath) {
  const importSpecifier = importedPath.startsWith('node:')
    ? importedPath
    : `${'../'.repeat(importerPath.split('/').length - 1)}${importedPath}`;
  const files = { [`src/${importerPath}`]: `import type { A } from '${importSpecifier}';\nexport type B = A;` };
  if (importSpecifier !== importedPath) files[`src/${importedPath}`] = 'export type A = 1;';
  return runCheck('depcruise', ['src'], files);
}

test('an allowed import passes the check', () => {
  expect(checkImport('games/a/view/x.ts', 'games/a/rules/y.ts')).toEqual({
    hasFailed: false,
    output: expect.stringContaining('2 modules'),
  });
});

test.each([
  ['core/x.ts', 'engine/y.ts', 'core-imports-only-core'],
  ['games/a/rules/x.ts', 'games/a/view/y.ts', 'rules-import-core'],
  ['games/a/rules/x.ts', 'node:fs', 'node-modules-only-on-the-server'],
  ['games/a/view/x.ts', 'games/b/rules/y.ts', 'views-import-core-engine-and-own-game'],
  ['engine/x.ts', 'shell/y.ts', 'engine-imports-core'],
  ['shell/x.ts', 'games/a/view/y.ts', 'shell-imports-no-game'],
  ['server/x.ts', 'engine/y.ts', 'server-imports-no-game'],
])('%s may not import %s', (importerPath, importedPath, ruleName) => {
  expect(checkImport(importerPath, importedPath)).toEqual({
    hasFailed: true,
    output: expect.stringContaining(ruleName),
  });
});

test('a cycle of type-only imports fails the check', () => {
  const files = {
    'src/core/a.ts': "import type { B } from './b.ts';\nexport type A = B[];",
    'src/core/b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };",
  };
  expect(runCheck('depcruise', ['src'], files)).toEqual({
    hasFailed: true,
    output: expect.stringContaining('no-import-cycles'),
  });
});

test.each([
  ['index.ts', 'ui/editor.ts', false],
  ['index.ts', 'draw/sky.ts', true],
  ['hud.ts', 'ui/editor.ts', true],
])("import() in a view's %s of %s fails the check: %s", (importerPath, importedPath, isRejected) => {
  const { hasFailed, output } = runCheck('depcruise', ['src'], {
    [`src/games/a/view/${importerPath}`]: `export const loadPart = () => import('./${importedPath}');`,
    [`src/games/a/view/${importedPath}`]: 'export const part = 1;',
  });
  expect([hasFailed, output.includes('dynamic-import-only')]).toEqual([isRejected, isRejected]);
});

test('a game may consist of its two entry points, but a split game needs every common file', () => {
  const checkLayout = (...paths) =>
    runCheck(
      process.execPath,
      [resolve('tools/scripts/check-game-layout.ts')],
      Object.fromEntries(paths.map((path) => [`src/games/a/${path}`, ''])),
    );
  expect(checkLayout('rules/index.ts', 'view/index.ts').hasFailed).toBe(false);
  expect(checkLayout('rules/index.ts')).toEqual({
    hasFailed: true,
    output: expect.stringContaining('view/index.ts is missing'),
  });
  expect(checkLayout('rules/index.ts', 'view/index.ts', 'view/hud.ts')).toEqual({
    hasFailed: true,
    output: expect.stringContaining('rules/state.ts is missing'),
  });
});

test.each(['Math.sin(1)', 'Math.hypot(1, 2)', 'Math.random()', '2 ** 0.5', 'Date.now()', 'performance.now()'])(
  'the linter bans %s in rules, and allows it in a view',
  (expression) => {
    const isRejectedByLinter = (directoryName) =>
      runCheck('biome', ['lint', 'src'], { [`src/games/a/${directoryName}/x.ts`]: `export const x = ${expression};` })
        .hasFailed;
    expect([isRejectedByLinter('rules'), isRejectedByLinter('view')]).toEqual([true, false]);
  },
);
