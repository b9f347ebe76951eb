// Prints the measurements in docs/performance.md. Arguments select benchmarks or games: npm run bench -- frames rim
import { availableParallelism, cpus } from 'node:os';
import { getById } from '../../src/core/validation.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { benchmarkBusiestScenarios } from './busiest.ts';
import { cliOptions } from './cli-options.ts';
import { benchmarkColdStart } from './cold-start.ts';
import { benchmarkDownloads } from './downloads.ts';
import { benchmarkFrames, benchmarkWebGl } from './frames.ts';
import { benchmarkGpu } from './gpu.ts';
import { benchmarkHeap } from './heap.ts';
import { benchmarkLeaderboards } from './leaderboards.ts';
import { benchmarkProfile } from './profile.ts';
import { benchmarkReplays } from './replays.ts';
import { benchmarkRooms } from './rooms.ts';
import { benchmarkBots, benchmarkRules } from './rules.ts';
import { benchmarkSound } from './sound.ts';
import { benchmarkStorage } from './storage.ts';
import { benchmarkTargets } from './targets.ts';
import { benchmarkVerify } from './verify.ts';

const BENCHMARKS: Record<string, (gameIds: string[]) => Promise<object | undefined>> = {
  frames: benchmarkFrames,
  busiest: benchmarkBusiestScenarios,
  heap: benchmarkHeap,
  webgl: benchmarkWebGl,
  gpu: benchmarkGpu,
  profile: benchmarkProfile,
  downloads: benchmarkDownloads,
  starts: benchmarkColdStart,
  rules: benchmarkRules,
  verify: benchmarkVerify,
  bots: benchmarkBots,
  targets: benchmarkTargets,
  replays: benchmarkReplays,
  storage: benchmarkStorage,
  sound: benchmarkSound,
  rooms: benchmarkRooms,
  boards: benchmarkLeaderboards,
};
const GAME_IDS = GAME_REGISTRY.map(({ id }) => id);

const selectedNames = cliOptions.selectedNames.map((name) =>
  getById('benchmark or game', name, [...Object.keys(BENCHMARKS), ...GAME_IDS], String),
);
const filterSelected = (names: string[]): string[] =>
  names.some((name) => selectedNames.includes(name)) ? names.filter((name) => selectedNames.includes(name)) : names;

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const benchmarkName of filterSelected(Object.keys(BENCHMARKS))) {
  // `profile` has no target and diagnoses the other benchmarks, so it runs only when selected.
  if (benchmarkName === 'profile' && !selectedNames.includes(benchmarkName)) continue;
  console.log(`\n${benchmarkName}`);
  const rows = await BENCHMARKS[benchmarkName](filterSelected(GAME_IDS));
  if (rows) console.table(rows);
}
