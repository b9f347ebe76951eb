import type { RendererKind } from './renderer.ts';

/**
 * Returns `'gl'` if WebGL2 is hardware-accelerated, or if it exists at all and `forcedKind` is `'gl'`. The build inlines
 * this function's source in the page, to preload the right renderer, so it must refer to nothing outside itself.
 */
export function detectRendererKind(forcedKind?: string | null): RendererKind {
  if (forcedKind === '2d') return '2d';
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: !forcedKind });
  if (!gl) return '2d';
  // Chromium does not report SwiftShader as a performance caveat, so also check the renderer string.
  const debugInfo = gl.getExtension('WEBGL_debug_renderer_info');
  const rendererName = gl.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return forcedKind || !/swiftshader|llvmpipe|software|basic render/i.test(rendererName) ? 'gl' : '2d';
}
