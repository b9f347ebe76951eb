import { randomInt } from 'node:crypto';
import { findMinBy } from '../../../src/core/math/arrays.ts';
import { type InputSource, SKILLS } from '../../../src/core/simulation/rules.ts';
import { createBotSource, createRun, type Run, stepRunUntil } from '../../../src/core/simulation/run.ts';
import type { RimEvent } from '../../../src/games/rim/rules/events.ts';
import { rules } from '../../../src/games/rim/rules/index.ts';
import type { Input } from '../../../src/games/rim/rules/input.ts';
import type { State } from '../../../src/games/rim/rules/state.ts';
import { createBlindSource, listBlindStrategies } from '../../../src/games/rim/testing/blind-strategies.ts';
import { TICKS_PER_MINUTE } from '../runs.ts';
import { computeMedian, roundToDecimals } from '../statistics.ts';
import { measureEditor } from './rim-editor.ts';

const SEED_COUNT = 50;
const MAX_MINUTES = 90;
const STRATEGY_SEED_COUNT = 30;
const ARCADE_TARGETS = {
  novice: 'level 3 to 6',
  regular: 'level 8 to 16',
  expert: 'level 24 or more',
};

export const BUSIEST_SCENARIOS = {
  overdrive: 'level=71&seed=1&tick=420',
  arcade: 'level=96&seed=1&tick=360',
  classic: 'level=60&seed=1&tick=120',
};

type RimRun = Run<State, Input, RimEvent>;

/** Median results of runs from level 1 on `seedCount` random seeds. */
function measureMedians(
  modeId: string,
  createSource: (run: RimRun) => InputSource<State, Input>,
  seedCount: number,
): Record<'level' | 'score' | 'minutes', number> {
  const results = Array.from({ length: seedCount }, () => {
    const run = createRun('rim', rules, { mode: modeId }, randomInt(2 ** 31));
    stepRunUntil(run, MAX_MINUTES * TICKS_PER_MINUTE, createSource(run));
    return { ...rules.getStatus(run.state), minutes: run.log.ticks / TICKS_PER_MINUTE };
  });
  return {
    level: computeMedian(results.map(({ level }) => level)),
    score: computeMedian(results.map(({ score }) => score)),
    minutes: roundToDecimals(computeMedian(results.map(({ minutes }) => minutes))),
  };
}

/** Returns a row per bot skill, and per `movementName` the results of the strategy with the highest median score. */
function measureMode(modeId: string): Record<string, object> {
  const rows: Record<string, object> = {};
  for (const skill of SKILLS) {
    const medians = measureMedians(modeId, (run) => createBotSource(run, skill), SEED_COUNT);
    rows[skill] = { ...medians, target: modeId === 'arcade' ? ARCADE_TARGETS[skill] : 'rises with skill' };
  }
  for (const [movementName, strategies] of Map.groupBy(listBlindStrategies(), (strategy) => strategy.movementName)) {
    const results = strategies.map((strategy) =>
      measureMedians(modeId, () => createBlindSource(strategy), STRATEGY_SEED_COUNT),
    );
    rows[movementName] = { ...findMinBy(results, ({ score }) => -score), target: 'score below novice' };
  }
  return rows;
}

export async function measureTargets(): Promise<Record<string, object>> {
  return {
    'Arcade, medians on random seeds': measureMode('arcade'),
    'Overdrive, medians on random seeds': measureMode('overdrive'),
    'the well editor': await measureEditor(),
  };
}
