import { describe, expect, test } from 'vitest';
import { createRun } from '../../../core/simulation/run.ts';
import {
  addBlastAt,
  CLASSIC_GROUND_Y,
  createClassicState,
  fireShot,
  getBlastEvents,
  playShot,
  stepAllSeats,
  stepUntilNextTurn,
} from '../testing/classic-fixtures.ts';
import { getHealths } from '../testing/fixtures.ts';
import { rules } from './index.ts';
import { IDLE_INPUT } from './input.ts';
import { getBlastRadius } from './systems/blasts.ts';
import { applyTerrainEdit, isSolid } from './terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, FIRE_LOCKOUT_TICKS, TURN_CYCLES_BEFORE_FROST } from './tuning.ts';

describe('a turn', () => {
  test('emits events in order: aim, fire, blast, damage, crater, landing, destruction, next turn', () => {
    const state = createClassicState([60, 300, 580]);
    state.tanks[1].health = 10;
    const eventKinds = playShot(state, 45, 55).map(({ kind }) => kind);
    expect(eventKinds).toEqual([
      'aimChanged',
      'fired',
      'detonated',
      'damaged',
      'blastEnded',
      'landed',
      'destroyed',
      'turnStarted',
    ]);
    expect(state.activeTankIndex).toBe(2);
  });

  test('ignores input from other seats', () => {
    const state = createClassicState();
    rules.stepState(state, [IDLE_INPUT, { ...IDLE_INPUT, angle: 10 }], () => {});
    expect(state.tanks.map(({ angle }) => angle)).toEqual([45, 135]);
  });

  test('fires one shell and then ignores further input', () => {
    const state = createClassicState();
    fireShot(state, 60, 70);
    stepAllSeats(state, { angle: 10, power: 10, fire: true });
    expect(state.shells).toHaveLength(1);
    expect(state.tanks[0]).toMatchObject({ angle: 60, power: 70 });
  });

  test('ignores fire input during FIRE_LOCKOUT_TICKS', () => {
    const state = createClassicState();
    for (let i = 1; i < FIRE_LOCKOUT_TICKS; i++) stepAllSeats(state, { fire: true });
    expect(state.phase).toBe('aim');
    stepAllSeats(state, { fire: true });
    expect(state.phase).toBe('shot');
  });

  test('preserves the aim and trail of the previous turn', () => {
    const state = createClassicState();
    playShot(state, 62, 57);
    playShot(state, 120, 40);
    expect(state.activeTankIndex).toBe(0);
    expect(state.tanks[0]).toMatchObject({ angle: 62, power: 57 });
    expect(state.tanks[0].trail).toHaveLength(2 * 25);
  });
});

describe('a shell', () => {
  test('spawns at the barrel tip, and has a range of speed squared over gravity at 45°', () => {
    const state = createClassicState();
    fireShot(state, 0, 50);
    expect(state.shells[0]).toMatchObject({ x: 72, y: CLASSIC_GROUND_Y - 10, vx: 300 });
    // 496 px on level ground, plus offsets for the barrel's length and height.
    expect(getBlastEvents(playShot(createClassicState([40, 620]), 45, 83))[0].x - 40).toBeCloseTo(496 + 8.5 + 17.9, 0);
  });

  test('drifts equally with the wind for any shooter and direction', () => {
    const measureWindDrift = (shooterIndex, angle, wind) => {
      const getImpactX = (wind) =>
        getBlastEvents(
          playShot(Object.assign(createClassicState(), { activeTankIndex: shooterIndex, wind }), angle, 60),
        )[0].x;
      return getImpactX(wind) - getImpactX(0);
    };
    expect(measureWindDrift(0, 60, 50)).toBeCloseTo(53, -0.5);
    expect(measureWindDrift(1, 120, 50)).toBeCloseTo(53, -0.5);
    expect(measureWindDrift(0, 60, -50)).toBeCloseTo(-53, -0.5);
  });

  test('detonates on a tank, on either side wall and on the floor', () => {
    expect(getBlastEvents(playShot(createClassicState([60, 120]), 0, 100))[0].x).toBeCloseTo(108);
    expect(getBlastEvents(playShot(createClassicState(), 150, 100))[0].x).toBeCloseTo(0, -0.3);
    expect(getBlastEvents(playShot(createClassicState(), 45, 100))[0].x).toBeCloseTo(FIELD_WIDTH, -0.3);
    const shaftState = createClassicState();
    applyTerrainEdit(shaftState.ground, 300, 440, 90);
    expect(getBlastEvents(playShot(shaftState, 70, 68))[0].y).toBeCloseTo(FIELD_HEIGHT, -0.3);
  });

  test('can leave the top of the field and return', () => {
    const state = createClassicState([60, 580], () => 250);
    fireShot(state, 85, 100);
    for (let i = 0; i < 70; i++) stepAllSeats(state);
    expect(state.shells[0].y).toBeLessThan(-100);
    expect(getBlastEvents(stepUntilNextTurn(state))[0].y).toBeCloseTo(250, -0.3);
  });

  test('does not tunnel through a 1 px wall, even one that intersects the barrel', () => {
    for (const wallX of [66, 130]) {
      for (let angle = 0; angle <= 55; angle += 5) {
        const state = createClassicState();
        for (let x = wallX - 8; x <= wallX + 8; x++) {
          state.ground.depths.fill(8 - 15 * Math.abs(x - wallX), x * FIELD_HEIGHT, x * FIELD_HEIGHT + CLASSIC_GROUND_Y);
        }
        expect(getBlastEvents(playShot(state, angle, 100))[0].x).toBeLessThan(wallX);
      }
    }
  });
});

