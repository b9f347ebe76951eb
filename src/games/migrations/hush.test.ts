import { expect, test } from 'vitest';
import { createRun } from '../../core/simulation/run.ts';
import { getLifeCount } from '../hush/rules/difficulty.ts';
import { rules } from '../hush/rules/index.ts';
import { migrateHushCheckpoint } from './hush.ts';

const VERSION_5_CHECKPOINT = { level: 4, score: 5600, tally: { calls: 7, woken: 3, deaths: 2 } };
const CURRENT_CHECKPOINT = { levelNumber: 4, score: 5600, statistics: { callCount: 7, wokenCount: 3, deathCount: 2 } };

test.each(['story', 'descent', 'classic'])('a version 5 checkpoint resumes in %s with all its progress', (mode) => {
  const checkpoint = migrateHushCheckpoint(VERSION_5_CHECKPOINT, 5);
  const { state } = createRun('hush', rules, { mode, checkpoint }, 1);
  expect(state).toMatchObject(CURRENT_CHECKPOINT);
  expect(getLifeCount(state)).toBe(mode === 'descent' ? 2 : Infinity);
});

test('a current or malformed checkpoint is returned unchanged', () => {
  expect(migrateHushCheckpoint(CURRENT_CHECKPOINT, rules.version)).toBe(CURRENT_CHECKPOINT);
  expect(migrateHushCheckpoint({ level: 4 }, 5)).toEqual({ level: 4 });
});
