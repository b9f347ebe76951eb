import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { expect, inject, onTestFinished, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { buildServiceWorker } from '../../tools/build/offline.ts';
import { readBuildId as readCurrentBuildId } from '../../tools/harness/server-process.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { createTempDirectory } from '../support/command.ts';
import { closeGameOverScreen, quitRun, startRun, waitForStoredReplays } from '../support/runs.ts';
import { SITE_DIRECTORY, startStaticHost } from '../support/static-host.ts';

const [FIRST_GAME_ID, SECOND_GAME_ID] = GAME_REGISTRY.map(({ id }) => id);
const NEXT_BUILD_ID = '0123456789abcdef';
const POLL_OPTIONS = { timeout: 60_000 };

/** Builds the site and one single file with `NEXT_BUILD_ID` and new asset URLs, and returns the output directory. */
async function buildNextRelease() {
  const outputDirectory = createTempDirectory();
  const singleDirectory = join(outputDirectory, 'single');
  const config = { logLevel: 'error', define: { BUILD_ID: JSON.stringify(NEXT_BUILD_ID) } };
  await build({ ...config, build: { outDir: outputDirectory, assetsDir: `assets/${NEXT_BUILD_ID}` } });
  await build({
    ...config,
    mode: 'single',
    publicDir: false,
    plugins: [viteSingleFile()],
    build: { outDir: singleDirectory },
  });
  renameSync(join(singleDirectory, 'index.html'), join(singleDirectory, `${FIRST_GAME_ID}.html`));
  await buildServiceWorker(outputDirectory);
  return outputDirectory;
}

/** Returns undefined while the page reloads. */
const readBuildId = (page) =>
  page.evaluate(() => document.querySelector('meta[name=phosphor-site]')?.content).catch(() => undefined);

async function openAndInstallWorker(url, route = `${FIRST_GAME_ID}?debug`) {
  const page = await openPage(route, { url, serviceWorkers: 'allow' });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { polling: 50 });
  return page;
}

/** Triggers a service worker update, and returns the worker's state after installation. */
function fetchUpdate(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === 'installing') await new Promise((resolve) => setTimeout(resolve, 50));
    return worker.state;
  });
}

/**
 * Waits until the page has posted two more activation requests to the waiting worker, and returns that worker's state.
 */
function waitForTwoActivationRequests(page) {
  return page.evaluate(async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    for (let i = 0; i < 2; i++) {
      await new Promise((resolve) => {
        waiting.postMessage = (message) => resolve(ServiceWorker.prototype.postMessage.call(waiting, message));
      });
    }
    return waiting.state;
  });
}

test('after one visit under a base path, every game plays and stores its replay offline', async () => {
  const host = await startStaticHost();
  const firstPage = await openAndInstallWorker(host.url);
  const context = firstPage.context();
  await (await context.newCDPSession(firstPage)).send('Network.clearBrowserCache');
  await firstPage.close();
  host.stop();
  expect(host.requestedPaths.filter((path) => !path.startsWith('/a/b/'))).toEqual([]);

  for (const [i, { id: gameId }] of GAME_REGISTRY.entries()) {
    const page = await openPage(`${gameId}?debug`, { context, url: `${host.url}?from=portal` });
    await startRun(page);
    await playTicks(page, 30);
    expect(await readDebugValue(page, 'tick')).toBeGreaterThan(20);
    await quitRun(page);
    await waitForStoredReplays(page, i + 1);
    await page.close();
  }
  const homePage = await openPage('', { context, url: host.url });
  const filePaths = readdirSync(SITE_DIRECTORY, { recursive: true }).filter(
    (name) => name.includes('.') && name !== 'sw.js' && !name.endsWith('.br'),
  );
  const fileSizesBytes = await homePage.evaluate(
    (names) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)),
    filePaths,
  );
  expect(fileSizesBytes).toEqual(filePaths.map((name) => readFileSync(join(SITE_DIRECTORY, name)).length));
});

