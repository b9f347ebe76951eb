import { randomInt } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Browser, Page } from 'playwright-core';
import { createReplay } from '../../src/core/replay/replay.ts';
import { createRun, type Run, stepRunUntil } from '../../src/core/simulation/run.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { advanceFrames, installManualFrameClock, runWithArcade, SCREENS } from '../harness/arcade.ts';
import { playRandomRun, TICKS_PER_MINUTE } from './runs.ts';
import { computeMedian, roundToDecimals } from './statistics.ts';

/** Crater has the largest state, and a turn that lasts as long as the player aims. */
const GAME_ID = 'crater';
const MODE_ID = 'range';
const TYPICAL_PROFILE_SIZE = { saveMinutes: 12, scoreCount: 200, replayCount: 30, finishedRunCount: 1000 };
const TICKS_PER_INPUT_CHANGE = 4;
const SAMPLE_COUNT = 3;

const LONG_TASK_OBSERVER_SCRIPT = `window.longestTaskMs = 0;
new PerformanceObserver((list) => {
  for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
}).observe({ type: 'longtask' });`;

async function playAimingRun(durationMinutes: number): Promise<Run> {
  const run = createRun(GAME_ID, await loadRules(GAME_ID), { mode: MODE_ID }, randomInt(2 ** 31));
  let angle = 0;
  stepRunUntil(run, durationMinutes * TICKS_PER_MINUTE, () => {
    if (run.log.ticks % TICKS_PER_INPUT_CHANGE === 0) angle = randomInt(20, 160);
    return { angle };
  });
  return run;
}

/** Returns an export with `scale` times `TYPICAL_PROFILE_SIZE`. */
async function createExport(scale: number): Promise<string> {
  const { log } = await playAimingRun(TYPICAL_PROFILE_SIZE.saveMinutes * scale);
  const { rulesVersion, seed, ticks } = log;
  const createIds = (count: number): string[] => Array.from({ length: count * scale }, (_, index) => `id${index}`);
  const commonFields = { mode: MODE_ID, board: 'ranked', rulesVersion, level: 1 };
  const save = {
    ...commonFields,
    branchId: 'a',
    sequence: 1,
    runId: 'a',
    game: GAME_ID,
    seed,
    ticks,
    score: 0,
    savedAt: 0,
  };
  const scoreFields = { ...commonFields, name: 'Ada', assisted: false, at: 0, standing: 'submitted' };
  const scores = createIds(TYPICAL_PROFILE_SIZE.scoreCount).map((id) => ({
    ...scoreFields,
    id,
    score: randomInt(100_000),
  }));
  const supersededSequences = Object.fromEntries(
    createIds(TYPICAL_PROFILE_SIZE.finishedRunCount).map((id) => [id, 100]),
  );
  const replay = createReplay(await playRandomRun('rim', undefined, 'expert', 3));
  return JSON.stringify({
    phosphor: 'backup',
    format: 2,
    settings: {},
    games: { [GAME_ID]: { scores, saves: { heads: [save], superseded: supersededSequences } } },
    saveContents: { a: { log } },
    replays: createIds(TYPICAL_PROFILE_SIZE.replayCount).map((id) => ({
      id,
      board: 'ranked',
      at: 0,
      pinned: true,
      page: 'a',
      replay,
    })),
    pages: { a: await readFile('dist/site/single/rim.html', 'utf8') },
  });
}

/** Runs in the page. Clicks the button that starts with `label`, and returns the ms until the page shows `text`. */
function measureClickMs([label, text]: string[]): Promise<number> {
  const startMs = performance.now();
  [...document.querySelectorAll('button')]
    .find((button) => (button.ariaLabel ?? button.textContent).startsWith(label))
    ?.click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.body.textContent.includes(text)) return;
      observer.disconnect();
      resolve(performance.now() - startMs);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

async function measureDurationMs(runTask: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await runTask();
  return Math.round(performance.now() - startMs);
}

async function measureSaveMs(page: Page): Promise<number> {
  await page.getByRole('button', { name: 'Resume' }).click();
  await advanceFrames(page, 5);
  return page.evaluate(measureClickMs, ['Pause', 'Saved on this device']);
}

async function measureProfile(browser: Browser, url: string, scale: number): Promise<object> {
  const buffer = Buffer.from(await createExport(scale));
  const page = await browser.newPage({ ...SCREENS.desktop, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  await installManualFrameClock(page);
  await page.addInitScript(LONG_TASK_OBSERVER_SCRIPT);
  await page.goto(`${url}#/${GAME_ID}?painter=2d`);
  await page.getByRole('button', { name: 'Settings' }).click();
  const exportButton = page.getByRole('button', { name: 'Export everything' });
  await exportButton.waitFor();
  const importMs = await measureDurationMs(async () => {
    await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await page.getByText('Imported:').waitFor();
  });
  const exportMs = await measureDurationMs(() => Promise.all([page.waitForEvent('download'), exportButton.click()]));

  const samples = [];
  // The first sample continues the imported save, which has no snapshot.
  for (let i = 0; i <= SAMPLE_COUNT; i++) {
    await page.reload();
    await page.getByRole('button', { name: 'Continue' }).waitFor();
    // The manual frame clock would otherwise keep the title screen from ever drawing.
    await advanceFrames(page, 10);
    await page.evaluate('new Promise((resolve) => setTimeout(resolve, 100))');
    await page.evaluate('longestTaskMs = 0');
    const continueMs = await page.evaluate(measureClickMs, ['Continue', 'Resume']);
    const longestTaskMs = await page.evaluate<number>(
      'new Promise((resolve) => setTimeout(() => resolve(longestTaskMs), 100))',
    );
    samples.push({
      continueMs,
      longestTaskMs,
      firstSaveMs: await measureSaveMs(page),
      laterSaveMs: await measureSaveMs(page),
    });
  }
  await page.close();
  const [importedSample, ...localSamples] = samples;
  const getMedian = (name: keyof typeof importedSample): number =>
    Math.round(computeMedian(localSamples.map((sample) => sample[name])));
  return {
    'run, minutes': TYPICAL_PROFILE_SIZE.saveMinutes * scale,
    'file, MB': roundToDecimals(buffer.length / 1e6),
    'save, ms': getMedian('laterSaveMs'),
    'first save after Continue, ms': getMedian('firstSaveMs'),
    'continue, ms': getMedian('continueMs'),
    'its longest task over 50, ms': getMedian('longestTaskMs'),
    'continue after import, ms': Math.round(importedSample.continueMs),
    'export, ms': exportMs,
    'import, ms': importMs,
  };
}

/** Times save, continue, export and import through the page. The target is 200 ms to continue a two-hour run. */
export function benchmarkStorage(): Promise<object> {
  return runWithArcade(async (browser, url) => ({
    typical: await measureProfile(browser, url, 1),
    'ten times': await measureProfile(browser, url, 10),
  }));
}
