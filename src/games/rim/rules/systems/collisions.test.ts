import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addBullet, addFlipper, addShot, createTestState, stepTicks } from '../../testing/fixtures.ts';

test('on level 99 a shot never tunnels through a flipper or bullet in its lane', () => {
  const property = fc.property(fc.double({ min: 30, max: 60, noNaN: true }), fc.boolean(), (z, isBullet) => {
    const state = createTestState({ level: 99, laneIndex: 10 });
    if (isBullet) addBullet(state, 3, z);
    else addFlipper(state, { laneIndex: 3, z });
    addShot(state, 3, 0);
    for (let tick = 0; tick < 30 && state.shots.length > 0; tick++) stepTicks(state, 1);
    expect([state.enemies.length, state.bullets.length, state.shots.length]).toEqual([0, 0, 0]);
  });
  fc.assert(property, { seed: 1 });
});
