import { defineConfig } from 'vite';
import glsl from 'vite-plugin-glsl';
import { createBuildIdPlugin } from './tools/build/build-id.ts';
import { createManifestPlugin } from './tools/build/offline.ts';
import { createGamePreloadPlugin } from './tools/build/preload.ts';
import { createStrokeFontPlugin } from './tools/build/stroke-font.ts';

// The site's build. tools/build/index.ts runs it, and also builds the single files and the CLI.
export default defineConfig({
  base: './',
  plugins: [
    glsl({ minify: true }),

    createStrokeFontPlugin(),
    createBuildIdPlugin(),
    createManifestPlugin(),
    createGamePreloadPlugin(),
  ],
  build: {
    outDir: 'dist/site',
    // The oldest supported browsers: the first with Uint8Array's base64 and hex methods.
    target: ['chrome140', 'edge140', 'firefox133', 'safari18.2', 'ios18.2'],
    // Vite's preload helper would list every lazy chunk in the entry chunk. The service worker precaches them instead.
    modulePreload: false,
    reportCompressedSize: false,
    // Top-level constants stay `const`, so that the JIT compiler can fold them.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
