import { minifySync, type Plugin, type Rolldown } from 'vite';
import { detectRendererKind } from '../../src/engine/render/detect-renderer.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';

/** Returns the file names of the scripts and stylesheets of the module `sourcePath` and of its static imports. */
function getFileNames(bundle: Rolldown.OutputBundle, sourcePath: string): string[] {
  const chunks = new Set(
    Object.values(bundle)
      .filter((file) => file.type === 'chunk')
      .filter(({ moduleIds }) => moduleIds.some((moduleId) => moduleId.endsWith(sourcePath))),
  );
  for (const { imports } of chunks)
    for (const importedFileName of imports) chunks.add(bundle[importedFileName] as Rolldown.OutputChunk);
  return [...chunks].flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])]);
}

/** Runs in the page, before the shell's script. */
function preloadRoute(
  fileNamesByKey: Record<string, string[]>,
  detectRenderer: (forcedKind: string | null) => string,
): void {
  const [path, query] = location.hash.split('?');
  const preloadFiles = (key: string): void => {
    for (const href of fileNamesByKey[key]) {
      const attributes = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
      document.head.append(Object.assign(document.createElement('link'), attributes, { href, crossOrigin: '' }));
    }
  };
  if (!path.startsWith('#') || !fileNamesByKey[path]) return;
  preloadFiles(path);
  // Creating a context can block while the GPU process starts, so the other downloads begin first.
  setTimeout(() => preloadFiles(detectRenderer(new URLSearchParams(query).get('painter'))));
}

/** Makes a game's URL preload that game's files and a renderer in parallel with the shell, which saves round trips. */
export function createGamePreloadPlugin(): Plugin {
  return {
    name: 'preload-game',
    apply: (_, { mode }) => mode === 'production',
    transformIndexHtml(html, { bundle }) {
      const getMissingFileNames = (sourcePath: string): string[] =>
        getFileNames(bundle as Rolldown.OutputBundle, sourcePath).filter((fileName) => !html.includes(fileName));
      const fileNamesByKey: Record<string, string[]> = {
        gl: getMissingFileNames('/webgl-renderer.ts'),
        '2d': getMissingFileNames('/canvas-renderer.ts'),
      };
      for (const { id } of GAME_REGISTRY) fileNamesByKey[`#/${id}`] = getMissingFileNames(`/${id}/view/index.ts`);
      const { code } = minifySync(
        'preload.js',
        `(${preloadRoute})(${JSON.stringify(fileNamesByKey)}, ${detectRendererKind})`,
      );
      // After the charset, which must come early, and before the stylesheet, which would block the script.
      return html.replace('<title>', () => `<script>${code}</script><title>`);
    },
  };
}
