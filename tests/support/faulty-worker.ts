// A verification worker that hangs or crashes, depending on the tick count of the submitted log.
import * as worker from '../../src/server/verification/worker.ts';

export const CRASHING_TICK_COUNT = 480;
/** One run for each worker pool: 7 seconds and 4 hours. */
export const HANGING_TICK_COUNTS = [420, 864_000];

export const { readSubmissionHeader } = worker;

export async function verifySubmission(upload) {
  const { ticks } = (await readSubmissionHeader(upload)).value;
  if (HANGING_TICK_COUNTS.includes(ticks)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (ticks === CRASHING_TICK_COUNT) process.exit(1);
  return worker.verifySubmission(upload);
}
