import type { Browser, BrowserContextOptions, Page, Request } from 'playwright-core';
import { build, type InlineConfig, preview } from 'vite';
import { runWithChromium } from './chromium.ts';
import { startServerProcess } from './server-process.ts';

export { CLI_PATH, startServerProcess } from './server-process.ts';

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
} satisfies Record<string, BrowserContextOptions>;

/** At this refresh rate each frame runs the maximum number of ticks. */
export const FAST_FORWARD_HZ = 12;

export type ScreenName = keyof typeof SCREENS;

export type BrowserTask<Value> = (browser: Browser, url: string) => Promise<Value>;

/** Runs `task` with a browser and the URL of the built arcade, and closes both afterwards. */
export async function runWithArcade<Value>(task: BrowserTask<Value>): Promise<Value> {
  const { url, stop } = await startServerProcess();
  return runWithChromium((browser) => task(browser, url)).finally(stop);
}

/** Like `runWithArcade`, but builds the site from source with `configOverrides` and serves it without the backend. */
export async function runWithNewBuild<Value>(configOverrides: InlineConfig, task: BrowserTask<Value>): Promise<Value> {
  const config: InlineConfig = { logLevel: 'error', preview: { host: '127.0.0.1', port: 0 }, ...configOverrides };
  await build(config);
  const server = await preview(config);
  return runWithChromium((browser) => task(browser, server.resolvedUrls?.local[0] as string)).finally(() =>
    server.close(),
  );
}

/** Runs in the page. Makes WebGL's draw calls no-ops, which leaves only the CPU's share of rendering. */
export function disableWebGlDrawCalls(): void {
  const { prototype } = WebGL2RenderingContext;
  for (const methodName of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
    'clear',
  ] as const) {
    prototype[methodName] = () => {};
  }
}

/**
 * The transferred body bytes from opening `gameUrl` with an empty cache through a minute of play with WebGL. The game's
 * single-file build is not counted: it is a precached file that is stored beside the replay after a run has ended.
 */
export async function measureDownloadBytes(browser: Browser, gameUrl: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
  // The budget is in gzipped bytes, and the server would otherwise send Brotli.
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  const pendingSizes: ReturnType<Request['sizes']>[] = [];
  page.on('request', (request) => request.url().includes('/single/') || pendingSizes.push(request.sizes()));
  await installManualFrameClock(page);
  await page.addInitScript(disableWebGlDrawCalls);
  await page.goto(`${gameUrl}?painter=gl`);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await page.waitForSelector('.playing');
  for (let elapsedSeconds = 0; elapsedSeconds < 60; elapsedSeconds++) {
    await advanceFrames(page, FAST_FORWARD_HZ, FAST_FORWARD_HZ);
    await Promise.all(pendingSizes);
  }
  const sizes = await Promise.all(pendingSizes);
  await page.close();
  return sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0);
}

// A string, because this script is injected before any of the page's scripts.
const MANUAL_FRAME_CLOCK_SCRIPT = `{
  let waiting = new Map(), due = new Map(), nextId = 1, now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(nextId, callback), nextId++);
  window.cancelAnimationFrame = (id) => waiting.delete(id) || due.delete(id);
  window.advanceFrames = (frames, frameMs) => {
    for (let i = 0; i < frames; i++) {
      due = waiting;
      waiting = new Map();
      now += frameMs;
      for (const callback of due.values()) callback(now);
    }
  };
}`;

/** Replaces requestAnimationFrame, so that frames come only from `advanceFrames`. Must precede `page.goto`. */
export async function installManualFrameClock(page: Page): Promise<void> {
  await page.addInitScript(MANUAL_FRAME_CLOCK_SCRIPT);
}

/** Runs `frameCount` animation frames of a display with `refreshRateHz`. */
export async function advanceFrames(page: Page, frameCount: number, refreshRateHz = 60): Promise<void> {
  await page.evaluate(`advanceFrames(${frameCount}, ${1000 / refreshRateHz})`);
}
