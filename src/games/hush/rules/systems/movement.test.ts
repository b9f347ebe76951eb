import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createClassicState, stepTicks } from '../../testing/fixtures.ts';

test('the player and rays stay inside a small rotated square of walls, including at its corners', () => {
  const moveArbitrary = fc.record({ x: fc.integer({ min: -4, max: 4 }), y: fc.integer({ min: -4, max: 4 }) });
  const property = fc.property(fc.integer({ min: 0, max: 89 }), moveArbitrary, (rotationDegrees, moveInput) => {
    const getCornerAngle = (sideIndex) => ((rotationDegrees + 90 * sideIndex) * Math.PI) / 180;
    const getCorner = (sideIndex) => [
      400 + 60 * Math.cos(getCornerAngle(sideIndex)),
      300 + 60 * Math.sin(getCornerAngle(sideIndex)),
    ];
    const state = createClassicState({
      walls: [0, 1, 2, 3].map((sideIndex) => [...getCorner(sideIndex), ...getCorner(sideIndex + 1)]),
    });
    const getManhattanDistance = ({ x, y }) =>
      [0, 1].reduce(
        (sum, sideIndex) =>
          sum +
          Math.abs((x - 400) * Math.cos(getCornerAngle(sideIndex)) + (y - 300) * Math.sin(getCornerAngle(sideIndex))),
        0,
      );
    let maxDistancePx = 0;
    for (let tick = 0; tick < 150; tick++) {
      stepTicks(state, 1, { ...moveInput, call: tick % 40 === 0 });
      maxDistancePx = Math.max(maxDistancePx, ...[state.player, ...state.rays].map(getManhattanDistance));
    }
    expect(maxDistancePx).toBeGreaterThan(55);
    expect(maxDistancePx).toBeLessThan(60.01);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
