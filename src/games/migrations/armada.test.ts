import { expect, test } from 'vitest';
import { createRun } from '../../core/simulation/run.ts';
import { rules } from '../armada/rules/index.ts';
import { migrateArmadaCheckpoint } from './armada.ts';

const VERSION_4_CHECKPOINT = {
  level: 17,
  ships: [
    { health: 4, score: 123450, gun: 'laser', gunLevel: 7, food: 31, missiles: 2, twin: true, rescues: 1 },
    { health: 0, score: 98760, gun: 'neutron', gunLevel: 5, food: 9, missiles: 3, twin: false, rescues: 6 },
  ],
  sector: { score: 54320, missiles: 8, elite: true },
  tally: { shots: 900, hits: 700, kills: 500, mysteries: 11, hurts: 12 },
};

const NO_MODULES = { moduleRanks: {}, deflectorChargeCount: 0, flawlessWaveCount: 0 };

const EXPECTED_CHECKPOINT = {
  level: 17,
  ships: [
    {
      health: 4,
      score: 123450,
      gun: 'laser',
      gunLevel: 7,
      foodCount: 31,
      missileCount: 2,
      isTwin: true,
      reviveCount: 1,
      ...NO_MODULES,
    },
    {
      health: 0,
      score: 98760,
      gun: 'neutron',
      gunLevel: 5,
      foodCount: 9,
      missileCount: 3,
      isTwin: false,
      reviveCount: 6,
      ...NO_MODULES,
    },
  ],
  sector: { id: 'hive', score: 54320, missileCount: 8, isElite: true },
  statistics: { shotCount: 900, hitCount: 700, killCount: 500, saucerKillCount: 11, damageCount: 12 },
};

test('a version 4 checkpoint resumes with every value preserved', () => {
  const checkpoint = migrateArmadaCheckpoint(VERSION_4_CHECKPOINT, 4);
  expect(checkpoint).toEqual(EXPECTED_CHECKPOINT);
  const { state } = createRun('armada', rules, { mode: 'campaign', players: 2, checkpoint }, 1);
  expect(state).toMatchObject(EXPECTED_CHECKPOINT);
});

test.each([
  [EXPECTED_CHECKPOINT, rules.version],
  ['text', 4],
  [{ ...VERSION_4_CHECKPOINT, ships: [null] }, 4],
  [{ level: 3 }, 4],
])('a current or malformed checkpoint is returned unchanged (%#)', (checkpoint, rulesVersion) => {
  expect(migrateArmadaCheckpoint(checkpoint, rulesVersion)).toBe(checkpoint);
});
