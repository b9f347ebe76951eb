// Runs in the browser.
import { SAMPLE_RATE_HZ } from '../../src/engine/audio/synth.ts';

const POLL_INTERVAL_MS = 10;

let preloadedContextPromise: Promise<AudioContext> | undefined;

/**
 * Call this before rendering HRTF audio offline. Chromium loads its HRTF database on a separate thread, and an offline
 * render that requests it before that thread starts deadlocks. A real-time context does not block: it outputs silence
 * until the database is loaded. Contexts with the same sample rate share the database while any of them is referenced.
 */
export function preloadHrtfDatabase(): Promise<AudioContext> {
  preloadedContextPromise ??= createHrtfContext();
  return preloadedContextPromise;
}

async function createHrtfContext(): Promise<AudioContext> {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE_HZ });
  const oscillator = new OscillatorNode(context);
  const analyser = new AnalyserNode(context);
  oscillator.connect(new PannerNode(context, { panningModel: 'HRTF' })).connect(analyser);
  oscillator.start();
  const samples = new Float32Array(analyser.fftSize);
  while (!samples.some(Boolean)) {
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
    analyser.getFloatTimeDomainData(samples);
  }
  await context.suspend();
  return context;
}
