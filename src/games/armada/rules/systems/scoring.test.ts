import { describe, expect, test } from 'vitest';
import { ignoreEvent } from '../../../../core/simulation/run.ts';
import {
  addHazard,
  addStationaryAlien,
  createEmptySwarmState,
  getKillPoints,
  getNotifications,
  shootBody,
  spawnAndShootAliens,
  stepTicks,
} from '../../testing/fixtures.ts';
import { SHIP_Y } from '../field.ts';
import { dropPickup } from './pickups.ts';
import { addScore } from './scoring.ts';

const createColorSet = (type) => Array(4).fill(type);

function collectItem(state, item) {
  dropPickup(state, item, state.ships[0]);
  return stepTicks(state, 1);
}

describe('chains, powers and fever', () => {
  test.each([
    ['red', 'blast'],
    ['green', 'wide'],
    ['blue', 'pierce'],
    ['violet', 'shield'],
  ])('four %s in a row drop %s, which lasts 6 s', (type, power) => {
    const state = createEmptySwarmState();
    const hasDroppedPower = () => state.pickups.some(({ item }) => item === power);
    spawnAndShootAliens(state, type, type, type, type === 'red' ? 'blue' : 'red', type, type, type);
    expect(hasDroppedPower()).toBe(false);
    spawnAndShootAliens(state, type);
    expect(hasDroppedPower()).toBe(true);
    state.pickups = [];
    collectItem(state, power);
    stepTicks(state, 359);
    expect(state.ships[0].power).toBe(power);
    stepTicks(state, 1);
    expect(state.ships[0].power).toBe(null);
  });

  test.each([
    ['ion', 1],
    ['pierce', 3],
    ['blast', 3],
  ])('in a column of three with a fourth beside the lowest, a shot of %s kills %i', (gunId, expectedKillCount) => {
    const state = createEmptySwarmState();
    for (const [x, y] of [
      [100, 300],
      [100, 250],
      [100, 200],
      [150, 300],
    ])
      addStationaryAlien(state, 'red', x, y);
    shootBody(state, { x: 100, y: 310 }, gunId);
    expect(state.statistics.killCount).toBe(expectedKillCount);
  });

  test('the wide shot hits an alien 55 units off its axis, and the shield blocks a bomb', () => {
    const state = createEmptySwarmState();
    const alien = addStationaryAlien(state, 'red', 355, 300);
    collectItem(state, 'wide');
    stepTicks(state, 20, { fire: true });
    collectItem(state, 'shield');
    addHazard(state, 'bomb', 300, SHIP_Y - 10);
    stepTicks(state, 1);
    expect([alien.isRemoved, state.ships[0].health, state.hazards.length]).toEqual([true, 5, 0]);
  });

  test('consecutive kills raise the multiplier to ×10, and 3 s without a kill resets it', () => {
    const state = createEmptySwarmState();
    const killPoints = Array.from({ length: 45 }, (_, i) =>
      getKillPoints(spawnAndShootAliens(state, i % 2 ? 'red' : 'green')),
    );
    expect([killPoints[0], killPoints[4], killPoints[36], killPoints[44]]).toEqual([100, 200, 1000, 1000]);
    stepTicks(state, 180);
    expect(getKillPoints(spawnAndShootAliens(state, 'green'))).toBe(100);
  });

  test('sets of two colors spawn a saucer; 15 kills after shooting it start fever, and a timeout has no penalty', () => {
    const state = createEmptySwarmState();
    spawnAndShootAliens(state, ...createColorSet('red'), ...createColorSet('red'));
    expect(state.saucer).toBe(null);
    spawnAndShootAliens(state, ...createColorSet('blue'));
    state.pickups = [];
    stepTicks(state, 60);
    expect(getNotifications(shootBody(state, state.saucer))).toEqual(['feverTaskStarted']);
    const timedOutState = structuredClone(state);
    stepTicks(timedOutState, 900);
    expect([timedOutState.fever.stage, timedOutState.ships[0].score, timedOutState.ships[0].health]).toEqual([
      'off',
      state.ships[0].score,
      5,
    ]);
    expect(getNotifications(spawnAndShootAliens(state, ...Array(15).fill('mite')))).toContain('feverStarted');
    expect(getKillPoints(spawnAndShootAliens(state, 'mite'))).toBe(120);
    stepTicks(state, 1, { fire: true });
    expect(state.shots).toHaveLength(5);
  });

  test('extra lives are awarded at 20,000, at 70,000 and at each multiple of 900,000', () => {
    const state = createEmptySwarmState();
    const [ship] = state.ships;
    ship.health = 1;
    const healthValues = [19999, 20000, 69999, 70000, 899999, 900000].map((score) => {
      addScore(state, ship, score - ship.score, ignoreEvent);
      return ship.health;
    });
    expect(healthValues).toEqual([1, 2, 2, 3, 3, 4]);
  });
});

