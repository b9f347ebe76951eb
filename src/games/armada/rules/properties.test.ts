import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addShot,
  addStationaryAlien,
  createEmptySwarmState,
  createFightingState,
  createFightingStateWithOptions,
  makeShipsInvulnerable,
  stepTicks,
} from '../testing/fixtures.ts';
import { GUN_TYPES } from './gun-types.ts';
import { getCampaignWave } from './levels/campaign/index.ts';
import { generateEndlessWave } from './levels/endless-waves.ts';
import { SECTOR_IDS } from './levels/sectors.ts';
import { BASIC_FLIERS } from './levels/wave-presets.ts';
import { getSlotPosition, isInFormation } from './systems/alien-movement.ts';

const LEVELS = Array.from({ length: 50 }, (_, i) => i + 1);
const PROPERTY_OPTIONS = { seed: 1, endOnFailure: true };

const hasOverlap = (aliens) =>
  aliens.some((firstAlien, i) =>
    aliens.some(
      (secondAlien, j) =>
        j > i &&
        Math.abs(firstAlien.x - secondAlien.x) < firstAlien.halfWidth + secondAlien.halfWidth &&
        Math.abs(firstAlien.y - secondAlien.y) < firstAlien.halfHeight + secondAlien.halfHeight,
    ),
  );

function expectValidFormation(state, fleetTicks) {
  state.fleetTicks = fleetTicks;
  const aliens = state.aliens.filter(({ slot }) => slot);
  for (const alien of aliens) Object.assign(alien, getSlotPosition(state, alien.slot));
  expect(hasOverlap(aliens), state.wave.name).toBe(false);
  expect(
    aliens.every(({ x, y }) => x > 10 && x < 590 && y > 20 && y < 480),
    state.wave.name,
  ).toBe(true);
}

test('aliens in formation never overlap or leave the field, in any wave at any time', () => {
  const campaignStates = LEVELS.flatMap((level) =>
    [0, 1].map((branchIndex) => createFightingStateWithOptions({ level, branch: branchIndex })),
  );
  const property = fc.property(fc.nat(50000), fc.nat(), (fleetTicks, seed) => {
    for (const state of [...campaignStates, createFightingState('endless', 1 + (seed % 99), 1, seed)])
      expectValidFormation(state, fleetTicks);
  });
  fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 30 });
});

test('March aliens never overlap, for any subset of survivors', () => {
  const property = fc.property(fc.array(fc.boolean(), { minLength: 55, maxLength: 55 }), (aliveFlags) => {
    const state = makeShipsInvulnerable(createFightingState('march'));
    state.aliens = state.aliens.filter((_, i) => aliveFlags[i]);
    for (let i = 0; i < 200; i++) {
      stepTicks(state, 7);
      expect(hasOverlap(state.aliens.filter(isInFormation))).toBe(false);
    }
  });
  fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 8 });
});

test('one shot removes only the first alien on its path, at any shot or alien speed', () => {
  const gunArbitrary = fc.constantFrom('ion', 'neutron', 'laser', 'cannon', 'fever');
  const property = fc.property(
    gunArbitrary,
    fc.integer({ min: -240, max: 240 }),
    fc.integer({ min: 0, max: 99 }),
    (gunId, vx, distancePercent) => {
      const state = createEmptySwarmState();
      const distanceFraction = distancePercent / 100;
      const y = 500 - Math.min(400, GUN_TYPES[gunId].speed) * distanceFraction;
      const hitFraction = (500 - y) / GUN_TYPES[gunId].speed;
      // The target crosses the shot's path at `hitFraction`. The other aliens are behind the target and beside the
      // path.
      const otherAliens = [
        addStationaryAlien(state, 'red', 300, y - 60),
        addStationaryAlien(state, 'red', 330, y + 60),
      ];
      const target = addStationaryAlien(state, 'red', 300 - vx * hitFraction, y);
      target.motion.vx = vx;
      addShot(state, 300, 500, gunId, 100, 6);
      makeShipsInvulnerable(state);
      stepTicks(state, 1);
      expect([target.isRemoved, otherAliens.some(({ isRemoved }) => isRemoved), state.shots.length]).toEqual([
        true,
        false,
        0,
      ]);
    },
  );
  fc.assert(property, { ...PROPERTY_OPTIONS, numRuns: 400 });
});

test.each(SECTOR_IDS)('no two waves of the sector %s have the same movement pattern', (sectorId) => {
  const patternKeys = LEVELS.slice(0, 10).map((level) => {
    const { formation, roamPattern, boss, isChallenge, hasAlternatingSides, isRush } = getCampaignWave(level, sectorId);
    return [formation, roamPattern, boss, isChallenge, hasAlternatingSides, isRush].join();
  });
  expect(new Set(patternKeys).size).toBe(10);
});

test('endless waves are determined by the seed, and difficulty increases with the level', () => {
  const generateWaves = (seed) => LEVELS.map((level) => generateEndlessWave(level, 'deep', seed));
  expect(generateWaves(5)).toEqual(generateWaves(5));
  expect(generateWaves(6)).not.toEqual(generateWaves(5));
  const countSpecialAliens = (waves) =>
    waves.flatMap(({ halfRows = [] }) => halfRows.flat().filter((typeId) => !BASIC_FLIERS.includes(typeId))).length;
  expect(countSpecialAliens(generateWaves(5).slice(40))).toBeGreaterThan(
    2 * countSpecialAliens(generateWaves(5).slice(0, 10)),
  );
  expect(createFightingState('endless', 40).difficulty.bombSpeed).toBeGreaterThan(
    createFightingState('endless', 20).difficulty.bombSpeed,
  );
});
