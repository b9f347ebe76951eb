import { describe, expect, test } from 'vitest';
import { getLength } from '../../../../core/math/geometry.ts';
import { ignoreEvent } from '../../../../core/simulation/run.ts';
import {
  addRock,
  addShot,
  createAdmittedState,
  createTestState,
  stepTicks,
  UNREACHABLE_COUNT,
} from '../../testing/fixtures.ts';
import { getPilotAttributes } from '../difficulty.ts';
import { stepShip } from '../systems/ship.ts';

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

/** Returns the number of `SEEDS` for which an event of `kind` occurs within `tickCount` ticks at `level`. */
function countSeedsWithEvent(level, prepareState, tickCount, kind) {
  return SEEDS.filter((seed) => {
    const state = createTestState(level, seed);
    state.customer.attributes = getPilotAttributes(level);
    prepareState(state);
    return stepTicks(state, tickCount).some((event) => event.kind === kind);
  }).length;
}

describe('pilot AI', () => {
  test('level 10 has higher skill, turn rate, thrust and fire rate than level 1', () => {
    const getAttributeValues = (level) => Object.values(getPilotAttributes(level));
    expect(getAttributeValues(1)).toEqual([expect.closeTo(0.014, 3), expect.closeTo(4.07), 110, 83]);
    expect(getAttributeValues(10)).toEqual([expect.closeTo(0.48), expect.closeTo(4.66), expect.closeTo(367, 0), 36]);
  });

  test('shots inherit the ship velocity and are limited to three, excluding UFO shots', () => {
    const state = createTestState();
    addShot(state, { owner: 'ufo' });
    for (let i = 0; i < 5; i++) {
      Object.assign(state.ship, { vx: 50, reloadTicks: 0, controls: { turn: 0, thrust: 0, fire: true } });
      stepShip(state, ignoreEvent);
    }
    expect(state.shots.slice(1)).toMatchObject(Array(3).fill({ vx: expect.closeTo(50), vy: -300 }));
  });

  test('without targets, a level 1 pilot fires; a high-level pilot does not, and returns to the center', () => {
    const enableFire = (state) => Object.assign(state.ship, { reloadTicks: 0 });
    expect(countSeedsWithEvent(1, enableFire, 240, 'shotFired')).toBeGreaterThan(45);
    expect(countSeedsWithEvent(40, enableFire, 240, 'shotFired')).toBeLessThan(5);
    const state = createAdmittedState(20);
    state.spawnCooldownTicks = UNREACHABLE_COUNT;
    state.ship.x = 240;
    stepTicks(state, 240);
    expect(getLength(state.ship.x, state.ship.y)).toBeLessThan(90);
  });

  test('a level 20 pilot leads a crossing rock, and prioritizes a UFO', () => {
    const addCrossingRock = (state) => {
      state.ship.reloadTicks = 0;
      addRock(state, { x: -110, y: -130, vx: 110, size: 1 });
    };
    expect(countSeedsWithEvent(20, addCrossingRock, 90, 'rockSplit')).toBeGreaterThan(40);
    expect(countSeedsWithEvent(1, addCrossingRock, 90, 'rockSplit')).toBeLessThan(20);
    const addRockAndUfo = (state) => {
      addCrossingRock(state);
      state.ufos.push({ x: 150, y: 0, vx: 0, vy: 0, reloadTicks: UNREACHABLE_COUNT, model: 'plain' });
    };
    expect(countSeedsWithEvent(20, addRockAndUfo, 60, 'ufoDestroyed')).toBeGreaterThan(40);
  });

  test.each([
    ['rock', (state) => addRock(state, { x: -280, vx: 260 })],
    ['shot', (state) => addShot(state, { x: -260, vx: 300, owner: 'ufo', ageTicks: 0 })],
  ])('a level 20 pilot evades a %s that hits a level 1 pilot', (_, prepareState) => {
    expect(countSeedsWithEvent(1, prepareState, 80, 'shipWrecked')).toBeGreaterThan(35);
    expect(countSeedsWithEvent(20, prepareState, 80, 'shipWrecked')).toBeLessThan(10);
  });
});