describe('guns and missiles', () => {
  test.each([
    ['ion', 100],
    ['neutron', 125],
    ['laser', 80],
  ])('the %s gun starts at %i damage', (gunId, expectedDamage) => {
    const state = createEmptySwarmState();
    state.ships[0].gun = gunId;
    const turret = Object.assign(addStationaryAlien(state, 'turret', 300, 100), { health: 1000, maxHealth: 1000 });
    stepTicks(state, 1, { fire: true });
    expect(turret.health < turret.maxHealth).toBe(gunId === 'laser');
    stepTicks(state, 60);
    expect(turret.maxHealth - turret.health).toBe(expectedDamage);
  });

  test('a crate swaps the gun, upgrades raise it to level 11 with 4 ion bolts, and damage lowers it', () => {
    const state = createEmptySwarmState();
    const [ship] = state.ships;
    state.level = 50;
    collectItem(state, 'neutron');
    expect([ship.gun, ship.gunLevel]).toEqual(['neutron', 1]);
    for (let i = 0; i < 13; i++) collectItem(state, 'ion');
    stepTicks(state, 1, { fire: true });
    expect([ship.gunLevel, new Set(state.shots.map(({ vx }) => vx)).size]).toEqual([11, 4]);
    addHazard(state, 'bomb', ship.x, SHIP_Y - 10);
    stepTicks(state, 1);
    expect(ship.gunLevel).toBe(10);
  });

  test.each([
    [1, 2],
    [3, 3],
    [13, 5],
    [42, 10],
    [43, 11],
  ])('on wave %i, upgrades stop at gun level %i', (level, expectedGunLevel) => {
    const state = Object.assign(createEmptySwarmState(), { level });
    for (let i = 0; i < 13; i++) collectItem(state, 'upgrade');
    expect(state.ships[0].gunLevel).toBe(expectedGunLevel);
  });

  test('at most two level-1 shots exist at once, and 9 s of fire locks the gun for 2 s', () => {
    const state = createEmptySwarmState();
    const fireTicks = [];
    for (let tick = 0; tick < 700; tick++) {
      if (stepTicks(state, 1, { fire: true }).some(({ kind }) => kind === 'gunFired')) fireTicks.push(tick);
      expect(state.shots.length).toBeLessThanOrEqual(2);
    }
    const overheatIndex = fireTicks.findIndex((tick, i) => fireTicks[i + 1] - tick === 120);
    expect(Math.round(fireTicks[overheatIndex] / 60)).toBe(9);
  });

  test('a ship starts with one missile and earns one per 50 food; one press fires one and clears the field', () => {
    const state = createEmptySwarmState();
    const [ship] = state.ships;
    for (let i = 0; i < 99; i++) collectItem(state, 'food');
    expect([ship.missileCount, ship.foodCount]).toEqual([2, 49]);
    for (const type of ['shielded', 'spitter', 'splitter']) addStationaryAlien(state, type);
    addHazard(state, 'bomb', 100, 100, 1);
    stepTicks(state, 5, { missile: true });
    expect([ship.missileCount, state.statistics.killCount, state.hazards.length]).toEqual([1, 3, 0]);
  });
});
