import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MAX_BODY_MB } from '../../net/leaderboard/schemas.ts';
import type { Services } from '../services.ts';
import { createAddressLimiter } from './address-limiter.ts';
import { HttpError } from './http-error.ts';

const WINDOW_SECONDS = 60;
const MAX_BODY_BYTES = MAX_BODY_MB * 1024 * 1024;

/** Per client address. Each limit allows 30 simultaneous players behind one address. */
export const REQUESTS_PER_MINUTE = { files: 12_000, reads: 1800, tickets: 1200, posts: 240, replays: 240 };

export interface HttpEnv {
  Bindings: HttpBindings;
}

export type RateLimiters = Record<keyof typeof REQUESTS_PER_MINUTE, MiddlewareHandler<HttpEnv>>;

function createRateLimiter(
  { redis, settings, getClientAddress }: Services,
  category: keyof RateLimiters,
): MiddlewareHandler<HttpEnv> {
  const maxRequestCount = REQUESTS_PER_MINUTE[category] * settings.limitScale;
  const sharedStore = redis && category !== 'files' ? { redis, keyPrefix: `phosphor:limit:${category}` } : undefined;
  const chargeAddress = createAddressLimiter({
    maxPoints: maxRequestCount,
    windowSeconds: WINDOW_SECONDS,
    sharedStore,
  });
  return async (context, next) => {
    const retrySeconds = await chargeAddress(getClientAddress(context.env.incoming));
    if (retrySeconds !== null)
      throw new HttpError(
        429,
        `Too many requests: an address gets ${maxRequestCount} ${category} a minute.`,
        retrySeconds,
      );
    await next();
  };
}

function throwBodyTooLarge(): never {
  throw new HttpError(413, `The body is over ${MAX_BODY_MB} MB, which is the limit.`);
}

const limitStreamedBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError(context) {
    context.header('Connection', 'close');
    throwBodyTooLarge();
  },
});

/** Rejects an oversized Content-Length without reading the body. Node drains the body, so the client gets the 413. */
export const limitBodySize: MiddlewareHandler<HttpEnv> = (context, next) => {
  const contentLength = context.req.header('content-length');
  if (contentLength === undefined) return limitStreamedBody(context, next);
  return Number(contentLength) > MAX_BODY_BYTES ? throwBodyTooLarge() : next();
};

export function createRateLimiters(services: Services): RateLimiters {
  const categories = Object.keys(REQUESTS_PER_MINUTE) as (keyof RateLimiters)[];
  return Object.fromEntries(
    categories.map((category) => [category, createRateLimiter(services, category)]),
  ) as RateLimiters;
}
