import { expect, test } from 'vitest';
import { addTimedEffect, updateTimedEffects } from './timed-effects.ts';

test('each effect progresses at its own rate and is removed when its duration ends', () => {
  const effects = [];
  for (const [id, durationSeconds] of [2, 0.5, 1].entries()) addTimedEffect(effects, { id }, durationSeconds);
  updateTimedEffects(effects, 0.5);
  expect(effects).toMatchObject([
    { id: 0, ageSeconds: 0.5, progress: 0.25 },
    { id: 2, ageSeconds: 0.5, progress: 0.5 },
  ]);
});

test('exceeding maxCount drops the oldest effect', () => {
  const effects = [];
  for (const id of [0, 1, 2]) addTimedEffect(effects, { id }, 1, 2);
  expect(effects.map(({ id }) => id)).toEqual([1, 2]);
});
