import { expect, test } from 'vitest';
import { verifyReplay } from '../../src/core/replay/replay.ts';
import { readReplayFile } from '../../src/core/replay/replay-file.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { auditAccessibility } from '../support/accessibility-audit.ts';
import { advanceFrames, findButton, openPage, playTicks, readDebugValue, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { selectSetupChoices } from '../support/crater.ts';
import { openPageWithTickets, playAndQuit, playUntilScore, startSqliteServer } from '../support/leaderboard-pages.ts';
import { openLobby } from '../support/room-pages.ts';
import {
  closeGameOverScreen,
  downloadByClick,
  exportBackup,
  importText,
  openBackupPanel,
  quitRun,
  readScoreRows,
  startRun,
  submitScoreAs,
  waitForStoredReplays,
} from '../support/runs.ts';
import { expectSavedGames, openSavedGame, pauseAndSave, readRun, waitForPhase } from '../support/saves.ts';
import { startStaticHost } from '../support/static-host.ts';

const SMALL_VIEWPORT = { width: 640, height: 480 };

async function openSmallPage(route, options = {}) {
  const page = await openPage(route, options);
  await page.setViewportSize(SMALL_VIEWPORT);
  return page;
}

async function saveForLater(page) {
  await pauseAndSave(page);
  await findButton(page, 'Save for later').click();
  await waitForPhase(page, 'title');
}

/** Starts a war of two human players with opening cash, and advances to the first player's shop. */
async function openCraterShop() {
  const page = await openPage('crater?debug');
  await selectSetupChoices(page, ['Starting cash', '$10,000'], ['Orange', 'Person']);
  await startRun(page);
  await playTicks(page, 40);
  await page.waitForSelector('.crater-shop');
  return page;
}

const readReadyFlags = async (page) =>
  (await readDebugValue(page, 'state.tanks')).slice(0, 2).map((tank) => tank.isReady);

test.each(GAME_REGISTRY)(
  '$name continues at the saved tick with a key held, and its replay verifies',
  async ({ id: gameId }) => {
    const page = await openSmallPage(`${gameId}?debug`);
    await startRun(page);
    for (const key of ['ArrowLeft', 'Space']) await page.keyboard.down(key);
    await playTicks(page, 100);
    await pauseAndSave(page);
    const expectedRun = await readRun(page);
    for (const key of ['ArrowLeft', 'Space']) await page.keyboard.up(key);
    await page.reload();
    await startRun(page, 'Continue');
    expect(await readRun(page)).toBe(expectedRun);

    await page.keyboard.down('ArrowRight');
    await playTicks(page, 60);
    await quitRun(page);
    const expectedTickCount = await readDebugValue(page, 'tick');
    await findButton(page, 'Watch').click();
    const { replay } = readReplayFile(await downloadByClick(page, findButton(page, 'Export')));
    expect(verifyReplay(await loadRules(gameId), replay).ticks).toBe(expectedTickCount);
    await page.goBack();
    await expectSavedGames(page, []);
  },
);

test('a killed page loses at most three seconds of play', async () => {
  const page = await openSmallPage('rim?debug');
  const observerPage = await openSmallPage('rim?debug', { context: page.context() });
  await startRun(page);
  await playTicks(page, 500);
  const killedTick = await readDebugValue(page, 'tick');
  await expectSavedGames(observerPage, [/0:0[6-8]$/]);
  // Ends the renderer process, so that no `pagehide` handler runs.
  const cdpSession = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void cdpSession.send('Page.crash').catch(() => {})]);
  const nextPage = await openSmallPage('rim?debug', { context: page.context() });
  await openSavedGame(nextPage);
  expect(killedTick - (await readDebugValue(nextPage, 'tick'))).toBeLessThanOrEqual(180);
});

test('Quit in a stale tab preserves the later save of another tab', async () => {
  const page = await openSmallPage('rim?debug');
  await startRun(page);
  await playTicks(page, 70);
  await saveForLater(page);
  const stalePage = await openSmallPage('rim?debug', { context: page.context() });
  await openSavedGame(stalePage);
  await startRun(page, 'Continue');
  await playTicks(page, 120);
  await pauseAndSave(page);
  const expectedRun = await readRun(page);
  await findButton(stalePage, 'Quit').click();
  await closeGameOverScreen(stalePage);
  await expectSavedGames(stalePage, [/0:03$/]);
  await openSavedGame(stalePage);
  expect(await readRun(stalePage)).toBe(expectedRun);
});

test('an imported save, which has no snapshot, continues at its tick', async () => {
  const page = await openSmallPage('rim?debug');
  await startRun(page);
  await playUntilScore(page);
  const expectedRun = await readRun(page);
  await saveForLater(page);
  await openBackupPanel(page);
  const otherDevicePage = await openSmallPage('rim?debug');
  await openBackupPanel(otherDevicePage);
  await importText(otherDevicePage, await exportBackup(page));
  await otherDevicePage.goBack();
  await openSavedGame(otherDevicePage);
  expect(await readRun(otherDevicePage)).toBe(expectedRun);
});

