import { formatTicks } from '../core/simulation/format-ticks.ts';
import type { Rules } from '../core/simulation/rules.ts';
import type { RunResult } from '../core/simulation/run.ts';
import { getGameMetadata } from '../games/registry.ts';

export function printResult(rules: Rules, result: RunResult, isJsonOutput: boolean | undefined, prefix = ''): void {
  const { game, mode, seed, ticks, score, level, outcome, hash } = result;
  const metadata = getGameMetadata(game);
  const levelName = rules.modes.find(({ id }) => id === mode)?.levelName ?? metadata.levelName;
  const summaryText = `${prefix}${metadata.name} (${mode}, seed ${seed}): ${outcome}, score ${score}, ${levelName.toLowerCase()} ${level}, ${formatTicks(ticks)} played, hash ${hash}`;
  console.log(isJsonOutput ? JSON.stringify(result) : summaryText);
}
