import { gzipSync } from 'node:zlib';
import { playLog } from '../../src/core/replay/replay.ts';
import { SKILLS, type Skill } from '../../src/core/simulation/rules.ts';
import { getResult, type Run } from '../../src/core/simulation/run.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { toKilobytes } from '../build/downloads.ts';
import { playRandomRun, TICKS_PER_MINUTE } from './runs.ts';
import { computeMedian, roundToDecimals } from './statistics.ts';

const TIMED_RUN_COUNT = 3;
const TIMED_MINUTES = 10;
const SEED_COUNT = 30;
const MAX_MINUTES = 30;

function playRandomSeeds(
  gameId: string,
  modeId: string | undefined,
  skill: Skill,
  runCount: number,
  maxMinutes: number,
): Promise<Run[]> {
  return Promise.all(Array.from({ length: runCount }, () => playRandomRun(gameId, modeId, skill, maxMinutes)));
}

/** Measures the simulation speed and the input log size of each mode. */
export async function benchmarkRules(gameIds: string[]): Promise<object> {
  const rows: Record<string, object> = {};
  for (const gameId of gameIds) {
    for (const { id: modeId } of (await loadRules(gameId)).modes) {
      const runs = await playRandomSeeds(gameId, modeId, 'expert', TIMED_RUN_COUNT, TIMED_MINUTES);
      const totalMinutes = runs.reduce((sum, { log }) => sum + log.ticks, 0) / TICKS_PER_MINUTE;
      const startMs = performance.now();
      for (const { rules, log } of runs) playLog(rules, log);
      const elapsedMs = performance.now() - startMs;
      const logBytes = runs.reduce((sum, { log }) => sum + gzipSync(JSON.stringify(log)).length, 0);
      rows[`${gameId} ${modeId}`] = {
        minutes: roundToDecimals(totalMinutes),
        '× real time (1,000 or more)': Math.round((totalMinutes * 60_000) / elapsedMs),
        'log, gzip kB per minute (10 at most)': toKilobytes(logBytes / totalMinutes),
      };
    }
  }
  return rows;
}

/** Measures difficulty as the median results of each bot skill. */
export async function benchmarkBots(gameIds: string[]): Promise<object> {
  const rows: Record<string, object> = {};
  for (const gameId of gameIds) {
    for (const skill of SKILLS) {
      const results = (await playRandomSeeds(gameId, undefined, skill, SEED_COUNT, MAX_MINUTES)).map(getResult);
      rows[`${gameId} ${skill}`] = {
        level: computeMedian(results.map(({ level }) => level)),
        score: computeMedian(results.map(({ score }) => score)),
        minutes: roundToDecimals(computeMedian(results.map(({ ticks }) => ticks)) / TICKS_PER_MINUTE),
        'won %': Math.round((100 * results.filter(({ outcome }) => outcome === 'won').length) / SEED_COUNT),
      };
    }
  }
  return rows;
}
