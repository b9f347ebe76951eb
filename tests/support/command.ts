import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { CLI_PATH, createIsolatedEnvironment } from '../../tools/harness/server-process.ts';

/** Runs the CLI. An optional last argument `{ env }` sets environment variables. */
export function runCli(...args) {
  const { env } = typeof args.at(-1) === 'object' ? args.pop() : {};
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI_PATH, ...args], {
    encoding: 'utf8',
    env: createIsolatedEnvironment(createTempDirectory(), env),
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

/** An empty directory that is deleted when the test ends. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'phosphor-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Returns the replay file of one minute of `gameId`, played by the expert bot with seed 6. */
export function recordBotReplay(gameId) {
  const replayPath = join(createTempDirectory(), 'run.html');
  runCli('play', gameId, '--bot', 'expert', '--seed', '6', '--minutes', '1', '--out', replayPath);
  return readFileSync(replayPath, 'utf8');
}
