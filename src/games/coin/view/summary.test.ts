import { expect, test } from 'vitest';
import { resolveOptions } from '../../../core/simulation/options.ts';
import { createRun } from '../../../core/simulation/run.ts';
import { loadViewModules } from '../../../engine/load-assets.ts';
import { rules } from '../rules/index.ts';
import { createTestState, shootShip, stepTicks, typeText } from '../testing/fixtures.ts';
import { game } from './index.ts';

test('classic reports the time from the first fare to the last, also after resuming from a checkpoint', () => {
  const state = createTestState();
  state.customer.spareShipCount = 0;
  shootShip(state);
  while (state.level === 1) stepTicks(state, 1);
  const expectedTicks = state.tick - 1;
  stepTicks(state, 100);
  expect(game.getSummary(state).scoreTicks).toBe(expectedTicks);
  expect(game.getSummary(state).statistics).toContainEqual(['Earned in', '0:06']);
  const getResumedTicks = (checkpoint) => game.getSummary(createRun('coin', rules, { checkpoint }, 1).state).scoreTicks;
  expect(getResumedTicks(state.checkpoint)).toBe(expectedTicks);
  const statistics = { ...state.checkpoint.statistics, earningTicks: undefined };
  expect(getResumedTicks({ ...state.checkpoint, statistics })).toBeUndefined();
});

test('a sprint summary lists the missed and slow words, and the drill contains exactly those words', async () => {
  const { state } = createRun('coin', rules, { mode: 'sprint' }, 1);
  await loadViewModules(game, state);
  state.sprint.queuedWords.unshift('one', 'two', 'Six,', 'ten', 'red', 'tan');
  for (const [delayTicks, typedText] of [
    [0, 'o'],
    [30, 'ne '],
    [30, 'two '],
    [30, 'Sx '],
    [90, 'ten '],
    [30, 'rr\bed '],
    [30, 'tan'],
  ]) {
    stepTicks(state, delayTicks);
    typeText(state, typedText);
  }
  const { tables, nextRun } = game.getSummary(state);
  expect(tables.map(({ rows }) => rows)).toEqual([
    [
      ['Six,', 'Sx'],
      ['red', 'red (corrected)'],
    ],
    [['ten', '24']],
  ]);
  expect(resolveOptions(rules, nextRun.options)).toMatchObject({ mode: 'sprint', words: 'six red ten', isDrill: true });
});
