import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getDistance, isInsidePolygon, sweepSegment } from '../../../../core/math/geometry.ts';
import { createClassicState, stepTicks } from '../../testing/fixtures.ts';
import { getClassicLevel } from '../levels/classic-levels.ts';
import { RAY_LIFE_TICKS, WAKE_RANGE_PX } from '../modes/classic/tuning.ts';
import { isRayTouching } from '../systems/collisions.ts';
import { createRay } from '../systems/rays.ts';
import {
  findNearestOpenCellIndex,
  findPath,
  findShortestRoute,
  getCellCenter,
  getNavigationGrid,
} from './pathfinding.ts';
import { castRay } from './raycast.ts';
import { createSegmentGrid } from './segment-grid.ts';

const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
const pointArbitrary = fc
  .tuple(createIntegerArbitrary(0, 799), createIntegerArbitrary(0, 599))
  .map(([x, y]) => [x + 0.37, y + 0.61]);
const wallArbitrary = fc
  .tuple(
    createIntegerArbitrary(0, 800),
    createIntegerArbitrary(0, 600),
    createIntegerArbitrary(-150, 150),
    createIntegerArbitrary(-150, 150),
  )
  .map(([x, y, dx, dy]) => [x, y, x + dx, y + dy]);
const wallsArbitrary = fc.array(wallArbitrary, { minLength: 20, maxLength: 60 });
const angleArbitrary = createIntegerArbitrary(0, 6283).map((milliradians) => milliradians / 1000);
const assertProperty = (runCount, ...propertyArguments) =>
  fc.assert(fc.property(...propertyArguments), { seed: 1, numRuns: runCount });

test('castRay agrees with a brute-force search', () => {
  assertProperty(300, wallsArbitrary, pointArbitrary, angleArbitrary, (walls, [x, y], angle) => {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const fractions = walls.map(([x1, y1, x2, y2]) =>
      sweepSegment(x - x1, y - y1, dx * 300, dy * 300, x2 - x1, y2 - y1),
    );
    expect(castRay(createClassicState({ walls }).level, x, y, dx, dy, 300).distancePx).toBeCloseTo(
      300 * Math.min(1, ...fractions),
      1,
    );
  });
});

test('castRay agrees with a brute-force search for dense walls, origins outside the grid, and rays along cell borders', () => {
  const axisArbitrary = fc.constantFrom([1, 0], [0, 1], [-1, 0], [0, -1]);
  const directionArbitrary = fc.oneof(
    axisArbitrary,
    angleArbitrary.map((angle) => [Math.cos(angle), Math.sin(angle)]),
  );
  const rayArbitrary = fc.tuple(createIntegerArbitrary(-20, 70), createIntegerArbitrary(-20, 60), directionArbitrary);
  const denseWallsArbitrary = fc.array(wallArbitrary, { minLength: 600, maxLength: 900 });
  assertProperty(
    8,
    denseWallsArbitrary,
    fc.array(rayArbitrary, { minLength: 150, maxLength: 200 }),
    (integerWalls, rays) => {
      const walls = integerWalls.map((wall) => wall.map((coordinatePx, i) => coordinatePx + 0.1 + i / 7));
      const level = createClassicState({ walls }).level;
      const { left, top, cellSizePx } = createSegmentGrid(walls, 0.01);
      for (const [columnIndex, rowIndex, [dx, dy]] of rays) {
        const [x, y] = [left + columnIndex * cellSizePx, top + rowIndex * cellSizePx];
        const fractions = walls.map(([x1, y1, x2, y2]) =>
          sweepSegment(x - x1, y - y1, dx * 900, dy * 900, x2 - x1, y2 - y1),
        );
        expect(castRay(level, x, y, dx, dy, 900).distancePx).toBeCloseTo(900 * Math.min(1, ...fractions), 1);
      }
    },
  );
});

