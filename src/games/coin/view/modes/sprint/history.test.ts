import { expect, test } from 'vitest';
import { NULL_STORAGE } from '../../../../../engine/game-extensions.ts';
import { getSprintRecords, saveSprintRecord, summarizeDays } from './history.ts';

test('sprints are summarised by local day, newest first, and malformed items are ignored', () => {
  const items = { 'sprint 1': { wpm: 'fast' }, 'slow keys': 'qz' };
  const storage = {
    ...NULL_STORAGE,
    getItems: () => items,
    setItem: (name, value) => Object.assign(items, { [name]: value }),
  };
  for (const [day, hour, wpm] of [
    [1, 23, 40],
    [2, 0, 44],
    [2, 9, 50],
  ])
    saveSprintRecord(storage, {
      finishedAtMs: new Date(2030, 2, day, hour).getTime(),
      seconds: 60,
      wpm,
      accuracyPercent: 90,
    });
  expect(summarizeDays(getSprintRecords(storage))).toEqual([
    { date: '2 Mar 2030', sprintCount: 2, bestWpm: 50, meanWpm: 47, meanAccuracyPercent: 90 },
    { date: '1 Mar 2030', sprintCount: 1, bestWpm: 40, meanWpm: 40, meanAccuracyPercent: 90 },
  ]);
});
