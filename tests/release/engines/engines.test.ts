import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createBotSource, createRun, getResult, stepRunUntil } from '../../../src/core/simulation/run.ts';
import { loadRules } from '../../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../../src/games/registry.ts';
import { bundleScript } from '../../../tools/harness/bundle.ts';
import { createTempDirectory } from '../../support/command.ts';
import { ensureJsc, launchFirefox } from './programs.ts';

const LOG_TICKS = 2 * 3600;

let firefox = null;
let jscPath = null;
let replayerScript = null;

beforeAll(async () => {
  jscPath = ensureJsc();
  replayerScript = await bundleScript('tests/release/engines/replayer.page.ts', 'replayer');
  firefox = await launchFirefox();
});
afterAll(() => firefox?.close());

async function openTab() {
  const page = await firefox.newPage();
  onTestFinished(() => page.close());
  return page;
}

describe.each(GAME_REGISTRY)('$name', async ({ id: gameId }) => {
  const rules = await loadRules(gameId);

  test.each(rules.modes)("logs of $id replay to Node's hash in Firefox and JavaScriptCore", async (mode) => {
    const runs = [
      ['regular', 1],
      ['expert', mode.lastLevel],
    ].map(([skill, level]) => {
      const run = createRun(gameId, rules, { mode: mode.id, level }, 20 + level);
      stepRunUntil(run, LOG_TICKS, createBotSource(run, skill));
      return run;
    });
    const callExpression = `replayer.replayLogs(${JSON.stringify(JSON.stringify(runs.map((run) => run.log)))})`;
    const scriptPath = join(createTempDirectory(), 'replay.js');
    writeFileSync(
      scriptPath,
      `${replayerScript};${callExpression}.then(print, (error) => print(JSON.stringify(String(error))))`,
    );
    const page = await openTab();
    const results = {
      jsc: JSON.parse(execFileSync(jscPath, [scriptPath], { encoding: 'utf8' })),
      firefox: JSON.parse(await page.evaluate(`${replayerScript};${callExpression}`)),
    };
    expect(results).toEqual({ jsc: runs.map(getResult), firefox: runs.map(getResult) });
  });
});