test('a new run deletes no saved game, every mode is listed, and deletion requires confirmation', async () => {
  const page = await openSmallPage('rim?debug&mode=classic');
  for (const tickCount of [250, 190, 130, 70]) {
    await startRun(page);
    await playTicks(page, tickCount);
    await saveForLater(page);
  }
  await findButton(page, 'Overdrive').click();
  await findButton(page, 'All 4 saved games').click();
  await expectSavedGames(page, [/^Classic.*0:01$/, /0:02$/, /0:03$/, /0:04$/]);
  await auditAccessibility(page, 'the saved games');
  await findButton(page, 'Delete this saved game').dblclick();
  await findButton(page, 'Delete for good').click();
  await expectSavedGames(page, [/0:02$/, /0:03$/, /0:04$/]);
});

test('a purchase in the opening shop is saved immediately, and Restart after Continue preserves the setup', async () => {
  const page = await openCraterShop();
  const readTanks = async (tankPage) =>
    (await readDebugValue(tankPage, 'state.tanks')).slice(0, 2).map(({ cash, controller }) => ({ cash, controller }));
  const initialTanks = await readTanks(page);
  const secondPage = await openPage('crater?debug', { context: page.context() });
  await page.getByRole('button', { name: /^Sledge/ }).click();
  await playTicks(page, 25);
  await page.getByRole('button', { name: /^Sledge.*you have/ }).waitFor();
  const expectedTanks = await readTanks(page);
  expect(expectedTanks[0].cash).toBeLessThan(initialTanks[0].cash);

  // The first page is neither paused nor closed, and has played for less than the save interval.
  const readSavedTanks = async () => {
    await secondPage.reload();
    await openSavedGame(secondPage);
    return readTanks(secondPage);
  };
  await expect.poll(readSavedTanks, { timeout: WAIT_TIMEOUT_MS }).toEqual(expectedTanks);
  await startRun(secondPage, 'Restart');
  expect(await readTanks(secondPage)).toEqual(initialTanks);
});

test.each(['mouse', 'keyboard'])(
  'a double press of Done with the %s ends one player’s shopping',
  async (deviceKind) => {
    const page = await openCraterShop();
    const doneButton = findButton(page, 'Done');
    await doneButton.hover();
    // Both presses get the same timestamp, regardless of the test's speed.
    await page.evaluate(`{
    const timeMs = performance.now();
    performance.now = () => timeMs + 1000;
    Object.defineProperty(Event.prototype, 'timeStamp', { value: timeMs });
  }`);
    for (const clickCount of [1, 2]) {
      if (deviceKind === 'keyboard') await page.keyboard.press('Enter');
      else await page.mouse.down({ clickCount }).then(() => page.mouse.up({ clickCount }));
      await playTicks(page, 10);
      await doneButton.hover();
    }
    expect(await readReadyFlags(page)).toEqual([true, false]);
  },
);

test('two clicks of Done within one frame end one player’s shopping', async () => {
  const page = await openCraterShop();
  await findButton(page, 'Done').dblclick();
  await playTicks(page, 10);
  expect(await readReadyFlags(page)).toEqual([true, false]);
});

test('Restart stores the score, and Scores lists the score under its mode', async () => {
  const page = await openSmallPage('rim?debug&mode=classic');
  await startRun(page);
  await playUntilScore(page);
  await page.keyboard.press('Escape');
  await startRun(page, 'Restart');
  await saveForLater(page);
  await expectSavedGames(page, [/ 0 · 0:00$/]);
  await page.getByRole('button', { name: 'Overdrive', exact: true }).click();
  expect(await readScoreRows(page)).toEqual([]);
  await findButton(page, 'Classic').click();
  await page.getByRole('table', { name: 'Top ten' }).waitFor();
});

test('a cancelled score is not a personal best, has no replay and cannot be posted; a double click on Post starts no run', async () => {
  const server = await startSqliteServer();
  const { page } = await openPageWithTickets(server);
  await playAndQuit(page);
  await waitForStoredReplays(page, 1);
  await findButton(page, 'Cancel').click();
  expect(await readScoreRows(page)).toEqual([]);
  expect(await page.locator('.statistics-list dd').first().textContent()).toBe('0');
  expect(await page.getByRole('button', { name: /^(Post your|Watch)/ }).count()).toBe(0);

  await page.goBack();
  await playAndQuit(page);
  await page.getByRole('textbox').fill('Ada');
  await server.setClock(Date.now());
  await findButton(page, 'Post to the world board').dblclick();
  await page.waitForSelector('.rank-list');
  expect(await readDebugValue(page, 'phase')).toBe('over');
});

