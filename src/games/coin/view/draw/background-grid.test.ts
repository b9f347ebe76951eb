import { expect, test } from 'vitest';
import { createDrawList } from '../../../../engine/graphics/draw-list.ts';
import { addRock, createTestState } from '../../testing/fixtures.ts';
import { computeLayout } from '../camera.ts';
import { addShockwave, createBackgroundGrid, drawBackgroundGrid } from './background-grid.ts';

/** Returns the drawn points that are not on the undisplaced grid lines, which are 40 px apart. */
function getDisplacedPoints(state, grid, elapsedSeconds, isMotionReduced = false) {
  const drawList = createDrawList();
  drawBackgroundGrid(
    drawList,
    state,
    { interpolationAlpha: 1, seconds: 0, elapsedSeconds },
    computeLayout({ width: 1280, height: 720 }),
    grid,
    1,
    isMotionReduced,
  );
  expect(drawList.sceneLayer.commandCount).toBeGreaterThanOrEqual(23);
  return Array.from({ length: drawList.coordinateCount / 2 }, (_, i) => [
    drawList.coordinates[2 * i],
    drawList.coordinates[2 * i + 1],
  ]).filter(([x, y]) => x % 40 !== 0 && (y + 20) % 40 !== 0);
}

test('a rock displaces nearby vertices, except with reduced motion', () => {
  const state = createTestState();
  expect(getDisplacedPoints(state, createBackgroundGrid(), 0)).toEqual([]);
  addRock(state, { x: 105, y: 33, size: 2 });
  const displacedPoints = getDisplacedPoints(state, createBackgroundGrid(), 0);
  expect(displacedPoints.length).toBeGreaterThan(10);
  expect(Math.max(...displacedPoints.map(([x, y]) => Math.hypot(x - 105, y - 33)))).toBeLessThan(90);
  expect(getDisplacedPoints(state, createBackgroundGrid(), 0, true)).toEqual([]);
});

test('a shockwave expands and then expires', () => {
  const grid = createBackgroundGrid();
  addShockwave(grid, 0, 0, 20);
  const distances = getDisplacedPoints(createTestState(), grid, 0.3).map(([x, y]) => Math.hypot(x, y));
  expect(distances.length).toBeGreaterThan(10);
  expect(Math.min(...distances)).toBeGreaterThan(90);
  expect(getDisplacedPoints(createTestState(), grid, 1)).toEqual([]);
});
