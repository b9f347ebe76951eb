// API-wide routes and middleware: health, OpenAPI, metrics, request logging and error responses.

import { prometheus } from '@hono/prometheus';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { timingSafeEqual } from 'hono/utils/buffer';
import { openAPIRouteHandler } from 'hono-openapi';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { ValidationError } from '../../core/errors.ts';
import type { Services } from '../services.ts';
import { HttpError } from './http-error.ts';
import type { HttpEnv, RateLimiters } from './limits.ts';
import { describeEndpoint, describeJsonContent } from './openapi.ts';

const RETRY_AFTER_SECONDS = 5;

const SERVICE_STATUS_SCHEMA = v.picklist(['ok', 'down', 'unused']);
const HEALTH_SCHEMA = v.object({
  status: SERVICE_STATUS_SCHEMA,
  database: SERVICE_STATUS_SCHEMA,
  redis: SERVICE_STATUS_SCHEMA,
  version: v.string(),
});

/** Hono's `bearerAuth` is not used, because that middleware rejects tokens with punctuation such as `!`. */
async function authorizeMetricsRequest(context: Context<HttpEnv>, expectedToken: string | null): Promise<void> {
  // A proxy that adds no header is indistinguishable from a local client, so the remote address is not checked.
  if (!expectedToken) throw new HttpError(403, 'To read /metrics, set PHOSPHOR_METRICS_TOKEN.');
  const [, token = ''] = /^bearer +(.*)$/i.exec(context.req.header('authorization') ?? '') ?? [];
  // Node decodes header bytes as Latin-1.
  if (await timingSafeEqual(expectedToken, Buffer.from(token, 'latin1').toString())) return;
  context.header('WWW-Authenticate', 'Bearer');
  throw new HttpError(401, 'Send the value of PHOSPHOR_METRICS_TOKEN as a bearer token.');
}

/** Converts an `error` thrown by a route into an `{ error }` response. Unexpected errors are logged and become 503. */
export function createErrorResponse({ log }: Services, error: Error, context: Context<HttpEnv>): Response {
  if (error instanceof HTTPException) return error.getResponse();
  if (!(error instanceof ValidationError)) log.error({ err: error, route: routePath(context) }, 'request failed');
  const httpError =
    error instanceof HttpError
      ? error
      : error instanceof ValidationError
        ? new HttpError(400, error.message)
        : new HttpError(503, 'The server is temporarily unavailable.', RETRY_AFTER_SECONDS);
  if (httpError.retrySeconds !== undefined) context.header('Retry-After', String(httpError.retrySeconds));
  return context.json({ error: httpError.message }, httpError.status);
}

/** Creates the /api routes, including `featureRoutes`, and /metrics. */
export function createApi(services: Services, rateLimiters: RateLimiters, featureRoutes: Hono<HttpEnv>): Hono<HttpEnv> {
  const { log, metrics, settings } = services;
  const { registerMetrics, printMetrics } = prometheus({ registry: metrics, collectDefaultMetrics: true });
  const documentation = {
    info: {
      title: 'Phosphor',
      version: manifest.version,
      description: 'Verified leaderboards. Any route may also respond with 429 or 503.',
    },
    // Relative to /api/openapi.json, so the server URL is valid under any base path.
    servers: [{ url: '..' }],
  };
  const api = new Hono<HttpEnv>();
  return api
    .use(registerMetrics)
    .use('/api/*', async (context, next) => {
      const startMs = performance.now();
      context.header('Cache-Control', 'no-store');
      await next();
      const { status } = context.res;
      const logFields = { method: context.req.method, route: routePath(context), status };
      // Addresses, names and keys are never logged. 429 is logged at debug level, so that a flood cannot fill the disk.
      const logLevel = status >= 400 && status !== 429 && context.req.method === 'POST' ? 'info' : 'debug';
      log[logLevel]({ ...logFields, ms: Math.round(performance.now() - startMs) }, 'request');
    })
    .get(
      '/api/health',
      rateLimiters.files,
      describeEndpoint(
        'Reports whether the database and Redis accept writes',
        HEALTH_SCHEMA,
        {},
        {
          responses: {
            503: { description: 'The database or Redis rejects writes', content: describeJsonContent(HEALTH_SCHEMA) },
          },
        },
      ),
      async (context) => {
        const health = { ...(await services.checkHealth()), version: manifest.version };
        return context.json(health, health.status === 'ok' ? 200 : 503);
      },
    )
    .route('/api', featureRoutes)
    .get('/api/openapi.json', rateLimiters.reads, openAPIRouteHandler(api, { documentation }))
    .all('/api/*', () => {
      throw new HttpError(404, 'There is no such route. They are listed in /api/openapi.json.');
    })
    .get(
      '/metrics',
      rateLimiters.files,
      (context, next) => authorizeMetricsRequest(context, settings.metricsToken).then(next),
      printMetrics,
    );
}
