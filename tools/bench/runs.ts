// Runs with random seeds, shared by several benchmarks.
import { randomInt } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createReplay } from '../../src/core/replay/replay.ts';
import { writeReplayFile } from '../../src/core/replay/replay-file.ts';
import { type Skill, TICKS_PER_SECOND } from '../../src/core/simulation/rules.ts';
import { createBotSource, createRun, type Run, stepRunUntil } from '../../src/core/simulation/run.ts';
import { loadRules } from '../../src/games/load-rules.ts';

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const MAX_RUN_MINUTES = 30;
const SEEDS_PER_MODE = 3;
const OUTPUT_DIRECTORY = 'dist/bench';

/** Plays up to `maxMinutes` with a bot of `skill`, or with idle input if `skill` is null. */
export async function playRandomRun(
  gameId: string,
  modeId: string | undefined,
  skill: Skill | null,
  maxMinutes: number,
): Promise<Run> {
  const run = createRun(gameId, await loadRules(gameId), modeId ? { mode: modeId } : {}, randomInt(2 ** 31));
  stepRunUntil(run, maxMinutes * TICKS_PER_MINUTE, skill ? createBotSource(run, skill) : () => ({}));
  return run;
}

/** The longest run of any mode, up to `MAX_RUN_MINUTES`, by an expert bot or with idle input. */
export async function findLongestRun(gameId: string): Promise<Run> {
  let longestRun: Run | undefined;
  for (const skill of ['expert', null] as const) {
    for (const { id: modeId } of (await loadRules(gameId)).modes) {
      for (let i = 0; i < (skill ? SEEDS_PER_MODE : 1); i++) {
        const run = await playRandomRun(gameId, modeId, skill, MAX_RUN_MINUTES);
        if (run.log.ticks === MAX_RUN_MINUTES * TICKS_PER_MINUTE) return run;
        if (run.log.ticks > (longestRun?.log.ticks ?? 0)) longestRun = run;
      }
    }
  }
  return longestRun as Run;
}

/** Writes the replay file of `run` and returns its path. */
export async function exportReplay(run: Run): Promise<string> {
  const { game: gameId } = run.log;
  const replayPath = resolve(OUTPUT_DIRECTORY, `${gameId}.html`);
  await mkdir(OUTPUT_DIRECTORY, { recursive: true });
  await writeFile(
    replayPath,
    writeReplayFile(await readFile(`dist/site/single/${gameId}.html`, 'utf8'), createReplay(run)),
  );
  return replayPath;
}
