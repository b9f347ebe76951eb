import { describe, expect, test } from 'vitest';
import {
  addHazard,
  addStationaryAlien,
  createEmptySwarmState,
  getKillPoints,
  shootBody,
  spawnAndShootAliens,
  stepTicks,
} from '../../testing/fixtures.ts';
import { SHIP_Y } from '../field.ts';
import { MODULE_IDS } from '../module-types.ts';
import { applyWaveClearModules, installModule } from './modules.ts';
import { dropPickup } from './pickups.ts';

/** Returns the damage that `tickCount` ticks of `input` deal to a wide, stationary target. */
function measureDamage(state, tickCount = 300, input = { fire: true }) {
  const target = Object.assign(addStationaryAlien(state, 'turret', 300, 300), { health: 1e6, halfWidth: 290 });
  stepTicks(state, tickCount, input);
  return 1e6 - target.health;
}

/** Returns the number of aliens at `positions` that one volley kills. */
function countVolleyKills(state, ...positions) {
  for (const [x, y] of positions) addStationaryAlien(state, 'red', x, y);
  stepTicks(state, 1, { fire: true });
  stepTicks(state, 90);
  return state.statistics.killCount;
}

function dropBombOnShip(state) {
  state.ships[0].invulnerableTicks = 0;
  addHazard(state, 'bomb', state.ships[0].x, SHIP_Y - 100, 5);
  stepTicks(state, 30);
  return state.ships[0].health;
}

function countDestroyedHazards(state, tickCount, input) {
  return stepTicks(state, tickCount, input).filter(({ kind }) => kind === 'hazardDestroyed').length;
}

/** By module: a scenario, whose result the module must increase. */
const SCENARIOS = {
  overclock: measureDamage,
  wingman: measureDamage,
  furnace: measureDamage,
  siege: measureDamage,
  interceptor: measureDamage,
  glassCannon: measureDamage,
  chainReactor: measureDamage,
  tandem: measureDamage,
  slipstream: (state) => measureDamage(state, 50, { fire: true, move: 1 }),
  capacitor: (state) => stepTicks(state, 30).length + measureDamage(state, 17),
  seeker: (state) => countVolleyKills(state, [340, 200]),
  flankers: (state) => {
    state.ships[0].gunLevel = 11;
    return countVolleyKills(state, [410, 300]);
  },
  drill: (state) => countVolleyKills(state, [300, 300], [300, 200]),
  shrapnel: (state) => {
    state.ships[0].gunLevel = 11;
    return countVolleyKills(state, [300, 400], [410, 300]);
  },
  arc: (state) => {
    const neighborAlien = addStationaryAlien(state, 'shielded', 380, 300);
    countVolleyKills(state, [300, 300]);
    return -neighborAlien.armorHitCount;
  },
  deflector: dropBombOnShip,
  pointDefense: dropBombOnShip,
  orbiter: (state) => {
    addHazard(state, 'bomb', 254, SHIP_Y - 16, 0);
    return countDestroyedHazards(state, 90);
  },
  flak: (state) => {
    addHazard(state, 'bomb', 140, 200, 0);
    spawnAndShootAliens(state, 'red');
    return state.pickups.length - state.hazards.length;
  },
  vent: (state) => {
    addHazard(state, 'bomb', 200, 400, 0);
    return countDestroyedHazards(state, 450, { fire: true });
  },
  nanites: (state) => {
    state.ships[0].health = 1;
    for (let i = 0; i < 3; i++) applyWaveClearModules(state, () => {});
    return state.ships[0].health;
  },
  retaliation: (state) => {
    addStationaryAlien(state, 'red');
    dropBombOnShip(state);
    return state.statistics.killCount;
  },
  repulsor: (state) => {
    addHazard(state, 'bomb', 340, SHIP_Y - 100, 5);
    addStationaryAlien(state, 'red', 340, 200);
    stepTicks(state, 40);
    return state.statistics.killCount;
  },
  magnet: (state) => {
    dropPickup(state, 'food', { x: 20, y: 100 });
    stepTicks(state, 200);
    return state.ships[0].foodCount;
  },
  graze: (state) => {
    addHazard(state, 'bomb', 330, SHIP_Y - 50);
    stepTicks(state, 10);
    return state.ships[0].score;
  },
  arsenal: (state) => state.ships[0].missileCount,
  chainKeeper: (state) => {
    spawnAndShootAliens(state, 'red');
    stepTicks(state, 200);
    return state.ships[0].chainLength;
  },
  prism: (state) => {
    spawnAndShootAliens(state, 'red', 'red', 'red');
    return state.pickups.filter(({ item }) => item === 'blast').length;
  },
  battery: (state) => {
    dropPickup(state, 'wide', state.ships[0]);
    stepTicks(state, 1);
    return state.ships[0].powerTicks;
  },
  bounty: (state) => getKillPoints(shootBody(state, addStationaryAlien(state, 'red'))),
};

