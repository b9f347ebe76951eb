import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBuildId } from '../../src/net/build-id.ts';

export const CLI_PATH = 'dist/cli/phosphor.js';

const METRICS_TOKEN = 'harness';

/** Preloaded into the server. Lets the parent process set the clock, and exits the server when the parent exits. */
const CLOCK_CONTROL_MODULE = `data:text/javascript,${encodeURIComponent(`
  const { now } = Date;
  if (process.send && (await import('node:worker_threads')).isMainThread) {
    process.on('disconnect', () => process.exit(1)).on('message', (time) => {
      const offsetMs = time - now();
      Date.now = () => now() + offsetMs;
      process.send('set');
    });
    process.channel.unref();
  }`)}`;

type Environment = Record<string, string | undefined>;

export interface ServerProcess {
  url: string;
  port: number;
  pid: number;
  /** The stdout and stderr so far. */
  getOutput(): string;
  /** Sets the server's clock to `timeMs`, in Unix milliseconds. The clock keeps running. */
  setClock(timeMs: number): Promise<void>;
  fetchMetrics(): Promise<string>;
  /** The CPU time used, read from the server's metrics. */
  getCpuSeconds(): Promise<number>;
  /** Sends `signal` and resolves to the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ServeOptions {
  command?: string;
  port?: number;
  /** The data directory. The default is a temporary directory that is deleted on exit. */
  dataDirectory?: string;
  env?: Environment;
  flags?: string[];
  /** Receives stderr, which is then missing from `getOutput`. */
  logFileDescriptor?: number;
}

export function readBuildId(): string {
  return parseBuildId(readFileSync('dist/site/index.html', 'utf8'));
}

/** An environment in which the CLI cannot reach the user's data directory or databases. */
export function createIsolatedEnvironment(homeDirectory: string, overrides: Environment = {}): Environment {
  const inheritedEntries = Object.entries(process.env).filter(
    ([name]) => !/^(PHOSPHOR_|DATABASE_URL|REDIS_URL|PG)/.test(name),
  );
  return {
    ...Object.fromEntries(inheritedEntries),
    HOME: homeDirectory,
    XDG_DATA_HOME: homeDirectory,
    LOCALAPPDATA: homeDirectory,
    ...overrides,
  };
}

/** Starts `phosphor serve`, by default on a free loopback port. */
export async function startServerProcess(options: ServeOptions = {}): Promise<ServerProcess> {
  const { command = CLI_PATH, port = 0, dataDirectory, env, flags = [], logFileDescriptor } = options;
  const tempDirectory = mkdtempSync(join(tmpdir(), 'phosphor-'));
  const childProcess = spawn(
    process.execPath,
    [
      '--import',
      CLOCK_CONTROL_MODULE,
      command,
      '--port',
      String(port),
      '--data',
      dataDirectory ?? tempDirectory,
      ...flags,
    ],
    {
      env: createIsolatedEnvironment(tempDirectory, { PHOSPHOR_METRICS_TOKEN: METRICS_TOKEN, ...env }),
      stdio: ['ignore', 'pipe', logFileDescriptor ?? 'pipe', 'ipc'],
    },
  ) as ChildProcessWithoutNullStreams;
  let output = '';
  for (const stream of [childProcess.stdout, childProcess.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => {
      output += text;
    });
  }
  const exitCodePromise = once(childProcess, 'close').then(([code]) => {
    rmSync(tempDirectory, { recursive: true, force: true });
    return code;
  });
  await Promise.race([once(childProcess.stdout, 'data'), exitCodePromise]);
  const url = /open at (http:\S+)/.exec(output)?.[1];
  if (!url) throw new Error(`The server process printed no "open at" URL. Its output: ${output}`);
  const fetchMetrics = async (): Promise<string> =>
    (await fetch(`${url}metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } })).text();
  return {
    url,
    fetchMetrics,
    port: Number(new URL(url).port),
    pid: childProcess.pid as number,
    getOutput: () => output,
    async setClock(timeMs) {
      childProcess.send(timeMs);
      await once(childProcess, 'message');
    },
    async getCpuSeconds() {
      return Number(/^process_cpu_seconds_total (\S+)/m.exec(await fetchMetrics())?.[1]);
    },
    stop(signal) {
      childProcess.kill(signal);
      return exitCodePromise;
    },
  };
}
