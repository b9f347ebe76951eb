import { expect, test } from 'vitest';
import { ValidationError } from '../../../../../core/errors.ts';
import { CLASSIC_LEVEL_SET } from '../../../rules/levels/classic-levels.ts';
import { checkCustomLevel } from '../../../rules/levels/reachability.ts';
import { STORY_LEVELS } from '../../../rules/levels/story/index.ts';
import { toLevelDefinition } from '../../../rules/levels/story/story-level.ts';
import { addPiece, createPiece, DEFAULT_LEVEL, findPieceAt } from './editor-operations.ts';
import { importLevels } from './level-import.ts';

const LEVELS_SOURCE = `{
  // A corridor; export it.
  1: { walls: [[0,0,1,.3], [0,.7,1,.3], [0,0,.1,1],], pointStartPos: [.2,.5], monsterPositions: [[.8,.4]] },
}`;
const createLargeSource = (wallCount, monsterCount = 0) =>
  JSON.stringify({
    1: {
      walls: Array(wallCount).fill([0, 0, 0.1, 0.1]),
      pointStartPos: [0.5, 0.5],
      monsterPositions: Array(monsterCount).fill([0.7, 0.7]),
    },
  });

test('a LEVELS object is converted to a solvable cave', () => {
  const [definition] = importLevels(LEVELS_SOURCE).definitions;
  expect(checkCustomLevel(definition).cave).toMatchObject({
    start: { x: 180, y: 320 },
    exits: [{ x: 808, y: 320 }],
    monsterSpawns: [{ patrolPoints: [{ x: 660, y: 260 }] }],
  });
  expect(importLevels(JSON.stringify(CLASSIC_LEVEL_SET)).definitions.map(checkCustomLevel)).toHaveLength(8);
});

test.each([
  `const LEVELS = ${LEVELS_SOURCE}`,
  `const LEVELS = ${LEVELS_SOURCE};\n\nexport default LEVELS;\n`,
  `'use strict';\n/* Mine */\nvar LEVELS=${LEVELS_SOURCE}\nmodule.exports = { LEVELS }; // done`,
  `// Levels\nexport const LEVELS = ${LEVELS_SOURCE};`,
  `export default ${LEVELS_SOURCE};`,
  `let LEVELS = ${LEVELS_SOURCE}; export { LEVELS as default };`,
  `module.exports = ${LEVELS_SOURCE}`,
  ['```js', `const LEVELS = ${LEVELS_SOURCE};`, '```'].join('\n'),
  `\uFEFFconst LEVELS = ${LEVELS_SOURCE};\nexport default LEVELS;`.replaceAll('\n', '\r\n'),
  LEVELS_SOURCE.replaceAll('\n', '\r'),
])('the declaration, export, comments and line endings do not affect the result (%#)', (text) => {
  expect(importLevels(text)).toEqual(importLevels(LEVELS_SOURCE));
});

test('a saved level definition imports unchanged', () => {
  for (const definition of [
    DEFAULT_LEVEL,
    ...STORY_LEVELS.map(toLevelDefinition),
    ...importLevels(createLargeSource(5000, 200)).definitions,
  ]) {
    expect(importLevels(JSON.stringify(definition)).definitions).toEqual([definition]);
  }
});

test('the result includes a warning for a monster inside a wall', () => {
  expect(importLevels(LEVELS_SOURCE.replace('.8,.4', '.8,.1')).warnings).toEqual([
    expect.stringContaining('monster 1 was inside wall 1'),
  ]);
});

test.each([
  [`const LEVELS = ${LEVELS_SOURCE.replace('[.2,.5]', 'start()')}`, "Line 3, column 70: invalid character 's'"],
  [`const LEVELS = ${LEVELS_SOURCE};\nalert(1)`, 'Line 4, column 2'],
  [LEVELS_SOURCE.slice(0, -1), 'invalid end of input'],
  [LEVELS_SOURCE.replace('.7,1,.3', '.7,1'), 'at 1.walls.1.3'],
  [createLargeSource(5001), 'limited to 5000 walls'],
  [createLargeSource(1, 201), 'limited to 200 monsters'],
  [`${' '.repeat(1e6)}${LEVELS_SOURCE}`, 'limited to 1 MB'],
  [' \n', 'nothing to import'],
  ['['.repeat(1e5), 'Line 1'],
  ['{title: "", pieces: [{kind: "wall", at: [1, 2, 3]}]}', 'at pieces.0: The length of "at" is invalid'],
  [
    JSON.stringify({ title: '', pieces: Array(5001).fill({ kind: 'wall', at: [0, 0, 1, 1] }) }),
    'limited to 5000 walls',
  ],
  [JSON.stringify({ title: '', pieces: Array(201).fill({ kind: 'sleeper', at: [1, 1] }) }), 'limited to 200 monsters'],
])('invalid input throws a ValidationError with the position and the cause (%#)', (text, expectedMessage) => {
  expect(() => importLevels(text)).toThrow(ValidationError);
  expect(() => importLevels(text)).toThrow(expectedMessage);
});

test('addPiece replaces the start, and findPieceAt prefers a point piece to the floor under it', () => {
  const point = { x: 200, y: 240 };
  const definition = addPiece(DEFAULT_LEVEL, createPiece('start', [point], false));
  expect(definition.pieces.filter(({ kind }) => kind === 'start')).toEqual([{ kind: 'start', at: [200, 240] }]);
  expect([definition, DEFAULT_LEVEL].map((candidate) => findPieceAt(candidate, point).kind)).toEqual([
    'start',
    'floor',
  ]);
  expect(findPieceAt(definition, { x: 5, y: 5 })).toBeUndefined();
});
