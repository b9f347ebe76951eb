import { vi } from 'vitest';
import { createOffscreenCanvasStub } from '../../src/engine/testing/offscreen-canvas.ts';

/** Accepts every call and property access. Bitmap contents are not part of a draw digest. */
const NULL_OBJECT = new Proxy(function ignoreCall() {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : NULL_OBJECT),
  set: () => true,
  apply: () => NULL_OBJECT,
  construct: () => NULL_OBJECT,
});

const WEB_AUDIO_CLASSES = [
  'OfflineAudioContext',
  'OscillatorNode',
  'AudioBufferSourceNode',
  'BiquadFilterNode',
  'GainNode',
  'AudioBuffer',
];

class StubImageData {
  constructor(width, height) {
    Object.assign(this, { width, height, data: new Uint8ClampedArray(width * height * 4) });
  }
}

/** Lets views paint bitmaps and request sounds in Node. */
export function stubBrowserApis() {
  vi.stubGlobal('OffscreenCanvas', createOffscreenCanvasStub(NULL_OBJECT));
  vi.stubGlobal('ImageData', StubImageData);
  vi.stubGlobal('Path2D', NULL_OBJECT);
  // NULL_OBJECT is a thenable that never settles, so sound synthesis stays pending.
  for (const name of WEB_AUDIO_CLASSES) vi.stubGlobal(name, NULL_OBJECT);
}
