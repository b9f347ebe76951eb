// Measures the frame rate of the highest-cost scenarios under mobile CPU throttling.
import type { Browser, Page } from 'playwright-core';
import { advanceFrames, disableWebGlDrawCalls, SCREENS } from '../harness/arcade.ts';
import { runWithBaseline } from './baseline.ts';
import { recordFrameIntervals } from './frames.page.ts';
import { getBusiestScenarios, getEarlyEndNote, type NamedRoutes, openScenario, restartScenario } from './scenarios.ts';
import { roundToDecimals } from './statistics.ts';

const WARM_UP_MS = 500;
const SAMPLE_MS = 3000;
/** The number of samples that the quality controller needs to reach the lowest quality level. */
const MAX_SAMPLE_COUNT = 3;
const RANKING_FRAME_COUNT = 8;
const LATE_FRAME_MS = 25;
const MAX_LATE_PERCENT = 1;
const PHONE_SCREEN = { ...SCREENS.phone, deviceScaleFactor: 3 };
/** The engine caps the pixel ratio at 2. */
const FULL_CANVAS_WIDTH = 2 * PHONE_SCREEN.viewport.width;
const CPU_THROTTLE_RATE = 4;

interface FrameRate {
  'frames/s': number;
  'late %': number;
  'canvas width': number;
  earlyEndNote?: string;
}

async function sampleFrameRate(page: Page): Promise<FrameRate> {
  await page.waitForTimeout(WARM_UP_MS);
  const intervalsMs = await page.evaluate(recordFrameIntervals, SAMPLE_MS);
  const lateFrameCount = intervalsMs.filter((intervalMs) => intervalMs > LATE_FRAME_MS).length;
  return {
    'frames/s': roundToDecimals(
      (1000 * intervalsMs.length) / intervalsMs.reduce((sum, intervalMs) => sum + intervalMs),
    ),
    'late %': roundToDecimals((100 * lateFrameCount) / intervalsMs.length),
    'canvas width': await page.evaluate(`document.querySelector('canvas').width`),
    ...(await getEarlyEndNote(page)),
  };
}

/** If frames are late, the quality adapts during the sample, and the scenario is sampled again. */
async function measureFrameRate(browser: Browser, url: string): Promise<FrameRate> {
  const page = await openScenario(browser, url, { screen: PHONE_SCREEN, initScripts: [disableWebGlDrawCalls] });
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Emulation.setCPUThrottlingRate', { rate: CPU_THROTTLE_RATE });
  let frameRate = await sampleFrameRate(page);
  for (let sampleCount = 1; sampleCount < MAX_SAMPLE_COUNT && frameRate['late %'] >= MAX_LATE_PERCENT; sampleCount++) {
    await restartScenario(page);
    frameRate = await sampleFrameRate(page);
  }
  await page.close();
  return frameRate;
}

/** Returns the one scenario whose frames cost the most CPU time in Canvas 2D. */
async function selectCostliestScenario(
  browser: Browser,
  siteUrl: string,
  scenarios: NamedRoutes,
): Promise<NamedRoutes> {
  const cpuSecondsByRoute = new Map<string, number>();
  for (const [, route] of scenarios) {
    const page = await openScenario(browser, `${siteUrl}#/${route}&painter=2d`, {
      screen: PHONE_SCREEN,
      hasManualClock: true,
    });
    await advanceFrames(page, RANKING_FRAME_COUNT);
    const cdpSession = await page.context().newCDPSession(page);
    await cdpSession.send('Performance.enable', { timeDomain: 'threadTicks' });
    await advanceFrames(page, RANKING_FRAME_COUNT);
    const { metrics } = await cdpSession.send('Performance.getMetrics');
    cpuSecondsByRoute.set(route, metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
    await page.close();
  }
  return scenarios
    .toSorted(([, a], [, b]) => Number(cpuSecondsByRoute.get(b)) - Number(cpuSecondsByRoute.get(a)))
    .slice(0, 1);
}

/** Measures every mode of a single game, or the costliest mode of each of several games. */
export function benchmarkBusiestScenarios(gameIds: string[]): Promise<object> {
  return runWithBaseline(async (browser, { baselineUrl, currentUrl }) => {
    const rows: Record<string, object> = {
      target: { 'frames/s': 60, 'late %': `under ${MAX_LATE_PERCENT}`, 'canvas width': "at least the baseline's" },
    };
    for (const gameId of gameIds) {
      const allScenarios = await getBusiestScenarios([gameId]);
      const scenarios =
        gameIds.length > 1 ? await selectCostliestScenario(browser, currentUrl, allScenarios) : allScenarios;
      for (const [scenarioName, route] of scenarios) {
        const canvasFrameRate = await measureFrameRate(browser, `${currentUrl}#/${route}&painter=2d`);
        rows[`${scenarioName}, gl`] = await measureFrameRate(browser, `${currentUrl}#/${route}&painter=gl`);
        rows[`${scenarioName}, 2d`] = canvasFrameRate;
        if (
          canvasFrameRate['canvas width'] < FULL_CANVAS_WIDTH &&
          (await canOpenRoute(browser, `${baselineUrl}#/${route}`))
        )
          rows[`${scenarioName}, baseline 2d`] = await measureFrameRate(browser, `${baselineUrl}#/${route}&painter=2d`);
      }
    }
    return rows;
  });
}

/** False if the build at `url` lacks the route's mode or level. */
async function canOpenRoute(browser: Browser, url: string): Promise<boolean> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  // Release 0.1.0 names its error screen `trouble`.
  await page.waitForSelector('canvas, .trouble, .error-screen');
  const hasCanvas = (await page.locator('canvas').count()) > 0;
  await page.close();
  return hasCanvas;
}
