import { expect, test } from 'vitest';
import {
  CLASSIC_GROUND_Y,
  createClassicState,
  getBlastEvents,
  playShot,
  stepAllSeats,
} from '../../testing/classic-fixtures.ts';
import { getHealths } from '../../testing/fixtures.ts';
import { isSolid } from '../terrain/ground.ts';

test('the Sledge deals 30 damage, and cannot be selected once its ammo is 0', () => {
  const state = createClassicState([60, 300]);
  playShot(state, 45, 55, 'sledge');
  expect(getHealths(state)).toEqual([100, 70]);
  playShot(state, 60, 40);
  stepAllSeats(state, { weapon: 1 });
  expect(state.tanks[0].weapon).toBe(0);
});

test('the Hydra splits at its apex into five evenly spaced shells', () => {
  const events = playShot(createClassicState(), 60, 70, 'hydra');
  const apexY = CLASSIC_GROUND_Y - 20.4 - (420 * Math.sin(Math.PI / 3)) ** 2 / 1000;
  expect(events.find(({ kind }) => kind === 'split').y).toBeCloseTo(apexY, 0);
  const impactXs = getBlastEvents(events).map(({ x }) => x);
  expect(impactXs.slice(1).map((x, i) => Math.round((x - impactXs[i]) / 5) * 5)).toEqual([25, 25, 25, 25]);
});

test('the Boulder rolls down into a tank that a shell would miss', () => {
  const getSurfaceY = (x) => 250 + 0.3 * x;
  for (const [weaponId, expectedHealth] of [
    ['shell', 100],
    ['boulder', 80],
  ]) {
    const state = createClassicState([60, 450], getSurfaceY);
    playShot(state, 45, 50, weaponId);
    expect(state.tanks[1].health).toBe(expectedHealth);
  }
});

test('the Skipper detonates three times at increasing distances', () => {
  const impactXs = getBlastEvents(playShot(createClassicState(), 45, 55, 'skipper')).map(({ x }) => x);
  expect(impactXs).toHaveLength(3);
  expect(Math.min(impactXs[1] - impactXs[0], impactXs[2] - impactXs[1])).toBeGreaterThan(15);
});

test('the Mole lands short, tunnels and detonates under the enemy', () => {
  const state = createClassicState([60, 370]);
  const events = playShot(state, 45, 55, 'mole');
  expect(events.find(({ kind }) => kind === 'contacted').x).toBeLessThan(310);
  expect(state.tanks[1].health).toBe(80);
});

test('Wildfire spawns eight flames, which damage tanks without editing the ground', () => {
  const state = createClassicState([60, 320]);
  expect(getBlastEvents(playShot(state, 45, 55, 'wildfire'))).toHaveLength(9);
  expect(state.tanks[1].health).toBeLessThan(90);
  expect(state.ground.edits).toEqual([]);
});

test('Landfill buries a tank without damage, and the tank can fire a Mole out safely', () => {
  const state = createClassicState([60, 300]);
  playShot(state, 45, 55, 'landfill');
  expect(isSolid(state.ground, 300, CLASSIC_GROUND_Y - 30)).toBe(true);
  expect(getBlastEvents(playShot(state, 135, 60, 'mole'))[0].x).toBeLessThan(260);
  expect(state.tanks[1].health).toBe(100);
});
