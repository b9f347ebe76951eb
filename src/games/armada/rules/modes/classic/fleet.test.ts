import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addDriftingAlien,
  addHazard,
  createEmptyClassicState,
  createInvulnerableClassicState,
  filterEvents,
  getAlienCells,
  shootWithClassicGun,
  stepTicks,
} from '../../../testing/fixtures.ts';
import { createBody } from '../../body.ts';
import { getClassicDifficulty, getStepIntervalTicks } from '../../difficulty.ts';
import { getCellCenter, SHIP_Y } from '../../field.ts';
import { rules } from '../../index.ts';
import { CLASSIC_WAVES } from '../../levels/classic-waves.ts';
import { CLEARED_TICKS, DYING_TICKS } from '../../step.ts';
import { INVULNERABLE_TICKS } from '../../systems/ships.ts';

const STEP_TICKS = 45;

describe('the ship', () => {
  test('starts in row 18, column 9; a tap moves one cell, and a held key moves to the wall', () => {
    const state = createEmptyClassicState();
    const [ship] = state.ships;
    expect([ship.x, ship.y]).toEqual([getCellCenter(9), getCellCenter(18)]);
    stepTicks(state, 2, { move: 1 });
    expect(ship.x).toBeGreaterThan(getCellCenter(9));
    expect(ship.x).toBeLessThan(getCellCenter(10));
    stepTicks(state, 7, { move: 1 });
    stepTicks(state, 20);
    expect(ship.x).toBe(getCellCenter(10));
    stepTicks(state, 90, { move: -1 });
    expect(ship.x).toBe(getCellCenter(0));
    stepTicks(state, 120, { move: 1 });
    expect(ship.x).toBe(getCellCenter(19));
  });

  test('fires one shot at a time, which travels one cell per 30 ms and is removed at the top', () => {
    const state = createEmptyClassicState();
    stepTicks(state, 1, { fire: true });
    const { y } = state.shots[0];
    expect(stepTicks(state, 18, { fire: true })).toEqual([]);
    expect(y - state.shots[0].y).toBeCloseTo(300);
    expect(filterEvents(stepTicks(state, 16, { fire: true }), 'gunFired')).toHaveLength(1);
  });

  test('hits an alien in the cell directly above it', () => {
    const state = createEmptyClassicState();
    addDriftingAlien(state, getCellCenter(9), getCellCenter(17));
    expect(filterEvents(stepTicks(state, 1, { fire: true }), 'alienKilled')).toHaveLength(1);
  });

  test.each(['bomb', 'rock', 'satellite'])(
    'loses one of five health points per %s, and the game ends at zero',
    (kind) => {
      const state = createEmptyClassicState();
      for (const expectedHealth of [4, 3, 2, 1, 0]) {
        addHazard(state, kind, getCellCenter(9), SHIP_Y - 20);
        addHazard(state, kind, getCellCenter(9), SHIP_Y - 60);
        stepTicks(state, INVULNERABLE_TICKS + 1);
        expect(state.ships[0].health).toBe(expectedHealth);
      }
      expect(stepTicks(state, DYING_TICKS, { fire: true })).toEqual([]);
      expect(rules.getStatus(state).outcome).toBe('lost');
    },
  );

  test('is not hit by a bomb in the adjacent column', () => {
    const state = createEmptyClassicState();
    addHazard(state, 'bomb', getCellCenter(10), 400);
    expect(stepTicks(state, 40)).toEqual([]);
  });
});

