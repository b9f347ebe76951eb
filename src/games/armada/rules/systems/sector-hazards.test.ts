import { expect, test } from 'vitest';
import { ignoreEvent } from '../../../../core/simulation/run.ts';
import { addShot, createEmptySwarmState, getNotifications, shootBody, stepTicks } from '../../testing/fixtures.ts';
import { getLightningEndX, spawnSectorHazard } from './sector-hazards.ts';

function createHazardState(kind, x = 300) {
  const state = createEmptySwarmState();
  spawnSectorHazard(state, kind, { x, y: 100 }, x, ignoreEvent);
  return state;
}

test.each([
  ['glacier', 'icicle'],
  ['tempest', 'lightning'],
  ['bloom', 'spore'],
  ['abyss', 'vortex'],
])('the sector %s spawns the hazard %s with a notification', (sectorId, kind) => {
  const state = createEmptySwarmState();
  state.sector.id = sectorId;
  expect(getNotifications(stepTicks(state, 121))).toContain(`${kind}Spawned`);
  expect(state.hazards[0].kind).toBe(kind);
});

test.each(['icicle', 'lightning', 'vortex'])(
  '%s deals no damage for 0.9 s, and then hits a stationary ship in its path',
  (kind) => {
    const state = createHazardState(kind);
    stepTicks(state, 55);
    expect(state.lastDamageCause).toBe(null);
    stepTicks(state, 240);
    expect([state.lastDamageCause, state.statistics.damageCount]).toEqual([kind, 1]);
  },
);

test('lightning ends at the x of its warning, and near a wall sweeps toward that wall', () => {
  const state = createHazardState('lightning', 100);
  const [lightning] = state.hazards;
  const expectedEndX = getLightningEndX(lightning);
  stepTicks(state, 96);
  expect([lightning.x, expectedEndX]).toEqual([26, 26]);
});

test('a spore bursts into four bombs unless it is shot', () => {
  const [state, shotState] = [createHazardState('spore'), createHazardState('spore')];
  shootBody(shotState, shotState.hazards[0]);
  for (const steppedState of [state, shotState]) stepTicks(steppedState, 110);
  expect([state.hazards.map(({ kind }) => kind), shotState.hazards]).toEqual([Array(4).fill('bomb'), []]);
});

test('a vortex accelerates a passing shot toward its center', () => {
  const state = createHazardState('vortex');
  addShot(state, 380, 200, 'ion', 100);
  stepTicks(state, 8);
  expect(state.shots[0].x).toBeLessThan(375);
});
