import { expect, test } from 'vitest';
import { EAST, rotateDirection } from './direction.ts';

test('rotateDirection agrees with Math.cos and Math.sin', () => {
  for (let angle = -20; angle < 20; angle += 0.37) {
    expect(rotateDirection(EAST, angle)).toEqual({
      x: expect.closeTo(Math.cos(angle), 3),
      y: expect.closeTo(Math.sin(angle), 3),
    });
  }
});
