// Init scripts of the GPU benchmark. Each runs in the page before its scripts, and must not refer to outer variables.

export interface GpuProbe {
  /** The GPU time in milliseconds, or the number of pixels shaded, of each of the next `frameCount` frames. */
  measureFrames(frameCount: number): Promise<number[]>;
}

declare const advanceFrames: (frameCount: number, frameMs: number) => void;

/** Defines `window.gpuProbe`, which times frames with `EXT_disjoint_timer_query_webgl2`. */
export function installTimerProbe(): void {
  const probe: GpuProbe = {
    async measureFrames(frameCount) {
      const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;
      const timerExtension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
      const timesMs: number[] = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const query = gl.createQuery();
        gl.beginQuery(timerExtension.TIME_ELAPSED_EXT, query);
        advanceFrames(1, 1000 / 60);
        gl.endQuery(timerExtension.TIME_ELAPSED_EXT);
        gl.flush();
        while (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE) && !gl.isContextLost())
          await new Promise((resolve) => setTimeout(resolve));
        if (!gl.getParameter(timerExtension.GPU_DISJOINT_EXT))
          timesMs.push(gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6);
        gl.deleteQuery(query);
      }
      return timesMs;
    },
  };
  Object.assign(window, { gpuProbe: probe });
}

/**
 * Defines `window.gpuProbe`, which counts fragments: every fragment shader is replaced by one that outputs 1/255, and
 * every draw call adds to one target.
 */
export function installFragmentProbe(): void {
  const { prototype } = WebGL2RenderingContext;
  const { shaderSource, drawArrays, clear } = prototype;
  let countFramebuffer: WebGLFramebuffer | null = null;
  prototype.shaderSource = function (shader, source) {
    const countSource = '#version 300 es\nout highp vec4 count; void main() { count = vec4(1.0 / 255.0, 0, 0, 0); }';
    const isFragmentShader = this.getShaderParameter(shader, this.SHADER_TYPE) === this.FRAGMENT_SHADER;
    shaderSource.call(this, shader, isFragmentShader ? countSource : source);
  };
  prototype.clear = () => {};
  prototype.drawArrays = function (...args) {
    if (!countFramebuffer) return;
    this.bindFramebuffer(this.FRAMEBUFFER, countFramebuffer);
    this.enable(this.BLEND);
    drawArrays.apply(this, args);
  };
  const probe: GpuProbe = {
    async measureFrames(frameCount) {
      const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;
      const { width, height } = gl.canvas;
      const pixels = new Uint8Array(width * height * 4);
      countFramebuffer = gl.createFramebuffer();
      const renderbuffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, countFramebuffer);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer);
      return Array.from({ length: frameCount }, () => {
        clear.call(gl, gl.COLOR_BUFFER_BIT);
        advanceFrames(1, 1000 / 60);
        gl.bindFramebuffer(gl.FRAMEBUFFER, countFramebuffer);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        let fragmentCount = 0;
        for (let i = 0; i < pixels.length; i += 4) fragmentCount += pixels[i];
        return fragmentCount;
      });
    },
  };
  Object.assign(window, { gpuProbe: probe });
}
