import { expect, test } from 'vitest';
import { ValidationError } from '../../../../core/errors.ts';
import { createRun } from '../../../../core/simulation/run.ts';
import { createLevelDefinition } from '../../testing/fixtures.ts';
import { rules } from '../index.ts';
import { checkCustomLevel } from './reachability.ts';

test.each([
  [
    'a switch behind its door',
    { start: [40, 40], exit: [160, 40], door: [100, 0, 100, 180], switch: [160, 80] },
    'No way leads',
  ],
  ['a pit across the floor', { start: [40, 40], exit: [160, 40], pit: [80, 0, 120, 180] }, 'No way leads'],
  ['a start in a pit', { start: [40, 40], exit: [160, 40], pit: [20, 20, 60, 60] }, 'No way leads'],
  ['no exit', { start: [40, 40] }, 'no exit'],
  ['no start', { exit: [40, 40] }, 'no start'],
  ['a start outside the floor', { start: [400, 40], exit: [40, 40] }, 'not on open floor'],
])('a level with %s is rejected', (_, pieces, expectedMessage) => {
  const definition = createLevelDefinition({ floor: [20, 20, 180, 120], ...pieces });
  expect(() => checkCustomLevel(definition)).toThrow(expectedMessage);
  expect(() => createRun('hush', rules, { plan: definition }, 1)).toThrow(ValidationError);
});