test('the lookahead of a ray lists every monster spawn that the ray touches', () => {
  let touchCount = 0;
  assertProperty(
    60,
    wallsArbitrary,
    fc.array(pointArbitrary, { minLength: 100, maxLength: 200 }),
    pointArbitrary,
    angleArbitrary,
    (walls, monsters, [x, y], angle) => {
      const state = createClassicState({ walls, monsters });
      const ray = createRay(
        state.level,
        { owner: 'player', noise: 'call', x, y },
        Math.cos(angle),
        Math.sin(angle),
        RAY_LIFE_TICKS,
      );
      state.rays.push(ray);
      for (stepTicks(state, 1); state.rays.includes(ray); stepTicks(state, 1)) {
        for (const monster of state.monsters) monster.isAwake = false;
        const touchedIndices = state.level.monsterSpawns.flatMap((spawn, index) =>
          isRayTouching(ray, spawn, WAKE_RANGE_PX) ? [index] : [],
        );
        expect(touchedIndices.filter((index) => !ray.nearbySpawnIndices.includes(index))).toEqual([]);
        touchCount += touchedIndices.length;
      }
    },
  );
  expect(touchCount).toBeGreaterThan(100);
});

test('rays and bodies stay inside a closed polygon of walls at any angles', () => {
  const inputArbitrary = fc.record({
    x: createIntegerArbitrary(-4, 4),
    y: createIntegerArbitrary(-4, 4),
    call: fc.boolean(),
  });
  assertProperty(
    40,
    fc.array(createIntegerArbitrary(25, 120), { minLength: 4, maxLength: 12 }),
    fc.array(inputArbitrary, { minLength: 12, maxLength: 20 }),
    (radii, moves) => {
      const corners = radii.map((radius, i) => {
        const angle = (2 * Math.PI * i) / radii.length;
        return [400 + radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
      });
      const state = createClassicState({
        walls: corners.map((corner, i) => [...corner, ...corners.at(i - 1)]),
        monsters: [[405, 305]],
      });
      for (const move of moves) {
        stepTicks(state, 40, { ...move, proceed: true });
        const bodies = [state.player, ...state.monsters, ...state.rays];
        expect(bodies.filter(({ x, y }) => !isInsidePolygon(corners.flat(), x, y))).toEqual([]);
        expect(state.rays.length).toBeLessThanOrEqual(5 * 16);
      }
    },
  );
});

test("A* routes are as short as those of Dijkstra's algorithm, and cross no wall", () => {
  assertProperty(40, wallsArbitrary, pointArbitrary, pointArbitrary, (walls, start, monsterPosition) => {
    const level = createClassicState({ walls, start, monsters: [monsterPosition] }).level;
    const grid = getNavigationGrid(level);
    const toSegments = (route) =>
      route.slice(1).map((cellIndex, i) => [getCellCenter(grid, route[i]), getCellCenter(grid, cellIndex)]);
    const measureRoute = (route) => toSegments(route).reduce((sum, [a, b]) => sum + getDistance(a, b), 0);
    const [startCellIndex, goalCellIndex] = [
      findNearestOpenCellIndex(level, level.monsterSpawns[0]),
      findNearestOpenCellIndex(level, level.start),
    ];
    fc.pre(startCellIndex !== undefined);
    const route = findShortestRoute(level, level.monsterSpawns[0], level.start);
    expect(measureRoute(route)).toBeCloseTo(
      measureRoute(findPath(grid, startCellIndex, (cellIndex) => cellIndex === goalCellIndex)),
      1,
    );
    const crossesWall = ([a, b]) =>
      walls.some(([x1, y1, x2, y2]) => sweepSegment(a.x - x1, a.y - y1, b.x - a.x, b.y - a.y, x2 - x1, y2 - y1) <= 1);
    expect(toSegments(route).filter(crossesWall)).toEqual([]);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8].map(getClassicLevel))(
  '$title has one exit, and every monster has a route to the start',
  (level) => {
    expect(level.exits).toHaveLength(1);
    for (const spawn of level.monsterSpawns)
      expect(findShortestRoute(level, spawn, level.start).length).toBeGreaterThan(10);
  },
);