describe('the fleet', () => {
  test('is 11 by 5, in columns 3 to 13 and rows 2 to 6, and scores 30, 30, 20, 20 and 10 by row', () => {
    const state = createInvulnerableClassicState();
    expect(getAlienCells(state)).toEqual(Array.from({ length: 55 }, (_, i) => [3 + (i % 11), 2 + Math.floor(i / 11)]));
    state.stepTicks = -1000;
    const killPoints = [...state.aliens]
      .reverse()
      .map((alien) => filterEvents(shootWithClassicGun(state, alien), 'alienKilled')[0].points);
    expect(killPoints.filter((_, i) => i % 11 === 0)).toEqual([10, 20, 20, 30, 30]);
    expect(rules.getStatus(state).score).toBe(1210);
  });

  test('moves right one cell per step, drops one row at the wall and reverses', () => {
    const state = createInvulnerableClassicState();
    stepTicks(state, 20);
    const visitedCells = Array.from(
      { length: 9 },
      () => stepTicks(state, STEP_TICKS) && getAlienCells(state)[10].join(),
    );
    expect(visitedCells).toEqual(['14,2', '15,2', '16,2', '17,2', '18,2', '19,2', '19,3', '18,3', '17,3']);
  });

  test('reverses when its outermost surviving column reaches the wall', () => {
    const state = createInvulnerableClassicState();
    state.aliens = state.aliens.filter(({ slot }) => slot.columnIndex < 8);
    stepTicks(state, 9 * STEP_TICKS + 20);
    expect(getAlienCells(state)[7]).toEqual([19, 2]);
  });

  test('steps every 750 ms, 70 ms less per level down to 260 ms; bomb speed peaks at one cell per 50 ms', () => {
    expect([1, 2, 7, 8, 30].map(getStepIntervalTicks)).toEqual([45, 41, 20, 16, 16]);
    expect(filterEvents(stepTicks(createInvulnerableClassicState(8), 160), 'fleetStepped')).toHaveLength(10);
    expect([1, 16, 40].map((level) => getClassicDifficulty(level).bombSpeed)).toEqual([4, 10, 10]);
  });

  test('drops a bomb from any alien on 80% of steps, and spawns a saucer from either side on 3%', () => {
    let bombCount = 0;
    const bomberIds = new Set();
    const saucerDirections = [];
    for (let seed = 0; seed < 1500; seed++) {
      const state = createInvulnerableClassicState(1, seed);
      state.stepTicks = STEP_TICKS;
      stepTicks(state, 1);
      bomberIds.add(state.aliens.find(({ windupTicks }) => windupTicks > 0)?.id ?? 0);
      if (state.saucer) saucerDirections.push(state.saucer.directionSign);
      stepTicks(state, 20);
      bombCount += state.hazards.filter(({ vx }) => vx === 0).length;
      expect(state.aliens).toHaveLength(55);
    }
    expect(bombCount / 1500).toBeCloseTo(0.8, 1);
    expect(bomberIds.size).toBe(55);
    expect(Math.abs(saucerDirections.length / 1500 - 0.03)).toBeLessThan(0.012);
    expect(new Set(saucerDirections).size).toBe(2);
  });

  test('ends the game on reaching row 18, and not in row 17', () => {
    const state = createInvulnerableClassicState();
    state.squads[0].rowIndex = 13;
    stepTicks(state, 7 * STEP_TICKS - 1);
    expect(state.phase).toBe('fighting');
    stepTicks(state, 20 + DYING_TICKS);
    expect([state.lastDamageCause, rules.getStatus(state).outcome]).toEqual(['landing', 'lost']);
  });

  test('is replaced by the next wave when cleared, and score and health are preserved', () => {
    const state = createInvulnerableClassicState(CLASSIC_WAVES.length);
    Object.assign(state.ships[0], { health: 2, score: 70 });
    addHazard(state, 'bomb', 20, 20, 0);
    state.aliens = [];
    stepTicks(state, 1 + CLEARED_TICKS);
    expect(state).toMatchObject({ level: 8, hazards: [], shots: [], ships: [{ health: 2, score: 70 }] });
    expect(state.squads).toMatchObject([{ columnIndex: 3, rowIndex: 2, directionSign: 1 }]);
    expect(state.aliens).toHaveLength(55);
  });
});

describe('shots', () => {
  test('the saucer crosses row 1 at one cell per 300 ms, and its four scores are uniformly distributed', () => {
    for (const directionSign of [-1, 1]) {
      const state = createEmptyClassicState();
      const countsByPoints = { 50: 0, 100: 0, 300: 0, 500: 0 };
      for (let i = 0; i < 800; i++) {
        state.saucer = createBody(300, getCellCenter(1), 20, 9, { directionSign });
        stepTicks(state, 18);
        expect(state.saucer.x).toBeCloseTo(300 + 30 * directionSign);
        countsByPoints[shootWithClassicGun(state, state.saucer)[0].points]++;
      }
      for (const count of Object.values(countsByPoints)) expect(Math.abs(count - 200)).toBeLessThan(45);
    }
  });

  test('a shot and a bomb always collide: both are removed and no points are scored', () => {
    for (let y = 100; y < 130; y++) {
      const state = createEmptyClassicState();
      addHazard(state, 'bomb', getCellCenter(9), y);
      stepTicks(state, 1, { fire: true });
      expect(stepTicks(state, 20).map(({ kind }) => kind)).toEqual(['hazardDestroyed']);
      expect(state).toMatchObject({ shots: [], hazards: [], ships: [{ score: 0, health: 5 }] });
    }
  });

  test('a rock absorbs a shot and is not removed', () => {
    const state = createEmptyClassicState();
    addHazard(state, 'rock', getCellCenter(9), 300, 1);
    stepTicks(state, 1, { fire: true });
    stepTicks(state, 20);
    expect([state.shots.length, state.hazards.length]).toEqual([0, 1]);
  });

  test('only the first alien hit is removed, at any alien speed', () => {
    const property = fc.property(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 60, max: 200 }), (vy, y) => {
      const state = createEmptyClassicState();
      const rearAlien = addDriftingAlien(state, getCellCenter(9), y - 5, 0, vy);
      const frontAlien = addDriftingAlien(state, getCellCenter(9), y, 0, vy);
      let events = stepTicks(state, 1, { fire: true });
      while (state.shots.length > 0) events = stepTicks(state, 1);
      expect([events.length, frontAlien.isRemoved, rearAlien.isRemoved]).toEqual([1, true, false]);
    });
    fc.assert(property, { seed: 1 });
  });
});
