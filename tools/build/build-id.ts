import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

// The inputs that determine a build.
const INPUT_DIRECTORIES = ['src', 'tools/build'];
const INPUT_FILES = ['index.html', 'package-lock.json', 'vite.config.ts'];

/**
 * Adds a meta tag with a hash of the source. The site stores a single-file build with a replay only if their ids match,
 * and the service worker names its cache by the id. `define.BUILD_ID` overrides the hash, for tests of updates.
 */
export function createBuildIdPlugin(): Plugin {
  let metaTagName = 'phosphor-site';
  let buildIdOverride: string | undefined;
  return {
    name: 'build-id',
    configResolved({ mode, define }) {
      buildIdOverride = define?.BUILD_ID && JSON.parse(define.BUILD_ID);
      if (mode === 'single') metaTagName = 'phosphor-single';
    },
    transformIndexHtml() {
      const paths = INPUT_DIRECTORIES.flatMap((directory) =>
        readdirSync(directory, { recursive: true, withFileTypes: true }),
      )
        .filter((entry) => entry.isFile())
        .map((file) => join(file.parentPath, file.name));
      const hash = createHash('sha256');
      for (const path of [...INPUT_FILES, ...paths.sort()]) hash.update(readFileSync(path));
      return [
        {
          tag: 'meta',
          attrs: { name: metaTagName, content: buildIdOverride ?? hash.digest('hex').slice(0, 16) },
          injectTo: 'head',
        },
      ];
    },
  };
}
