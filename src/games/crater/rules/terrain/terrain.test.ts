import { describe, expect, test } from 'vitest';
import {
  computeLobAim,
  createTestRun,
  createTestState,
  filterByKind,
  GROUND_Y,
  stepIdleTicks,
  useItem,
} from '../../testing/fixtures.ts';
import { isRoundFair } from '../ai/solver.ts';
import { WALLS } from '../walls.ts';
import { TERRAIN_IDS } from './generation.ts';
import { applyTerrainEdit, findSurfaceY, isSolid } from './ground.ts';

const MISSING_AIM = { angle: 80, power: 45 };

describe('the ground', () => {
  test.each(TERRAIN_IDS)('of the %s spawns ten separated tanks, each able to hit every other', (world) => {
    const { state } = createTestRun({ world, tanks: 10, bumps: 150, slope: 80 });
    const tankXs = state.tanks.map(({ x }) => x).sort((a, b) => a - b);
    expect(Math.min(...tankXs.slice(1).map((x, i) => x - tankXs[i]))).toBeGreaterThanOrEqual(20);
    expect(state.tanks.every(({ x, y }) => isSolid(state.ground, x, y) && !isSolid(state.ground, x, y - 1))).toBe(true);
    expect(isRoundFair(state)).toBe(true);
    applyTerrainEdit(state.ground, state.tanks[0].x, state.tanks[0].y, -60);
    expect(isRoundFair(state)).toBe(false);
  });

  test.each([
    [100, GROUND_Y + 42],
    [0, GROUND_Y],
  ])('with dirt=%i, has its surface at y=%i after an underground blast, conserving dirt', (dirt, expectedSurfaceY) => {
    const state = createTestState(undefined, { dirt });
    state.blasts.push({ x: 250, y: 400, payload: 'pebble', radius: 21, ownerIndex: 0, ageTicks: 0 });
    state.phase = 'shot';
    stepIdleTicks(state, 90);
    expect([findSurfaceY(state.ground, 250), isSolid(state.ground, 250, 410)]).toEqual([expectedSurfaceY, dirt > 0]);
  });

  test('delays a landslide until a falling tank has landed', () => {
    const state = createTestState();
    applyTerrainEdit(state.ground, 400, 200, -30);
    state.blasts.push({ x: 400, y: GROUND_Y, payload: 'quarry', radius: 58, ownerIndex: 0, ageTicks: 0 });
    state.phase = 'shot';
    stepIdleTicks(state, 150);
    expect([state.tanks[1].y, findSurfaceY(state.ground, 400)]).toEqual([GROUND_Y + 58, GROUND_Y - 2]);
  });

  test('does not collapse a cavern roof that a shell hits', () => {
    const { state } = createTestRun({ world: 'cavern', tanks: 2 });
    stepIdleTicks(state, 15);
    const [{ x, y }] = filterByKind(useItem(state, 'shell', { angle: 90, power: 100 }), 'detonated');
    expect([y < 215, isSolid(state.ground, x, 20)]).toEqual([true, true]);
  });

  test('of the moon doubles the range of a shell', () => {
    const [earthRangePx, moonRangePx] = ['hills', 'moon'].map(
      (world) =>
        filterByKind(useItem(createTestState([40, 620], { world }), 'pebble', { angle: 45, power: 50 }), 'detonated')[0]
          .x - 65,
    );
    expect(moonRangePx / earthRangePx).toBeCloseTo(2, 1);
  });

  test('of the islands has water that removes shells and drowns tanks', () => {
    const createShoreState = () => createTestState(undefined, { world: 'islands' }, (x) => (x > 450 ? 460 : 390));
    expect(
      filterByKind(useItem(createShoreState(), 'shell', computeLobAim(createShoreState(), 1, -120)), 'outOfBounds'),
    ).toHaveLength(1);
    const state = createShoreState();
    expect(filterByKind(useItem(state, 'quarry', computeLobAim(state)), 'drowned')).toHaveLength(1);
    expect(state.tanks[0].killCount).toBe(1);
  });

  test('does not support a tank on fewer than 3 px', () => {
    const state = createTestState();
    for (const x of [379, 422]) applyTerrainEdit(state.ground, x, GROUND_Y, 21);
    useItem(state, 'pebble', MISSING_AIM);
    expect(state.tanks[1].y).toBeGreaterThan(GROUND_Y);
  });
});

test('each wall type detonates, removes, wraps or bounces a shell as specified', () => {
  const [concreteImpactX, noWallImpactX, wrapImpactX, paddedImpactX, rubberImpactX, springImpactX] = WALLS.map(
    (walls) =>
      filterByKind(useItem(createTestState([60, 400], { walls }), 'pebble', { angle: 135, power: 50 }), 'detonated')[0]
        ?.x,
  );
  expect([Math.round(concreteImpactX), noWallImpactX]).toEqual([0, undefined]);
  expect(
    [(640 - wrapImpactX) / rubberImpactX, paddedImpactX / rubberImpactX, springImpactX / rubberImpactX].map(
      (fraction) => fraction.toFixed(1),
    ),
  ).toEqual(['1.0', '0.5', '2.0']);
});

test('wind and walls are constant within a round, unless set to drifting and shifting', () => {
  const detectChanges = (options) => {
    const state = createTestState([200, 440], options);
    const conditionsByTurn = Array.from(
      { length: 8 },
      () => useItem(state, 'broom', { angle: 90 }) && [state.wind, state.walls],
    );
    return [0, 1].map((i) => new Set(conditionsByTurn.map((turnConditions) => turnConditions[i])).size > 1);
  };
  expect([
    detectChanges({ wind: 'steady', walls: 'any' }),
    detectChanges({ wind: 'drifting', walls: 'shifting' }),
  ]).toEqual([
    [false, false],
    [true, true],
  ]);
});
