import { fileURLToPath } from 'node:url';
import type { BundlePaths } from '../server/services.ts';

/** Relative to dist/cli, which contains every chunk of the CLI bundle. */
export const BUNDLE_PATHS: BundlePaths = {
  siteDirectory: fileURLToPath(new URL(/* @vite-ignore */ '../site/', import.meta.url)),
  workerUrl: new URL(/* @vite-ignore */ './worker.js', import.meta.url).href,
};
