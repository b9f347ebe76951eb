import type { FrameSamples } from '../flash-detector.ts';
import { MAX_BATCH_FRAME_COUNT, type Renderer } from '../renderer.ts';

/** Frames are skipped while the GPU is this many readbacks behind. */
const MAX_PENDING_READBACK_COUNT = 4;

interface Readback {
  buffer: WebGLBuffer;
  fence: WebGLSync;
  /** One per frame of the batch. */
  timesMs: number[];
}

export type FrameSampler = Pick<Renderer, 'sampleFrame' | 'readSamples' | 'dispose'>;

/**
 * Samples the part of the drawing buffer that `visibleCanvas` shows. A fence keeps the readback from stalling the GPU,
 * but in Chromium it is still a round trip to the GPU process, so the grids of several frames are stacked in one buffer.
 */
export function createFrameSampler(gl: WebGL2RenderingContext, visibleCanvas: HTMLCanvasElement): FrameSampler {
  const framebuffer = gl.createFramebuffer();
  const renderbuffer = gl.createRenderbuffer();
  const pendingReadbacks: Readback[] = [];
  let batchTimesMs: number[] = [];
  let batchPixels = new Uint8ClampedArray();
  /** Views of `batchPixels`, one per frame. */
  let frameSamples: FrameSamples[] = [];

  function releaseOldestReadback(): void {
    const { buffer, fence } = pendingReadbacks.shift() as Readback;
    gl.deleteSync(fence);
    gl.deleteBuffer(buffer);
  }

  function resizeGrid(columnCount: number, rowCount: number): void {
    while (pendingReadbacks.length > 0) releaseOldestReadback();
    const frameByteCount = 4 * columnCount * rowCount;
    batchTimesMs = [];
    batchPixels = new Uint8ClampedArray(MAX_BATCH_FRAME_COUNT * frameByteCount);
    frameSamples = Array.from({ length: MAX_BATCH_FRAME_COUNT }, (_, frameIndex) => ({
      columnCount,
      rowCount,
      timeMs: 0,
      pixels: batchPixels.subarray(frameIndex * frameByteCount, (frameIndex + 1) * frameByteCount),
    }));
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, columnCount, MAX_BATCH_FRAME_COUNT * rowCount);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer);
  }

  function startReadback(columnCount: number, rowCount: number): void {
    const buffer = gl.createBuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * columnCount * rowCount, gl.STREAM_READ);
    gl.readPixels(0, 0, columnCount, rowCount, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
    pendingReadbacks.push({ buffer, fence, timesMs: batchTimesMs });
    batchTimesMs = [];
  }

  return {
    sampleFrame({ columnCount, rowCount, timeMs }, isUrgent) {
      if (columnCount !== frameSamples[0]?.columnCount || rowCount !== frameSamples[0].rowCount)
        resizeGrid(columnCount, rowCount);
      if (pendingReadbacks.length === MAX_PENDING_READBACK_COUNT) return;
      const { width, height } = visibleCanvas;
      const endRowIndex = batchTimesMs.push(timeMs) * rowCount;
      const startRowIndex = endRowIndex - rowCount;
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
      gl.blitFramebuffer(
        0,
        0,
        width,
        height,
        0,
        startRowIndex,
        columnCount,
        endRowIndex,
        gl.COLOR_BUFFER_BIT,
        gl.NEAREST,
      );
      if (isUrgent || batchTimesMs.length === MAX_BATCH_FRAME_COUNT) startReadback(columnCount, endRowIndex);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    },
    readSamples(onSamples) {
      while (pendingReadbacks[0] && gl.getSyncParameter(pendingReadbacks[0].fence, gl.SYNC_STATUS) === gl.SIGNALED) {
        const { buffer, timesMs } = pendingReadbacks[0];
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
        gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, batchPixels, 0, timesMs.length * frameSamples[0].pixels.length);
        releaseOldestReadback();
        for (let i = 0; i < timesMs.length; i++) {
          frameSamples[i].timeMs = timesMs[i];
          onSamples(frameSamples[i]);
        }
      }
    },
    dispose() {
      while (pendingReadbacks.length > 0) releaseOldestReadback();
      gl.deleteFramebuffer(framebuffer);
      gl.deleteRenderbuffer(renderbuffer);
    },
  };
}