test('a daily run that ends after midnight UTC is listed under its day', async () => {
  const page = await openSmallPage('rim?debug', { url: (await startStaticHost()).url });
  await page.evaluate(`Date.now = () => Date.parse('2027-03-01T23:59:50Z')`);
  await startRun(page, 'Daily run');
  await playUntilScore(page);
  await page.evaluate(`Date.now = () => Date.parse('2027-03-02T00:00:10Z')`);
  await quitRun(page);
  await page.getByText('Your best on 2027-03-01').waitFor();
  await submitScoreAs(page, 'Ada');
  expect(await readScoreRows(page)).toEqual([['Daily 2027-03-01', 'Ada']]);
});

test('a failed save is reported, and Save for later then keeps the run open until a save succeeds', async () => {
  const page = await openSmallPage('rim?debug');
  await startRun(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isStorageFull = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.isStorageFull) throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await playTicks(page, 70);
  await page.keyboard.press('Escape');
  await page.getByText('Not saved').waitFor();
  await findButton(page, 'Save for later').click();
  await page.getByText('The run was not saved').waitFor();
  // Back consumes the run's history entry, so a failed save must push that entry again.
  for (let pressCount = 0; pressCount < 2; pressCount++) {
    await page.evaluate(
      "new Promise((resolve) => { addEventListener('popstate', resolve, { once: true }); history.back(); })",
    );
    await expect.poll(() => page.evaluate('history.state?.depth'), { timeout: WAIT_TIMEOUT_MS }).toBeGreaterThan(0);
  }
  const expectedRun = await readRun(page);
  await page.evaluate('isStorageFull = false');
  await findButton(page, 'Save for later').click();
  await waitForPhase(page, 'title');
  await page.reload();
  await openSavedGame(page);
  expect(await readRun(page)).toBe(expectedRun);
});

const WAKE_LOCK_COUNTER_SCRIPT = `window.lockCount = 0;
  navigator.wakeLock.request = async () => (lockCount++, { release: () => lockCount-- });`;

test('a screen wake lock is held during a replay and in a lobby', async () => {
  const page = await openSmallPage('rim?debug', { initScript: WAKE_LOCK_COUNTER_SCRIPT });
  await startRun(page);
  await playTicks(page, 30);
  await quitRun(page);
  expect(await page.evaluate('lockCount')).toBe(0);
  await findButton(page, 'Watch').click();
  await page.waitForSelector('.replay-bar');
  expect(await page.evaluate('lockCount')).toBe(1);
  const lobbyPage = await openLobby('rim', '', { initScript: WAKE_LOCK_COUNTER_SCRIPT });
  expect(await lobbyPage.evaluate('lockCount')).toBe(1);
});

test('exiting full screen pauses the run, and the screen wake lock is held only during play', async () => {
  const page = await openPage('rim?debug', { initScript: WAKE_LOCK_COUNTER_SCRIPT });
  await findButton(page, 'Full screen').click();
  await page.waitForFunction('document.fullscreenElement', null, { polling: 50 });
  expect(await page.evaluate('lockCount')).toBe(0);
  await startRun(page);
  await advanceFrames(page, 2);
  expect(await page.evaluate('lockCount')).toBe(1);
  await page.evaluate('document.exitFullscreen()');
  await waitForPhase(page, 'paused');
  expect(await page.evaluate('lockCount')).toBe(0);
});

/** Runs in the page. Stores values of decreasing size until a 1-byte value exceeds the quota. */
async function exhaustQuota() {
  const database = await new Promise((resolve) => {
    indexedDB.open('phosphor-store').onsuccess = ({ target }) => resolve(target.result);
  });
  for (let byteCount = 65_536, keyIndex = 0; byteCount >= 1; keyIndex++) {
    const transaction = database.transaction('values', 'readwrite');
    transaction.objectStore('values').put(crypto.getRandomValues(new Uint8Array(byteCount)), `filler-${keyIndex}`);
    await new Promise((resolve) => Object.assign(transaction, { oncomplete: resolve, onabort: resolve }));
    if (transaction.error) byteCount /= 16;
  }
}

/** Runs in the page. */
function countLogChunks() {
  return new Promise((resolve) => {
    indexedDB.open('phosphor-store').onsuccess = ({ target: { result: database } }) => {
      database.transaction('logChunks').objectStore('logChunks').count().onsuccess = ({ target }) =>
        resolve(target.result);
    };
  });
}

test("a saved game can be deleted after the browser's quota is exhausted", async () => {
  const page = await openSmallPage('nowhere');
  const { url } = await startStaticHost();
  // Chromium caches the free space, so the quota is set before the origin's first write.
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize: 1_000_000 });
  await page.goto(`${url}#/rim?debug&painter=2d`);
  await startRun(page);
  await playTicks(page, 70);
  await saveForLater(page);
  await page.evaluate(exhaustQuota);
  await findButton(page, 'Delete this saved game').click();
  await findButton(page, 'Delete for good').click();
  // The warning confirms that the first delete attempt exceeded the quota.
  await page.getByText('storage is full or blocked').waitFor();
  await expect.poll(() => page.evaluate(countLogChunks), { timeout: WAIT_TIMEOUT_MS }).toBe(0);
  await page.reload();
  await expectSavedGames(page, []);
});
