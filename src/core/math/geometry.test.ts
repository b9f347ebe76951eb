import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  getLength,
  getWrappedDelta,
  isInsidePolygon,
  MISS,
  sweepBox,
  sweepCircle,
  sweepSegment,
  wrap,
} from './geometry.ts';

const coordinateArbitrary = fc.integer({ min: -100, max: 100 });
const SAMPLE_COUNT = 400;

/** Asserts that `sweep` stops on the shape's boundary, and that no earlier point of the path is inside the shape. */
function expectFirstContact(sweep, getPenetration) {
  const property = fc.property(
    coordinateArbitrary,
    coordinateArbitrary,
    coordinateArbitrary,
    coordinateArbitrary,
    (x, y, dx, dy) => {
      const hitFraction = sweep(x, y, dx, dy);
      if (hitFraction !== MISS)
        expect(getPenetration(x + dx * hitFraction, y + dy * hitFraction)).toBeGreaterThan(-1e-6);
      const fractions = Array.from({ length: SAMPLE_COUNT + 1 }, (_, i) => i / SAMPLE_COUNT);
      expect(
        fractions.filter(
          (fraction) => fraction < hitFraction && getPenetration(x + dx * fraction, y + dy * fraction) > 1e-6,
        ),
      ).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
}

test('sweepCircle returns the first contact of a fast point', () => {
  expectFirstContact(
    (...motion) => sweepCircle(...motion, 30),
    (x, y) => 30 - getLength(x, y),
  );
});

test('sweepBox returns the first contact of a fast point', () => {
  expectFirstContact(
    (...motion) => sweepBox(...motion, 40, 3),
    (x, y) => Math.min(40 - Math.abs(x), 3 - Math.abs(y)),
  );
});

test('sweepSegment hits a crossed segment, and misses one that the motion passes or does not reach', () => {
  expect(sweepSegment(5, -10, 0, 40, 10, 0)).toBe(0.25);
  expect(sweepSegment(11, -10, 0, 40, 10, 0)).toBe(MISS);
  expect(sweepSegment(5, -10, 0, 9, 10, 0)).toBe(MISS);
});

test('getWrappedDelta reaches the target and is at most half the period', () => {
  const property = fc.property(coordinateArbitrary, coordinateArbitrary, (from, to) => {
    const delta = getWrappedDelta(from, to, 16);
    return wrap(from + delta, 16) === wrap(to, 16) && Math.abs(delta) <= 8;
  });
  fc.assert(property, { seed: 1 });
});

test('isInsidePolygon excludes the notch of a concave polygon', () => {
  const chevronPoints = [0, 0, 5, 8, 10, 0, 5, 10];
  expect([isInsidePolygon(chevronPoints, 5, 9), isInsidePolygon(chevronPoints, 5, 4)]).toEqual([true, false]);
});
