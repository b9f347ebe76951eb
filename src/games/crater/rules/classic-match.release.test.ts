import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBotSource, createRun, isRunOver, stepRun, stepRunUntil } from '../../../core/simulation/run.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import { simulateImpactPoint } from './ai/solver.ts';
import { rules } from './index.ts';
import { IDLE_INPUT } from './input.ts';
import { getDistanceToTank } from './systems/collisions.ts';
import { generateClassicWind } from './systems/wind.ts';
import { createSurfaceFunction, CLASSIC_TERRAIN_IDS as TERRAIN_IDS } from './terrain/generation.ts';
import { findGroundBelow, isSolid } from './terrain/ground.ts';

const createRange = (valueCount) => Array.from({ length: valueCount }, (_, seed) => seed);
const createClassicRun = (options, seed) => createRun('crater', rules, { mode: 'classic', ...options }, seed);
const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const FOUR_HUMANS_OPTIONS = { player2: 'human', player3: 'human', player4: 'human' };

/** Brute-force search over all angles and powers, independent of `solveShot`. */
function canHitEnemy(state, enemy) {
  for (let power = 100; power > 0; power--) {
    for (let angle = 0; angle <= 180; angle++) {
      if (getDistanceToTank(enemy, simulateImpactPoint(state, state.activeTankIndex, angle, power, state.wind)) < 29)
        return true;
    }
  }
  return false;
}

describe('a new match', () => {
  test('has one human and one computer at full health, facing each other, and the human moves first', () => {
    const { state, inputs } = createClassicRun({}, 1);
    expect(inputs).toHaveLength(1);
    expect(state.activeTankIndex).toBe(0);
    expect(state.tanks).toMatchObject([
      { controller: 'human', health: 100, angle: 45, power: 50 },
      { controller: 'novice', health: 100, angle: 135, power: 50 },
    ]);
  });

  test.each(TERRAIN_IDS)(
    'generates distinct %s per seed, with the surface between 40% and 90% of the field height',
    (terrain) => {
      const surfaces = createRange(20).map((seed) => {
        const { ground } = createClassicRun({ terrain }, seed).state;
        return createRange(64).map((i) => findGroundBelow(ground, i * 10 + 5, 0));
      });
      expect(new Set(surfaces.map(String)).size).toBe(20);
      expect(Math.min(...surfaces.flat())).toBeGreaterThanOrEqual(192);
      expect(Math.max(...surfaces.flat())).toBeLessThanOrEqual(432);
    },
  );

  test('has a raised center for peaks and a lowered center for canyon', () => {
    const measureCenterHeight = (terrain) =>
      computeMean(
        createRange(20)
          .map((seed) => createSurfaceFunction({ terrain, seed, bumps: 100, slope: 0, heightProfile: [] }))
          .map((getSurfaceY) => getSurfaceY(80) - getSurfaceY(320)),
      );
    expect(measureCenterHeight('peaks')).toBeGreaterThan(80);
    expect(measureCenterHeight('canyon')).toBeLessThan(-80);
  });

  test('spawns two tanks on the surface, 40 to 120 px from opposite edges', () => {
    for (const seed of createRange(40)) {
      const { tanks, ground } = createClassicRun({}, seed).state;
      for (const edgeDistance of [tanks[0].x, 640 - tanks[1].x])
        expect(Math.abs(edgeDistance - 80)).toBeLessThanOrEqual(40);
      for (const { x, y } of tanks) expect([isSolid(ground, x, y - 1), isSolid(ground, x, y)]).toEqual([false, true]);
    }
  });

  test('accepts any mix of two to four players, and spawns them over 100 px apart', () => {
    const run = createClassicRun({ player1: 'expert', player2: 'human', player3: 'none', player4: 'human' }, 3);
    expect(run.state.tanks.map(({ controller }) => controller)).toEqual(['expert', 'human', 'human']);
    expect(run.inputs).toHaveLength(2);
    for (const seed of createRange(20)) {
      const { tanks } = createClassicRun(FOUR_HUMANS_OPTIONS, seed).state;
      for (let i = 1; i < 4; i++) expect(tanks[i].x - tanks[i - 1].x).toBeGreaterThan(100);
    }
  });
});

describe('the wind', () => {
  test('is an integer from -100 to 100, varies between turns and has a mean near 0', () => {
    const winds = createRange(40).flatMap((seed) => {
      const { state } = createClassicRun({}, seed);
      return createRange(200).map((turnIndex) => {
        state.activeTankIndex = turnIndex % 2;
        generateClassicWind(state);
        return state.wind;
      });
    });
    expect(winds.every((wind) => Number.isInteger(wind) && Math.abs(wind) <= 100)).toBe(true);
    expect(new Set(winds).size).toBeGreaterThan(150);
    expect(Math.abs(computeMean(winds))).toBeLessThan(3);
  });

  test('keeps every enemy in range, even after a maximum head wind', () => {
    for (const seed of createRange(12)) {
      const { state } = createClassicRun(
        { terrain: TERRAIN_IDS[seed % 3], player3: seed % 2 ? 'human' : 'none' },
        seed,
      );
      for (const [turnIndex, tank] of state.tanks.entries()) {
        generateClassicWind(Object.assign(state, { activeTankIndex: turnIndex, wind: -200 * tank.facing }));
        for (const enemy of state.tanks)
          if (enemy !== tank) expect(canHitEnemy(state, enemy), `seed ${seed}`).toBe(true);
      }
    }
  });
});

