// Finished sprints, stored as one item each so that the histories of several devices merge.
import * as v from 'valibot';
import type { GameStorage } from '../../../../../engine/game-extensions.ts';

const ITEM_PREFIX = 'sprint ';
const SPRINT_RECORD_SCHEMA = v.object({
  /** Unix time in milliseconds. */
  finishedAtMs: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  seconds: v.number(),
  wpm: v.number(),
  accuracyPercent: v.number(),
});

export type SprintRecord = v.InferOutput<typeof SPRINT_RECORD_SCHEMA>;

export interface DaySummary {
  /** The local date, as in "8 Jan 2027". */
  date: string;
  sprintCount: number;
  bestWpm: number;
  meanWpm: number;
  meanAccuracyPercent: number;
}

export function saveSprintRecord(storage: GameStorage, record: SprintRecord): void {
  storage.setItem(ITEM_PREFIX + record.finishedAtMs, record);
}

/** Returns the valid records in `storage`, in descending order of `finishedAtMs`. */
export function getSprintRecords(storage: GameStorage): SprintRecord[] {
  return Object.entries(storage.getItems())
    .flatMap(([name, value]) => (name.startsWith(ITEM_PREFIX) && v.is(SPRINT_RECORD_SCHEMA, value) ? [value] : []))
    .sort((a, b) => b.finishedAtMs - a.finishedAtMs);
}

/** Returns one summary per local date, in the order of `records`. */
export function summarizeDays(records: SprintRecord[]): DaySummary[] {
  const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
  return [...Map.groupBy(records, ({ finishedAtMs }) => dateFormat.format(finishedAtMs))].map(([date, dayRecords]) => {
    const computeMean = (fieldName: keyof SprintRecord): number =>
      dayRecords.reduce((sum, record) => sum + record[fieldName], 0) / dayRecords.length;
    return {
      date,
      sprintCount: dayRecords.length,
      bestWpm: Math.max(...dayRecords.map(({ wpm }) => wpm)),
      meanWpm: computeMean('wpm'),
      meanAccuracyPercent: computeMean('accuracyPercent'),
    };
  });
}
