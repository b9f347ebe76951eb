import { describe, expect, test } from 'vitest';
import {
  computeLobAim,
  createTestState,
  filterByKind,
  GROUND_Y,
  getHealths,
  stepIdleTicks,
  stepWithInput,
  useItem,
} from '../../testing/fixtures.ts';
import { beginRound } from '../systems/turns.ts';
import { applyTerrainEdit, findSurfaceY, isSolid } from '../terrain/ground.ts';
import { GUIDANCE_IDS, isWeapon, SHIELDS, SHOP_ITEMS, SLOT_INDICES } from './catalog.ts';

const countSolidPixels = ({ ground }) => ground.depths.reduce((sum, depth) => sum + Number(depth > 0), 0);
const getTargetDamage = (state) => 100 - state.tanks[1].health;

function fireAtTarget(id, undershootPx = 0, state = createTestState()) {
  const initialSolidCount = countSolidPixels(state);
  const events = useItem(state, id, computeLobAim(state, 1, undershootPx));
  return {
    state,
    events,
    blasts: filterByKind(events, 'detonated'),
    damage: getTargetDamage(state),
    addedDirtPx: countSolidPixels(state) - initialSolidCount,
  };
}

test('there are 36 weapons in 12 families, and 15 accessories', () => {
  const weapons = SHOP_ITEMS.filter(({ id }) => isWeapon(id));
  expect([weapons.length, new Set(weapons.map(({ family }) => family)).size, SHOP_ITEMS.length]).toEqual([36, 12, 51]);
});

