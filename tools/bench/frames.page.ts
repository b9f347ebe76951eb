// Init scripts of the frame benchmarks. Each runs in the page before its scripts, and must not refer to outer variables.

/**
 * Makes each animation frame last exactly 1/60 s and seeds the demos, so that two builds render the same frames at full
 * resolution however loaded the machine is.
 */
export function fixFramesAndSeeds(seed: number): void {
  const nativeRequestFrame = requestAnimationFrame;
  let lastNativeMs = 0;
  let frameCount = 0;
  window.requestAnimationFrame = (callback) =>
    nativeRequestFrame((nowMs) => {
      if (nowMs !== lastNativeMs) frameCount++;
      lastNativeMs = nowMs;
      callback((frameCount * 1000) / 60);
    });
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    getRandomValues(array);
    if (array instanceof Uint32Array) array.fill(seed);
    return array;
  };
}

/** Adds the bytes of each WebGL buffer and texture upload to `window.uploadedBytes`. */
export function countUploadedBytes(): void {
  type PageArguments = unknown[];
  const counter = Object.assign(window, { uploadedBytes: 0 });
  const getBufferBytes = (data: unknown, offset: unknown, length: unknown): number => {
    if (!ArrayBuffer.isView(data)) return data instanceof ArrayBuffer ? data.byteLength : 0;
    const view = data as Uint8Array;
    return view.BYTES_PER_ELEMENT * (Number(length ?? 0) || view.length - Number(offset ?? 0));
  };
  /**
   * The long overloads have a size at `widthIndex`; the short overloads use the size of their last argument, a canvas.
   */
  const getTextureBytes = (args: PageArguments, widthIndex: number): number => {
    if (args.length < 9) {
      const { width, height } = args.at(-1) as HTMLCanvasElement;
      return 4 * width * height;
    }
    const channelBytes = (args[8] as Uint8Array | null)?.BYTES_PER_ELEMENT ?? 1;
    return args[8] ? 4 * channelBytes * Number(args[widthIndex]) * Number(args[widthIndex + 1]) : 0;
  };
  const byteCounters: Record<string, (args: PageArguments) => number> = {
    bufferData: (args) => getBufferBytes(args[1], args[3], args[4]),
    bufferSubData: (args) => getBufferBytes(args[2], args[3], args[4]),
    texImage2D: (args) => getTextureBytes(args, 3),
    texSubImage2D: (args) => getTextureBytes(args, 4),
  };
  const prototype = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: PageArguments) => void>;
  for (const [name, getBytes] of Object.entries(byteCounters)) {
    const originalMethod = prototype[name];
    prototype[name] = function (...args) {
      counter.uploadedBytes += getBytes(args);
      originalMethod.apply(this, args);
    };
  }
}

/** Resolves to the intervals of the animation frames in the next `durationMs`, in milliseconds. */
export function recordFrameIntervals(durationMs: number): Promise<number[]> {
  const timesMs: number[] = [];
  return new Promise((resolve) =>
    requestAnimationFrame(function onFrame(nowMs) {
      timesMs.push(nowMs);
      if (nowMs - timesMs[0] < durationMs) requestAnimationFrame(onFrame);
      else resolve(timesMs.slice(1).map((timeMs, index) => timeMs - timesMs[index]));
    }),
  );
}
