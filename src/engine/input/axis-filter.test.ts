import { expect, test } from 'vitest';
import { createAxisFilter } from './axis-filter.ts';

test('a stick that has rested at the centre is reported, and a trigger that passed through it is not', () => {
  const filterAxes = createAxisFilter();
  filterAxes([-1, 0], 0);
  filterAxes([0, 0.1], 400);
  filterAxes([1, 0], 600);
  filterAxes([0, 0], 1200);
  expect(filterAxes([-1, -0.8], 1300)).toEqual([0, -0.8]);
});
