import { describe, expect, test } from 'vitest';
import {
  addRock,
  addShot,
  countEvents,
  createAdmittedState,
  createTestState,
  shootShip,
  stepTicks,
  throwTestRock,
  UNREACHABLE_COUNT,
} from '../../../testing/fixtures.ts';
import { getComboGoal } from '../../difficulty.ts';
import { rules } from '../../index.ts';
import { getAimError } from '../../systems/ufo.ts';
import { openShop, SKIP_PURCHASE } from './shop.ts';
import { PRICE_CENTS, UPGRADE_IDS } from './upgrades.ts';

const createCareerState = (upgrades = [], seed = 1) =>
  Object.assign(createTestState(5, seed, { mode: 'career' }), { upgrades });

function createShopState(cents) {
  const state = createCareerState();
  state.customer.spareShipCount = 0;
  state.statistics.cents = cents;
  shootShip(state);
  stepTicks(state, 1200);
  return state;
}

describe('the shop', () => {
  test('offers three upgrades, delays the next customer, and deducts a purchase from the score', () => {
    const state = createShopState(100);
    const expectedId = state.shopOffer[1];
    expect([state.phase, new Set(state.shopOffer).size]).toEqual(['intermission', 3]);
    stepTicks(state, 1, { buy: 2 });
    expect([rules.getStatus(state).score, state.upgrades]).toEqual([100 - PRICE_CENTS[expectedId], [expectedId]]);
    stepTicks(state, 100);
    expect([state.level, state.checkpoint.upgrades]).toEqual([6, [expectedId]]);
  });

  test('a fifth upgrade removes the oldest', () => {
    const state = Object.assign(createShopState(100), {
      upgrades: ['fuse', 'twin', 'quarry', 'armour'],
      shopOffer: ['magnet'],
    });
    stepTicks(state, 1, { buy: 1 });
    expect(state.upgrades).toEqual(['twin', 'quarry', 'armour', 'magnet']);
  });

  test('an unaffordable purchase is ignored, and SKIP_PURCHASE closes the shop', () => {
    const state = createShopState(5);
    stepTicks(state, 1, { buy: 1 });
    expect([state.upgrades, state.shopOffer.length]).toEqual([[], 3]);
    stepTicks(state, 100, { buy: SKIP_PURCHASE });
    expect([state.level, state.statistics.cents]).toEqual([6, 55]);
  });

  test('the fare increases by 5¢ per level, in career only', () => {
    const getFares = (mode) => [1, 2, 9, 10].map((level) => createAdmittedState(level, 1, { mode }).statistics.cents);
    expect([getFares('career'), getFares('classic')]).toEqual([
      [25, 30, 65, 145],
      [25, 25, 25, 25],
    ]);
  });
});

function spawnRailRocks(state) {
  state.spawnCooldownTicks = 0;
  stepTicks(state, 600);
  return state.railRocks;
}

function shootFirstRock(state) {
  addShot(state, { x: state.rocks[0].x, y: state.rocks[0].y });
  stepTicks(state, 1);
}

