import { loadModule } from '../load-module.ts';
import { detectRendererKind } from './detect-renderer.ts';
import { createFallbackRenderer, loadCanvasRenderer } from './fallback-renderer.ts';
import type { Renderer, RendererKind, ResetListener } from './renderer.ts';

export type RendererFactory = (host: HTMLElement, onReset: ResetListener) => Renderer;

/**
 * Loads the renderer `forcedKind`, or by default WebGL if it is hardware-accelerated. Falls back to Canvas 2D. With
 * `isShared`, all renderers that the factory creates use one WebGL context.
 */
export async function loadRenderer(forcedKind?: RendererKind, isShared = false): Promise<RendererFactory> {
  if (detectRendererKind(forcedKind) === '2d') return loadCanvasRenderer();
  const webGlModule = await loadModule(() => import('./webgl/webgl-renderer.ts'));
  const createRenderer = isShared ? webGlModule.createSharedWebGlRenderer : webGlModule.createWebGlRenderer;
  if (forcedKind) return createRenderer;
  return (host, onReset) => {
    try {
      return createRenderer(host, onReset);
    } catch (error) {
      // A driver can provide a context and still fail to compile the shaders.
      console.warn(error);
      return createFallbackRenderer(host, onReset);
    }
  };
}