describe('computer tanks', () => {
  test('fire within 60 ticks, regardless of seat input', () => {
    const run = createClassicRun({ player1: 'regular', player2: 'regular' }, 2);
    const waitTicks = [];
    while (!isRunOver(run)) {
      const { phaseTicks } = run.state;
      stepRun(
        run,
        () => ({ ...IDLE_INPUT, power: 0, fire: true }),
        ({ kind }) => kind === 'fired' && waitTicks.push(phaseTicks + 1),
      );
    }
    expect(waitTicks.length).toBeGreaterThan(8);
    expect(Math.max(...waitTicks)).toBeLessThanOrEqual(60);
    expect(run.state.tanks.every(({ damageDealt }) => damageDealt > 0)).toBe(true);
  });

  test('hit more than twice as often on turn 4 as on turn 1', () => {
    const hitCountByCycle = [0, 0, 0, 0];
    for (const seed of createRange(40)) {
      const run = createClassicRun({ player1: 'regular', player2: 'regular' }, seed);
      for (let cycleIndex = 0, previousHitCount = 0; cycleIndex < hitCountByCycle.length; cycleIndex++) {
        while (run.state.turnCycle === cycleIndex + 1 && !isRunOver(run)) stepRun(run, () => IDLE_INPUT);
        hitCountByCycle[cycleIndex] += run.state.tanks[0].hitCount - previousHitCount;
        previousHitCount = run.state.tanks[0].hitCount;
      }
    }
    expect(hitCountByCycle[0]).toBeLessThan(10);
    expect(hitCountByCycle[3]).toBeGreaterThan(2 * hitCountByCycle[0]);
    expect(hitCountByCycle[3]).toBeLessThan(38);
  });

  test('let the middle tank win at least 5 of 30 matches', () => {
    const winningSeeds = createRange(30).filter((seed) => {
      const run = createClassicRun({ player1: 'regular', player2: 'regular', player3: 'regular' }, seed);
      stepRunUntil(run, 5 * 3600, () => IDLE_INPUT);
      return run.state.tanks[1].isAlive;
    });
    expect(winningSeeds.length).toBeGreaterThanOrEqual(5);
  });

  test('lose more often to higher-skill bots, and every match ends within 3 minutes', () => {
    const [noviceWinningSeeds, regularWinningSeeds, expertWinningSeeds] = ['novice', 'regular', 'expert'].map((skill) =>
      createRange(30).filter((seed) => {
        const run = createClassicRun({ player2: 'expert' }, seed);
        stepRunUntil(run, 3 * 3600, createBotSource(run, skill));
        expect(isRunOver(run)).toBe(true);
        return rules.getStatus(run.state).outcome === 'won';
      }),
    );
    expect(regularWinningSeeds.length).toBeGreaterThan(noviceWinningSeeds.length + 5);
    expect(expertWinningSeeds.length).toBeGreaterThan(regularWinningSeeds.length + 3);
  });
});

describe('a saved match', () => {
  const options = { player1: 'expert', player3: 'regular', player4: 'novice' };
  const createSavedRun = () => {
    const run = createClassicRun(options, 5);
    while (run.state.turnCycle < 8) stepRun(run, () => IDLE_INPUT);
    return { run, checkpoint: JSON.parse(JSON.stringify(rules.getCheckpoint(run.state))) };
  };

  test('is under 6 kB, and resumes with the same state hash as the original run', () => {
    const { run, checkpoint } = createSavedRun();
    expect(JSON.stringify(checkpoint).length).toBeLessThan(6000);
    const resumedRun = createClassicRun({ ...options, checkpoint }, 99);
    for (const currentRun of [run, resumedRun]) stepRunUntil(currentRun, currentRun.log.ticks + 1000, () => IDLE_INPUT);
    expect(hashState(resumedRun.state)).toBe(hashState(run.state));
  });

  test('is rejected with a specific message if it is corrupt or does not match the options', () => {
    const { checkpoint } = createSavedRun();
    expect(() => createClassicRun({ checkpoint }, 1)).toThrow('for other players');
    expect(() => createClassicRun({ ...options, checkpoint: { ...checkpoint, activeTankIndex: 7 } }, 1)).toThrow(
      'for other players',
    );
    checkpoint.ground.edits[2] = 5000;
    expect(() => createClassicRun({ ...options, checkpoint }, 1)).toThrow('A terrain edit is out of range');
  });
});

test('for any shots, each turn ends within 15 s with all tanks grounded and a valid checkpoint, and the match ends', () => {
  const shotArbitrary = fc.record({ angle: fc.nat(359), power: fc.nat(100), weapon: fc.nat(7) });
  const property = fc.property(fc.nat(), fc.array(shotArbitrary, { minLength: 30, maxLength: 64 }), (seed, shots) => {
    const run = createClassicRun(FOUR_HUMANS_OPTIONS, seed);
    const { state } = run;
    for (let turnIndex = 0; !isRunOver(run); turnIndex++) {
      const input = { ...shots[turnIndex % shots.length], fire: true };
      const deadlineTick = run.log.ticks + 15 * 60;
      let maxShellCount = 0;
      for (
        const { checkpoint } = state;
        state.checkpoint === checkpoint && !isRunOver(run) && run.log.ticks < deadlineTick;
      ) {
        stepRun(run, () => input);
        maxShellCount = Math.max(maxShellCount, state.shells.length + state.blasts.length);
      }
      expect(run.log.ticks).toBeLessThan(deadlineTick);
      expect(maxShellCount).toBeLessThanOrEqual(9);
      expect(state.turnCycle).toBeLessThanOrEqual(17);
      expect(state.tanks.every(({ x, y }) => isSolid(state.ground, x, y))).toBe(true);
      if (turnIndex % 8 === 0 && state.checkpoint)
        createClassicRun({ ...FOUR_HUMANS_OPTIONS, checkpoint: state.checkpoint }, seed);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});
