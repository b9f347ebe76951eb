import { describe, expect, test } from 'vitest';
import { getLength, getWrappedDelta } from '../../../core/math/geometry.ts';
import { createRandom } from '../../../core/math/random.ts';
import { createRun } from '../../../core/simulation/run.ts';
import {
  addRock,
  addShot,
  addTestRailRock,
  countEvents,
  createAdmittedState,
  createTestState,
  shootShip,
  stepTicks,
  throwTestRock,
  UNREACHABLE_COUNT,
} from '../testing/fixtures.ts';
import { computeBaseComboGoal, generateRockSize, generateSwing, getSpawnRate } from './difficulty.ts';
import { RAIL_LENGTH_PX } from './field.ts';
import { rules } from './index.ts';
import { ALPHABET } from './step.ts';

const getSpeed = ({ vx, vy }) => getLength(vx, vy);
function generateSwings(level) {
  const random = createRandom(level);
  return Array.from({ length: 500 }, () => generateSwing(random, level, 3));
}

describe('customers', () => {
  test('the intro lasts six seconds, and input.skip ends it immediately', () => {
    const { state } = createRun('coin', rules, {}, 1);
    expect(state.rocks).toHaveLength(8);
    expect(countEvents(stepTicks(state, 359), 'customerEntered')).toBe(0);
    expect(countEvents(stepTicks(state, 1), 'customerEntered')).toBe(1);
    expect(state.railRocks).toHaveLength(3);
    expect(createAdmittedState()).toMatchObject({
      tick: 1,
      rocks: [],
      customer: { score: 0, spareShipCount: 3 },
      statistics: { cents: 25 },
    });
  });

  test('survival awards 100 points per second, 10,000 points award a ship, and a fifth spare ends the run', () => {
    const state = createTestState();
    stepTicks(state, 60);
    expect(state.customer.score).toBe(100);
    state.customer.score = 9990;
    expect(countEvents(stepTicks(state, 6), 'extraShipAwarded')).toBe(1);
    expect([state.customer.spareShipCount, state.phase]).toEqual([4, 'playing']);
    state.customer.score = 20_000;
    stepTicks(state, 60);
    expect([state.phase, rules.getStatus(state).outcome, rules.getCheckpoint(state)]).toEqual([
      'ending',
      'unfinished',
      null,
    ]);
    stepTicks(state, 100);
    expect(rules.getStatus(state)).toEqual({ score: 25, level: 1, outcome: 'lost' });
  });

  test('a wreck locks the rail for two seconds; the next ship spawns at rest and its shield destroys overlapping rocks', () => {
    const state = createTestState();
    Object.assign(state.ship, { x: 150, vx: 40 });
    shootShip(state);
    const { score } = state.customer;
    expect(countEvents(stepTicks(state, 119, { typed: addTestRailRock(state).label }), 'rockThrown')).toBe(0);
    expect(state.customer.score).toBe(score);
    addRock(state, { size: 3 });
    stepTicks(state, 1);
    expect(state).toMatchObject({ ship: { x: 0, y: 0, vx: 0, wreckTicks: 0 }, customer: { spareShipCount: 2 } });
    expect(countEvents(stepTicks(state, 20), 'shipWrecked')).toBe(0);
    expect(state.rocks).toEqual([]);
  });

  test('the customer leaves three seconds after the last wreck, and the next is admitted with a checkpoint', () => {
    const state = createTestState(5);
    const rock = addTestRailRock(state);
    state.customer.spareShipCount = 0;
    state.combo = 3;
    state.ufos.push({ x: 200, y: 0, vx: 0, vy: 0, reloadTicks: UNREACHABLE_COUNT, model: 'plain' });
    shootShip(state);
    expect(countEvents(stepTicks(state, 179), 'customerLeft')).toBe(0);
    stepTicks(state, 1);
    expect([state.phase, state.rocks.length, state.ufos.length]).toEqual(['intermission', 8, 0]);
    const skippedState = structuredClone(state);
    expect(
      [89, 1].map((tickCount) => countEvents(stepTicks(skippedState, tickCount, { skip: true }), 'customerEntered')),
    ).toEqual([0, 1]);
    stepTicks(state, 210);
    expect(state.railRocks).toContain(rock);
    expect(state).toMatchObject({ level: 6, combo: 3, rocks: [], statistics: { cents: 50, wreckCount: 1 } });
    const resumedState = createRun('coin', rules, { checkpoint: state.checkpoint }, 2).state;
    expect(resumedState).toMatchObject({
      phase: 'playing',
      level: 6,
      statistics: state.statistics,
      customer: { spareShipCount: 3 },
    });
  });

  test('two consecutive wrecks start a tantrum, which ends as rage decays; one wreck does not', () => {
    const state = createTestState();
    shootShip(state);
    expect(countEvents(stepTicks(state, 125), 'customerStomped')).toBe(0);
    shootShip(state);
    expect(countEvents(stepTicks(state, 200), 'customerStomped')).toBe(5);
    expect(state.customer.tantrumTicks).toBe(0);
  });
});

