import { expect, test } from 'vitest';
import { createDrawList } from '../../../../../engine/graphics/draw-list.ts';
import { createCaveState, stepTicks } from '../../../testing/fixtures.ts';
import { createChart } from '../../draw/chart.ts';
import { ICE, RED, YELLOW } from '../../palette.ts';
import { getCaveChartFeatures } from './chart-features.ts';

/** The player starts at (600, 600), out of range of the outer walls. */
function createChartHarness(pieces) {
  const state = createCaveState({ floor: [20, 20, 1200, 1200], start: [600, 600], ...pieces });
  const chart = createChart(getCaveChartFeatures);
  return {
    state,
    stepAndRevealFeatures(tickCount, input) {
      for (let i = 0; i < tickCount; i++) {
        stepTicks(state, 1, input);
        chart.revealFeatures(state);
      }
    },
    /** Returns the distinct x coordinates at which lines of `color` start. */
    getLineStarts(color) {
      const drawList = Object.assign(createDrawList(), { visibleBounds: { x: 0, y: 0, width: 1200, height: 1200 } });
      chart.drawChart(drawList, state, 1);
      const commands = drawList.sceneLayer.commands.filter(
        (command) => command.color === color && command.kind === 'path',
      );
      return [...new Set(commands.map(({ startIndex }) => Math.round(drawList.coordinates[startIndex])))];
    },
  };
}

test('a wall is revealed permanently when a wave arrives, unless it is occluded or out of range', () => {
  const { stepAndRevealFeatures, getLineStarts } = createChartHarness({
    wall: [
      [720, 400, 720, 800],
      [760, 400, 760, 800],
      [300, 400, 300, 800],
    ],
  });
  stepAndRevealFeatures(30);
  expect(getLineStarts(ICE)).toEqual([]);
  stepAndRevealFeatures(30);
  expect(getLineStarts(ICE)).toEqual([720]);
  stepAndRevealFeatures(900);
  expect(getLineStarts(ICE)).toEqual([720]);
});

test('the map persists after a death, includes pits but no monsters, and omits an open door', () => {
  const { state, stepAndRevealFeatures, getLineStarts } = createChartHarness({
    pit: [400, 400, 520, 800],
    door: [680, 400, 680, 800],
    switch: [600, 640],
    sleeper: [600, 380],
  });
  stepAndRevealFeatures(90);
  expect(getLineStarts(YELLOW)).toEqual([680]);
  expect(Math.max(...getLineStarts(RED))).toBeCloseTo(520, -1);
  stepAndRevealFeatures(20, { y: 4, sneak: true });
  stepAndRevealFeatures(20, { y: 4, sneak: true });
  expect(getLineStarts(YELLOW)).toEqual([]);
  stepAndRevealFeatures(120, { x: -4, sneak: true });
  for (let tick = 0; state.phase === 'dead' && tick < 60; tick++) stepAndRevealFeatures(1, { proceed: true });
  expect([state.statistics.deathCount, state.tick, getLineStarts(YELLOW)]).toEqual([1, 0, [680]]);
});
