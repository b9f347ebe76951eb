import { setImmediate } from 'node:timers/promises';

const TIME_SLICE_MS = 1;

/**
 * Calls `runStep` until it returns false, and yields to the event loop every TIME_SLICE_MS so that other rooms are served.
 */
export async function runTimeSliced(runStep: () => boolean): Promise<void> {
  let sliceEndMs = performance.now() + TIME_SLICE_MS;
  while (runStep()) {
    if (performance.now() < sliceEndMs) continue;
    await setImmediate();
    sliceEndMs = performance.now() + TIME_SLICE_MS;
  }
}
