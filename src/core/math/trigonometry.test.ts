import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cos, sin } from './trigonometry.ts';

test('sin and cos are accurate to 1e-12 within ±1000 radians', () => {
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), (microradians) => {
    const radians = microradians / 1e6;
    return Math.abs(sin(radians) - Math.sin(radians)) < 1e-12 && Math.abs(cos(radians) - Math.cos(radians)) < 1e-12;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('sin and cos are exact at 0', () => {
  expect([sin(0), cos(0)]).toEqual([0, 1]);
});
