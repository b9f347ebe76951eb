import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../core/simulation/rules.ts';
import { createBotSource, createRun, isRunOver, stepRun, stepRunUntil } from '../../../core/simulation/run.ts';
import { createClassicState, getBossOptions, makeShipsInvulnerable, stepTicks } from '../testing/fixtures.ts';
import { teleportBody } from './body.ts';
import { SHIP_Y } from './field.ts';
import { rules } from './index.ts';
import { CLASSIC_WAVES } from './levels/classic-waves.ts';
import { CAMPAIGN_WAVE_COUNT, SECTOR_IDS } from './levels/sectors.ts';
import { SHIP_TYPE_IDS } from './ship-types.ts';

const MAX_WAVE_TICKS = 3 * 3600;

/** The ship is invulnerable, so that the result depends only on the wave. */
function expectWaveToClear(options, seed, skill = 'expert') {
  const run = createRun('armada', rules, options, seed);
  const botSource = createBotSource(run, skill);
  makeShipsInvulnerable(run.state);
  while (run.state.phase !== 'cleared' && run.log.ticks < MAX_WAVE_TICKS) stepRun(run, botSource);
  expect(run.state.phase, JSON.stringify(options)).toBe('cleared');
  return run.state;
}

test('every campaign wave of both branches can be cleared', () => {
  for (let level = 1; level <= CAMPAIGN_WAVE_COUNT; level++)
    for (const branchIndex of [0, 1])
      expectWaveToClear({ level, branch: branchIndex, ship: SHIP_TYPE_IDS[level % 3] }, level);
});

test('any endless wave can be cleared', () => {
  const property = fc.property(fc.integer({ min: 1, max: 99 }), fc.nat(), (level, seed) => {
    expectWaveToClear({ mode: 'endless', level }, seed);
  });
  fc.assert(property, { seed: 1, endOnFailure: true, numRuns: 150 });
});

test.each([
  [7, 6],
  [88, 87],
  [65, 361],
  [31, 525],
])('endless wave %i of seed %i, whose aliens follow the route `rain`, is cleared within 60 s', (level, seed) => {
  const { wave, fleetTicks } = expectWaveToClear({ mode: 'endless', level }, seed);
  expect(wave.routes).toContain('rain');
  expect(fleetTicks).toBeLessThan(3600);
});

test.each(SECTOR_IDS)('the regular bot defeats the boss of the sector %s in a median of 45 to 90 s', (sectorId) => {
  const durationsSeconds = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (seed) =>
      expectWaveToClear({ ...getBossOptions(sectorId), ship: SHIP_TYPE_IDS[seed % 3] }, seed, 'regular').fleetTicks /
      60,
  );
  const medianSeconds = durationsSeconds.toSorted((a, b) => a - b)[4];
  expect(medianSeconds).toBeGreaterThanOrEqual(45);
  expect(medianSeconds).toBeLessThanOrEqual(90);
});

describe('Classic', () => {
  test.each(CLASSIC_WAVES.map(({ name }, i) => [name, i + 1]))(
    '%s is won by the expert bot, and lost by a ship that stays in a corner',
    (_, level) => {
      const run = createRun('armada', rules, { mode: 'classic', level }, 3);
      const botSource = createBotSource(run, 'expert');
      while (run.state.level === level && !isRunOver(run)) stepRunUntil(run, run.log.ticks + 60, botSource);
      expect(run.state.level).toBe(level + 1);
      const state = createClassicState(level);
      teleportBody(state.ships[0], 15, SHIP_Y);
      for (let elapsedMinutes = 0; elapsedMinutes < 10 && state.phase !== 'over'; elapsedMinutes++)
        stepTicks(state, 3600, { move: -1 });
      expect(state.phase).toBe('over');
    },
  );

  test('bots of higher skill reach higher levels', () => {
    const [noviceLevelSum, regularLevelSum, expertLevelSum] = SKILLS.map((skill) =>
      [1, 2, 3].reduce((sum, seed) => {
        const run = createRun('armada', rules, { mode: 'classic' }, seed);
        stepRunUntil(run, 20 * 3600, createBotSource(run, skill));
        return sum + run.state.level;
      }, 0),
    );
    expect(noviceLevelSum).toBeLessThan(regularLevelSum);
    expect(regularLevelSum).toBeLessThan(expertLevelSum);
  }, 60_000);
});
