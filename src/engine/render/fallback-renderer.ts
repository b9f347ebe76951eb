import { loadModule } from '../load-module.ts';
import type { Renderer, ResetListener } from './renderer.ts';

export async function loadCanvasRenderer(): Promise<(hostElement: HTMLElement) => Renderer> {
  return (await loadModule(() => import('./canvas/canvas-renderer.ts'))).createCanvasRenderer;
}

/** Replaces a WebGL renderer that has failed. Draws nothing until Canvas 2D has loaded, and then calls `onReset`. */
export function createFallbackRenderer(hostElement: HTMLElement, onReset: ResetListener): Renderer {
  let renderer: Renderer | undefined;
  let isDisposed = false;
  loadCanvasRenderer().then((createCanvasRenderer) => {
    if (isDisposed) return;
    renderer = createCanvasRenderer(hostElement);
    onReset(false);
  }, reportError);
  return {
    kind: '2d',
    get retainsGeometry() {
      return renderer?.retainsGeometry ?? true;
    },
    renderDrawList: (drawList, elapsedSeconds) => renderer?.renderDrawList(drawList, elapsedSeconds),
    sampleFrame: (request, isUrgent) => renderer?.sampleFrame(request, isUrgent),
    readSamples: (onSamples) => renderer?.readSamples(onSamples),
    dispose() {
      isDisposed = true;
      renderer?.dispose();
    },
  };
}