test.each([
  ['classic', [100, 100, 100, 100]],
  ['career', [100, 270, 280, 310]],
])('survival points per second at levels 1, 18, 19 and 22 in %s', (mode, expectedPointsPerSecond) => {
  const pointsPerSecond = [1, 18, 19, 22].map((level) => {
    const state = createTestState(level, 1, { mode });
    const initialScore = state.customer.score;
    stepTicks(state, 60);
    return state.customer.score - initialScore;
  });
  expect(pointsPerSecond).toEqual(expectedPointsPerSecond);
});

describe('the rail', () => {
  test('rocks move clockwise, 40 px outside the field, at a speed that increases with the level', () => {
    const state = createTestState(10);
    const rock = addTestRailRock(state);
    stepTicks(state, 60);
    expect(rock).toMatchObject({ x: expect.closeTo(120), y: -260 });
    stepTicks(state, 120);
    expect(rock).toMatchObject({ x: 320, y: expect.closeTo(-220) });
  });

  test('rocks spawn after one second, at least 0.5 s and 60 px apart, and no letter is duplicated or lost', () => {
    const state = createTestState(20);
    state.phaseTicks = state.spawnCooldownTicks = 0;
    expect(countEvents(stepTicks(state, 59), 'railRockSpawned')).toBe(0);
    for (let intervalIndex = 0; intervalIndex < 190; intervalIndex++)
      expect(countEvents(stepTicks(state, 30), 'railRockSpawned')).toBeLessThan(2);
    const { railRocks, letterQueue } = state;
    expect(railRocks.length).toBeGreaterThan(3);
    expect([...letterQueue, ...railRocks.map(({ label }) => label)].sort().join('')).toBe(ALPHABET);
    const railDeltas = railRocks.flatMap((a, i) =>
      railRocks.slice(0, i).map((b) => getWrappedDelta(a.railPx, b.railPx, RAIL_LENGTH_PX)),
    );
    expect(Math.min(...railDeltas.map(Math.abs))).toBeGreaterThanOrEqual(60);
  });

  test('the rail refills to three rocks at level 1, and keeps spawning beyond three at level 20', () => {
    const state = Object.assign(createTestState(1), { spawnCooldownTicks: 0 });
    stepTicks(state, 600);
    expect(state.railRocks).toHaveLength(3);
    expect(getSpawnRate(1, 0, 5)).toBeCloseTo(6.32);
    expect(getSpawnRate(1, 2, 60)).toBeLessThan(0.001);
    expect(getSpawnRate(20, 2, 60)).toBeCloseTo(1.98, 1);
  });

  test('about half of all rocks have size 2, and a third size 3', () => {
    const random = createRandom(1);
    const sizes = Array.from({ length: 20_000 }, () => generateRockSize(random));
    const sizePercentages = [2, 3, 4].map((size) => sizes.filter((otherSize) => otherSize === size).length / 200);
    for (const [i, expectedPercent] of [47, 34, 15].entries())
      expect(Math.abs(sizePercentages[i] - expectedPercent)).toBeLessThan(1.5);
    expect([Math.min(...sizes), Math.max(...sizes) <= 8]).toEqual([2, true]);
  });

  test('force decays linearly and wraps to the maximum', () => {
    const state = createTestState();
    const rock = addTestRailRock(state, { force: 31 });
    stepTicks(state, 60);
    expect(rock.force).toBeCloseTo(11);
    stepTicks(state, 6);
    expect(rock.force).toBeCloseTo(59);
  });

  test('a letter throws its rock at the ship from the edge of the field, and a wrong key has no effect', () => {
    const state = createTestState();
    addTestRailRock(state, { railPx: 900 });
    expect(stepTicks(state, 1, { typed: `1é${state.letterQueue[5]}` })).toEqual([]);
    expect(throwTestRock(state, { force: 45 })[0]).toMatchObject({ kind: 'rockThrown', x: 0, y: -220 });
    expect(state.rocks).toMatchObject([{ vx: expect.closeTo(0), vy: expect.closeTo(360) }]);
    expect([state.railRocks.length, countEvents(stepTicks(state, 40), 'shipWrecked')]).toEqual([1, 1]);
  });

  test('the aim swings from level 3, and a throw follows the current aim', () => {
    expect(generateSwings(2).every(({ swing }) => swing === 0)).toBe(true);
    expect(
      generateSwings(3).every(({ swing, redZoneStart }) => swing >= 0.2 && swing <= 1.2 && redZoneStart === null),
    ).toBe(true);
    expect(generateSwings(6).every(({ swing }) => swing === 0 || swing >= 0.2)).toBe(true);
    expect(throwTestRock(createTestState(3), { swing: 0.5, phase: Math.PI })[0].heading).toBeCloseTo(Math.PI / 2 - 0.5);
  });

  test('every rock has red zones at level 4, and only some do at level 12', () => {
    expect(generateSwings(4).every(({ redZoneStart }) => redZoneStart >= 0.5 && redZoneStart <= 0.9)).toBe(true);
    const redZoneCount = generateSwings(12).filter(({ redZoneStart }) => redZoneStart !== null).length;
    expect(redZoneCount).toBeGreaterThan(300);
    expect(redZoneCount).toBeLessThan(450);
  });

  test.each([0, Math.PI])(
    'a throw in the red zone awards 5,000 points, resets the combo and leaves the field',
    (phase) => {
      const state = createTestState(5);
      throwTestRock(state, { swing: 1, redZoneStart: 0.6, phase: phase + 0.95 });
      expect([state.combo, state.failedRocks.length]).toEqual([1, 0]);
      throwTestRock(state, { swing: 1, redZoneStart: 0.6, phase: phase + 0.9 });
      expect(state).toMatchObject({ combo: 0, customer: { score: 5000 }, failedRocks: [{ vy: expect.closeTo(-300) }] });
      stepTicks(state, 60);
      expect(state.failedRocks).toEqual([]);
    },
  );
});

