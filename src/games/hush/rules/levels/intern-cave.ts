import { memoizeByLevel } from '../spatial/memoize.ts';
import type { Cave } from './level.ts';

const MAX_CACHED_CAVE_COUNT = 6;
/** Keyed by JSON, in order of last use. */
const cachedCaves = new Map<string, Cave>();

/** Returns equal keys for equal caves. Object identity depends on `cachedCaves`, and must never affect a result. */
export const getCaveKey = memoizeByLevel((cave: Cave) => JSON.stringify(cave));

/**
 * Returns a recently used cave that equals `cave`, or else `cave`. Spatial indices are memoized by identity, and would
 * otherwise be rebuilt whenever a rollback clones the state or a door closes again.
 */
export const internCave = memoizeByLevel((cave: Cave): Cave => {
  const key = getCaveKey(cave);
  const cachedCave = cachedCaves.get(key) ?? cave;
  cachedCaves.delete(key);
  cachedCaves.set(key, cachedCave);
  const [oldestKey] = cachedCaves.keys();
  if (cachedCaves.size > MAX_CACHED_CAVE_COUNT) cachedCaves.delete(oldestKey);
  return cachedCave;
});
