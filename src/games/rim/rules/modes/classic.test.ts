import { describe, expect, test } from 'vitest';
import {
  addBullet,
  addFlipper,
  addShot,
  countEvents,
  createClassicState,
  createTestState,
  getClawLaneIndex,
  stepTicks,
} from '../../testing/fixtures.ts';
import { MIN_FIRE_Z } from '../systems/enemies.ts';
import { getLaneCenter } from '../well-geometry.ts';

const LANE_INDICES = Array.from({ length: 16 }, (_, laneIndex) => laneIndex);

describe('the claw', () => {
  test('a press of up to 10 ticks moves exactly one lane, in either direction, from every lane', () => {
    for (const laneIndex of LANE_INDICES) {
      for (const direction of [1, -1]) {
        for (let pressTicks = 1; pressTicks <= 10; pressTicks++) {
          const state = createTestState({ laneIndex });
          const events = [
            ...stepTicks(state, 1, { step: direction, hold: direction }),
            ...stepTicks(state, pressTicks - 1, { hold: direction }),
          ];
          events.push(...stepTicks(state, 20));
          expect(state.claws[0].position).toBe(getLaneCenter((laneIndex + direction + 16) % 16));
          expect(countEvents(events, 'changedLane')).toBe(1);
        }
      }
    }
  });

  test('repeated taps each move one lane and never start a sweep', () => {
    const state = createTestState({ laneIndex: 0 });
    for (let tapIndex = 0; tapIndex < 6; tapIndex++) {
      stepTicks(state, 1, { step: 1, hold: 1 });
      stepTicks(state, 4, { hold: 1 });
    }
    stepTicks(state, 20);
    expect(getClawLaneIndex(state)).toBe(6);
  });

  test('a held direction sweeps at up to 30 lanes per second, and stops at the lane center on release', () => {
    const state = createTestState();
    stepTicks(state, 40, { hold: 1 });
    expect(countEvents(stepTicks(state, 60, { hold: 1 }), 'changedLane')).toBe(30);
    const laneIndex = getClawLaneIndex(state);
    stepTicks(state, 20);
    expect(state.claws[0].position).toBe(getLaneCenter(laneIndex));
  });

  test('moves to input.target by the shortest path and stops exactly on it, including position 0', () => {
    for (const laneIndex of LANE_INDICES) {
      for (let targetPosition = 0; targetPosition < 112; targetPosition++) {
        const state = createTestState({ laneIndex });
        const distancePositions = Math.abs(targetPosition - getLaneCenter(laneIndex));
        stepTicks(state, Math.ceil(Math.min(distancePositions, 112 - distancePositions) / 3.5), {
          target: targetPosition,
        });
        expect(state.claws[0].position).toBe(targetPosition);
        expect(stepTicks(state, 3)).toEqual([]);
      }
    }
  });

  test('fast wheel input buffers at most one lap', () => {
    const state = createTestState();
    stepTicks(state, 100, { step: 8 });
    expect(countEvents(stepTicks(state, 200), 'changedLane')).toBeLessThanOrEqual(16);
  });

  test('holding fire shoots 30 times per second until 8 shots are in flight, and resumes when the shots reach the pit', () => {
    const state = createTestState();
    expect(countEvents(stepTicks(state, 14, { fire: true }), 'fired')).toBe(7);
    expect(countEvents(stepTicks(state, 34, { fire: true }), 'fired')).toBe(1);
    expect(countEvents(stepTicks(state, 1, { fire: true }), 'fired')).toBe(1);
  });

  test('input.shoot is queued during the cooldown', () => {
    const state = createTestState();
    stepTicks(state, 2, { shoot: true });
    stepTicks(state, 10);
    expect(state.shots).toHaveLength(2);
  });
});

