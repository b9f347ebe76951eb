import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadModule } from './load-module.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.for([0, 1, 2])('resolves after %i failed imports, without a further attempt', async (failureCount) => {
  const importModule = vi.fn(async () => {
    if (importModule.mock.calls.length <= failureCount) throw new TypeError('Failed to fetch');
    return 'module';
  });
  const result = loadModule(importModule);
  await vi.runAllTimersAsync();
  expect([await result, importModule.mock.calls.length]).toEqual(['module', failureCount + 1]);
});

test('rejects with the error of the third failed import', async () => {
  const importModule = vi.fn(() => Promise.reject(new TypeError(`Attempt ${importModule.mock.calls.length}`)));
  await Promise.all([expect(loadModule(importModule)).rejects.toThrow('Attempt 3'), vi.runAllTimersAsync()]);
});
