// Breaks frame time down by function, thread and browser task.
import type { Browser, Page } from 'playwright-core';
import { cliOptions } from './cli-options.ts';
import { getDefaultScenarios, openScenario } from './scenarios.ts';
import {
  addToTotal,
  formatCallFrame,
  printLargestTotals,
  runWithUnminifiedSite,
  type TotalsByName,
} from './source-maps.ts';

const WARM_UP_MS = 3000;
const SAMPLE_MS = 3000;
const DEFAULT_TOP_COUNT = 15;
const TRACE_CATEGORIES = ['toplevel', 'devtools.timeline', 'blink', 'cc', 'viz', 'v8', 'audio'];

/** A Chromium trace event. Times are in microseconds; `dur` is wall-clock time and `tdur` is thread CPU time. */
interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  tdur?: number;
  args: { name?: string };
}

/** CPU ms per frame, by thread and by trace event (self time, excluding nested events). */
async function traceBrowserTasks(
  browser: Browser,
  page: Page,
): Promise<{ threadTotals: TotalsByName; taskTotals: TotalsByName }> {
  await browser.startTracing(page, { categories: TRACE_CATEGORIES });
  await page.waitForTimeout(SAMPLE_MS);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const getThreadKey = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const threadNames = new Map(
    events.filter(({ name }) => name === 'thread_name').map((event) => [getThreadKey(event), event.args.name]),
  );
  const frameCount = new Set(events.filter(({ name }) => name === 'PageAnimator::serviceScriptedAnimations')).size;
  const threadTotals: TotalsByName = new Map();
  const taskTotals: TotalsByName = new Map();
  const stacksByThread = new Map<string, TraceEvent[]>();
  for (const event of events
    .filter(({ ph, tdur }) => ph === 'X' && tdur)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    const threadName = threadNames.get(getThreadKey(event)) ?? 'unnamed';
    const stack = (stacksByThread.get(getThreadKey(event)) ?? []).filter(({ ts, dur }) => ts + dur > event.ts);
    const msPerFrame = (event.tdur as number) / 1000 / frameCount;
    addToTotal(taskTotals, `${threadName}: ${event.name}`, msPerFrame);
    if (stack.length > 0) addToTotal(taskTotals, `${threadName}: ${stack[stack.length - 1].name}`, -msPerFrame);
    else addToTotal(threadTotals, threadName, msPerFrame);
    stacksByThread.set(getThreadKey(event), [...stack, event]);
  }
  return { threadTotals, taskTotals };
}

/** Percentage of non-idle main-thread samples per function. `drawImage` includes deferred canvas rasterization. */
async function sampleFunctions(page: Page): Promise<TotalsByName> {
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Profiler.enable');
  await cdpSession.send('Profiler.setSamplingInterval', { interval: 250 });
  await cdpSession.send('Profiler.start');
  await page.waitForTimeout(SAMPLE_MS);
  const activeNodes = (await cdpSession.send('Profiler.stop')).profile.nodes.filter(
    (node) => node.callFrame.functionName !== '(idle)',
  );
  const sampleCount = activeNodes.reduce((sum, { hitCount = 0 }) => sum + hitCount, 0);
  const functionTotals: TotalsByName = new Map();
  for (const { callFrame, hitCount = 0 } of activeNodes)
    addToTotal(functionTotals, formatCallFrame(callFrame), (100 * hitCount) / sampleCount);
  return functionTotals;
}

export function benchmarkProfile(gameIds: string[]): Promise<undefined> {
  return runWithUnminifiedSite(async (browser, url) => {
    for (const [scenarioName, route] of getDefaultScenarios(gameIds)) {
      const page = await openScenario(browser, `${url}#/${route}`);
      await page.waitForTimeout(WARM_UP_MS);
      const topCount = cliOptions.topCount || DEFAULT_TOP_COUNT;
      printLargestTotals(`${scenarioName}: % of the main thread, by function`, await sampleFunctions(page), topCount);
      const { threadTotals, taskTotals } = await traceBrowserTasks(browser, page);
      printLargestTotals(`${scenarioName}: CPU ms per frame, by thread`, threadTotals, 6);
      printLargestTotals(`${scenarioName}: CPU ms per frame, by trace event`, taskTotals, 8);
      await page.close();
    }
    return undefined;
  });
}
