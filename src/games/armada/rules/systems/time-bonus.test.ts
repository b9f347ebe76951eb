import { expect, test } from 'vitest';
import { ignoreEvent } from '../../../../core/simulation/run.ts';
import { createFightingStateWithOptions, makeShipsInvulnerable, shootBody, stepTicks } from '../../testing/fixtures.ts';
import { killAlien } from './damage.ts';
import { isActive } from './spawning.ts';

/** Simulates optimal score farming: kills every respawning target on its first tick, and no other alien. */
function killRespawningTargets(state, tickCount) {
  for (const endTicks = state.fleetTicks + tickCount; state.fleetTicks < endTicks && state.phase === 'fighting';) {
    const target =
      state.aliens.find((alien) => alien.type === 'mite' && isActive(alien)) ??
      state.hazards.find(({ kind, y }) => (kind === 'rock' || kind === 'spore') && y > 20) ??
      // A carrier is killed only near its exit, after its mites have spawned.
      (state.saucer?.directionSign * (state.saucer?.x - 300) > 270 ? state.saucer : undefined);
    if (target?.type) killAlien(state, target, state.ships[0], ignoreEvent);
    if (target && !target.type) shootBody(state, target, 'dart', 1e4);
    else stepTicks(state, 1);
  }
}

/** Returns the score after farming for `tickCount` ticks and then killing every alien. */
function measureScore(options, tickCount) {
  const state = makeShipsInvulnerable(createFightingStateWithOptions(options));
  const [ship] = state.ships;
  killRespawningTargets(state, tickCount);
  for (const alien of state.aliens) {
    // The same base points in each run isolate the effect of the delay.
    alien.motion = { kind: 'formation' };
    ship.chainLength = 0;
    if (!alien.isRemoved) killAlien(state, alien, ship, ignoreEvent);
  }
  stepTicks(state, 1);
  return ship.score;
}

test.each([
  ['the brood of the Queen', { level: 20 }],
  ['the rocks of the Wyrm', { level: 40 }],
  ['the spores of the Orchid', { level: 40, branch: 1 }],
  ['the brood in the boss rush', { mode: 'bosses', level: 2 }],
  ['a carrier and splitting divers', { level: 13 }],
  ['rocks and splitting divers', { level: 46 }],
  ['spores and a carrier', { level: 36, branch: 1 }],
  ['gunners and splitting divers, at 1.5 times the points', { level: 49, branch: 1 }],
])('farming %s for any duration scores less than clearing the wave immediately', (_, options) => {
  const immediateClearScore = measureScore(options, 2);
  for (const farmingSeconds of [10, 29, 150])
    expect(measureScore(options, 60 * farmingSeconds), `${farmingSeconds} s`).toBeLessThan(immediateClearScore);
});

test.each([13, 20, 46])('on wave %i, farming awards no points, kills or pickups once the time bonus is 0', (level) => {
  const state = makeShipsInvulnerable(createFightingStateWithOptions({ level }));
  // These starting modules kill the wave's own aliens, which score but do not respawn.
  Object.assign(state.ships[0].moduleRanks, { repulsor: 0, pointDefense: 0 });
  state.fleetTicks = 7200;
  const initialNextId = state.nextId;
  killRespawningTargets(state, 3000);
  expect(state.nextId).toBeGreaterThan(initialNextId);
  expect([state.ships[0].score, state.ships[0].foodCount, state.pickups]).toEqual([0, 0, []]);
});