describe('a blast', () => {
  test('grows from radius 1 to 30 in 20 ticks with an ease-out, and deals damage on the last tick', () => {
    expect([0, 10, 20].map((ageTicks) => getBlastRadius(30, ageTicks))).toEqual([1, 30 - 29 / 16, 30]);
    const state = createClassicState();
    addBlastAt(state, 580, CLASSIC_GROUND_Y);
    for (let i = 0; i < 19; i++) stepAllSeats(state);
    expect(getHealths(state)).toEqual([100, 100]);
    stepAllSeats(state);
    expect(getHealths(state)).toEqual([100, 90]);
  });

  test.each([
    [580, [100, 90]],
    [540, [100, 90]],
    [539, [100, 100]],
    [100, [90, 100]],
  ])('at x=%i deals a flat 10 damage to each overlapping tank, including the shooter', (x, expectedHealths) => {
    const state = createClassicState();
    addBlastAt(state, x, CLASSIC_GROUND_Y);
    stepUntilNextTurn(state);
    expect(getHealths(state)).toEqual(expectedHealths);
    expect(rules.getStatus(state).score).toBe(100 - expectedHealths[1]);
  });

  test('removes exactly the ground inside its circle, without a landslide', () => {
    const state = createClassicState();
    addBlastAt(state, 300, 440);
    stepUntilNextTurn(state);
    const mismatches = [];
    for (let x = 260.5; x < 340; x++) {
      for (let y = CLASSIC_GROUND_Y + 0.5; y < FIELD_HEIGHT; y++) {
        const distanceOutside = Math.hypot(x - 300, y - 440) - 30;
        if (Math.abs(distanceOutside) > 0.05 && isSolid(state.ground, x, y) !== distanceOutside > 0)
          mismatches.push([x, y]);
      }
    }
    expect(mismatches).toEqual([]);
  });
});

describe('an unsupported tank', () => {
  test('falls 1 px per tick to the next solid ground, without damage', () => {
    const state = createClassicState();
    applyTerrainEdit(state.ground, 580, CLASSIC_GROUND_Y, 40);
    state.phase = 'shot';
    for (let i = 0; i < 7; i++) stepAllSeats(state);
    expect(state.tanks[1].y).toBe(CLASSIC_GROUND_Y + 7);
    stepUntilNextTurn(state);
    expect(state.tanks[1]).toMatchObject({ y: CLASSIC_GROUND_Y + 40, health: 100 });
  });

  test('stops at the floor', () => {
    const state = createClassicState();
    applyTerrainEdit(state.ground, 580, 450, 60);
    playShot(state, 60, 40);
    expect(state.tanks[1].y).toBe(FIELD_HEIGHT);
  });
});

describe('the end of a match', () => {
  test('the survivor wins, and scores damage dealt plus remaining health', () => {
    const state = createClassicState();
    state.tanks[0].health = 70;
    state.tanks[1].health = 5;
    addBlastAt(state, 580, CLASSIC_GROUND_Y);
    stepUntilNextTurn(state);
    expect(rules.getStatus(state)).toEqual({ score: 75, level: 1, outcome: 'won' });
  });

  test('destroying both tanks is a draw, with no health bonus', () => {
    const state = createClassicState([300, 340]);
    for (const tank of state.tanks) tank.health = 10;
    addBlastAt(state, 320, CLASSIC_GROUND_Y);
    stepUntilNextTurn(state);
    expect(rules.getStatus(state)).toEqual({ score: 10, level: 1, outcome: 'lost' });
  });

  test('the match ends when the last human is eliminated', () => {
    const { state } = createRun('crater', rules, { mode: 'classic', player3: 'novice' }, 1);
    state.tanks[0].health = 10;
    addBlastAt(state, state.tanks[0].x, state.tanks[0].y);
    stepUntilNextTurn(state);
    expect(rules.getStatus(state).outcome).toBe('lost');
  });

  test('frost damage ends a stalemate, and the leader wins', () => {
    const state = createClassicState();
    state.tanks[1].health = 95;
    const fireMiss = () => playShot(Object.assign(state, { wind: 0 }), state.activeTankIndex === 0 ? 70 : 110, 70);
    for (let turnNumber = 1; turnNumber < 2 * TURN_CYCLES_BEFORE_FROST; turnNumber++) fireMiss();
    expect(getHealths(state)).toEqual([100, 95]);
    fireMiss();
    expect(getHealths(state)).toEqual([90, 85]);
    for (let turnIndex = 0; turnIndex < 6; turnIndex++) fireMiss();
    expect(getHealths(state)).toEqual([1, 0]);
    expect(rules.getStatus(state).outcome).toBe('won');
  });
});