describe('weapons', () => {
  test.each([
    ['pebble', 21, 40],
    ['shell', 30, 55],
    ['sledge', 44, 75],
    ['sunfall', 75, 100],
  ])('the damage of the %s falls off linearly with distance', (id, radius, damage) => {
    const state = createTestState(undefined, { dirt: 0 });
    const {
      blasts: [{ x }],
      events,
    } = fireAtTarget(id, 26, state);
    expect(filterByKind(events, 'damaged')[0].damage).toBe(Math.ceil(damage * (1 - (390 - Math.round(x)) / radius)));
    expect(fireAtTarget(id).damage).toBeGreaterThan(0.85 * damage);
  });

  test.each([
    ['skipper', 3],
    ['kangaroo', 6],
    ['confetti', 16],
    ['hydra', 5],
    ['medusa', 9],
    ['wildfire', 9],
    ['inferno', 13],
    ['meteors', 27],
    ['rockslide', 4],
    ['ferrets', 2],
    ['warren', 4],
  ])('the %s detonates %i times and damages an enemy when it lands 28 px short', (id, expectedBlastCount) => {
    const { blasts, damage } = fireAtTarget(id, 28);
    expect([blasts.length, damage > 0]).toEqual([expectedBlastCount, true]);
  });

  test('fire does not edit the ground, and deals more damage in a pit', () => {
    const getPitSurfaceY = (x) => GROUND_Y + Math.max(0, 40 - 0.6 * Math.abs(x - 400));
    const [flatResult, pitResult] = [createTestState(), createTestState(undefined, {}, getPitSurfaceY)].map((state) =>
      fireAtTarget('inferno', 45, state),
    );
    expect(flatResult.addedDirtPx).toBe(0);
    expect(pitResult.damage).toBeGreaterThan(flatResult.damage + 15);
  });

  test.each(['marble', 'boulder', 'avalanche'])('the %s rolls downhill to an enemy', (id) => {
    expect(
      fireAtTarget(
        id,
        110,
        createTestState(undefined, {}, (x) => 250 + 0.3 * x),
      ).damage,
    ).toBeGreaterThan(30);
  });

  test('the Mole tunnels to an enemy', () => expect(fireAtTarget('mole', 60).damage).toBeGreaterThan(25));

  test.each(['scout', 'skywriter'])('the %s deals no damage, and its first use does not end the turn', (id) => {
    const { state, damage, addedDirtPx } = fireAtTarget(id);
    expect([damage, addedDirtPx, state.activeTankIndex, state.tanks[0].hasTrajectoryPreview]).toEqual([
      0,
      0,
      0,
      id === 'skywriter',
    ]);
    expect(state.tanks[0].trail.length).toBeGreaterThan(20);
    useItem(state, id);
    expect(state.activeTankIndex).toBe(1);
  });

  test.each([
    ['broom', 36],
    ['gale', 70],
  ])('the %s clears a dirt circle of radius %i from a tank without damage', (id, radius) => {
    const state = createTestState();
    applyTerrainEdit(state.ground, 100, GROUND_Y - 10, -radius);
    useItem(state, id, { angle: 90 });
    expect(findSurfaceY(state.ground, 100)).toBeGreaterThanOrEqual(GROUND_Y - 4);
    expect(getHealths(state)).toEqual([100, 100]);
  });

  test.each([
    ['scoop', 20],
    ['quarry', 42],
    ['trowel', 30],
    ['auger', 70],
    ['mineshaft', 125],
  ])('the %s drops an enemy at least %i px, and deals only fall damage', (id, minFallPx) => {
    const { events, damage } = fireAtTarget(id);
    const [{ fallPx }] = filterByKind(events, 'landed');
    expect(fallPx).toBeGreaterThanOrEqual(minFallPx);
    expect(damage).toBe(Math.floor((fallPx - 12) / 2));
  });

  test.each([
    ['clod', 600],
    ['landfill', 2200],
    ['mountain', 7000],
    ['mudslide', 1000],
    ['rampart', 1200],
  ])('the %s adds over %i pixels of dirt and deals no damage', (id, minPixelCount) => {
    const { addedDirtPx, state } = fireAtTarget(id, 20);
    expect(addedDirtPx).toBeGreaterThan(minPixelCount);
    expect(getHealths(state)).toEqual([100, 100]);
  });

  test('the Tremor collapses a distant cave, and the tank above it falls', () => {
    const state = createTestState();
    applyTerrainEdit(state.ground, 400, 410, 25);
    useItem(state, 'tremor', { angle: 80, power: 40 });
    expect([isSolid(state.ground, 400, 410), state.tanks[1].y, getTargetDamage(state)]).toEqual([
      true,
      GROUND_Y + 50,
      19,
    ]);
  });

  test('the Nova radius increases with power, and the shooter takes no damage', () => {
    const getHealthsAfterNova = (power) => {
      const state = createTestState([100, 155]);
      useItem(state, 'nova', { power });
      return getHealths(state);
    };
    expect([getHealthsAfterNova(10), getHealthsAfterNova(100)]).toEqual([
      [100, 100],
      [100, 50],
    ]);
  });

  test('the Lance passes through a hill, two tanks and any shield except the Aegis', () => {
    const getHealthsAfterLance = (shield) => {
      const state = createTestState([100, 400, 500]);
      applyTerrainEdit(state.ground, 250, GROUND_Y, -50);
      Object.assign(state.tanks[1], { shield, shieldPoints: 50 });
      useItem(state, 'lance', { angle: 0, power: 100 });
      return getHealths(state);
    };
    expect([getHealthsAfterLance('bastion'), getHealthsAfterLance('aegis')]).toEqual([
      [100, 45, 45],
      [100, 100, 100],
    ]);
  });
});

