import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { ValidationError } from '../core/errors.ts';

const RETRY_DELAY_MS = 250;
const TIMEOUT_MS = 5000;
const PROBE_TTL_SECONDS = 60;

/** Rejects unless `redis` accepts writes. */
export function probeRedisWrite(redis: Redis): Promise<unknown> {
  return redis.set('phosphor:health', 1, 'EX', PROBE_TTL_SECONDS);
}

/**
 * Connects to `url`. If that server is demoted to a replica, the client reconnects until the address leads to a
 * primary, and then emits `failover`.
 */
export async function openRedis(url: string, log: Logger): Promise<Redis> {
  const { Redis } = await import('ioredis');
  let isDemoted = false;
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    retryStrategy: () => RETRY_DELAY_MS,
    socketTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    reconnectOnError({ message }) {
      const isReadOnly = message.includes('READONLY');
      isDemoted ||= isReadOnly;
      return isReadOnly;
    },
  });
  let lastError: NodeJS.ErrnoException | undefined;
  redis.on('error', (error) => {
    lastError = error;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw new ValidationError(
      `Could not reach the Redis in REDIS_URL: ${(lastError ?? error).message || lastError?.code}.`,
    );
  });
  let isDisconnected = false;
  redis.on('reconnecting', () => {
    if (!isDisconnected) log.warn({ isDemoted }, 'lost the Redis connection');
    isDisconnected = true;
  });
  const reportRecovery = (): void => {
    log.info('reconnected to Redis');
    if (isDemoted) redis.emit('failover');
    isDisconnected = isDemoted = false;
  };
  return redis.on('ready', () => probeRedisWrite(redis).then(reportRecovery, () => {}));
}
