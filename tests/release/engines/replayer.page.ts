// Bundled into a classic script for the JavaScript engines under test.
import { playLog } from '../../../src/core/replay/replay.ts';
import { getResult } from '../../../src/core/simulation/run.ts';
import { loadRules } from '../../../src/games/load-rules.ts';

/** Takes a JSON array of logs and returns a JSON array of their results. */
export async function replayLogs(logsJson) {
  const results = [];
  for (const log of JSON.parse(logsJson)) results.push(getResult(playLog(await loadRules(log.game), log)));
  return JSON.stringify(results);
}