test('the manifest from `phosphor serve` is installable, and its icons have the declared sizes', async () => {
  const page = await openAndInstallWorker(inject('url'));
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.display, manifest.shortcuts.length]).toEqual([[], 'fullscreen', GAME_REGISTRY.length]);
  const iconSizes = await page.evaluate(
    (icons) =>
      Promise.all(
        icons.map(async ({ src }) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }),
      ),
    manifest.icons,
  );
  expect(iconSizes).toEqual(manifest.icons.map((icon) => icon.sizes));
  expect(iconSizes).toEqual(expect.arrayContaining(['192x192', '512x512']));
});

test('the Full screen button toggles full screen', async () => {
  const page = await openPage(FIRST_GAME_ID);
  for (const isFullScreenExpected of [true, false]) {
    await findButton(page, 'Full screen').click();
    await expect
      .poll(() => page.evaluate('document.fullscreenElement !== null'), POLL_OPTIONS)
      .toBe(isFullScreenExpected);
  }
});

test('an update is deferred while any tab has a run or game-over screen open, then applies to all tabs', async () => {
  const host = await startStaticHost();
  const playingPage = await openAndInstallWorker(host.url);
  const initialBuildId = await readBuildId(playingPage);
  await startRun(playingPage);
  host.directory = await buildNextRelease();
  expect(await fetchUpdate(playingPage)).toBe('installed');

  // The host no longer serves the old build, and this game has not been opened before.
  const idlePage = await openPage(`${SECOND_GAME_ID}?debug`, { context: playingPage.context(), url: host.url });
  await findButton(idlePage, 'Start').waitFor();
  expect(await waitForTwoActivationRequests(idlePage)).toBe('installed');
  await playTicks(playingPage, 30);
  await quitRun(playingPage);
  await waitForStoredReplays(playingPage, 1);
  expect(await waitForTwoActivationRequests(playingPage)).toBe('installed');
  expect([
    await readBuildId(playingPage),
    await readBuildId(idlePage),
    await readDebugValue(playingPage, 'phase'),
  ]).toEqual([initialBuildId, initialBuildId, 'over']);

  await closeGameOverScreen(playingPage);
  for (const page of [playingPage, idlePage]) {
    await expect.poll(() => readBuildId(page), POLL_OPTIONS).toBe(NEXT_BUILD_ID);
    await findButton(page, 'Start').waitFor();
  }
  const cachedUrls = await idlePage.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes('/assets/'));
  });
  expect(new Set(cachedUrls.map((url) => url.includes(NEXT_BUILD_ID)))).toEqual(new Set([true]));
});

test('closing the busy tab applies the deferred update', async () => {
  const host = await startStaticHost();
  const playingPage = await openAndInstallWorker(host.url);
  await startRun(playingPage);
  const idlePage = await openPage(FIRST_GAME_ID, { context: playingPage.context(), url: host.url });
  host.directory = await buildNextRelease();
  expect(await fetchUpdate(idlePage)).toBe('installed');
  await playingPage.close();
  await expect.poll(() => readBuildId(idlePage), POLL_OPTIONS).toBe(NEXT_BUILD_ID);
});

