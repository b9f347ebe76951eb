// Precaches one complete build. A newer worker activates only while no tab holds `BUSY_LOCK_NAME`.
import { addPlugins, type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { BUSY_LOCK_NAME } from './busy-lock.ts';

/** Defined at build time by tools/build/offline.ts. */
declare const BUILD: { id: string; files: PrecacheEntry[] };
// TypeScript's `webworker` library conflicts with `dom`, so the members in use are declared here.
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(message: string): void }[]> };
  addEventListener(type: string, listener: (event: { waitUntil(promise: Promise<unknown>): void }) => void): void;
};

/**
 * During a deployment a host may return another build's HTML, or its index page for a missing file. HTML is identified
 * by its build id and not by a hash, because some hosts inject a script into it.
 */
async function isFromThisBuild(request: Request, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (new URL(request.url).pathname.endsWith('.html')) return (await response.clone().text()).includes(BUILD.id);
  return !response.headers.get('content-type')?.includes('html');
}

// One rejected response fails the whole installation, which the browser retries on a later visit.
addPlugins([
  { cacheWillUpdate: async ({ request, response }) => ((await isFromThisBuild(request, response)) ? response : null) },
]);
precacheAndRoute(BUILD.files, { ignoreURLParametersMatching: [/./] });

self.addEventListener('message', (event) => {
  event.waitUntil(navigator.locks.request(BUSY_LOCK_NAME, { ifAvailable: true }, (lock) => lock && self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  const claimClients = async (): Promise<void> => {
    await self.clients.claim();
    for (const client of await self.clients.matchAll()) client.postMessage(BUILD.id);
  };
  event.waitUntil(claimClients());
});
