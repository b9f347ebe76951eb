import { expect, test } from 'vitest';
import { ValidationError } from '../../../../core/errors.ts';
import { createReplay, verifyReplay } from '../../../../core/replay/replay.ts';
import { createBotSource, createRun, stepRunUntil } from '../../../../core/simulation/run.ts';
import { rules } from '../index.ts';
import { convertLevels } from './classic-conversion.ts';
import { CLASSIC_LEVEL_SET, getClassicLevel } from './classic-levels.ts';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8].map(getClassicLevel);
const CORRIDOR_LEVEL = {
  walls: [
    [0, 0, 1, 0.4],
    [0, 0.6, 1, 0.4],
    [0, 0, 0.05, 1],
  ],
  pointStartPos: [0.2, 0.5],
  monsterPositions: [[0.7, 0.45]],
};
const createCorridorSet = (overrides) => ({ 1: { ...CORRIDOR_LEVEL, ...overrides } });
const createSetWithWalls = (...extraWalls) => createCorridorSet({ walls: [...CORRIDOR_LEVEL.walls, ...extraWalls] });

test('fractions are converted to pixels, and the open right edge becomes the exit', () => {
  const { levels, warnings } = convertLevels(createCorridorSet());
  expect(levels).toMatchObject([
    { start: { x: 160, y: 300 }, monsterSpawns: [{ x: 560, y: 270 }], exits: [[800, 242, 800, 358]] },
  ]);
  expect(warnings).toEqual([]);
});

test('levels are ordered numerically by key', () => {
  const { levels } = convertLevels({ 10: CORRIDOR_LEVEL, 2: CORRIDOR_LEVEL, 1: CORRIDOR_LEVEL });
  expect(levels.map(({ title }) => title)).toEqual(['Level 1', 'Level 2', 'Level 10']);
});

test('every reachable part of the border is an exit, and no other part', () => {
  expect(convertLevels(createCorridorSet({ walls: [] })).levels[0].exits).toHaveLength(4);
  const { exits } = convertLevels(
    createCorridorSet({
      walls: [
        [0.5, -1, 0.01, 3],
        [0.5, -1, 0.01, 3],
      ],
    }),
  ).levels[0];
  expect(exits).toEqual([
    [0, 0, 398, 0],
    [398, 600, 0, 600],
    [0, 600, 0, 0],
  ]);
});

test('the flood fill from a start adjacent to a wall stays on the same side of the wall', () => {
  expect(convertLevels(createCorridorSet({ pointStartPos: [0.2, 0.4001] })).levels[0].exits).toHaveLength(1);
  expect(() => convertLevels(createSetWithWalls([0.2001, 0, 0, 1]))).toThrow('no way out');
});

test('a monster inside a wall is moved out, with a warning', () => {
  const { levels, warnings } = convertLevels(createCorridorSet({ monsterPositions: [[0.7, 0.3]] }));
  expect(levels[0].monsterSpawns).toEqual([{ x: 559, y: 243 }]);
  expect(warnings).toEqual(['Level 1: monster 1 was inside wall 1, and has been moved out of it.']);
});

test('the eight built-in levels convert without warnings', () => {
  expect(convertLevels(CLASSIC_LEVEL_SET)).toEqual({ levels: LEVELS, warnings: [] });
  expect(new Set(LEVELS.map(({ title }) => title)).size).toBe(8);
});

test.each([
  [createCorridorSet({ pointStartPos: [0.2, 0.6] }), 'Level 1: the start is inside wall 2'],
  [createSetWithWalls([0.9, 0, 0.01, 1]), 'Level 1 has no way out'],
  [createSetWithWalls([0, 0, -1, 1]), 'at 1.walls.3.2: Expected a fraction'],
  [createSetWithWalls([0, 0, 1]), 'at 1.walls.3.3: Expected a fraction'],
  [createCorridorSet({ pointStartPos: [160, 300] }), 'at 1.pointStartPos.0: Expected a fraction'],
  [createCorridorSet({ monsterPositions: Array(201).fill([0.5, 0.5]) }), 'limited to 200 monsters'],
  [createCorridorSet({ walls: Array(5001).fill([0, 0, 0, 0]) }), 'limited to 5000 walls'],
  [{ first: CORRIDOR_LEVEL }, 'keyed 1, 2, 3'],
  [{}, 'There are no levels'],
  [null, 'Invalid levels'],
])('an invalid level set throws a ValidationError with the path and the cause (%#)', (levelSet, expectedMessage) => {
  expect(() => convertLevels(levelSet)).toThrow(ValidationError);
  expect(() => convertLevels(levelSet)).toThrow(expectedMessage);
});

test('a run with options.levels can be completed, and its replay verifies', () => {
  const run = createRun('hush', rules, { mode: 'classic', levels: createCorridorSet() }, 1);
  stepRunUntil(run, 20_000, createBotSource(run, 'expert'));
  expect(verifyReplay(rules, JSON.parse(JSON.stringify(createReplay(run))))).toMatchObject({
    level: 1,
    outcome: 'won',
  });
  expect(() => createRun('hush', rules, { mode: 'classic', levels: createCorridorSet(), level: 2 }, 1)).toThrow(
    ValidationError,
  );
});
