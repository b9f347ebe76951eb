import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../../core/simulation/rules.ts';
import { createBotSource, createRun, isRunOver, stepRun, stepRunUntil } from '../../../../core/simulation/run.ts';
import { createClassicState, stepTicks } from '../../testing/fixtures.ts';
import { rules } from '../index.ts';

describe('any Classic run', () => {
  test('respects the entity limits and conserves the number of flippers', () => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 99 }),
      fc.constantFrom(...SKILLS),
      (seed, level, skill) => {
        const run = createRun('rim', rules, { mode: 'classic', level }, seed);
        const botSource = createBotSource(run, skill);
        const { state } = run;
        while (!isRunOver(run) && state.level === level) {
          const { maxEnemyCount, enemyCount: totalEnemyCount } = state.difficulty;
          const assignedCount = state.spawnQueue.filter((queuedEnemy) => queuedEnemy.hasSpawnLane).length;
          if (
            Math.max(state.enemies.length, state.bullets.length, assignedCount) > maxEnemyCount ||
            state.shots.length > 8
          )
            return false;
          if (state.enemies.length + state.spawnQueue.length + state.statistics.killCount !== totalEnemyCount)
            return false;
          stepRun(run, botSource);
        }
        return true;
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('ends within a minute with idle input', () => {
    const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 99 }), (seed, level) => {
      const state = createClassicState(level, seed);
      stepTicks(state, 3600);
      return state.phase === 'over';
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('reaches a higher level with a more skilled bot, and lasts a novice over two minutes', () => {
    const [noviceMedians, regularMedians, expertMedians] = SKILLS.map((skill) => {
      const runs = Array.from({ length: 7 }, (_, seed) => createRun('rim', rules, { mode: 'classic' }, seed));
      for (const run of runs) stepRunUntil(run, 30 * 3600, createBotSource(run, skill));
      const computeMedian = (getValue) => runs.map(getValue).sort((a, b) => a - b)[3];
      return { level: computeMedian((run) => run.state.level), minutes: computeMedian((run) => run.log.ticks / 3600) };
    });
    expect(noviceMedians.level).toBeLessThan(regularMedians.level);
    expect(regularMedians.level).toBeLessThan(expertMedians.level);
    expect(noviceMedians.minutes).toBeGreaterThan(2);
  });
});
