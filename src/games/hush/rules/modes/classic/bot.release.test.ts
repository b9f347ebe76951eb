import { expect, test } from 'vitest';
import { SKILLS } from '../../../../../core/simulation/rules.ts';
import { createBotSource, createRun, getResult, stepRunUntil } from '../../../../../core/simulation/run.ts';
import { rules } from '../../index.ts';

test('bots of every skill complete all eight levels, and a higher skill scores more', () => {
  const scores = SKILLS.map((skill) =>
    [1, 2].reduce((sum, seed) => {
      const run = createRun('hush', rules, { mode: 'classic' }, seed);
      stepRunUntil(run, 30 * 3600, createBotSource(run, skill));
      expect(getResult(run)).toMatchObject({ outcome: 'won', level: 8 });
      return sum + run.state.score;
    }, 0),
  );
  expect(scores[0]).toBeLessThan(scores[1]);
  expect(scores[1]).toBeLessThan(scores[2]);
}, 60_000);
