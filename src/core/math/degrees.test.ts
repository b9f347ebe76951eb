import { expect, test } from 'vitest';
import { cosDegrees, sinDegrees } from './degrees.ts';

test('sinDegrees and cosDegrees match Math.sin and Math.cos at every integer degree', () => {
  for (let degrees = -360; degrees <= 720; degrees++) {
    expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
    expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
  }
});
