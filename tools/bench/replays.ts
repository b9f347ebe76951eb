import { pathToFileURL } from 'node:url';
import { SCREENS } from '../harness/arcade.ts';
import { runWithChromium } from '../harness/chromium.ts';
import { exportReplay, findLongestRun, TICKS_PER_MINUTE } from './runs.ts';
import { computeMedian, roundToDecimals } from './statistics.ts';

const SEEK_COUNT = 20;

const LONG_TASK_OBSERVER_SCRIPT = `window.longestTaskMs = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
}).observe({ type: 'longtask' });`;

// Times a seek from the slider's input event until the target tick has been rendered.
const SEEK_SCRIPT = `(async () => {
  const slider = document.querySelector('.replay-bar input');
  const start = performance.now();
  slider.value = Math.floor(Math.random() * (slider.max - 2));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
})()`;

/** Opens an exported replay and seeks to random ticks. The target is 200 ms per seek. */
export async function benchmarkReplays(gameIds: string[]): Promise<object> {
  const rows: Record<string, object> = {};
  await runWithChromium(async (browser) => {
    for (const gameId of gameIds) {
      const run = await findLongestRun(gameId);
      const replayPath = await exportReplay(run);
      const page = await browser.newPage(SCREENS.desktop);
      await page.addInitScript(LONG_TASK_OBSERVER_SCRIPT);
      const startMs = performance.now();
      await page.goto(pathToFileURL(replayPath).href);
      await page.waitForSelector('.replay-bar[aria-busy="false"]', { timeout: 0 });
      const openMs = performance.now() - startMs;
      const longestTaskMs = await page.evaluate<number>('longestTaskMs');
      const seekDurationsMs: number[] = [];
      for (let i = 0; i < SEEK_COUNT; i++) seekDurationsMs.push(await page.evaluate<number>(SEEK_SCRIPT));
      rows[`${gameId} ${run.log.options.mode}`] = {
        minutes: roundToDecimals(run.log.ticks / TICKS_PER_MINUTE),
        'indexed after, s': roundToDecimals(openMs / 1000),
        'longest task over 50, ms': Math.round(longestTaskMs),
        'median seek, ms': Math.round(computeMedian(seekDurationsMs)),
        'worst seek, ms': Math.round(Math.max(...seekDurationsMs)),
      };
      await page.close();
    }
  });
  return rows;
}
