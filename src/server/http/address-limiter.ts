import type { Redis } from 'ioredis';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { getQuotas } from './client-address.ts';

/** Charges `pointCost` to `address`. Resolves to null, or to the seconds until retry if a quota is exceeded. */
export type AddressLimiter = (address: string, pointCost?: number) => Promise<number | null>;

export interface AddressLimiterOptions {
  /** Per address and window. */
  maxPoints: number;
  windowSeconds: number;
  /** If set, processes share their counters through Redis, except during an outage. */
  sharedStore?: { redis: Redis; keyPrefix: string };
}

export function createAddressLimiter({ maxPoints, windowSeconds, sharedStore }: AddressLimiterOptions): AddressLimiter {
  const limitersByScale = new Map<number, RateLimiterAbstract>();
  const createLimiter = (limitScale: number): RateLimiterAbstract => {
    const options = { points: maxPoints * limitScale, duration: windowSeconds, keyPrefix: sharedStore?.keyPrefix };
    const localLimiter = new RateLimiterMemory(options);
    if (!sharedStore) return localLimiter;
    return new RateLimiterRedis({
      ...options,
      storeClient: sharedStore.redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter: localLimiter,
      inMemoryBlockOnConsumed: options.points + 1,
    });
  };
  return async (address, pointCost = 1) => {
    try {
      // Sequential, so that a client that exceeds its own quota does not consume a shared quota.
      for (const { key, scale } of getQuotas(address))
        await limitersByScale.getOrInsertComputed(scale, createLimiter).consume(key, pointCost);
      return null;
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      return Math.ceil(rejection.msBeforeNext / 1000);
    }
  };
}