describe('flippers', () => {
  test('queued flippers circle the pit at 15 lanes per second, and are assigned free lanes up to the enemy limit', () => {
    const state = createClassicState(10);
    const initialPosition = state.spawnQueue[0].position;
    stepTicks(state, 4);
    expect(state.spawnQueue[0].position).toBe((initialPosition + 7) % 112);
    state.phase = 'playing';
    state.difficulty.climbZPerTick =
      state.difficulty.spawnFireProbability =
      state.difficulty.fireProbabilityPerTick =
        0;
    stepTicks(state, 600);
    const spawnPositions = state.spawnQueue
      .filter((queuedEnemy) => queuedEnemy.hasSpawnLane)
      .map((queuedEnemy) => queuedEnemy.position);
    expect(state.enemies).toHaveLength(6);
    expect(new Set(spawnPositions).size).toBe(6);
    expect(spawnPositions.every((position) => position % 7 === 3)).toBe(true);
  });

  test('a flipper climbs the well in four seconds', () => {
    const state = createTestState();
    addFlipper(state, { laneIndex: 0, z: 120 });
    expect(countEvents(stepTicks(state, 239), 'reachedRim')).toBe(0);
    expect(countEvents(stepTicks(state, 1), 'reachedRim')).toBe(1);
  });

  test.each([
    [1, 100, 20],
    [1, 0, 10],
    [6, 100, 10],
    [6, 0, 4],
    [30, 100, 4],
    [30, 0, 2],
  ])(
    'on level %i at depth %i a flip takes 14 ticks, followed by %i ticks of rest and a flip in the same direction',
    (level, z, restTicks) => {
      const state = createTestState({ level });
      const flipper = addFlipper(state, { laneIndex: 15, z, restTicks: 0 });
      stepTicks(state, 14);
      expect(flipper.position).toBe(getLaneCenter(0));
      stepTicks(state, restTicks);
      expect(flipper.position).toBe(getLaneCenter(0));
      stepTicks(state, 1);
      expect(flipper.position).toBe(getLaneCenter(0) + 0.5);
    },
  );

  test('a shot kills only a flipper that rests in, enters or leaves its lane, in every lane', () => {
    for (const laneIndex of LANE_INDICES) {
      for (const positionOffset of [-7, -6.5, -1, 0, 1, 6.5, 7]) {
        const state = createTestState({ laneIndex });
        addFlipper(state, { position: (getLaneCenter(laneIndex) + positionOffset + 112) % 112, z: 60 });
        stepTicks(state, 30, { shoot: true });
        expect(state.claws[0].score).toBe(Math.abs(positionOffset) < 7 ? 150 : 0);
      }
    }
  });

  test('a flipper on the rim can be shot from the lane that it is entering', () => {
    const state = createTestState({ laneIndex: 0 });
    addFlipper(state, { laneIndex: 15, z: 0, restTicks: 0 });
    stepTicks(state, 12);
    stepTicks(state, 1, { shoot: true });
    expect(state.statistics).toMatchObject({ killCount: 1, rimKillCount: 1 });
    expect(state.claws[0].isAlive).toBe(true);
  });

  test('a flipper is harmless during a flip, and kills when it lands in the lane of the claw', () => {
    const state = createTestState({ laneIndex: 0 });
    addFlipper(state, { laneIndex: 15, z: 0, restTicks: 0 });
    expect(countEvents(stepTicks(state, 13), 'died')).toBe(0);
    expect(stepTicks(state, 1)).toContainEqual({ kind: 'died', seatIndex: 0, cause: 'flipper' });
  });

  test('the claw can pass a flipper during a flip, but not a resting one', () => {
    const isAliveAfterCrossing = (restTicks) => {
      const state = createTestState({ laneIndex: 2 });
      addFlipper(state, { laneIndex: 4, z: 0, restTicks });
      stepTicks(state, 10, { target: getLaneCenter(7) });
      return state.claws[0].isAlive;
    };
    expect([isAliveAfterCrossing(0), isAliveAfterCrossing(20)]).toEqual([true, false]);
  });

  test('a shot destroys only the nearest target', () => {
    const state = createTestState({ laneIndex: 3 });
    addFlipper(state, { laneIndex: 3, z: 41 });
    addFlipper(state, { laneIndex: 3, z: 41 });
    addBullet(state, 3, 41.5);
    addShot(state, 3, 36);
    stepTicks(state, 1);
    expect([state.enemies.length, state.bullets.length, state.shots.length]).toEqual([1, 1, 0]);
  });
});

describe('enemy fire', () => {
  const collectIdleEvents = (level, seed) => stepTicks(createClassicState(level, seed), 900);

  test('enemies do not fire on level 1', () => {
    for (let seed = 0; seed < 20; seed++) expect(countEvents(collectIdleEvents(1, seed), 'enemyFired')).toBe(0);
  });

  test('on level 2 about half of the enemies fire on spawning, and none fire near the rim', () => {
    const events = Array.from({ length: 100 }, (_, seed) => collectIdleEvents(2, seed)).flat();
    const depths = events.filter((event) => event.kind === 'enemyFired').map((event) => event.z);
    expect(depths.filter((z) => z === 120).length / countEvents(events, 'enemySpawned')).toBeCloseTo(0.5, 1);
    expect(Math.min(...depths)).toBeGreaterThanOrEqual(MIN_FIRE_Z);
  });

  test('a bullet kills at the rim only in the lane of the claw', () => {
    const state = createTestState({ laneIndex: 5, level: 2 });
    addBullet(state, 4, 5);
    addBullet(state, 5, 10);
    expect(countEvents(stepTicks(state, 9), 'died')).toBe(0);
    expect(stepTicks(state, 1)).toContainEqual({ kind: 'died', seatIndex: 0, cause: 'bullet' });
  });

  test('shooting a bullet removes both for no points, at any speed', () => {
    for (const bulletZPerTick of [0.5, 1, 2.5, 13, 40]) {
      const state = createTestState({ laneIndex: 0 });
      state.difficulty.bulletZPerTick = bulletZPerTick;
      addBullet(state, 0, 117);
      stepTicks(state, 1, { shoot: true });
      expect(countEvents(stepTicks(state, 45), 'bulletShot')).toBe(1);
      expect([state.bullets.length, state.shots.length, state.claws[0].score]).toEqual([0, 0, 0]);
    }
  });
});
