import { expect, test } from 'vitest';
import { addFlipper, createInitialState, createTestState, stepTicks } from '../../testing/fixtures.ts';
import { createLevelStatistics, gradeLevel } from './grading.ts';

const PERFECT_STATISTICS = { closeKillCount: 3, maxChainLength: 15, shotCount: 40, hitCount: 10 };

test.each([
  ['arcade', 20, PERFECT_STATISTICS, ['noDeath', 'noZap', 'closeKills', 'accuracy'], 500],
  ['arcade', 20, { ...PERFECT_STATISTICS, deathCount: 1, shotCount: 41 }, ['noZap', 'closeKills'], 0],
  ['overdrive', 20, PERFECT_STATISTICS, ['noDeath', 'noZap', 'closeKills', 'chain'], 16000],
  ['overdrive', 1, { deathCount: 1, zapCount: 1, maxChainLength: 15 }, ['chain'], 1000],
  ['overdrive', 16, PERFECT_STATISTICS, ['noDeath', 'noZap', 'accuracy', 'speed'], 8000],
])('%s level %i with %j meets %j for %i points', (mode, level, statistics, expectedGoals, expectedPoints) => {
  const state = createInitialState({ mode, level });
  Object.assign(state.levelStatistics, statistics);
  const events = [];
  gradeLevel(state, (event) => events.push(event));
  expect([events[0].metGoals, state.claws[0].score]).toEqual([expectedGoals, expectedPoints]);
});

test('play updates levelStatistics, and the next level resets levelStatistics', () => {
  const state = createTestState({ mode: 'arcade' });
  state.spawnQueue.length = 0;
  addFlipper(state, { laneIndex: 8, z: 10 });
  addFlipper(state, { laneIndex: 2, z: 90 });
  stepTicks(state, 4, { fire: true });
  stepTicks(state, 1, { zap: true });
  expect(state.levelStatistics).toMatchObject({ closeKillCount: 1, shotCount: 2, hitCount: 1, zapCount: 1 });
  expect(stepTicks(state, 150).find(({ kind }) => kind === 'graded').metGoals).toEqual(['noDeath', 'accuracy']);
  expect(state.levelStatistics).toEqual(createLevelStatistics());
});
