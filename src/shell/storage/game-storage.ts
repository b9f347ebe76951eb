import type { GameStorage } from '../../engine/game-extensions.ts';
import { getCreations } from './creations.ts';
import { createId } from './revisions.ts';
import { getGameData, writeChange } from './store.ts';

/** The shell's record names start with `#`, so that they cannot collide with a game's. */
export const ACHIEVEMENT_PREFIX = '#feat ';

/** Identifies this page load's counters. */
const WRITER_ID = createId();

export function getRecords(gameId: string): Record<string, number> {
  return getGameData(gameId).records;
}

function sumCounts(counters: Record<string, number>[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [label, count] of counters.flatMap(Object.entries)) sums.set(label, (sums.get(label) ?? 0) + count);
  return Object.fromEntries(sums);
}

/** Returns the statistics of `gameId` by label, summed over all tabs and imported devices. */
export function getTotals(gameId: string): Record<string, number> {
  return sumCounts(Object.values(getGameData(gameId).totals));
}

/** The values of `increments` must not be negative. */
export function addTotals(gameId: string, increments: Record<string, number>): Promise<boolean> {
  const ownTotals = sumCounts([getGameData(gameId).totals[WRITER_ID] ?? {}, increments]);
  return writeChange(gameId, { totals: { [WRITER_ID]: ownTotals } }, `${WRITER_ID} ${gameId}`);
}

export function createGameStorage(gameId: string): GameStorage {
  const getRecord = (name: string): number => getRecords(gameId)[name] ?? 0;
  return {
    getRecord,
    getCreations: () => getCreations(gameId),
    updateRecord(name, value) {
      if (value > getRecord(name)) void writeChange(gameId, { records: { [name]: value } });
    },
    getItems: () =>
      Object.fromEntries(
        Object.entries(getGameData(gameId).items).flatMap(([name, { value }]) =>
          value === undefined ? [] : [[name, value]],
        ),
      ),
    setItem(name, value) {
      // The write must win even if the clock was set back.
      const updatedAt = Math.max(Date.now(), (getGameData(gameId).items[name]?.updatedAt ?? 0) + 1);
      // The JSON round trip keeps the value in memory equal to the exported one.
      const items = JSON.parse(JSON.stringify({ [name]: { value, updatedAt } }));
      void writeChange(gameId, { items }, `${WRITER_ID} ${gameId} ${name}`);
    },
  };
}
