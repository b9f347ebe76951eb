import { expect, test } from 'vitest';
import { rules } from '../rules/index.ts';
import { createHallState } from '../testing/fixtures.ts';
import { createBotPlayer, createRecordingContext, playLevel } from '../testing/test-players.ts';
import { ACHIEVEMENTS, recordProgress } from './achievements.ts';

test('every achievement can be unlocked, and the stars of a story level are stored', () => {
  const unlockedIds = new Set();
  const records = {};
  const context = createRecordingContext([], {
    unlockAchievement: (achievementId) => unlockedIds.add(achievementId),
    storage: { updateRecord: (recordName, value) => (records[recordName] = value) },
  });
  const completeLevel = (options) =>
    playLevel(options, {
      ...createBotPlayer('expert', 1),
      handleEvent: (event, state) => recordProgress(context, event, state, false),
    });
  completeLevel({ level: 1 });
  expect([[...unlockedIds], records]).toEqual([[], { stars1: 3 }]);
  for (const levelNumber of [5, 7]) completeLevel({ level: levelNumber });
  for (const options of [
    { mode: 'story', level: 64 },
    { mode: 'descent', level: 10 },
  ])
    recordProgress(context, { kind: 'escaped' }, rules.createState(options, 1), true);
  const state = { ...createHallState({ crusher: [600, 340, 640, 460], sleeper: [620, 400] }), customLevels: null };
  for (let tick = 0; tick < 160; tick++) {
    rules.stepState(state, [{ x: 0, y: 0, call: tick < 60 }], (event) => recordProgress(context, event, state, false));
  }
  expect([...unlockedIds].sort()).toEqual(ACHIEVEMENTS.map(({ id }) => id).sort());
});
