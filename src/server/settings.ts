import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { ValidationError } from '../core/errors.ts';
import { getById, parseInteger } from '../core/validation.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export interface Settings {
  /** Directory of the SQLite database. */
  dataDirectory: string;
  /** If set, PostgreSQL is used instead of SQLite. */
  databaseUrl: string | null;
  redisUrl: string | null;
  /** Number of trusted reverse proxies. With 0, X-Forwarded-For is ignored. For null, see http/client-address.ts. */
  proxyCount: number | null;
  /** Multiplier of every rate limit, for many players behind one address. */
  limitScale: number;
  /** Number of replay verification threads. */
  workerCount: number;
  /** Bearer token of /metrics, which is closed without one. */
  metricsToken: string | null;
  logLevel: string;
}

/** Combines `dataDirectory`, from `--data`, with the variables in `env`. An empty variable counts as unset. */
export function readSettings(dataDirectory: string | undefined, env = process.env): Settings {
  const readVariable = (name: string): string | null => env[name]?.trim() || null;
  const readInteger = (name: string, defaultValue: number, min: number, max: number): number =>
    parseInteger(`setting ${name}`, readVariable(name) ?? defaultValue, min, max);
  const readUrl = (name: string, schemes: string[]): string | null => {
    const value = readVariable(name);
    // The error omits the value, which may contain a password.
    if (value && !schemes.some((scheme) => value.startsWith(scheme)))
      throw new ValidationError(`The setting ${name} must start with ${schemes.join(' or ')}`);
    return value;
  };

  if (dataDirectory?.trim() === '') throw new ValidationError('--data is empty. Pass a directory, or omit the flag.');
  const databaseUrl = readUrl('DATABASE_URL', ['postgres://', 'postgresql://']);
  const redisUrl = readUrl('REDIS_URL', ['redis://', 'rediss://']);
  return {
    dataDirectory: resolve(dataDirectory ?? envPaths('phosphor', { suffix: '' }).data),
    databaseUrl,
    redisUrl,
    proxyCount: readVariable('PHOSPHOR_PROXIES') ? readInteger('PHOSPHOR_PROXIES', 0, 0, 10) : null,
    limitScale: readInteger('PHOSPHOR_LIMIT_SCALE', 1, 1, 1_000_000),
    workerCount: readInteger('PHOSPHOR_WORKERS', Math.min(Math.max(availableParallelism(), 2), 8), 2, 64),
    metricsToken: readVariable('PHOSPHOR_METRICS_TOKEN'),
    logLevel: getById('PHOSPHOR_LOG level', readVariable('PHOSPHOR_LOG') ?? 'info', LOG_LEVELS, String),
  };
}
