import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRock, createTestState, stepTicks } from '../../testing/fixtures.ts';

test('the smallest rock hits the ship from any angle at 100 px per tick', () => {
  const property = fc.property(
    fc.integer({ min: 0, max: 359 }),
    fc.integer({ min: 110, max: 200 }),
    (angleDegrees, distancePx) => {
      const state = createTestState();
      const [x, y] = [Math.cos((angleDegrees * Math.PI) / 180), Math.sin((angleDegrees * Math.PI) / 180)];
      addRock(state, {
        size: 1,
        x: state.ship.x + x * distancePx,
        y: state.ship.y + y * distancePx,
        vx: -6000 * x,
        vy: -6000 * y,
      });
      expect(stepTicks(state, 3).map(({ kind }) => kind)).toContain('shipWrecked');
    },
  );
  fc.assert(property, { seed: 1 });
});
