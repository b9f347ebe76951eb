import type { Browser } from 'playwright-core';
import { runWithArcade, SCREENS } from '../harness/arcade.ts';
import { computeMedian, roundToDecimals } from './statistics.ts';

const BYTES_PER_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;
const TARGET_SECONDS = 1.5;
const SAMPLE_COUNT = 3;

// Clicks Start as soon as it exists, and resolves with the time from navigation to the first rendered frame of play.
const AUTOSTART_SCRIPT = `window.playedAtMs = new Promise((resolve) => requestAnimationFrame(function pollFrame() {
  if (document.querySelector('.playing')) return requestAnimationFrame(() => resolve(performance.now()));
  [...document.querySelectorAll('button')].find((button) => button.textContent === 'Start')?.click();
  requestAnimationFrame(pollFrame);
}));`;

async function measureStartSeconds(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(SCREENS.desktop);
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Network.enable');
  await cdpSession.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await page.addInitScript(AUTOSTART_SCRIPT);
  await page.goto(url, { waitUntil: 'commit' });
  const firstFrameMs = await page.evaluate<number>('playedAtMs');
  await page.close();
  return firstFrameMs / 1000;
}

/** Measures the time from navigation to the first frame of play, with an empty cache on a throttled network. */
export function benchmarkColdStart(gameIds: string[]): Promise<object> {
  return runWithArcade(async (browser, url) => {
    const rows: Record<string, object> = {};
    for (const gameId of gameIds) {
      const durationsSeconds: number[] = [];
      for (let i = 0; i < SAMPLE_COUNT; i++)
        durationsSeconds.push(await measureStartSeconds(browser, `${url}#/${gameId}`));
      rows[gameId] = {
        'median, s': roundToDecimals(computeMedian(durationsSeconds), 2),
        'worst, s': roundToDecimals(Math.max(...durationsSeconds), 2),
        target: TARGET_SECONDS,
      };
    }
    return rows;
  });
}
