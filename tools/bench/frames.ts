// The cost of a frame, as ratios to the baseline build on the same frames.
import { randomInt } from 'node:crypto';
import type { Browser } from 'playwright-core';
import { MAX_SEED } from '../../src/core/math/random.ts';
import type { RendererKind } from '../../src/engine/render/renderer.ts';
import { disableWebGlDrawCalls } from '../harness/arcade.ts';
import { runWithBaseline } from './baseline.ts';
import { cliOptions } from './cli-options.ts';
import { countUploadedBytes, fixFramesAndSeeds, recordFrameIntervals } from './frames.page.ts';
import { getDefaultScenarios, getEarlyEndNote, openScenario } from './scenarios.ts';
import { computeGeometricMean, roundToDecimals } from './statistics.ts';

/** Measured on the page's simulated clock, which advances 1/60 s per frame. */
const WARM_UP_MS = 3000;
const SAMPLE_MS = 3000;

/** Per frame. Times are thread CPU time, which other processes affect less than wall-clock time. */
interface FrameCost {
  'script ms': number;
  'main ms': number;
  'uploaded kB': number;
  earlyEndNote?: string;
}

type Metric = Exclude<keyof FrameCost, 'earlyEndNote'>;

async function measureFrameCost(browser: Browser, url: string, seed: number): Promise<FrameCost> {
  const page = await openScenario(browser, url, {
    initScripts: [`(${fixFramesAndSeeds})(${seed})`, disableWebGlDrawCalls, countUploadedBytes],
  });
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readMetricTotals = async (): Promise<number[]> => {
    const { metrics } = await cdpSession.send('Performance.getMetrics');
    const getMetricMs = (name: string): number =>
      1000 * (metrics.find((metric) => metric.name === name)?.value ?? Number.NaN);
    return [
      getMetricMs('ScriptDuration'),
      getMetricMs('TaskDuration'),
      (await page.evaluate<number>('uploadedBytes')) / 1000,
    ];
  };
  const readFrameCount = (): Promise<number> =>
    page.evaluate('new Promise((resolve) => requestAnimationFrame((nowMs) => resolve(nowMs * 60 / 1000)))');
  await page.evaluate(recordFrameIntervals, WARM_UP_MS);
  const startFrameIndex = await readFrameCount();
  const startTotals = await readMetricTotals();
  await page.evaluate(recordFrameIntervals, SAMPLE_MS);
  const frameCount = (await readFrameCount()) - startFrameIndex;
  const [scriptMs, mainMs, uploadedKilobytes] = (await readMetricTotals()).map(
    (total, i) => (total - startTotals[i]) / frameCount,
  );
  const earlyEndNote = await getEarlyEndNote(page);
  await page.close();
  return { 'script ms': scriptMs, 'main ms': mainMs, 'uploaded kB': uploadedKilobytes, ...earlyEndNote };
}

/** `targets` maps each compared metric to the target for the metric's geometric mean over `gameIds`. */
function compareFrameCosts(
  gameIds: string[],
  rendererKind: RendererKind,
  targets: Partial<Record<Metric, number>>,
): Promise<object> {
  const seed = cliOptions.seed ?? randomInt(MAX_SEED);
  const metrics = Object.keys(targets) as Metric[];
  const routes = getDefaultScenarios(gameIds).map(([name, route]) => [name, `${route}&seed=${seed}&`]);
  // The baseline's home screen has no WebGL renderer.
  if (gameIds.length > 1 && rendererKind === '2d') routes.push(['home', '?']);
  console.log(`seed ${seed}, baseline ${cliOptions.baseline}`);
  return runWithBaseline(async (browser, urls) => {
    const rows: Record<string, Record<string, unknown>> = {};
    for (const [scenarioName, route] of routes) {
      const baselineCost = await measureFrameCost(
        browser,
        `${urls.baselineUrl}#/${route}painter=${rendererKind}`,
        seed,
      );
      const currentCost = await measureFrameCost(browser, `${urls.currentUrl}#/${route}painter=${rendererKind}`, seed);
      rows[scenarioName] = {};
      for (const metric of metrics) {
        rows[scenarioName][`baseline ${metric}`] = roundToDecimals(baselineCost[metric], 2);
        rows[scenarioName][metric] = roundToDecimals(currentCost[metric], 2);
        rows[scenarioName][`${metric} ratio`] = roundToDecimals(currentCost[metric] / baselineCost[metric], 3);
      }
      if (baselineCost.earlyEndNote ?? currentCost.earlyEndNote)
        rows[scenarioName].earlyEndNote = baselineCost.earlyEndNote ?? currentCost.earlyEndNote;
    }
    const createRatioRow = (getRatio: (metric: Metric) => unknown): Record<string, unknown> =>
      Object.fromEntries(metrics.map((metric) => [`${metric} ratio`, getRatio(metric)]));
    rows['geometric mean of the games'] = createRatioRow((metric) =>
      roundToDecimals(computeGeometricMean(gameIds.map((id) => rows[id][`${metric} ratio`] as number)), 3),
    );
    rows['its target'] = createRatioRow((metric) => targets[metric]);
    return rows;
  });
}

/** Canvas 2D, which rasterizes on the main thread where there is no GPU. The home screen's target is 0.5. */
export function benchmarkFrames(gameIds: string[]): Promise<object> {
  return compareFrameCosts(gameIds, '2d', { 'main ms': 0.65 });
}

/** Benchmarks WebGL with the draw calls disabled, which isolates the CPU cost. */
export function benchmarkWebGl(gameIds: string[]): Promise<object> {
  return compareFrameCosts(gameIds, 'gl', { 'script ms': 0.5, 'uploaded kB': 0.25 });
}