/** Per upgrade: a measurement function, and the expected results without and with the upgrade. */
const UPGRADE_CASES = {
  cluster: [
    (state) => {
      throwTestRock(state);
      stepTicks(state, 20);
      return state.rocks.length;
    },
    1,
    3,
  ],
  magnet: [
    (state) => {
      addRock(state, { x: 150 });
      stepTicks(state, 30);
      return state.rocks[0].vx < -20;
    },
    false,
    true,
  ],
  wingman: [
    (state) => {
      state.combo = 99;
      stepTicks(state, 1);
      return state.ufos.length;
    },
    1,
    2,
  ],
  sticky: [
    (state) => {
      Object.assign(state, { phaseTicks: 360 });
      state.customer.typeId = 'masher';
      state.ship.reloadTicks = 0;
      return countEvents(stepTicks(state, 100), 'shotFired');
    },
    1,
    0,
  ],
  bumpers: [
    (state) => {
      throwTestRock(state, { swing: 0.4 });
      stepTicks(state, 150);
      return state.rocks.some(({ vy }) => vy < 0);
    },
    false,
    true,
  ],
  twin: [
    (state) => {
      throwTestRock(state);
      throwTestRock(state);
      return state.rocks.length;
    },
    2,
    3,
  ],
  spring: [
    (state) => {
      throwTestRock(state, { force: 10 });
      return Math.round(state.rocks[0].vy);
    },
    80,
    384,
  ],
  fuse: [
    (state) => [1, 2].map(() => countEvents(throwTestRock(state, { swing: 1, redZoneStart: 0.5 }), 'throwFailed')),
    [1, 1],
    [0, 1],
  ],
  oldBoard: [
    (state) => {
      addRock(state, { x: 150 });
      shootFirstRock(state);
      return state.customer.score;
    },
    300,
    50,
  ],
  armour: [
    (state) => {
      throwTestRock(state);
      shootFirstRock(state);
      return state.rocks[0].size;
    },
    1,
    2,
  ],
  shortLeg: [
    (state) => {
      stepTicks(state, 60);
      return Math.round(state.ship.vy);
    },
    0,
    70,
  ],
  burnIn: [
    (state) => {
      throwTestRock(state);
      throwTestRock(state);
      throwTestRock(state);
      return state.customer.threatCount;
    },
    3,
    2,
  ],
  hopper: [(state) => spawnRailRocks(state).length > 6, false, true],
  hotline: [getComboGoal, 9, 6],
  swearJar: [
    (state) => {
      state.customer.rage = 2;
      state.statistics.cents = 25;
      stepTicks(state, 90);
      return state.statistics.cents;
    },
    25,
    30,
  ],
  looseWire: [
    ({ upgrades }) => {
      const deathOutcomes = Array.from({ length: 60 }, (_, seed) => {
        const state = Object.assign(createTestState(1, seed, { mode: 'versus' }), { upgrades });
        return countEvents(stepTicks(state, 1, {}, { jump: true }), 'shipWrecked');
      });
      return deathOutcomes.filter(Boolean).length > 30;
    },
    false,
    true,
  ],
  slowClock: [
    (state) => {
      stepTicks(state, 60);
      return state.customer.score;
    },
    140,
    70,
  ],
  quarry: [(state) => spawnRailRocks(state)[0].size - spawnRailRocks(createCareerState())[0].size, 0, 1],
};

test.each(UPGRADE_IDS)('upgrade %s has its expected effect', (upgradeId) => {
  const [measureEffect, expectedWithoutUpgrade, expectedWithUpgrade] = UPGRADE_CASES[upgradeId];
  expect([measureEffect(createCareerState()), measureEffect(createCareerState([upgradeId]))]).toEqual([
    expectedWithoutUpgrade,
    expectedWithUpgrade,
  ]);
});

describe('large and small UFOs', () => {
  const createComboState = (comboCount, score = 0) => {
    const state = Object.assign(createCareerState(), { combo: comboCount });
    Object.assign(state.customer, { score, earnedShipCount: UNREACHABLE_COUNT });
    stepTicks(state, 1);
    return state;
  };

  test('half a combo spawns the large model and a full combo the small; from 40,000 points both are small', () => {
    const ufoModels = [createComboState(4), createComboState(5), createComboState(9), createComboState(5, 40_000)].map(
      ({ ufos }) => ufos[0]?.model,
    );
    expect(ufoModels).toEqual([undefined, 'large', 'small', 'small']);
  });

  test('the large model aims randomly and awards 200; the small one gains accuracy with the score and awards 1,000', () => {
    const shootUfo = (state) => {
      addShot(state, { x: state.ufos[0].x, y: state.ufos[0].y });
      stepTicks(state, 1);
      return state.customer.score;
    };
    expect([shootUfo(createComboState(5)), shootUfo(createComboState(9))]).toEqual([200, 1000]);
    expect(getAimError({ model: 'large' }, 0)).toBe(Math.PI);
    expect([0, 20_000, 90_000].map((score) => getAimError({ model: 'small' }, score))).toEqual([0.3, 0.15, 0.05]);
  });
});

test('the shop offers only upgrades that have an effect at the next level', () => {
  const collectOffers = (level) => {
    const state = createTestState(level, 1, { mode: 'career' });
    return Array.from({ length: 100 }, () => {
      openShop(state);
      return state.shopOffer;
    }).flat();
  };
  for (const [upgradeId, level] of Object.entries({ fuse: 4, hotline: 5, wingman: 5, looseWire: 8 })) {
    expect([collectOffers(level - 2).includes(upgradeId), collectOffers(level - 1).includes(upgradeId)]).toEqual([
      false,
      true,
    ]);
  }
});
