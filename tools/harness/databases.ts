// Temporary PostgreSQL and Redis servers on loopback, for the tests and the benchmark.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import which from 'which';
import { installWithApt } from './chromium.ts';

const DEBIAN_POSTGRES_DIRECTORY = '/usr/lib/postgresql';
const MAX_START_ATTEMPT_COUNT = 3;

export interface Daemon {
  port: number;
  stop(): Promise<void>;
  /** Restarts the server with the same port and data. */
  start(): Promise<void>;
  /** Stops the server and deletes its data. */
  remove(): Promise<void>;
}

function findPostgresBinDirectory(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES_DIRECTORY)
    ? readdirSync(DEBIAN_POSTGRES_DIRECTORY).sort((a, b) => +b - +a)
    : [];
  const candidatePaths = versions.map((version) => join(DEBIAN_POSTGRES_DIRECTORY, version, 'bin/initdb'));
  const initdbPath = candidatePaths.find(existsSync) ?? which.sync('initdb', { nothrow: true });
  return initdbPath ? dirname(initdbPath) : undefined;
}

function getMissingPackages(): string {
  return [!findPostgresBinDirectory() && 'postgresql', !which.sync('redis-server', { nothrow: true }) && 'redis-server']
    .filter(Boolean)
    .join(' ');
}

/** Installs PostgreSQL and Redis if necessary, and returns whether both are available. Throws in CI if not. */
export function ensureDatabases(): boolean {
  if (getMissingPackages()) installWithApt(getMissingPackages());
  const missingPackages = getMissingPackages();
  if (missingPackages && process.env.CI)
    throw new Error(`Failed to install packages that CI requires: ${missingPackages}.`);
  if (missingPackages)
    console.warn(`Failed to install ${missingPackages}. The tests and benchmarks that need them are skipped.`);
  return !missingPackages;
}

export async function findFreePort(): Promise<number> {
  const probeServer = createServer();
  await once(probeServer.listen(0, '127.0.0.1'), 'listening');
  const { port } = probeServer.address() as AddressInfo;
  await once(probeServer.close(), 'close');
  return port;
}

async function startDaemon(
  directory: string,
  spawnDaemon: (port: number) => ChildProcess,
  remainingAttemptCount = MAX_START_ATTEMPT_COUNT,
): Promise<Daemon> {
  const port = await findFreePort();
  let stopProcess = async (): Promise<void> => {};
  const startProcess = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const childProcess = spawnDaemon(port);
      let output = '';
      const exitPromise = once(childProcess, 'close').then(
        () =>
          reject(
            new Error(`${childProcess.spawnfile} on port ${port} exited before it was ready. Its output: ${output}`),
          ),
        reject,
      );
      // On SIGINT, both servers disconnect their clients and exit.
      const interruptChild = (): boolean => childProcess.kill('SIGINT');
      process.once('exit', interruptChild);
      stopProcess = async () => {
        process.off('exit', interruptChild);
        interruptChild();
        await exitPromise;
      };
      for (const stream of [childProcess.stdout, childProcess.stderr]) {
        stream?.on('data', (text) => {
          output += text;
          if (/ready to accept connections/i.test(output)) resolve();
        });
      }
    });
  try {
    await startProcess();
  } catch (error) {
    // Another process may have bound the port since `findFreePort`.
    if (remainingAttemptCount > 1) return startDaemon(directory, spawnDaemon, remainingAttemptCount - 1);
    throw error;
  }
  const removeDaemon = (): Promise<void> =>
    stopProcess().then(() => rmSync(directory, { recursive: true, force: true }));
  return { port, start: startProcess, stop: () => stopProcess(), remove: removeDaemon };
}

export async function startRedis(): Promise<Daemon & { url: string }> {
  const directory = mkdtempSync(join(tmpdir(), 'phosphor-redis-'));
  const flags = ['--bind', '127.0.0.1', '--save', '', '--dir', directory];
  const daemon = await startDaemon(directory, (port) => spawn('redis-server', ['--port', String(port), ...flags]));
  return { ...daemon, url: `redis://127.0.0.1:${daemon.port}` };
}

export async function startPostgres(): Promise<Daemon & { createDatabase(): Promise<string> }> {
  const binDirectory = findPostgresBinDirectory() ?? '';
  const directory = mkdtempSync(join(tmpdir(), 'phosphor-postgres-'));
  const options: SpawnOptions = { cwd: directory, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  // PostgreSQL refuses to run as root.
  if (process.getuid?.() === 0) {
    const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
    chownSync(directory, uid, gid);
    Object.assign(options, { uid, gid });
  }
  execFileSync(
    join(binDirectory, 'initdb'),
    ['-D', directory, '-U', 'phosphor', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const daemon = await startDaemon(directory, (port) =>
    spawn(join(binDirectory, 'postgres'), ['-D', directory, '-h', '127.0.0.1', '-p', String(port), '-k', ''], options),
  );
  const getDatabaseUrl = (databaseName: string): string =>
    `postgres://phosphor@127.0.0.1:${daemon.port}/${databaseName}`;
  let databaseCount = 0;
  return {
    ...daemon,
    /** Creates an empty database and returns its URL. */
    async createDatabase() {
      const databaseName = `arcade${++databaseCount}`;
      const client = new pg.Client(getDatabaseUrl('postgres'));
      await client.connect();
      await client.query(`create database ${databaseName}`).finally(() => client.end());
      return getDatabaseUrl(databaseName);
    },
  };
}
