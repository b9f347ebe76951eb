import type { Level } from '../levels/level.ts';

/** Caches `computeValue` by the identity of its immutable argument, which keeps derived data out of the state. */
export function memoizeByLevel<Value, Key extends object = Level>(
  computeValue: (level: Key) => Value,
): (level: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  // Consecutive calls nearly always pass the same level, so the last result bypasses the WeakMap.
  let lastLevel: Key;
  let lastValue: Value;
  return (level) => {
    if (level !== lastLevel) {
      if (!cache.has(level)) cache.set(level, computeValue(level));
      lastValue = cache.get(level) as Value;
      lastLevel = level;
    }
    return lastValue;
  };
}
