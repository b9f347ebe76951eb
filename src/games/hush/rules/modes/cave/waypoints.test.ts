import { expect, test } from 'vitest';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { findSolverRoute } from '../../levels/solver.ts';
import { findWaypoint } from './waypoints.ts';

function findSolverWaypoint(state) {
  const [player] = state.players;
  return findWaypoint(state, player, findSolverRoute(state.level, player), state.monsters);
}

test('the waypoint leads around a wall', () => {
  expect(findSolverWaypoint(createHallState({ wall: [260, 200, 260, 820], exit: [320, 400] })).y).toBeLessThan(250);
});

test('the route leads to a switch while the exit is unreachable', () => {
  const { level } = createHallState({ door: [300, 0, 300, 820], switch: [200, 600], exit: [400, 400] });
  expect(findSolverRoute(level, level.start).floorSwitch).toMatchObject({ x: 200, y: 600 });
});

test.for([
  ['a weak wall', { weak: [240, 0, 240, 820] }, 'throw'],
  ['a sound door', { sounddoor: [240, 0, 240, 820] }, 'clap'],
  ['brittle ground', { brittle: [220, 0, 360, 820] }, 'run'],
  ['stalactites', { stalactites: [220, 0, 360, 820] }, 'sneak'],
  ['spores', { spores: [180, 0, 360, 820] }, 'run'],
  ['moss', { moss: [180, 0, 360, 820] }, 'run'],
  ['a current', { current: [900, 100, 400, 700, 400] }, 'wait'],
  ['wide water with a lurker', { water: [220, 0, 380, 820], lurker: [300, 560] }, 'throw'],
  ['narrow water with a lurker', { water: [220, 0, 260, 820], lurker: [240, 600] }, 'walk'],
])('the action at %s', ([, pieces, expectedAction]) => {
  expect(findSolverWaypoint(createHallState({ ...pieces, exit: [600, 400] })).action).toBe(expectedAction);
});

test('the action changes to wait when a crusher ahead is about to close', () => {
  const state = createHallState({ crusher: [220, 0, 260, 820], exit: [400, 400] });
  expect(findSolverWaypoint(state).action).toBe('walk');
  stepTicks(state, 100);
  expect(findSolverWaypoint(state).action).toBe('wait');
});
