import { describe, expect, test } from 'vitest';
import {
  addBullet,
  addFlipper,
  addShot,
  countEvents,
  createInitialState,
  createTestState,
  getDeathCauses,
  ignoreEvent,
  stepTicks,
} from '../../testing/fixtures.ts';
import { getArcadeDifficulty } from '../difficulty.ts';
import { rules } from '../index.ts';
import { MAX_SPIKE_POINTS_PER_LEVEL, startNextLevel } from '../levels/progression.ts';
import { moveProjectiles } from '../systems/collisions.ts';
import { RESPAWN_TICKS } from '../systems/damage.ts';
import { addEnemy, isOnEdge, PULSE_START_TICKS } from '../systems/enemies.ts';
import { addPoints } from '../systems/scoring.ts';
import { getLaneCenter, getLaneIndex } from '../well-geometry.ts';

const createArcadeState = (options = {}) => createTestState({ mode: 'arcade', ...options });

describe('Arcade', () => {
  test('enemy counts rise with the level, and each kind appears from its first level', () => {
    expect([1, 5, 10, 64, 99].map((level) => getArcadeDifficulty(level).enemyCount)).toEqual([10, 20, 29, 46, 61]);
    const countEnemyKinds = (level) => new Set(createInitialState({ level }).spawnQueue.map(({ kind }) => kind)).size;
    expect([2, 3, 4, 10, 11, 16, 17].map(countEnemyKinds)).toEqual([1, 2, 3, 3, 4, 4, 5]);
    expect([32, 33, 41].map((level) => getArcadeDifficulty(level).cargoKinds.length)).toEqual([1, 2, 3]);
    expect([3, 4, 16, 17].map((level) => createInitialState({ level }).spikeHeights[5])).toEqual([0, 8, 43, 0]);
  });

  test.each([
    ['straight', 8, 8],
    ['late', 8, 8],
    ['spiral', 8, 10],
    ['zigzag', 8, 8],
    ['ride', 7, 8],
    ['dodge', 8, 9],
  ])('a flipper with the %s pattern moves from lane %i to lane %i', (flipPattern, laneIndex, expectedLaneIndex) => {
    const state = createArcadeState();
    Object.assign(state.difficulty, { flipPattern, restTicks: 0 });
    state.spikeHeights[8] = 100;
    const flipper = addFlipper(state, { laneIndex, z: 110, restTicks: 0 });
    stepTicks(state, 28);
    expect(flipper.position).toBe(getLaneCenter(expectedLaneIndex));
  });

  test('on the rim the first flipper takes the shortest path to the claw, and the second the opposite path', () => {
    const state = createArcadeState();
    const flippers = [12, 13].map((laneIndex) => addFlipper(state, { laneIndex, restTicks: 0 }));
    stepTicks(state, 14);
    expect(flippers.map((enemy) => getLaneIndex(enemy.position))).toEqual([11, 14]);
  });

  test('a tanker splits when it nears the rim', () => {
    const state = createArcadeState();
    addEnemy(state, 'tanker', 3, 18, 1);
    expect(countEvents(stepTicks(state, 8), 'cargoReleased')).toBe(1);
    expect(state.enemies.map(({ kind }) => kind)).toEqual(['flipper', 'flipper']);
  });

  test('a spiker leaves a spike, moves to the lane with the shortest one, and becomes a tanker when the queue is empty', () => {
    const state = createArcadeState({ level: 4 });
    state.spikeHeights.fill(9)[11] = 2;
    const spiker = addEnemy(state, 'spiker', 3, 120, 1);
    while (getLaneIndex(spiker.position) === 3) stepTicks(state, 1);
    expect([getLaneIndex(spiker.position), spiker.kind, state.spikeHeights[3] > 49]).toEqual([11, 'spiker', true]);
    state.spawnQueue.length = 0;
    state.difficulty.maxEnemyCount = 7;
    while (getLaneIndex(spiker.position) === 11) stepTicks(state, 1);
    expect(spiker.kind).toBe('tanker');
  });

  test('a spike absorbs a shot and awards two points', () => {
    const state = createArcadeState();
    state.spikeHeights[8] = 60;
    addShot(state, 8, 58);
    stepTicks(state, 1);
    expect([state.spikeHeights[8], state.shots.length, state.claws[0].score]).toEqual([56, 0, 2]);
  });

  test('a fuseball is vulnerable only while crossing a lane below the rim, and kills on contact', () => {
    const shootFuseball = (z, isCrossing) => {
      const state = createArcadeState({ laneIndex: 0 });
      const fuseball = addEnemy(state, 'fuseball', 3, z, -1);
      expect(isOnEdge(fuseball)).toBe(true);
      fuseball.position += isCrossing ? 3 : 0;
      addShot(state, 3, z - 1);
      stepTicks(state, 1);
      return state.claws[0].score;
    };
    expect([shootFuseball(60, false), shootFuseball(0, true)]).toEqual([0, 0]);
    expect([250, 500, 750]).toContain(shootFuseball(60, true));
    const state = createArcadeState();
    Object.assign(addEnemy(state, 'fuseball', 8, 0, 1), { targetZ: 0 });
    expect(getDeathCauses(stepTicks(state, 4, { step: 1 }))).toEqual(['fuseball']);
  });

  test.each([
    [8, 70, ['pulse']],
    [8, 90, []],
    [9, 70, []],
  ])('a pulse in lane %i at depth %i causes the deaths %j', (laneIndex, z, expectedCauses) => {
    const state = createArcadeState();
    addEnemy(state, 'pulsar', laneIndex, z, 1);
    state.pulseTicks = PULSE_START_TICKS - 3;
    expect(getDeathCauses(stepTicks(state, 2))).toEqual([]);
    expect(getDeathCauses(stepTicks(state, 2))).toEqual(expectedCauses);
  });

  test('the zapper kills all enemies without splitting tankers, then one, then none; it ignores bullets and recharges each level', () => {
    const state = createArcadeState();
    addBullet(state, 1, 100);
    const killCounts = [0, 1, 2].map(() => {
      for (const laneIndex of [2, 4]) addEnemy(state, 'tanker', laneIndex, 90, 1);
      return countEvents(stepTicks(state, 1, { zap: true }), 'killed');
    });
    expect([killCounts, state.claws[0].score, state.bullets.length]).toEqual([[2, 1, 0], 300, 1]);
    startNextLevel(state);
    expect(state.claws[0].remainingZapCount).toBe(2);
  });

  test('hitting a spike restarts the dive, and the start bonus is awarded once with one extra life', () => {
    const state = createArcadeState({ level: 7 });
    state.spawnQueue.length = 0;
    state.spikeHeights[8] = 50;
    const firstDiveEvents = stepTicks(state, 270);
    expect([
      countEvents(firstDiveEvents, 'spikeWarning'),
      getDeathCauses(firstDiveEvents),
      state.level,
      state.claws[0].score,
    ]).toEqual([2, ['spike'], 7, 0]);
    const secondDiveEvents = stepTicks(state, 200, { target: getLaneCenter(9) });
    expect([getDeathCauses(secondDiveEvents), state.level]).toEqual([[], 8]);
    expect(state.claws[0]).toMatchObject({ score: 32000, lifeCount: 3 });
  });

  test('lives are capped at 6', () => {
    const state = createInitialState({ level: 99, extraLife: 10000 });
    const lifeCounts = [9999, 1, 1e4, 1e4, 1e4].map((points) => {
      addPoints(state, 0, points, ignoreEvent);
      return state.claws[0].lifeCount;
    });
    expect(lifeCounts).toEqual([3, 4, 5, 6, 6]);
  });

  test('clearing level 99 wins the run', () => {
    const state = Object.assign(createArcadeState({ level: 99 }), { spawnQueue: [] });
    expect(countEvents(stepTicks(state, 500), 'loopCompleted')).toBe(1);
    expect(rules.getStatus(state)).toMatchObject({ level: 99, outcome: 'won' });
  });

  test('regrown spikes stop awarding points at the limit of the level', () => {
    const state = createArcadeState();
    for (let hitIndex = 0; hitIndex < MAX_SPIKE_POINTS_PER_LEVEL; hitIndex++) {
      state.spikeHeights[3] = 60;
      addShot(state, 3, 58);
      moveProjectiles(state, ignoreEvent);
    }
    expect(state.claws[0].score).toBe(MAX_SPIKE_POINTS_PER_LEVEL);
  });

  test('two claws move and score independently, and one respawns with a shield while the other is alive', () => {
    const state = createArcadeState({ players: 2 });
    addFlipper(state, { laneIndex: 2, z: 110 });
    addBullet(state, 8, 1);
    stepTicks(state, 60, {}, { target: getLaneCenter(2), fire: true });
    expect(state.claws.map(({ isAlive, score }) => [isAlive, score])).toEqual([
      [false, 0],
      [true, 150],
    ]);
    stepTicks(state, RESPAWN_TICKS - 50);
    addBullet(state, 8, 1);
    stepTicks(state, 5);
    expect([state.phase, state.claws[0].isAlive, state.claws[0].lifeCount]).toEqual(['playing', true, 2]);
  });
});
