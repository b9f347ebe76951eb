import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readReplayFile } from '../../src/core/replay/replay-file.ts';
import { findButton, openPage, playTicks, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { createTempDirectory, recordBotReplay } from '../support/command.ts';
import { createReleasedProfile, readFixture } from '../support/released-data.ts';
import { openLobby } from '../support/room-pages.ts';
import {
  downloadByClick,
  exportBackup,
  importText,
  openBackupPanel,
  playAndSubmitAs,
  quitRun,
  readGameData,
  startRun,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';
import { startStaticHost } from '../support/static-host.ts';

async function openReplayList(page) {
  await findButton(page, 'Scores').click();
  await findButton(page, 'Import a replay').waitFor();
  return page;
}

/** Exports the first listed replay, and returns its text and a page that has opened the file. */
async function openExportedReplay(page) {
  const html = await downloadByClick(page, findButton(page, 'Export'));
  const path = join(createTempDirectory(), 'replay.html');
  writeFileSync(path, html);
  const filePage = await page.context().newPage();
  await filePage.goto(pathToFileURL(path).href);
  return { html, frame: await (await filePage.waitForSelector('iframe')).contentFrame() };
}

test('a tab of release 0.1.0 does not block the migration, and what it stores afterwards appears', async () => {
  // The build inside the released replay file is that release's Rim, with its storage code.
  const releasedHtml = readReplayFile(readFixture('replay.html.br')).page;
  const staticHost = await startStaticHost(undefined, '/');
  const context = await createReleasedProfile(staticHost.url);
  await context.route('**/released.html', (route) => route.fulfill({ body: releasedHtml, contentType: 'text/html' }));
  const releasedPage = await openPage('rim', { url: `${staticHost.url}released.html`, context });
  const playReleasedRunAs = async (name) => {
    await startRun(releasedPage);
    // The fixture binds fire to F.
    for (const key of ['KeyF', 'ArrowLeft']) await releasedPage.keyboard.down(key);
    await playTicks(releasedPage, 600);
    for (const key of ['KeyF', 'ArrowLeft']) await releasedPage.keyboard.up(key);
    await quitRun(releasedPage);
    await submitScoreAs(releasedPage, name);
  };
  await playReleasedRunAs('Before');

  const page = await openPage('rim', { url: staticHost.url, context });
  await playReleasedRunAs('After');
  await openReplayList(page);
  // These scores belong to an earlier rules version, whose section may be collapsed.
  for (const name of ['Before', 'After'])
    await page.locator(`[aria-label^="Watch ${name}"]`).waitFor({ state: 'attached' });
  const { totals } = await readGameData(page, 'rim');
  expect(Object.values(totals)).toMatchObject([{ Games: 6 }]);
});

test('the script of an imported build stays in a sandboxed frame after an export', async () => {
  const { replay } = readReplayFile(recordBotReplay('rim'));
  const replayScriptTag = `<script type="application/json" id="phosphor-replay">${JSON.stringify(replay)}</script>`;
  const script = '<script>window.scriptOrigin = self.origin</script>';
  const page = await openReplayList(await openPage('rim'));
  await importText(page, `<html><title>x</title>${replayScriptTag}"></iframe>${script}</html>`, 'run.html');
  const { frame } = await openExportedReplay(page);
  await expect.poll(() => frame.evaluate('window.scriptOrigin'), { timeout: WAIT_TIMEOUT_MS }).toBe('null');
  expect(await frame.page().evaluate('window.scriptOrigin')).toBeUndefined();
});

test('an exported replay of release 0.1.0 plays in its frame, and imports with its original build', async () => {
  const releasedFile = readReplayFile(readFixture('replay.html.br'));
  const page = await openReplayList(await openPage('rim'));
  await importText(page, readFixture('replay.html.br'), 'replay.html');
  const { html, frame } = await openExportedReplay(page);
  await frame.waitForSelector('.replay-bar[aria-busy="false"]', { timeout: WAIT_TIMEOUT_MS });
  const slider = frame.getByRole('slider');
  await slider.fill(String((await slider.getAttribute('max')) - 1));
  const scoreText = `Score ${releasedFile.replay.result.score.toLocaleString('en')}`;
  await frame.getByText(scoreText, { exact: true }).waitFor({ timeout: WAIT_TIMEOUT_MS });
  await frame.page().close();

  const otherPage = await openPage('rim');
  await openBackupPanel(otherPage);
  await importText(otherPage, html, 'replay.html');
  expect(Object.values(JSON.parse(await exportBackup(otherPage)).pages)).toEqual([releasedFile.page]);
});

test('an own exported replay is not wrapped, and is listed once after its import', async () => {
  const page = await playAndSubmitAs('Ada');
  await waitForStoredReplays(page, 1);
  await openReplayList(page);
  const html = await downloadByClick(page, findButton(page, 'Export'));
  expect(html).toContain('<meta name="phosphor-single"');
  expect(await importText(page, html, 'run.html')).toMatch(/You already have this one/);
  await findButton(page, 'Pinned').waitFor();
  expect(await page.locator('.replays li').count()).toBe(1);
});

test('an identity moves a room seat to another device, only after both sides opt in', async () => {
  const hostPage = await openLobby('crater');
  await hostPage.evaluate("location.hash = '#/crater'");
  await openBackupPanel(hostPage);
  expect(JSON.parse(await exportBackup(hostPage))).not.toHaveProperty('identity');
  await hostPage.getByLabel('Export my identity too').check();
  const exportText = await exportBackup(hostPage);
  const { deviceKey, rooms } = JSON.parse(exportText).identity;
  await hostPage.close();

  const page = await openPage('crater');
  await openBackupPanel(page);
  page.once('dialog', (dialog) => dialog.dismiss());
  await importText(page, exportText);
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(deviceKey);
  page.once('dialog', (dialog) => dialog.accept());
  expect(await importText(page, exportText)).toMatch(/room seats are yours/);
  await page.reload();
  await findButton(page, /online/i).click();
  await page.locator('.room-list li[data-status="lobby"]').waitFor();
  expect(rooms.crater).toHaveLength(1);
});
