import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../core/simulation/rules.ts';

// Node loads these modules itself. Vitest's module runner turns each imported name into a getter call, which makes the
// rules several times slower.
const require = createRequire(import.meta.url);
const { createBotSource, createRun, isRunOver, stepRun } = require('../../../core/simulation/run.ts');
const { BLIND_MOVEMENTS, listBlindStrategies, measureBlindScore } = require('../testing/blind-strategies.ts');
const { rules } = require('./index.ts');

const SEEDS = Array.from({ length: 30 }, (_, seedIndex) => 9000 + seedIndex);

/** Plays until each run ends or `stopLevel` starts, and returns the median score and level. */
function measureBotMedians(options, skill, seeds = SEEDS, stopLevel = Number.POSITIVE_INFINITY) {
  const statuses = seeds.map((seed) => {
    const run = createRun('rim', rules, options, seed);
    const inputSource = createBotSource(run, skill);
    while (!isRunOver(run) && run.state.level < stopLevel) stepRun(run, inputSource);
    return rules.getStatus(run.state);
  });
  const computeMedian = (key) => statuses.map((status) => status[key]).sort((a, b) => a - b)[seeds.length >> 1];
  return { score: computeMedian('score'), level: computeMedian('level') };
}

/** Whether the median score over `SEEDS` is below `scoreLimit`. Returns early once most scores are lower. */
function isMedianScoreBelow(modeId, strategy, scoreLimit) {
  let lowerScoreCount = 0;
  for (const seed of SEEDS) {
    if (measureBlindScore(modeId, strategy, seed) < scoreLimit) lowerScoreCount++;
    if (lowerScoreCount > SEEDS.length / 2) return true;
  }
  return false;
}

describe.each(['arcade', 'overdrive'])('%s', (modeId) => {
  const noviceScore = measureBotMedians({ mode: modeId }, 'novice').score;

  test.each(Object.keys(BLIND_MOVEMENTS))(
    'a player who %s scores below the novice bot with either fire key at any rate',
    (movementName) => {
      const strategies = listBlindStrategies().filter((strategy) => strategy.movementName === movementName);
      expect(strategies).toHaveLength(22);
      expect(strategies.filter((strategy) => !isMedianScoreBelow(modeId, strategy, noviceScore))).toEqual([]);
    },
  );
});

test("the bots reach Arcade's difficulty bands", () => {
  const [noviceLevel, regularLevel, expertLevel] = SKILLS.map(
    (skill) => measureBotMedians({ mode: 'arcade' }, skill, SEEDS, 24).level,
  );
  expect(noviceLevel).toSatisfy((level) => level >= 3 && level <= 6);
  expect(regularLevel).toSatisfy((level) => level >= 8 && level <= 16);
  expect(expertLevel).toBe(24);
});

test('a more skilled bot reaches a higher level of Overdrive', () => {
  const [noviceLevel, regularLevel, expertLevel] = SKILLS.map(
    (skill) => measureBotMedians({ mode: 'overdrive' }, skill, SEEDS.slice(0, 7), 50).level,
  );
  expect(regularLevel).toBeGreaterThan(1.5 * noviceLevel);
  expect(expertLevel).toBeGreaterThan(1.5 * regularLevel);
});

test.each([16, 32, 48, 64, 80, 96, 99])('the expert bot defeats the boss of level %i', (level) => {
  expect(measureBotMedians({ mode: 'overdrive', level }, 'expert', SEEDS.slice(0, 3), level + 1).level).toBe(level + 1);
});
