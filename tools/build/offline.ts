import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { parseBuildId } from '../../src/net/build-id.ts';

export const ICON_SIZES_PX = [192, 512];
const WORKER_FILE_NAME = 'sw.js';
const MANIFEST_FILE_NAME = 'manifest.json';
const BACKGROUND_COLOR = '#020308';

/** Emits the web app manifest. Its URLs are relative, so that the site installs under any base path. */
export function createManifestPlugin(): Plugin {
  const manifest = {
    name: 'Phosphor',
    description: 'Five vector arcade games. No ads, no accounts.',
    categories: ['games'],
    start_url: './',
    scope: './',
    display: 'fullscreen',
    background_color: BACKGROUND_COLOR,
    theme_color: BACKGROUND_COLOR,
    icons: ICON_SIZES_PX.flatMap((sizePx) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${sizePx}.png`,
        sizes: `${sizePx}x${sizePx}`,
        type: 'image/png',
        purpose,
      })),
    ),
    shortcuts: GAME_REGISTRY.map(({ id, name, tagline }) => ({ name, description: tagline, url: `./#/${id}` })),
  };
  return {
    name: 'installable',
    apply: (_, { mode }) => mode === 'production',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST_FILE_NAME }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: manifest.icons[0].src }, injectTo: 'head' },
    ],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: MANIFEST_FILE_NAME, source: JSON.stringify(manifest) });
    },
  };
}

/** Writes the service worker into `siteDirectory`, with a precache list of every file in that directory. */
export async function buildServiceWorker(siteDirectory: string): Promise<void> {
  const buildId = parseBuildId(readFileSync(join(siteDirectory, 'index.html'), 'utf8'));
  const files = readdirSync(siteDirectory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== WORKER_FILE_NAME)
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => {
      const url = relative(siteDirectory, path).replaceAll(sep, '/');
      // An asset's name contains its content hash, so the asset needs no revision and can come from the HTTP cache.
      const revision = url.startsWith('assets/') ? null : createHash('sha256').update(readFileSync(path)).digest('hex');
      return { url, revision };
    });
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { BUILD: JSON.stringify({ id: buildId, files }), 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: siteDirectory,
      emptyOutDir: false,
      lib: {
        entry: 'src/shell/offline/service-worker.ts',
        name: 'worker',
        formats: ['iife'],
        fileName: () => WORKER_FILE_NAME,
      },
    },
  });
}
