// Builds the site, one self-contained page per game, the service worker and the command, into dist/.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { zipSync } from 'fflate';
import { build, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import manifest from '../../package.json' with { type: 'json' };
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { buildServiceWorker } from './offline.ts';

const SITE_DIRECTORY = 'dist/site';
const SINGLE_FILE_DIRECTORY = `${SITE_DIRECTORY}/single`;
const ZIP_DIRECTORY = 'dist/zip';

/** Narrows the glob of game modules to `gameId`. */
function createSingleGamePlugin(gameId: string): Plugin {
  return {
    name: 'single-game',
    enforce: 'pre',
    transform: (code, path) =>
      path.endsWith('/load-game.ts') ? code.replace('./*/view', `./${gameId}/view`) : undefined,
  };
}

/** Writes the self-contained page of `gameId`, and a ZIP of that page, which game portals require. */
async function buildSingleFile(gameId: string): Promise<void> {
  const { output } = (await build({
    logLevel: 'error',
    mode: 'single',
    plugins: [createSingleGamePlugin(gameId), viteSingleFile()],
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  const pageAsset = output.find(({ fileName }) => fileName === 'index.html') as Rolldown.OutputAsset;
  await writeFile(`${SINGLE_FILE_DIRECTORY}/${gameId}.html`, pageAsset.source);
  await writeFile(
    `${ZIP_DIRECTORY}/${gameId}.zip`,
    zipSync({ 'index.html': Buffer.from(pageAsset.source) }, { level: 9 }),
  );
}

/** Writes `<name>.br` beside each file. The best Brotli quality is too slow to apply when a request arrives. */
async function writeBrotliFiles(directory: string): Promise<void> {
  const writeBrotliFile = async (path: string): Promise<void> =>
    writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path)));
  await Promise.all((await readdir(directory)).map((fileName) => writeBrotliFile(`${directory}/${fileName}`)));
}

await build({ logLevel: 'warn' });
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node26',
    rolldownOptions: {
      input: {
        phosphor: 'src/cli/phosphor.ts',
        worker: 'src/server/verification/worker.ts',
        'sqlite-worker': 'src/server/database/sqlite-worker.ts',
      },
      // One flat directory, so that every chunk finds the site and the workers at the same relative paths.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
  // Development dependencies are not installed with the package, so they are bundled.
  ssr: { noExternal: [/^@stdlib\//, ...Object.keys(manifest.devDependencies)] },
});

await Promise.all([SINGLE_FILE_DIRECTORY, ZIP_DIRECTORY].map((directory) => mkdir(directory, { recursive: true })));
for (const { id: gameId } of GAME_REGISTRY) await buildSingleFile(gameId);
await buildServiceWorker(SITE_DIRECTORY);
// Last, because the service worker precaches every file that exists when it is built.
await writeBrotliFiles(`${SITE_DIRECTORY}/assets`);
