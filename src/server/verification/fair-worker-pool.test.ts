import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createFairWorkerPool } from './fair-worker-pool.ts';

const WORKER_SOURCE = `export const returnResult = () => ({ value: 'done' });
  export const loopForever = () => { for (;;); };`;

function createTestPool() {
  const directory = mkdtempSync(join(tmpdir(), 'phosphor-'));
  writeFileSync(join(directory, 'worker.mjs'), WORKER_SOURCE);
  const pool = createFairWorkerPool(join(directory, 'worker.mjs'), 1);
  onTestFinished(() => pool.close().then(() => rmSync(directory, { recursive: true })));
  return (functionName, address, timeoutMs = 200_000) =>
    pool.runJob({ functionName, address, timeoutMs, task: { body: new Uint8Array() } });
}

test('a job that exceeds timeoutMs is aborted, and the next job completes', async () => {
  const runJob = createTestPool();
  const [timedOutResult, nextResult] = await Promise.allSettled([
    runJob('loopForever', 'first-address', 200),
    runJob('returnResult', 'second-address'),
  ]);
  expect([timedOutResult.reason.name, nextResult.value]).toEqual(['AbortError', 'done']);
});

test('the queue of one address is bounded and does not starve another address', async () => {
  const runJob = createTestPool();
  const completionOrder = [];
  const jobs = [...Array(70).fill('flood'), 'player'].map((address) =>
    runJob('returnResult', address).then(() => completionOrder.push(address)),
  );
  const rejectedResults = (await Promise.allSettled(jobs)).filter(({ reason }) => reason?.status === 429);
  expect([rejectedResults.length, completionOrder.indexOf('player')]).toEqual([5, 2]);
});
