import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getDistance, isInsidePolygon, sweepSegment } from '../../../../core/math/geometry.ts';
import { hashState } from '../../../../core/simulation/state-hash.ts';
import { createCaveState, stepTicks } from '../../testing/fixtures.ts';
import { isInsideAnyPolygon, toPolygon, toTunnelPolygons } from '../spatial/polygons.ts';
import { generateCave } from './descent-generator.ts';
import { findSolutionPath } from './solver.ts';
import { STORY_LEVELS } from './story/index.ts';
import { getStoryCave } from './story-caves.ts';

const createIntegerArbitrary = (min, max) => fc.integer({ min, max });

test('no story level with switches is solvable without its first switch', () => {
  for (const level of STORY_LEVELS.map((_, index) => getStoryCave(index + 1)).filter(
    ({ switches }) => switches.length > 0,
  )) {
    expect(
      findSolutionPath({
        ...level,
        switches: level.switches.slice(1).map((floorSwitch) => ({ ...floorSwitch, doorId: -1 })),
      }),
      level.title,
    ).toBeUndefined();
  }
});

test('the solution of a generated level crosses no fixed wall and no pit or drop', () => {
  const property = fc.property(fc.nat(), createIntegerArbitrary(1, 60), (seed, levelNumber) => {
    const level = generateCave(seed, levelNumber);
    const path = findSolutionPath(level);
    const fixedWalls = level.walls.slice(level.gates.length);
    const crossesWall = (startPoint, endPoint) =>
      fixedWalls.some(
        ([x1, y1, x2, y2]) =>
          sweepSegment(
            startPoint.x - x1,
            startPoint.y - y1,
            endPoint.x - startPoint.x,
            endPoint.y - startPoint.y,
            x2 - x1,
            y2 - y1,
          ) <= 1,
      );
    expect(
      path.filter(
        (point, i) =>
          isInsideAnyPolygon([...level.pits, ...level.drops], point) || (i > 0 && crossesWall(path[i - 1], point)),
      ),
    ).toEqual([]);
    expect(getDistance(path.at(-1), level.exits[0])).toBeLessThan(18);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
}, 60_000);

test('generation is deterministic, and the monster count and par time increase with the level number', () => {
  expect(hashState(generateCave(3, 5))).toBe(hashState(generateCave(3, 5)));
  expect(hashState(generateCave(4, 5))).not.toBe(hashState(generateCave(3, 5)));
  const sumOverSeeds = (levelNumber, getMetric) =>
    [1, 2, 3, 4].reduce((sum, seed) => sum + getMetric(generateCave(seed, levelNumber)), 0);
  for (const getMetric of [({ monsterSpawns }) => monsterSpawns.length, ({ parSeconds }) => parSeconds]) {
    expect(sumOverSeeds(16, getMetric)).toBeGreaterThan(1.5 * sumOverSeeds(1, getMetric));
  }
});

test('rays, stones and bodies stay inside the union of floors that overlap at any angle', () => {
  const coordinateArbitrary = createIntegerArbitrary(8, 20).map((cellIndex) => 20 * cellIndex);
  const pointArbitrary = fc.tuple(coordinateArbitrary, coordinateArbitrary);
  const moveArbitrary = fc.record({
    x: createIntegerArbitrary(-16, 16),
    y: createIntegerArbitrary(-16, 16),
    call: fc.boolean(),
    throw: fc.boolean(),
  });
  const property = fc.property(
    pointArbitrary,
    pointArbitrary,
    pointArbitrary,
    fc.array(moveArbitrary, { minLength: 10, maxLength: 14 }),
    (firstPoint, secondPoint, thirdPoint, moves) => {
      const floorCoordinateLists = [
        [...firstPoint, 80],
        [240, 240, 320, 320],
        [320, 240, 380, 320],
      ];
      const tunnelCoordinates = [60, 280, 280, ...secondPoint, ...thirdPoint, ...firstPoint];
      const polygons = [...floorCoordinateLists.map(toPolygon), ...toTunnelPolygons(tunnelCoordinates)];
      const state = createCaveState({
        floor: floorCoordinateLists,
        tunnel: tunnelCoordinates,
        start: [282, 284],
        sleeper: firstPoint,
      });
      for (const input of moves) {
        stepTicks(state, 45, { ...input, proceed: true });
        const bodies = [...state.players, ...state.monsters, ...state.rays, ...state.stones];
        expect(bodies.filter(({ x, y }) => !polygons.some((polygon) => isInsidePolygon(polygon, x, y)))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});
