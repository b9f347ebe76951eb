import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readReplayFile } from '../../src/core/replay/replay-file.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue } from '../support/browser.ts';
import { createTempDirectory, recordBotReplay, runCli } from '../support/command.ts';
import {
  downloadByClick,
  finishRun,
  importText,
  quitRun,
  readScoreRows,
  startRun,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';

test('the replay viewer pauses, plays at 0.25x to 8x, and shows the inputs', async () => {
  const page = await openPage('rim?debug');
  await startRun(page);
  await page.keyboard.down('Space');
  await playTicks(page, 400);
  await quitRun(page);
  await findButton(page, 'Watch').click();
  const countTicksInFrames = async (frameCount) => {
    const startTick = await readDebugValue(page, 'tick');
    await advanceFrames(page, frameCount);
    return (await readDebugValue(page, 'tick')) - startTick;
  };
  const tickCounts = [];
  for (let i = 0; i < 6; i++) {
    await findButton(page, 'Speed').click();
    await page.getByRole('slider').fill('0');
    tickCounts.push(await countTicksInFrames(8));
  }
  expect(tickCounts).toEqual([16, 32, 64, 2, 4, 8]);
  await page.locator('.inputs .active', { hasText: 'Fire' }).waitFor();
  expect(await page.locator('.inputs kbd').allTextContents()).toEqual([
    'Clockwise',
    'Counter-clockwise',
    'Point',
    'Fire',
    'Zap',
    'Jump',
  ]);
  await findButton(page, 'Pause').click();
  expect([await countTicksInFrames(8), await readDebugValue(page, 'phase')]).toEqual([0, 'paused']);
});

test('Escape closes a finished replay and stops at the title screen', async () => {
  const page = await openPage('rim?debug');
  await startRun(page);
  await playTicks(page, 30);
  await quitRun(page);
  await findButton(page, 'Watch').click();
  await page.waitForSelector('.replay-bar');
  await playTicks(page, 60);
  await page.keyboard.press('Escape');
  await findButton(page, 'Start').waitFor();
});

test('an exported replay of a player run passes `phosphor verify` with its score, and reopens after Close', async () => {
  const page = await openPage('rim?debug');
  await finishRun(page);
  const { score } = await readDebugValue(page, 'status');
  await submitScoreAs(page, 'Ada');
  await waitForStoredReplays(page, 1);
  await readScoreRows(page);
  const replayPath = join(createTempDirectory(), 'mine.html');
  writeFileSync(replayPath, await downloadByClick(page, findButton(page, 'Export')));
  expect(JSON.parse(runCli('verify', replayPath, '--json').stdout).score).toBe(score);

  await page.goto(pathToFileURL(replayPath).href);
  await findButton(page, 'Close').click();
  await findButton(page, 'Watch the replay').click();
  await page.waitForSelector('.replay-bar');
});

test('the script of an imported replay runs only in the sandboxed frame, without storage or network access', async () => {
  const requestedUrls = [];
  const recordingServer = createServer((request, response) =>
    response.end(String(requestedUrls.push(request.url))),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => recordingServer.close());
  await once(recordingServer, 'listening');
  const listenerUrl = `http://127.0.0.1:${recordingServer.address().port}`;
  const { replay } = readReplayFile(recordBotReplay('rim'));
  const replayScriptTag = `<script type="application/json" id="phosphor-replay">${JSON.stringify({ ...replay, log: { ...replay.log, rulesVersion: 999 } })}</script>`;
  const pageScript = `let storageAccess = 'allowed'; try { localStorage.length } catch { storageAccess = 'denied' }
    new Image().src = '${listenerUrl}/image';
    fetch('${listenerUrl}/fetch').catch(() => {}).then(() => { top.postMessage(storageAccess, '*'); location = '${listenerUrl}/leave'; });`;

  // The browser logs each blocked request as a console error, so this page is not created by `openPage`.
  const monitoredPage = await openPage('nowhere');
  const page = await monitoredPage.context().newPage();
  await page.goto(monitoredPage.url().replace('nowhere', 'rim'));
  await page.evaluate(() => addEventListener('message', ({ data }) => Object.assign(window, { storageAccess: data })));
  await findButton(page, 'Scores').click();
  await findButton(page, 'Import a replay').waitFor();
  expect(
    await importText(page, `<html><title>x</title>${replayScriptTag}<script>${pageScript}</script></html>`, 'run.html'),
  ).toMatch(/Imported/);
  expect(await page.evaluate('window.storageAccess')).toBeUndefined();
  const blockedNavigation = page.waitForEvent('console', (message) => message.text().includes('frame-src'));
  await findButton(page, 'Watch').click();
  await blockedNavigation;
  await expect.poll(() => page.evaluate('window.storageAccess'), { timeout: 30_000 }).toBe('denied');
  expect(requestedUrls).toEqual([]);
});
