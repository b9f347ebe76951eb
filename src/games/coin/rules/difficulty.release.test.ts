import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBotSource, createRun, isRunOver, stepRunUntil } from '../../../core/simulation/run.ts';
import { createAdmittedState, stepTicks } from '../testing/fixtures.ts';
import { createFlawlessTypist, createScriptedThrower } from '../testing/scripted-players.ts';
import { rules } from './index.ts';
import { ALPHABET } from './step.ts';

const SEEDS = Array.from({ length: 10 }, (_, seed) => seed);
const HOUR_TICKS = 216_000;

const computeMedian = (values) => [...values].sort((a, b) => a - b)[values.length / 2];

// These tests use the 10 `SEEDS`. The benchmark measures the same targets over 50 seeds.
describe('difficulty', () => {
  test('against the regular bot, level 10 survives twice as long as level 1, and level 20 longer than level 10', () => {
    const measureSurvivalTicks = (level, maxTicks) =>
      computeMedian(
        SEEDS.map((seed) => {
          const state = createAdmittedState(level, seed);
          const getBotInput = rules.createBot('regular', seed);
          // Resetting the score prevents extra ships and an early win, so exactly four ships are timed.
          while (state.phase === 'playing' && state.tick <= maxTicks) {
            state.customer.score = 0;
            stepTicks(state, 1, getBotInput(state, 0));
          }
          return state.tick;
        }),
      );
    const level10Ticks = measureSurvivalTicks(10, HOUR_TICKS);
    expect(level10Ticks).toBeGreaterThanOrEqual(2 * measureSurvivalTicks(1, HOUR_TICKS));
    expect(measureSurvivalTicks(20, level10Ticks)).toBeGreaterThan(level10Ticks);
  }, 60_000);

  test('more skilled bots reach higher levels, and cycling through the alphabet reaches a lower level than the regular bot', () => {
    const typeAlphabet = ({ tick }) => ({ typed: ALPHABET[tick % ALPHABET.length], skip: true });
    const [noviceLevel, regularLevel, expertLevel, alphabetCyclerLevel] = ['novice', 'regular', 'expert', null].map(
      (skill) =>
        computeMedian(
          SEEDS.slice(0, 4).map((seed) => {
            const run = createRun('coin', rules, {}, seed);
            stepRunUntil(run, HOUR_TICKS, skill ? createBotSource(run, skill) : typeAlphabet);
            return run.state.level;
          }),
        ),
    );
    expect(noviceLevel).toBeLessThan(regularLevel);
    expect(regularLevel).toBeLessThan(expertLevel);
    expect(alphabetCyclerLevel).toBeLessThan(regularLevel);
  }, 60_000);

  test('entity counts stay bounded for any input, and every run ends without input', () => {
    const lettersArbitrary = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 30, maxLength: 60 });
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 40 }),
      lettersArbitrary,
      (seed, level, letters) => {
        const run = createRun('coin', rules, { level }, seed);
        for (const typedText of letters) {
          stepRunUntil(run, run.log.ticks + 60, () => ({ typed: typedText, skip: true }));
          const { rocks, shots, ufos, railRocks } = run.state;
          expect([rocks.length < 200, shots.length <= 6, ufos.length <= 1, railRocks.length <= 26]).not.toContain(
            false,
          );
        }
        stepRunUntil(run, HOUR_TICKS, () => ({ typed: '', skip: false }));
        expect(isRunOver(run)).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 12 });
  }, 60_000);
});

describe('tips', () => {
  function playRuns(mode, createInputSource) {
    return SEEDS.map((seed) => {
      const run = createRun('coin', rules, { mode }, seed);
      stepRunUntil(run, HOUR_TICKS, createInputSource(seed));
      return { cents: run.state.statistics.cents, seconds: run.log.ticks / 60 };
    });
  }
  const computeMedianCents = (results) => computeMedian(results.map(({ cents }) => cents));

  test.each(['words', 'career'])(
    '%s: regular runs differ in score and last about five minutes, and an idle one under 90 s',
    (mode) => {
      const results = playRuns(mode, (seed) => rules.createBot('regular', seed));
      expect(new Set(results.map(({ cents }) => cents)).size).toBeGreaterThanOrEqual(8);
      expect(Math.abs(computeMedian(results.map(({ seconds }) => seconds)) - 300)).toBeLessThan(60);
      expect(Math.max(...playRuns(mode, () => () => ({})).map(({ seconds }) => seconds))).toBeLessThan(90);
    },
    60_000,
  );

  test('in words, each faster flawless typist scores at least 15% more', () => {
    const medianScores = [40, 60, 90, 130].map((wpm) =>
      computeMedianCents(playRuns('words', () => createFlawlessTypist(wpm))),
    );
    expect(Math.min(...medianScores.slice(1).map((cents, index) => cents / medianScores[index]))).toBeGreaterThan(1.15);
  }, 60_000);

  test('in career, gold throws score at least 25% more than throws that ignore force', () => {
    const [forceIgnoringCents, goldCents] = [false, true].map((shouldWaitForGold) =>
      computeMedianCents(playRuns('career', (seed) => createScriptedThrower(seed, shouldWaitForGold))),
    );
    expect(goldCents).toBeGreaterThan(1.25 * forceIgnoringCents);
  }, 60_000);
});
