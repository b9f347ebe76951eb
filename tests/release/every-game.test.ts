import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, inject, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { DOWNLOAD_BUDGET_BYTES, ZIP_BUDGET_BYTES } from '../../tools/build/downloads.ts';
import { measureDownloadBytes } from '../../tools/harness/arcade.ts';
import { openAudioMeter } from '../../tools/harness/audio.ts';
import { advanceFrames, measureLitFraction, openPage, playUntilOver, readDebugValue } from '../support/browser.ts';
import { createTempDirectory, runCli } from '../support/command.ts';

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test.each(['2d', 'gl'])('the %s renderer draws the game', async (rendererKind) => {
    const page = await openPage(`${gameId}?bot=expert&seed=2&tick=700&painter=${rendererKind}&debug`, {
      screen: 'phone',
    });
    await advanceFrames(page, 3);
    expect(await readDebugValue(page, 'painter')).toBe(rendererKind);
    expect(await measureLitFraction(page)).toBeGreaterThan(0.002);
  });

  test('a replay file plays from disk to its recorded score without network requests', async () => {
    const replayPath = join(createTempDirectory(), 'run.html');
    const { score, ticks: tickCount } = JSON.parse(
      runCli('play', gameId, '--bot', 'expert', '--minutes', '0.5', '--seed', '3', '--out', replayPath, '--json')
        .stdout,
    );
    const page = await openPage(`${gameId}?debug&tick=${tickCount - 100}`, { url: pathToFileURL(replayPath).href });
    await playUntilOver(page);
    expect([await readDebugValue(page, 'tick'), await readDebugValue(page, 'status.score')]).toEqual([
      tickCount,
      score,
    ]);
    expect(await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))).toEqual([]);
  });

  test('the download for the first minute of play is within the budget', async () => {
    const browser = (await openPage('nowhere')).context().browser();
    const downloadBytes = await measureDownloadBytes(browser, `${inject('url')}#/${gameId}`);
    expect(downloadBytes).toBeGreaterThan(DOWNLOAD_BUDGET_BYTES / 4);
    expect(downloadBytes).toBeLessThanOrEqual(DOWNLOAD_BUDGET_BYTES);
  });

  test('the ZIP contains the single-file build and is within the budget', () => {
    const zipBytes = readFileSync(`dist/zip/${gameId}.zip`);
    expect(
      strFromU8(unzipSync(zipBytes)['index.html']) === readFileSync(`dist/site/single/${gameId}.html`, 'utf8'),
    ).toBe(true);
    expect(zipBytes.length).toBeLessThanOrEqual(ZIP_BUDGET_BYTES);
  });

  test('gameplay is audible, no sound is silent, and playing all sounds at once does not clip', async () => {
    const audioMeter = await openAudioMeter(await openPage('nowhere'));
    const gameplayLevel = await audioMeter.measureGameplay(gameId, 600, 8, { master: 1, effects: 1, music: 1 });
    expect(gameplayLevel.rmsDb).toBeGreaterThan(-40);
    expect(gameplayLevel.rmsDb).toBeLessThan(-10);
    expect(gameplayLevel.peakAmplitude).toBeLessThan(1);
    expect((await audioMeter.measureOverload(gameId)).peakAmplitude).toBeLessThan(1);
    expect(
      Object.entries(await audioMeter.measureEachSound(gameId)).filter(
        ([, { peakAmplitude }]) => !(peakAmplitude > 0.005 && peakAmplitude < 1),
      ),
    ).toEqual([]);
  });
});
