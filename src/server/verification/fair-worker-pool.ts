import { Piscina } from 'piscina';
import { HttpError } from '../http/http-error.ts';

const BYTES_PER_MB = 1024 * 1024;
/** Each queued job counts as at least this size, so that the byte limits also bound the number of jobs. */
const MIN_JOB_BYTES = BYTES_PER_MB / 4;
const MAX_QUEUED_BYTES = 256 * BYTES_PER_MB;
const MAX_QUEUED_BYTES_PER_ADDRESS = 16 * BYTES_PER_MB;
const BUSY_RETRY_SECONDS = 10;
const MAX_HEAP_MB = 768;
const IDLE_TIMEOUT_MS = 300_000;
/** On Linux, workers get a lower priority than the main thread, which relays real-time matches. */
const NICE_INCREMENT = 5;

/** The return value of a worker function: its result, or a serialized HttpError. */
export type WorkerResult<Value> = { value: Value } | { status: HttpError['status']; message: string };

export interface Job {
  /** Name of the worker module's export to call. */
  functionName: string;
  task: { body: Uint8Array };
  address: string;
  /**
   * Measured from the start of execution. On timeout the thread is terminated and the job rejects with an AbortError.
   */
  timeoutMs: number;
}

/**
 * A worker pool that serves client addresses round-robin, so that a long queue delays other addresses by only one job.
 */
export interface FairWorkerPool {
  runJob<Value>(job: Job): Promise<Value>;
  getQueueLength(): number;
  close(): Promise<void>;
}

export function createFairWorkerPool(filename: string, threadCount: number): FairWorkerPool {
  const pool = new Piscina({
    filename,
    minThreads: 0,
    maxThreads: threadCount,
    idleTimeout: IDLE_TIMEOUT_MS,
    niceIncrement: NICE_INCREMENT,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  // A worker that crashes during a job rejects that job. One that crashes while idle is replaced.
  pool.on('error', () => {});
  /** Keyed by address. Insertion order is the round-robin order. */
  const queues = new Map<string, { byteCount: number; startJob(): void }[]>();
  const sumBytes = (jobs: { byteCount: number }[]): number => jobs.reduce((sum, { byteCount }) => sum + byteCount, 0);
  let runningJobCount = 0;

  function startNextJob(): void {
    const [nextQueueEntry] = queues;
    if (!nextQueueEntry || runningJobCount >= threadCount) return;
    const [address, queue] = nextQueueEntry;
    runningJobCount++;
    queue.shift()?.startJob();
    queues.delete(address);
    if (queue.length > 0) queues.set(address, queue);
  }

  function acquireThread({ address, task }: Job): Promise<void> {
    const byteCount = Math.max(task.body.length, MIN_JOB_BYTES);
    const queue = queues.get(address) ?? [];
    if (sumBytes(queue) + byteCount > MAX_QUEUED_BYTES_PER_ADDRESS)
      throw new HttpError(429, 'Too many runs from this address are waiting to be checked.', BUSY_RETRY_SECONDS);
    if (sumBytes([...queues.values()].flat()) + byteCount > MAX_QUEUED_BYTES)
      throw new HttpError(503, 'Too many runs are waiting to be checked.', BUSY_RETRY_SECONDS);
    return new Promise((startJob) => {
      queue.push({ byteCount, startJob });
      queues.set(address, queue);
      startNextJob();
    });
  }

  return {
    async runJob<Value>(job: Job): Promise<Value> {
      await acquireThread(job);
      try {
        const signal = AbortSignal.timeout(job.timeoutMs);
        const result: WorkerResult<Value> = await pool.run(job.task, { name: job.functionName, signal });
        if ('value' in result) return result.value;
        throw new HttpError(result.status, result.message);
      } finally {
        runningJobCount--;
        startNextJob();
      }
    },
    getQueueLength: () => [...queues.values()].flat().length,
    close: () => pool.destroy(),
  };
}
