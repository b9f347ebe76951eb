import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { loadRules } from '../games/load-rules.ts';
import { GAME_REGISTRY } from '../games/registry.ts';
import { createApi, createErrorResponse } from './http/api.ts';
import { createRateLimiters, type HttpEnv } from './http/limits.ts';
import { loadStaticSite, renderNotFoundPage } from './http/static-site.ts';
import { createLeaderboardRoutes } from './leaderboards/routes.ts';
import { attachRoomServer } from './rooms/index.ts';
import type { BundlePaths, Services } from './services.ts';

/** Time allowed for in-flight requests during shutdown. */
const DRAIN_TIMEOUT_MS = 5000;
/** Exceeds the idle timeout of common proxies, so that they never reuse a connection that is being closed. */
const KEEP_ALIVE_TIMEOUT_MS = 130_000;
const IDLE_CLOSE_INTERVAL_MS = 50;

export interface RunningServer {
  port: number;
  /** Drains in-flight requests and stops listening. Does not close the services. */
  close(): Promise<void>;
}

export async function startServer(
  services: Services,
  paths: BundlePaths,
  host: string,
  port: number,
): Promise<RunningServer> {
  const site = await loadStaticSite(paths.siteDirectory);
  // A rebuild deletes the chunks that this process has not imported yet.
  await Promise.all(GAME_REGISTRY.map(({ id }) => loadRules(id)));
  const rateLimiters = createRateLimiters(services);
  const leaderboardRoutes = await createLeaderboardRoutes(services, rateLimiters, site, paths.workerUrl);
  const app = new Hono<HttpEnv>()
    // The site may be embedded in cross-origin frames, and served over plain HTTP on a LAN.
    .use(
      secureHeaders({
        xFrameOptions: false,
        crossOriginResourcePolicy: false,
        crossOriginOpenerPolicy: false,
        strictTransportSecurity: false,
      }),
    )
    .route('/', createApi(services, rateLimiters, leaderboardRoutes.routes))
    .use(rateLimiters.files)
    .route('/', site.routes)
    .onError((error, context) => createErrorResponse(services, error, context))
    .notFound((context) => context.html(renderNotFoundPage(context.req.path), 404));

  // The adapter's automatic cleanup would abort a slow upload before the client has read the error response.
  const server = createAdaptorServer({ fetch: app.fetch, autoCleanupIncoming: false }) as Server;
  server.keepAliveTimeout = KEEP_ALIVE_TIMEOUT_MS;
  const roomServer = attachRoomServer(server, services, site.buildId);

  const closeServer = async (): Promise<void> => {
    const closePromise = new Promise((resolve) => server.close(resolve));
    const drainTimer = setTimeout(() => server.closeAllConnections(), DRAIN_TIMEOUT_MS);
    // A keep-alive connection that was active at shutdown would otherwise stay open after its response.
    const idleCloseTimer = setInterval(() => server.closeIdleConnections(), IDLE_CLOSE_INTERVAL_MS);
    await Promise.all([closePromise, roomServer.close()]);
    clearTimeout(drainTimer);
    clearInterval(idleCloseTimer);
    await leaderboardRoutes.close();
  };
  await once(server.listen(port, host), 'listening').catch(async (error) => {
    await closeServer();
    throw error;
  });
  services.log.debug({ build: site.buildId }, 'listening');
  return { port: (server.address() as AddressInfo).port, close: closeServer };
}
