import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createSerialQueue } from './serial-queue.ts';

test('tasks never overlap, a waiting key is queued once, and a running key is queued again', async () => {
  const events = [];
  const queueTask = createSerialQueue(async (key) => {
    events.push(`start ${key}`);
    await setImmediate();
    events.push(`end ${key}`);
  });
  for (const key of ['a', 'b', 'b', 'a']) queueTask(key);
  await vi.waitUntil(() => events.length >= 6);
  expect(events).toEqual(['start a', 'end a', 'start b', 'end b', 'start a', 'end a']);
});
