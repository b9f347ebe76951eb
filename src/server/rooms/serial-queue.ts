/**
 * Returns a function that queues `runTask(key)`. Tasks run one at a time, and a key that is already waiting is not
 * queued again. `runTask` must not reject.
 */
export function createSerialQueue(runTask: (key: string) => Promise<unknown>): (key: string) => void {
  const waitingKeys = new Set<string>();
  let isRunning = false;
  return async (key) => {
    waitingKeys.add(key);
    if (isRunning) return;
    isRunning = true;
    // A Set iterator also visits the keys that are added during the loop.
    for (const nextKey of waitingKeys) {
      waitingKeys.delete(nextKey);
      await runTask(nextKey);
    }
    isRunning = false;
  };
}