test.each(MODULE_IDS)('the module %s improves the result of its scenario', (moduleId) => {
  const state = createEmptySwarmState();
  installModule(state.ships[0], moduleId);
  expect(SCENARIOS[moduleId](state)).toBeGreaterThan(SCENARIOS[moduleId](createEmptySwarmState()));
});

function createStateWithModule(moduleId) {
  const state = createEmptySwarmState();
  installModule(state.ships[0], moduleId);
  return state;
}

test('the capacitor charges every fifth volley under continuous fire, and the next volley after a pause', () => {
  const countChargedVolleys = (events) =>
    events.filter(({ notification }) => notification === 'chargedShotFired').length;
  const state = createStateWithModule('capacitor');
  expect(countChargedVolleys(stepTicks(state, 11 * 17, { fire: true }))).toBe(2);
  stepTicks(state, 30);
  expect(countChargedVolleys(stepTicks(state, 1, { fire: true }))).toBe(1);
});

test.each([-1, 1])('the slipstream fires a dart in the direction of move = %i', (move) => {
  const state = createStateWithModule('slipstream');
  stepTicks(state, 15, { move });
  stepTicks(state, 1, { move, fire: true });
  expect(state.shots.filter(({ gun }) => gun === 'dart').map(({ vx }) => Math.sign(vx))).toEqual([move]);
});

test('point defense ignores a bomb that misses, destroys a rock that would hit, and then starts the cooldown', () => {
  const state = createStateWithModule('pointDefense');
  const [ship] = state.ships;
  addHazard(state, 'bomb', ship.x + 40, SHIP_Y - 100, 5);
  addHazard(state, 'rock', ship.x, SHIP_Y - 200, 5);
  ship.invulnerableTicks = 0;
  expect([countDestroyedHazards(state, 60), ship.health]).toEqual([1, 5]);
  expect(dropBombOnShip(state)).toBe(4);
});

test('the repulsor does not reflect a second bomb during its cooldown', () => {
  const state = createStateWithModule('repulsor');
  expect([dropBombOnShip(state), dropBombOnShip(state)]).toEqual([5, 4]);
});

test('the glass cannon lowers the maximum health by two', () => {
  const [ship] = createEmptySwarmState().ships;
  installModule(ship, 'glassCannon');
  expect(ship.health).toBe(3);
});

describe('ships', () => {
  test('the Swift fires most often, and only the bolts of the Bastion pierce', () => {
    const shipTypeIds = ['swift', 'lancer', 'bastion'];
    const [swiftVolleyCount, lancerVolleyCount, bastionVolleyCount] = shipTypeIds.map(
      (shipTypeId) =>
        stepTicks(createEmptySwarmState(1, shipTypeId), 300, { fire: true }).filter(({ kind }) => kind === 'gunFired')
          .length,
    );
    expect(swiftVolleyCount > lancerVolleyCount && lancerVolleyCount > bastionVolleyCount).toBe(true);
    expect(
      ['lancer', 'bastion'].map((shipTypeId) =>
        countVolleyKills(createEmptySwarmState(1, shipTypeId), [300, 300], [300, 200]),
      ),
    ).toEqual([1, 2]);
  });

  test('the overdrive of the Swift slows bombs to 40%', () => {
    const state = createEmptySwarmState(1, 'swift');
    addHazard(state, 'bomb', 100, 100);
    stepTicks(state, 10, { missile: true });
    expect(state.hazards[0].y).toBe(140);
  });

  test('the reflector of the Bastion converts a bomb to a shot', () => {
    const state = createEmptySwarmState(1, 'bastion');
    const alien = addStationaryAlien(state, 'red', 300, 200);
    addHazard(state, 'bomb', 300, 450);
    stepTicks(state, 60, { missile: true });
    expect([state.statistics.damageCount, alien.isRemoved]).toEqual([0, true]);
  });
});