/** Runs in the page. Makes a statically hosted page offer rooms, without requests to the HTTP API. */
function declareBackend() {
  const meta = Object.assign(document.createElement('meta'), { name: 'phosphor-server' });
  document.addEventListener('readystatechange', () => document.head.append(meta), { once: true });
  const nativeFetch = fetch;
  window.fetch = async (...args) => (/^api\//.test(args[0]) ? Response.json(null) : nativeFetch(...args));
}

/** Relays the WebSockets of `context` from `host` to the test server. */
function relayWebSockets(context, host) {
  return context.routeWebSocket(/./, (pageSocket) => {
    const serverSocket = new WebSocket(pageSocket.url().replace(host.url.replace('http', 'ws'), inject('url')));
    serverSocket.onmessage = ({ data }) => pageSocket.send(data);
    pageSocket.onMessage((message) => serverSocket.send(message));
    onTestFinished(() => serverSocket.close());
  });
}

test("a room's Update names the tab that defers the update, and applies it once that tab is closed", async () => {
  // The test server serves `SITE_DIRECTORY`, so the server treats the other build as outdated.
  const host = await startStaticHost(await buildNextRelease());
  const pausedPage = await openAndInstallWorker(host.url, 'armada');
  await startRun(pausedPage);
  await pausedPage.keyboard.press('Escape');
  host.directory = SITE_DIRECTORY;

  const context = pausedPage.context();
  await relayWebSockets(context, host);
  const roomPage = await openPage('rim?room=new', { context, url: host.url, initScript: declareBackend });
  await findButton(roomPage, 'Update').click();
  await roomPage.getByText('The update waits for your tab “Armada · Phosphor”').waitFor();
  await pausedPage.close();
  await expect.poll(() => readBuildId(roomPage), POLL_OPTIONS).toBe(readCurrentBuildId());
});

test('a partially uploaded build is rejected, and a later visit installs the complete one', async () => {
  const host = await startStaticHost();
  const page = await openAndInstallWorker(host.url);
  const completeBuildDirectory = await buildNextRelease();
  host.directory = createTempDirectory();
  cpSync(completeBuildDirectory, host.directory, { recursive: true });
  cpSync(join(SITE_DIRECTORY, 'single'), join(host.directory, 'single'), { recursive: true });
  expect(await fetchUpdate(page)).toBe('redundant');
  await page.reload();
  await findButton(page, 'Start').waitFor();
  expect(await readBuildId(page)).not.toBe(NEXT_BUILD_ID);

  host.directory = completeBuildDirectory;
  const checkForUpdate = async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))).catch(() => {});
    return readBuildId(page);
  };
  await expect.poll(checkForUpdate, { ...POLL_OPTIONS, interval: 500 }).toBe(NEXT_BUILD_ID);
});

test('a single-file build references no service worker or manifest', () => {
  for (const { id: gameId } of GAME_REGISTRY)
    expect(readFileSync(join(SITE_DIRECTORY, 'single', `${gameId}.html`), 'utf8')).not.toMatch(
      /serviceWorker|rel="manifest"/,
    );
});

// In a private window, a cross-site iframe has no storage and no service worker.
test.each([
  ['origin', '127.0.0.1'],
  ['site', 'localhost'],
])('in a cross-%s iframe the game receives keys, and pauses on a click outside', async (boundaryKind, hostname) => {
  const arcadeHost = await startStaticHost();
  const portalHost = await startStaticHost(createTempDirectory(), '/');
  const iframeUrl = `${arcadeHost.url.replace('127.0.0.1', hostname)}#/${FIRST_GAME_ID}?debug`;
  writeFileSync(
    join(portalHost.directory, 'index.html'),
    `<body style="height:300vh"><canvas height="9"></canvas><input><br><iframe src="${iframeUrl}" width="900" height="560"></iframe>`,
  );
  const page = await openPage('', { url: portalHost.url, serviceWorkers: 'allow' });
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  const readInputWithKey = async (key) => {
    await page.keyboard.down(key);
    await advanceFrames(frame, 5);
    const input = await readDebugValue(frame, 'input');
    await page.keyboard.up(key);
    return input;
  };
  await startRun(frame);
  expect(await readInputWithKey('ArrowLeft')).not.toEqual(await readInputWithKey('ArrowRight'));
  await page.locator('input').click();
  await frame.waitForSelector('.paused');
  await startRun(frame, 'Resume');
  expect(await readInputWithKey('ArrowLeft')).not.toEqual(await readInputWithKey('ArrowRight'));
  for (const key of ['Space', 'ArrowDown']) await readInputWithKey(key);
  await page.screenshot();
  expect(await page.evaluate('scrollY')).toBe(0);
  if (boundaryKind === 'origin')
    await frame.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 50 });
});
