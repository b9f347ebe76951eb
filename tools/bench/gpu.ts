// GPU time and pixels shaded per frame. It needs only `dist/site` and a Chromium; extra browser flags, such as
// `--use-angle=vulkan`, go in CHROMIUM_FLAGS.
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { preview } from 'vite';
import { detectRendererKind } from '../../src/engine/render/detect-renderer.ts';
import { advanceFrames, installManualFrameClock, SCREENS } from '../harness/arcade.ts';
import { launchChromium } from '../harness/chromium.ts';
import { installFragmentProbe, installTimerProbe } from './gpu.page.ts';
import { getDefaultScenarios } from './scenarios.ts';
import { roundToDecimals } from './statistics.ts';

const UHD_SCREEN = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };
/** A headless browser uses the GPU only with these flags. */
const GPU_FLAGS = ['--enable-gpu', '--ignore-gpu-blocklist'];
/** Enough frames for Crater to finish shading its terrain, which is uploaded incrementally. */
const TIMER_WARM_UP_FRAMES = 200;
const TIMED_FRAMES = 240;
const FRAGMENT_WARM_UP_FRAMES = 2;
const TARGET_GPU_MS = 2;

/** Returns the name of the GPU, and the reason why GPU timing is unavailable, if any. */
async function detectGpu(browser: Browser): Promise<{ name: string; skipReason?: string }> {
  const page = await browser.newPage();
  const { name, hasTimer } = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2');
    const debugInfo = gl?.getExtension('WEBGL_debug_renderer_info');
    return {
      name: String(gl?.getParameter(debugInfo?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? 'no WebGL2'),
      hasTimer: Boolean(gl?.getExtension('EXT_disjoint_timer_query_webgl2')),
    };
  });
  const rendererKind = await page.evaluate(detectRendererKind, null);
  await page.close();
  if (rendererKind === '2d') return { name, skipReason: 'there is no GPU' };
  return { name, skipReason: hasTimer ? undefined : 'the browser has no timer queries' };
}

/** Returns the probe's samples in ascending order. */
async function runProbe(
  browser: Browser,
  url: string,
  screen: BrowserContextOptions,
  installProbe: () => void,
  [warmUpFrameCount, measuredFrameCount]: [number, number],
): Promise<number[]> {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  await installManualFrameClock(page);
  await page.addInitScript(installProbe);
  await page.goto(url);
  await page.waitForSelector('.playing canvas', { timeout: 0 });
  await advanceFrames(page, warmUpFrameCount);
  const samples = await page.evaluate<number[]>(`gpuProbe.measureFrames(${measuredFrameCount})`);
  await page.close();
  return samples.sort((firstSample, secondSample) => firstSample - secondSample);
}

export async function benchmarkGpu(gameIds: string[]): Promise<object> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: 'dist/site' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchChromium([...GPU_FLAGS, ...(process.env.CHROMIUM_FLAGS?.split(' ') ?? [])]);
  try {
    const { name, skipReason } = await detectGpu(browser);
    console.log(skipReason ? `${name}: GPU time is skipped, because ${skipReason}.` : name);
    const rows: Record<string, object> = skipReason ? {} : { target: { 'GPU ms at 4K': `under ${TARGET_GPU_MS}` } };
    for (const [gameId, route] of getDefaultScenarios(gameIds)) {
      const url = `${server.resolvedUrls?.local[0]}#/${route}&painter=gl`;
      const countMegapixels = async (screen: BrowserContextOptions): Promise<number> => {
        const [pixelCount] = await runProbe(browser, url, screen, installFragmentProbe, [FRAGMENT_WARM_UP_FRAMES, 1]);
        return roundToDecimals(pixelCount / 1e6, 1);
      };
      const timesMs = skipReason
        ? []
        : await runProbe(browser, url, UHD_SCREEN, installTimerProbe, [TIMER_WARM_UP_FRAMES, TIMED_FRAMES]);
      const getQuantile = (fraction: number): number =>
        roundToDecimals(timesMs[Math.floor(timesMs.length * fraction)], 2);
      rows[gameId] = {
        ...(!skipReason && { 'GPU ms at 4K': getQuantile(0.5), '99th percentile': getQuantile(0.99) }),
        'Mpx shaded at 4K (8.3)': await countMegapixels(UHD_SCREEN),
        'Mpx shaded on a phone (1.3)': await countMegapixels(SCREENS.phone),
      };
    }
    return rows;
  } finally {
    await browser.close();
    await server.close();
  }
}
