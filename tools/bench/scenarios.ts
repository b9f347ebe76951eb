// Scenarios for the frame benchmarks: routes that start an expert bot's run, with audio.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { loadRules } from '../../src/games/load-rules.ts';
import { installManualFrameClock } from '../harness/arcade.ts';
import { cliOptions } from './cli-options.ts';
import { loadGameBenchmark } from './targets.ts';

/** A tick by which every game's playfield is populated. */
const DEFAULT_START_TICK = 1200;

export type NamedRoutes = [name: string, route: string][];

const createBotRoute = (gameId: string, query: string): string => `${gameId}?bot=expert&${cliOptions.query ?? query}`;

/** Each game's default mode, with a random seed. */
export function getDefaultScenarios(gameIds: string[]): NamedRoutes {
  return gameIds.map((gameId) => [gameId, createBotRoute(gameId, `tick=${DEFAULT_START_TICK}`)]);
}

/** Every mode of each game. A mode with no listed busiest scenario starts on its last level. */
export async function getBusiestScenarios(gameIds: string[]): Promise<NamedRoutes> {
  if (cliOptions.query) return getDefaultScenarios(gameIds);
  const scenarios: NamedRoutes = [];
  for (const gameId of gameIds) {
    const { BUSIEST_SCENARIOS: busiestQueries } = await loadGameBenchmark(gameId);
    for (const { id: modeId, lastLevel } of (await loadRules(gameId)).modes)
      scenarios.push([
        `${gameId} ${modeId}`,
        createBotRoute(gameId, `mode=${modeId}&${busiestQueries?.[modeId] ?? `level=${lastLevel}&tick=120`}`),
      ]);
  }
  return scenarios;
}

interface PageOptions {
  screen?: BrowserContextOptions;
  hasManualClock?: boolean;
  initScripts?: (string | (() => void))[];
}

export async function openScenario(
  browser: Browser,
  url: string,
  { screen = { viewport: cliOptions.viewport }, hasManualClock = false, initScripts = [] }: PageOptions = {},
): Promise<Page> {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  if (hasManualClock) await installManualFrameClock(page);
  for (const script of initScripts) await page.addInitScript(script);
  await page.goto(url);
  await page.waitForSelector('canvas');
  // Autoplay policy requires a user gesture before audio starts. F9 is unbound.
  await page.keyboard.press('F9');
  return page;
}

export async function hasRunEnded(page: Page): Promise<boolean> {
  // This selector also matches the game-over screen of the baseline build.
  return (await page.locator('.over').count()) > 0;
}

/** Restarts the run from the route's tick without reloading the page. */
export async function restartScenario(page: Page): Promise<void> {
  await page.evaluate(`document.querySelector('.playing .pause')?.click()`);
  // The game-over screen's buttons are briefly disabled.
  await page.getByRole('button', { name: /^(Restart|Play again)/, disabled: false }).dispatchEvent('click');
  await page.waitForSelector('.playing');
}

/** Flags a run that ended during the sample: an ended run stops rendering, which lowers the measured cost. */
export async function getEarlyEndNote(page: Page): Promise<{ earlyEndNote?: string }> {
  return (await hasRunEnded(page)) ? { earlyEndNote: 'ended early' } : {};
}
