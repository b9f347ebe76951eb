import { readFile } from 'node:fs/promises';
import { Gauge } from 'prom-client';
import { TICKS_PER_SECOND } from '../../core/simulation/rules.ts';
import { HttpError } from '../http/http-error.ts';
import type { Services } from '../services.ts';
import { createFairWorkerPool } from './fair-worker-pool.ts';
import type { SubmissionHeader, Upload, VerifiedReplay } from './verify-submission.ts';

/** Longer runs, and runs that time out in the fast pool, use a separate pool so that they do not delay the others. */
const MAX_FAST_POOL_TICKS = 15 * 60 * TICKS_PER_SECOND;
const FAST_POOL_TIMEOUT_MS = 10_000;
/** About 30 times the time that the slowest rules need. */
const SLOW_POOL_BASE_TIMEOUT_MS = 30_000;
const SLOW_POOL_TIMEOUT_MS_PER_TICK = 1 / 3;
const TIMEOUT_RETRY_SECONDS = 600;
const UPGRADE_RETRY_SECONDS = 60;

export interface ReplayVerifier {
  readSubmissionHeader(upload: Upload, address: string): Promise<SubmissionHeader>;
  verifySubmission(upload: Upload & { mode: string }, tickCount: number, address: string): Promise<VerifiedReplay>;
  close(): Promise<void>;
}

export function createReplayVerifier(
  { settings, metrics, log }: Pick<Services, 'settings' | 'metrics' | 'log'>,
  workerUrl: string,
): ReplayVerifier {
  const fastPool = createFairWorkerPool(workerUrl, settings.workerCount);
  const slowPool = createFairWorkerPool(workerUrl, Math.ceil(settings.workerCount / 2));
  const readWorkerSource = (): Promise<string | null> => readFile(new URL(workerUrl), 'utf8').catch(() => null);
  const initialWorkerSource = readWorkerSource();
  let isClosed = false;
  new Gauge({
    name: 'phosphor_checks_waiting',
    help: 'Submitted runs that are queued for verification',
    labelNames: ['lane'],
    registers: [metrics],
    collect() {
      this.set({ lane: 'quick' }, fastPool.getQueueLength());
      this.set({ lane: 'slow' }, slowPool.getQueueLength());
    },
  });

  async function runJob<Value>(functionName: string, task: Upload, tickCount: number, address: string): Promise<Value> {
    // Threads start on demand, and would load another build's rules. The bundle names its imports by their hashes.
    if ((await readWorkerSource()) !== (await initialWorkerSource))
      throw new HttpError(
        503,
        'The server is being upgraded, and checks runs again after its restart.',
        UPGRADE_RETRY_SECONDS,
      );
    const job = { functionName, task, address };
    const runInSlowPool = (): Promise<Value> =>
      slowPool.runJob({
        ...job,
        timeoutMs: Math.ceil(SLOW_POOL_BASE_TIMEOUT_MS + tickCount * SLOW_POOL_TIMEOUT_MS_PER_TICK),
      });
    try {
      if (tickCount > MAX_FAST_POOL_TICKS) return await runInSlowPool();
      return await fastPool.runJob<Value>({ ...job, timeoutMs: FAST_POOL_TIMEOUT_MS }).catch((error) => {
        if (error instanceof HttpError || isClosed) throw error;
        return runInSlowPool();
      });
    } catch (error) {
      if (error instanceof HttpError || isClosed) throw error;
      log.error({ err: error }, 'replay verification timed out or crashed its worker');
      // The timeout is wall-clock time, so a valid run can time out on an overloaded or suspended machine.
      if ((error as Error).name === 'AbortError')
        throw new HttpError(503, 'The server was too busy to check this run.', TIMEOUT_RETRY_SECONDS);
      throw new HttpError(422, 'The rules could not play this run to its end.');
    }
  }

  return {
    readSubmissionHeader: (upload, address) => runJob('readSubmissionHeader', upload, 0, address),
    verifySubmission: (upload, tickCount, address) => runJob('verifySubmission', upload, tickCount, address),
    async close() {
      isClosed = true;
      await Promise.all([fastPool.close(), slowPool.close()]);
    },
  };
}