describe('the UFO', () => {
  const throwMisses = (state, throwCount) => {
    for (let i = 0; i < throwCount; i++) throwTestRock(state, { swing: 3 });
  };

  test('nine successful throws spawn a UFO at level 5, and no UFO spawns at level 4', () => {
    const [level4State, level5State] = [createTestState(4), createTestState(5)];
    throwMisses(level4State, 20);
    throwMisses(level5State, 8);
    expect([level4State.ufos.length, level5State.ufos.length]).toEqual([0, 0]);
    throwMisses(level5State, 1);
    expect([level5State.ufos.length, level5State.combo, getSpeed(level5State.ufos[0])]).toEqual([
      1,
      0,
      expect.closeTo(80),
    ]);
    throwMisses(level5State, 9);
    expect([level5State.ufos.length, computeBaseComboGoal(20)]).toEqual([1, 22]);
  });

  test('a UFO fires at the ship, ignores rocks, and is destroyed by a shot for no points', () => {
    const state = createTestState(5);
    state.ufos.push({ x: -200, y: 0, vx: 0, vy: 0, reloadTicks: 1, model: 'plain' });
    stepTicks(state, 1);
    const [shot] = state.shots.splice(0);
    expect(Math.abs(Math.atan2(shot.vy, shot.vx))).toBeLessThanOrEqual(0.3);
    expect(Math.abs(getSpeed(shot) - 350)).toBeLessThanOrEqual(50);
    addRock(state, { x: -200 });
    stepTicks(state, 1);
    expect(state.ufos).toHaveLength(1);
    state.rocks = [];
    addShot(state, { x: -185 });
    stepTicks(state, 1);
    expect([state.ufos.length, state.customer.score]).toEqual([0, 0]);
  });
});

describe('the field', () => {
  test('ships and shots wrap, shots expire after one second, and rocks despawn outside the field', () => {
    const state = createTestState();
    Object.assign(state.ship, { x: 279, vx: 120 });
    addShot(state, { y: 219, vy: 120, ageTicks: 0 });
    addRock(state, { x: 370, y: 100, vx: 120 });
    stepTicks(state, 4);
    expect([state.ship.x, state.shots[0].y, state.rocks.length]).toEqual([-273, -213, 1]);
    stepTicks(state, 56);
    expect([state.shots, state.rocks]).toEqual([[], []]);
  });

  test('a shot hits ships, including its owner, only after the arming delay', () => {
    const state = createTestState();
    addShot(state, { x: 19, ageTicks: 0 });
    expect(countEvents(stepTicks(state, 5), 'shipWrecked')).toBe(0);
    expect(countEvents(stepTicks(state, 1), 'shipWrecked')).toBe(1);
  });

  test.each([
    [41, 0],
    [39, 1],
  ])('a rock of size 3 that passes %i away wrecks %i ships', (y, expectedWreckCount) => {
    const state = createTestState();
    addRock(state, { x: -100, y, vx: 480, size: 3 });
    expect(countEvents(stepTicks(state, 30), 'shipWrecked')).toBe(expectedWreckCount);
  });

  test.each([
    [1, 500],
    [2, 300],
    [3, 150],
    [4, 50],
    [8, 0],
  ])('a shot rock of size %i awards %i points, and splits into smaller, slower fragments', (size, points) => {
    const state = createTestState();
    addRock(state, { x: 200, vx: 100, size });
    addShot(state, { x: 200 });
    stepTicks(state, 1);
    expect(state.customer.score).toBe(points);
    expect(size === 1 ? [0] : [2, 3]).toContain(state.rocks.length);
    for (const fragment of state.rocks)
      expect([fragment.size, getSpeed(fragment)]).toEqual([size - 1, expect.closeTo(50)]);
  });
});
