import { randomInt } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ValidationError } from '../core/errors.ts';
import { MAX_SEED } from '../core/math/random.ts';
import { MAX_LOG_HOURS } from '../core/replay/input-log.ts';
import { createReplay } from '../core/replay/replay.ts';
import { containsReplay, writeReplayFile } from '../core/replay/replay-file.ts';
import { SKILLS, TICKS_PER_SECOND } from '../core/simulation/rules.ts';
import { createBotSource, createRun, stepRunUntil } from '../core/simulation/run.ts';
import { getById, parseInteger } from '../core/validation.ts';
import { loadRules } from '../games/load-rules.ts';
import { getGameMetadata } from '../games/registry.ts';
import { BUNDLE_PATHS } from './bundle-paths.ts';
import { createSystemErrorHandler, readReplayText } from './files.ts';
import { printResult } from './print-result.ts';

const MAX_DURATION_MINUTES = MAX_LOG_HOURS * 60;

interface PlayFlags {
  bot: string;
  minutes: string;
  mode?: string;
  level?: string;
  seed?: string;
  out?: string;
  json?: boolean;
}

export async function runPlayCommand(gameId: string | undefined, flags: PlayFlags): Promise<void> {
  const { id } = getGameMetadata(gameId ?? '');
  const skill = getById('bot', flags.bot, SKILLS, String);
  const seed = parseInteger('seed', flags.seed ?? randomInt(MAX_SEED), 0, MAX_SEED);
  const durationMinutes = Number(flags.minutes);
  if (!(durationMinutes > 0 && durationMinutes <= MAX_DURATION_MINUTES)) {
    throw new ValidationError(
      `The minutes must be a number above 0 and at most ${MAX_DURATION_MINUTES}, not ${JSON.stringify(flags.minutes)}.`,
    );
  }
  if (flags.out !== undefined) await assertSafeToOverwrite(flags.out);

  const run = createRun(id, await loadRules(id), { mode: flags.mode, level: flags.level }, seed);
  stepRunUntil(run, Math.round(durationMinutes * 60 * TICKS_PER_SECOND), createBotSource(run, skill));
  const replay = createReplay(run);
  if (flags.out !== undefined) {
    const pageHtml = await readFile(join(BUNDLE_PATHS.siteDirectory, 'single', `${id}.html`), 'utf8');
    await writeFile(flags.out, writeReplayFile(pageHtml, replay)).catch(createSystemErrorHandler(`write ${flags.out}`));
  }
  printResult(run.rules, replay.result, flags.json);
}

/** Throws if `path` is a non-empty file that is not a replay. */
async function assertSafeToOverwrite(path: string): Promise<void> {
  const stats = await stat(path).catch(() => null);
  if (stats?.isFile() && stats.size > 0 && !containsReplay(await readReplayText(path))) {
    throw new ValidationError(`${path} exists and is not a replay. Choose another name, or delete it first.`);
  }
}
