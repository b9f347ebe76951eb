import { createFallbackRenderer } from '../fallback-renderer.ts';
import { type Renderer, type ResetListener, resizeCanvas } from '../renderer.ts';
import { createDevice, type Device } from './device.ts';
import { createFrameSampler, type FrameSampler } from './frame-sampler.ts';
import { createPipeline } from './pipeline.ts';
import { createPrograms, type Programs } from './programs.ts';

/** A WebGL context with its compiled programs, which are rebuilt when a lost context is restored. */
interface GlContext {
  canvas: HTMLCanvasElement;
  device: Device;
  programs: Programs;
  rendererCount: number;
}

let sharedContext: GlContext | undefined;

function createGlContext(): GlContext {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false }) as WebGL2RenderingContext;
  const createResources = (): Pick<GlContext, 'device' | 'programs'> => {
    const device = createDevice(gl);
    return { device, programs: createPrograms(device) };
  };
  const context = { canvas, ...createResources(), rendererCount: 0 };
  canvas.addEventListener('webglcontextrestored', () => Object.assign(context, createResources()));
  return context;
}

/** Renders directly to a canvas in `host`, with a context of its own. */
export function createWebGlRenderer(host: HTMLElement, onReset: ResetListener): Renderer {
  return attachRenderer(createGlContext(), host, onReset, null);
}

/** For several small views on one page: all render in one context, and each copies its frame to a canvas in `host`. */
export function createSharedWebGlRenderer(host: HTMLElement, onReset: ResetListener): Renderer {
  if (!sharedContext?.rendererCount) sharedContext = createGlContext();
  const copyContext = document.createElement('canvas').getContext('2d', { alpha: false });
  return attachRenderer(sharedContext, host, onReset, copyContext);
}

function attachRenderer(
  context: GlContext,
  host: HTMLElement,
  onReset: ResetListener,
  copyContext: CanvasRenderingContext2D | null,
): Renderer {
  const { canvas } = context;
  const { gl } = context.device;
  const visibleCanvas = copyContext?.canvas ?? canvas;
  const abortController = new AbortController();
  let pipeline = createPipeline(context.device, context.programs);
  let sampler = createFrameSampler(gl, visibleCanvas);
  host.append(visibleCanvas);
  /** Renders while the context is lost, which can be permanent. */
  let fallbackRenderer = gl.isContextLost() ? createFallbackRenderer(host, onReset) : undefined;
  context.rendererCount++;

  const getSampler = (): FrameSampler | undefined => (gl.isContextLost() ? fallbackRenderer : sampler);
  const handleContextLost = (event: Event): void => {
    event.preventDefault(); // Required for the browser to restore the context.
    fallbackRenderer ??= createFallbackRenderer(host, onReset);
    onReset(true);
  };
  const handleContextRestored = (): void => {
    pipeline = createPipeline(context.device, context.programs);
    sampler = createFrameSampler(gl, visibleCanvas);
    fallbackRenderer?.dispose();
    fallbackRenderer = undefined;
    onReset(true);
  };
  canvas.addEventListener('webglcontextlost', handleContextLost, { signal: abortController.signal });
  canvas.addEventListener('webglcontextrestored', handleContextRestored, { signal: abortController.signal });

  return {
    get kind() {
      return fallbackRenderer?.kind ?? 'gl';
    },
    get retainsGeometry() {
      return fallbackRenderer?.retainsGeometry ?? true;
    },
    renderDrawList(drawList, elapsedSeconds) {
      if (fallbackRenderer || gl.isContextLost()) return fallbackRenderer?.renderDrawList(drawList, elapsedSeconds);
      resizeCanvas(visibleCanvas, drawList.width * drawList.pixelRatio, drawList.height * drawList.pixelRatio);
      const { width, height } = visibleCanvas;
      // The shared canvas only grows, because views may differ in size by a pixel.
      if (copyContext) resizeCanvas(canvas, Math.max(canvas.width, width), Math.max(canvas.height, height));
      pipeline.renderFrame(drawList, width, height, elapsedSeconds);
      copyContext?.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
    },
    sampleFrame: (request, isUrgent) => getSampler()?.sampleFrame(request, isUrgent),
    readSamples: (onSamples) => getSampler()?.readSamples(onSamples),
    dispose() {
      abortController.abort();
      fallbackRenderer?.dispose();
      visibleCanvas.remove();
      pipeline.dispose();
      sampler.dispose();
      // Browsers limit the number of contexts, and release unreferenced ones late.
      if (--context.rendererCount === 0) gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
