import { expect, onTestFinished, test, vi } from 'vitest';
import { runTimeSliced } from './time-slicing.ts';

test('steps of 0.25 ms yield to the event loop after 1 ms, and all of them run', async () => {
  let stepCount = 0;
  const clockSpy = vi.spyOn(performance, 'now').mockImplementation(() => stepCount * 0.25);
  onTestFinished(() => clockSpy.mockRestore());
  const stepCountAtYield = new Promise((resolve) => setImmediate(() => resolve(stepCount)));
  await runTimeSliced(() => ++stepCount < 20);
  expect([await stepCountAtYield, stepCount]).toEqual([4, 20]);
});
