import { expect, test } from 'vitest';
import { createRun } from '../../core/simulation/run.ts';
import { rules } from '../coin/rules/index.ts';
import { migrateCoinCheckpoint } from './coin.ts';

const VERSION_4_CHECKPOINT = {
  level: 2,
  combo: 3,
  tally: { cents: 50, throws: 17, kills: 4, ufos: 1, best: 9960 },
  upgrades: ['fuse', 'twin'],
};
const EXPECTED_CHECKPOINT = {
  level: 2,
  combo: 3,
  statistics: { cents: 50, throwCount: 17, wreckCount: 4, ufoCount: 1, bestCustomerScore: 9960 },
  upgrades: ['fuse', 'twin'],
};

test('a version 4 career checkpoint resumes with every value', () => {
  const checkpoint = migrateCoinCheckpoint(VERSION_4_CHECKPOINT, 4);
  expect(checkpoint).toStrictEqual(EXPECTED_CHECKPOINT);
  expect(createRun('coin', rules, { mode: 'career', checkpoint }, 1).state).toMatchObject(EXPECTED_CHECKPOINT);
});

test('a version 4 versus checkpoint resumes with both scores', () => {
  const checkpoint = migrateCoinCheckpoint({ ...VERSION_4_CHECKPOINT, points: [0, 9960] }, 4);
  expect(createRun('coin', rules, { mode: 'versus', checkpoint }, 1).state.versus.seatScores).toEqual([0, 9960]);
});

test('a current or malformed checkpoint is returned unchanged', () => {
  expect(migrateCoinCheckpoint(EXPECTED_CHECKPOINT, 5)).toBe(EXPECTED_CHECKPOINT);
  for (const malformedCheckpoint of ['text', { level: 2 }, { tally: null }])
    expect(migrateCoinCheckpoint(malformedCheckpoint, 4)).toBe(malformedCheckpoint);
});
