import type { Browser } from 'playwright-core';
import type { Soundtrack } from '../../src/engine/audio/music/song.ts';
import { SCREENS } from '../harness/arcade.ts';
import { openAudioMeter } from '../harness/audio.ts';
import { loadIntoPage } from '../harness/bundle.ts';
import { runWithChromium } from '../harness/chromium.ts';
import { measureLoudness } from '../harness/loudness.ts';
import type * as MusicPage from '../harness/music.page.ts';
import { cliOptions } from './cli-options.ts';
import { roundToDecimals } from './statistics.ts';

const DEFAULT_START_TICK = 1200;
const DURATION_SECONDS = 20;

interface TraceEvent {
  tid: number;
  /** Thread CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** Returns the CPU time of the longest task on any page's main thread during `runTask`. */
async function measureLongestTaskMs(browser: Browser, runTask: () => Promise<void>): Promise<number> {
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  await runTask();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadIds = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(({ tid }) => tid));
  return Math.max(...events.filter(({ tid }) => threadIds.has(tid)).map(({ tdur = 0 }) => tdur)) / 1000;
}

/** Measures the audio level of a bot's run, rendered offline through the mixer at full volume, and the cost of the game's last piece. Requires ffmpeg. */
export async function benchmarkSound(gameIds: string[]): Promise<object> {
  const { mode, level = 1, tick = DEFAULT_START_TICK } = Object.fromEntries(new URLSearchParams(cliOptions.query));
  const options = { mode, level: Number(level) };
  return runWithChromium(async (browser) => {
    const audioMeter = await openAudioMeter(await browser.newPage(SCREENS.desktop));
    const musicMeter = await loadIntoPage<typeof MusicPage>(await browser.newPage(), 'tools/harness/music.page.ts', [
      'prepareSong',
      'measureFrameCost',
    ]);
    const rows: Record<string, object> = {};
    for (const gameId of gameIds) {
      const fullMix = await audioMeter.measureGameplay(
        gameId,
        Number(tick),
        DURATION_SECONDS,
        { master: 1, effects: 1, music: 1 },
        options,
      );
      const { integratedLufs, truePeakDbtp } = measureLoudness(fullMix.pcm);
      const { SOUNDTRACK }: { SOUNDTRACK: Soundtrack } = await import(`../../src/games/${gameId}/view/music/index.ts`);
      const [loadSong] = Object.values(SOUNDTRACK.pieces).slice(-1);
      const { song } = await loadSong();
      const longestTaskMs = await measureLongestTaskMs(browser, () => musicMeter.prepareSong(song));
      const frameMs = await musicMeter.measureFrameCost(song, DURATION_SECONDS);
      rows[gameId] = {
        LUFS: integratedLufs,
        dBTP: truePeakDbtp,
        'all effects at once, dBTP': measureLoudness((await audioMeter.measureOverload(gameId)).pcm).truePeakDbtp,
        'music, ms per frame': roundToDecimals(frameMs, 3),
        'longest preparation task, CPU ms': roundToDecimals(longestTaskMs),
      };
    }
    return rows;
  });
}
