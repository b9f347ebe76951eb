import { verifyReplay } from '../core/replay/replay.ts';
import { readReplayFile } from '../core/replay/replay-file.ts';
import { loadRules } from '../games/load-rules.ts';
import { readReplayText } from './files.ts';
import { printResult } from './print-result.ts';

export async function runVerifyCommand(path: string, flags: { json?: boolean }): Promise<void> {
  const { replay } = readReplayFile(await readReplayText(path));
  const rules = await loadRules(replay.log.game);
  printResult(rules, verifyReplay(rules, replay), flags.json, 'Verified. ');
}
