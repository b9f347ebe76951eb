import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createViewModule } from './view-module.ts';

const MODULE_EXPORTS = { name: 'nebula' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('get throws until the module has loaded, and concurrent loads share one import', async () => {
  const importModule = vi.fn().mockResolvedValue(MODULE_EXPORTS);
  const viewModule = createViewModule(importModule);
  expect(() => viewModule.get()).toThrow('getViewModules');
  await Promise.all([viewModule.load(), viewModule.load()]);
  expect(viewModule.get()).toBe(MODULE_EXPORTS);
  expect(importModule).toHaveBeenCalledOnce();
});

test('a failed prefetch is not repeated, but load requests the module again', async () => {
  const importModule = vi.fn().mockRejectedValue(new Error('offline'));
  const viewModule = createViewModule(importModule);
  viewModule.prefetch();
  await vi.runAllTimersAsync();
  importModule.mockClear().mockResolvedValue(MODULE_EXPORTS);
  viewModule.prefetch();
  expect(importModule).not.toHaveBeenCalled();
  expect(await viewModule.load()).toBe(MODULE_EXPORTS);
  expect(viewModule.isLoaded()).toBe(true);
});
