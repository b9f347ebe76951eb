import { Registry } from 'prom-client';
import { expect, test, vi } from 'vitest';
import { createReplayVerifier } from './replay-verifier.ts';

const pool = vi.hoisted(() => ({ runJob: vi.fn() }));
vi.mock('./fair-worker-pool.ts', () => ({ createFairWorkerPool: () => pool }));

test('a verification timeout is retryable, and a worker crash is not', async () => {
  const verifier = createReplayVerifier(
    { settings: { workerCount: 2 }, metrics: new Registry(), log: { error() {} } },
    import.meta.url,
  );
  const getRejection = (error) => {
    pool.runJob.mockRejectedValue(error);
    return verifier.verifySubmission({}, 600, 'address').catch(({ status, retrySeconds }) => [status, retrySeconds]);
  };
  // The pool rejects a timed-out job with an AbortError.
  expect(await getRejection(Object.assign(new Error(), { name: 'AbortError' }))).toEqual([503, 600]);
  expect(await getRejection(new Error('worker exited'))).toEqual([422, undefined]);
});
