import { expect, test } from 'vitest';
import { createInitialState } from '../rim/testing/fixtures.ts';
import { migrateRimCheckpoint } from './rim.ts';

const VERSION_2_CHECKPOINT = {
  level: 7,
  shape: 6,
  claws: [
    { lives: 4, score: 120500, droidFirst: true },
    { lives: 1, score: 300, droidFirst: false },
  ],
  tokens: 2,
  tally: { kills: 140, rimKills: 9, bulletsShot: 12, longestChain: 23, bonusRounds: 1 },
};

test('a version 2 checkpoint resumes with all of its values', () => {
  const checkpoint = migrateRimCheckpoint(VERSION_2_CHECKPOINT, 2);
  expect(createInitialState({ mode: 'overdrive', players: 2, checkpoint })).toMatchObject({
    level: 7,
    well: { name: 'Shell' },
    claws: [
      { lifeCount: 4, score: 120500, isDroidFirst: true },
      { lifeCount: 1, score: 300, isDroidFirst: false },
    ],
    warpTokenCount: 2,
    statistics: { killCount: 140, rimKillCount: 9, destroyedBulletCount: 12, maxChainLength: 23, bonusRoundCount: 1 },
  });
});

test('a current or malformed checkpoint is returned unchanged', () => {
  const currentCheckpoint = migrateRimCheckpoint(VERSION_2_CHECKPOINT, 2);
  expect(migrateRimCheckpoint(currentCheckpoint, 3)).toBe(currentCheckpoint);
  for (const malformedCheckpoint of ['text', { claws: 3 }, { claws: [null] }])
    expect(migrateRimCheckpoint(malformedCheckpoint, 2)).toBe(malformedCheckpoint);
});
