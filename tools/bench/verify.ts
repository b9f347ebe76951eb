import { execFileSync } from 'node:child_process';
import { createRunFromLog } from '../../src/core/replay/replay.ts';
import { createLogSource, type Run, stepRunUntil } from '../../src/core/simulation/run.ts';
import { CLI_PATH } from '../harness/arcade.ts';
import { exportReplay, findLongestRun, TICKS_PER_MINUTE } from './runs.ts';
import { computeMedian, roundToDecimals } from './statistics.ts';

const SAMPLE_COUNT = 3;

/** Median duration of `phosphor verify` on the first `tickCount` ticks of a run. */
async function measureVerifyMs({ rules, log }: Run, tickCount: number): Promise<number> {
  const truncatedRun = createRunFromLog(rules, log);
  stepRunUntil(truncatedRun, tickCount, createLogSource(truncatedRun, log));
  const replayPath = await exportReplay(truncatedRun);
  const durationsMs = Array.from({ length: SAMPLE_COUNT }, () => {
    const startMs = performance.now();
    execFileSync(process.execPath, [CLI_PATH, 'verify', replayPath]);
    return performance.now() - startMs;
  });
  return computeMedian(durationsMs);
}

/** Times `phosphor verify` on a long run and on its first tenth, minus start-up (its time on a one-tick run). */
export async function benchmarkVerify(gameIds: string[]): Promise<object> {
  const rows: Record<string, object> = {};
  for (const gameId of gameIds) {
    const run = await findLongestRun(gameId);
    const { ticks: tickCount, options } = run.log;
    const startUpMs = await measureVerifyMs(run, 1);
    const firstTenthMs = (await measureVerifyMs(run, Math.round(tickCount / 10))) - startUpMs;
    const fullRunMs = (await measureVerifyMs(run, tickCount)) - startUpMs;
    rows[`${gameId} ${options.mode}`] = {
      minutes: roundToDecimals(tickCount / TICKS_PER_MINUTE),
      'start-up, ms': Math.round(startUpMs),
      '× real time (1,000 or more)': Math.round(((tickCount / TICKS_PER_MINUTE) * 60_000) / fullRunMs),
      'whole / first tenth (11 at most)': roundToDecimals(fullRunMs / firstTenthMs),
    };
  }
  return rows;
}
