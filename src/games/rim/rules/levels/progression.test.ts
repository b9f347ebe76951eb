import { describe, expect, test } from 'vitest';
import { createRun } from '../../../../core/simulation/run.ts';
import {
  addBullet,
  addFlipper,
  countEvents,
  createClassicState,
  createTestState,
  getClawLaneIndex,
  stepTicks,
} from '../../testing/fixtures.ts';
import { getClassicDifficulty } from '../difficulty.ts';
import { rules } from '../index.ts';
import { ARRIVE_TICKS, DYING_TICKS, LEAVE_TICKS } from '../step.ts';
import { getLaneCenter } from '../well-geometry.ts';
import { CLASSIC_WELLS } from './wells.ts';

describe('levels and lives', () => {
  test.each([
    [1, 4, 2, 0.5],
    [2, 4, 2, 1],
    [5, 10, 4, 1],
    [10, 20, 6, 1.5],
  ])(
    'level %i has %i flippers, %i at a time, and bullets of speed %f',
    (level, enemyCount, maxEnemyCount, bulletZPerTick) => {
      expect(createClassicState(level).spawnQueue).toHaveLength(enemyCount);
      expect(getClassicDifficulty(level)).toMatchObject({ maxEnemyCount, bulletZPerTick });
    },
  );

  test('the last kill removes the bullets and starts the next level', () => {
    const state = createTestState({ laneIndex: 0 });
    state.spawnQueue.length = 0;
    addFlipper(state, { laneIndex: 0, z: 4 });
    addBullet(state, 9, 50);
    expect(countEvents(stepTicks(state, 1, { fire: true }), 'cleared')).toBe(1);
    expect(state.bullets).toEqual([]);
    stepTicks(state, LEAVE_TICKS + ARRIVE_TICKS);
    expect(state).toMatchObject({ level: 2, phase: 'playing', checkpoint: { level: 2 } });
  });

  test('the first well is the circle, and all eight wells then occur with no consecutive repeats', () => {
    const state = createClassicState(1);
    const wellNames = [state.well.name];
    while (wellNames.length < 80) {
      Object.assign(state, { phase: 'playing', spawnQueue: [] });
      stepTicks(state, LEAVE_TICKS + 1);
      expect(state.well.name).not.toBe(wellNames.at(-1));
      wellNames.push(state.well.name);
    }
    expect(wellNames[0]).toBe('Circle');
    expect(new Set(wellNames).size).toBe(8);
    expect(CLASSIC_WELLS.map((well) => well.corners.length)).toEqual(Array(8).fill(16));
  });

  test('after a death the bullets finish, flippers return to the queue, and the claw respawns at the same position', () => {
    const state = createTestState({ laneIndex: 6 });
    addFlipper(state, { laneIndex: 6, z: 0 });
    addFlipper(state, { laneIndex: 1, z: 70 });
    addBullet(state, 6, 80);
    stepTicks(state, 159, { hold: 1 });
    expect(state.phase).toBe('dying');
    expect(countEvents(stepTicks(state, 1), 'respawned')).toBe(1);
    expect(state.claws[0]).toMatchObject({ isAlive: true, lifeCount: 2, position: getLaneCenter(6) });
    expect([state.enemies.length, state.spawnQueue.length]).toEqual([0, 3]);
  });

  test('the third death ends the run after DYING_TICKS', () => {
    const state = createTestState();
    const outcomes = [1, 2, 3].flatMap(() => {
      addBullet(state, getClawLaneIndex(state), 0.1);
      stepTicks(state, DYING_TICKS);
      const outcomeWhileDying = rules.getStatus(state).outcome;
      stepTicks(state, 1);
      return [outcomeWhileDying, rules.getStatus(state).outcome];
    });
    expect(outcomes).toEqual([...Array(5).fill('unfinished'), 'lost']);
  });

  test('a checkpoint with an out-of-range well index is rejected', () => {
    const statistics = { killCount: 0, rimKillCount: 0, destroyedBulletCount: 0 };
    const checkpoint = { level: 2, wellIndex: 16, claws: [{ lifeCount: 3, score: 0 }], statistics };
    expect(() => createRun('rim', rules, { checkpoint }, 1)).toThrow(/checkpoint\.wellIndex/);
  });
});