describe('accessories', () => {
  const UNDERSHOOTS_PX = { seeker: 55, abacus: 120, glider: 120, plummet: -120 };
  test.each(GUIDANCE_IDS)('the %s corrects a miss, lasts one shot and does not end the turn', (id) => {
    const [baselineState, guidedState] = [createTestState(), createTestState()];
    const aim = id === 'beacon' ? { angle: 85, power: 63 } : computeLobAim(baselineState, 1, UNDERSHOOTS_PX[id]);
    useItem(guidedState, id);
    for (const state of [baselineState, guidedState]) useItem(state, 'pebble', aim);
    expect([getTargetDamage(baselineState), getTargetDamage(guidedState) > 25, guidedState.tanks[0].guidance]).toEqual([
      0,
      true,
      null,
    ]);
  });

  function createShieldedState(id) {
    const state = createTestState();
    state.activeTankIndex = 1;
    useItem(state, id);
    return Object.assign(state, { activeTankIndex: 0 });
  }

  test.each(Object.entries(SHIELDS))('the %s absorbs damage first, and the excess reduces health', (id, { points }) => {
    const state = createShieldedState(id);
    state.tanks[1].ammo[SLOT_INDICES.parachute] = 1;
    for (const payload of ['shell', 'shell'])
      state.blasts.push({ x: 400, y: GROUND_Y - 5, payload, radius: 30, ownerIndex: 0, ageTicks: 0 });
    state.phase = 'shot';
    stepIdleTicks(state, 20);
    expect([getTargetDamage(state), state.tanks[1].shield]).toEqual([110 - points, null]);
  });

  test.each(['deflector', 'aegis'])('the %s deflects a shell', (id) => {
    const [deflectedX, baselineX] = [id, 'bubble'].map((shield) => {
      const state = createShieldedState(shield);
      return filterByKind(useItem(state, 'pebble', computeLobAim(createTestState())), 'detonated')[0].x;
    });
    expect(Math.abs(deflectedX - 400)).toBeGreaterThan(Math.abs(baselineX - 400) + 5);
  });

  test('the Mirror reflects a shell, unless the shell has a Fuse', () => {
    const [baselineState, fusedState] = [createShieldedState('mirror'), createShieldedState('mirror')];
    useItem(fusedState, 'fuse');
    const [reflectedX, detonationX] = [baselineState, fusedState].map(
      (state) => filterByKind(useItem(state, 'pebble', computeLobAim(createTestState())), 'detonated')[0].x,
    );
    expect([reflectedX < 340, detonationX > 375]).toEqual([true, true]);
  });

  test('a Parachute is consumed by a damaging fall, but not by a short one', () => {
    const measureFall = (id) => {
      const state = createTestState();
      state.tanks[1].ammo[SLOT_INDICES.parachute] = 1;
      const damageEvents = filterByKind(fireAtTarget(id, 0, state).events, 'damaged');
      return [damageEvents.length, state.tanks[1].ammo[SLOT_INDICES.parachute]];
    };
    expect([measureFall('mineshaft'), measureFall('pebble')]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test('a Battery restores 10 health, is not consumed at full health, and reselects the weapon', () => {
    const state = createTestState();
    const [tank] = state.tanks;
    useItem(state, 'battery');
    expect(tank.ammo[SLOT_INDICES.battery]).toBe(1);
    tank.health = 50;
    useItem(state, 'battery');
    expect([tank.health, tank.ammo[SLOT_INDICES.battery], tank.weapon, state.activeTankIndex]).toEqual([
      60,
      0,
      SLOT_INDICES.pebble,
      0,
    ]);
  });

  test('Fuel drives 20 px in the barrel direction, less uphill, and stops at another tank', () => {
    const measureDrivePx = (state, angle) => {
      useItem(state, 'fuel', { angle });
      return state.tanks[0].x - 100;
    };
    const hillState = createTestState(undefined, {}, (x) => 450 - Math.min(x, 200));
    expect([
      measureDrivePx(createTestState(), 45),
      measureDrivePx(createTestState(), 135),
      measureDrivePx(hillState, 45),
      measureDrivePx(createTestState([100, 128]), 45),
    ]).toEqual([20, -20, 10, 8]);
  });

  test('a Sentry activates the best shield at round start, and cannot be selected', () => {
    const state = createTestState();
    for (const id of ['sentry', 'bubble', 'bastion']) state.tanks[0].ammo[SLOT_INDICES[id]] = 1;
    stepWithInput(state, { weapon: SLOT_INDICES.sentry });
    expect(state.tanks[0].weapon).toBe(SLOT_INDICES.pebble);
    beginRound(state, () => {});
    expect([state.tanks[0].shield, state.tanks[0].ammo[SLOT_INDICES.sentry]]).toEqual(['bastion', 0]);
  });
});
