import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { advanceFrames, FAST_FORWARD_HZ, installManualFrameClock, SCREENS } from '../../tools/harness/arcade.ts';
import { launchChromium } from '../../tools/harness/chromium.ts';

export { advanceFrames };

const TICKS_PER_FAST_FRAME = 5;
export const WAIT_TIMEOUT_MS = 60_000;

let browser = null;
let consoleErrors = [];
let openedPageCount = 0;

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const reportedErrors = consoleErrors;
  consoleErrors = [];
  openedPageCount = 0;
  expect(reportedErrors, 'console errors').toEqual([]);
});

/** Runs in the page. A ticket contains a random seed, so only tests that start a separate server receive tickets. */
function blockTicketRequests() {
  const nativeFetch = fetch;
  window.fetch = async (...args) => (/^api\/tickets/.test(args[0]) ? Response.json(null) : nativeFetch(...args));
}

/** Runs in the page. Replaces random seeds with a fixed sequence, so that a test plays the same runs every time. */
function installSeedSequence(pageNumber) {
  const nativeGetRandomValues = crypto.getRandomValues.bind(crypto);
  let seedIndex = pageNumber * 1000;
  crypto.getRandomValues = (array) =>
    array instanceof Uint32Array && array.length === 1
      ? array.fill(Math.imul(++seedIndex, 0x9e3779b1))
      : nativeGetRandomValues(array);
}

/** Runs in the page. Counts the IndexedDB write transactions that have not ended. */
function installWriteCounter() {
  const openTransaction = IDBDatabase.prototype.transaction;
  window.pendingWriteCount = 0;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = openTransaction.apply(this, args);
    if (transaction.mode !== 'readwrite') return transaction;
    window.pendingWriteCount++;
    for (const eventType of ['complete', 'abort'])
      transaction.addEventListener(eventType, () => window.pendingWriteCount--);
    return transaction;
  };
}

/**
 * Makes `page.reload` wait for the writes that are already queued. A test can reload within milliseconds of a press,
 * and the browser then drops a transaction that has not started. Writes made while the page closes are not awaited.
 */
async function awaitWritesBeforeReload(page) {
  await page.addInitScript(installWriteCounter);
  const reloadPage = page.reload.bind(page);
  page.reload = async (...args) => {
    await page.waitForFunction('!window.pendingWriteCount', null, { polling: 20 });
    return reloadPage(...args);
  };
}

/**
 * Opens `route`, such as `rim?debug`, for one test, which fails on any console error. Frames come only from
 * `advanceFrames` and `playTicks`. `initScript` runs before the page loads. Pages of one `context` share storage.
 */
export async function openPage(
  route,
  {
    screen = 'desktop',
    initScript = undefined,
    context = undefined,
    url = inject('url'),
    serviceWorkers = 'block',
  } = {},
) {
  const page = await (context ?? (await browser.newContext({ ...SCREENS[screen], serviceWorkers }))).newPage();
  page.setDefaultTimeout(WAIT_TIMEOUT_MS);
  page.on('pageerror', (error) => consoleErrors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && consoleErrors.push(message.text()));
  await installManualFrameClock(page);
  await awaitWritesBeforeReload(page);
  await page.addInitScript(installSeedSequence, openedPageCount++);
  if (url === inject('url')) await page.addInitScript(blockTicketRequests);
  if (initScript) await page.addInitScript(initScript);
  await page.goto(`${url}#/${route}`);
  await page.waitForSelector('canvas, .error-screen');
  return page;
}

/** Reads `path` of `window.phosphor`, such as `phase`, `status` or `state.lives`. */
export function readDebugValue(page, path) {
  return page.evaluate(`window.phosphor.${path}`);
}

export function findButton(page, name) {
  return page.getByRole('button', { name }).first();
}

/** Advances about `tickCount` ticks in as few frames as possible. Hit-stop consumes some of the ticks. */
export function playTicks(page, tickCount) {
  return advanceFrames(page, Math.ceil(tickCount / TICKS_PER_FAST_FRAME), FAST_FORWARD_HZ);
}

/** Alternates `performAction` with `intervalTicks` ticks until the game-over screen is displayed. */
export async function playUntilOver(page, performAction = async () => {}, intervalTicks = 120, maxTicks = 15 * 3600) {
  for (let tickCount = 0; (await readDebugValue(page, 'phase')) === 'playing'; tickCount += intervalTicks) {
    expect(tickCount, 'ticks played before game over, against maxTicks').toBeLessThan(maxTicks);
    await performAction();
    await playTicks(page, intervalTicks);
  }
}

/**
 * On the game-over screen, submits `playerName`, reloads, and asserts that the table lists the score under that name.
 */
export async function expectScoreToSurviveReload(page, playerName = 'Ada') {
  expect(await readDebugValue(page, 'phase')).toBe('over');
  const { score } = await readDebugValue(page, 'status');
  await page.getByRole('textbox').fill(playerName);
  await findButton(page, 'Submit').click();
  await page.reload();
  await findButton(page, 'Scores').click();
  const scoreRow = page.getByRole('row').filter({ hasText: playerName });
  await scoreRow.waitFor();
  const cellTexts = await scoreRow.getByRole('cell').allTextContents();
  expect([cellTexts[1], cellTexts[3]]).toEqual([playerName, score.toLocaleString('en')]);
}

/** Dispatches real touch events through CDP. `touchPositions` lists every active touch as [x, y]. */
export async function createTouchScreen(page) {
  const cdpSession = await page.context().newCDPSession(page);
  const dispatchTouch = (type, touchPositions) =>
    cdpSession.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touchPositions.map(([x, y], touchId) => ({ x, y, id: touchId })),
    });
  return {
    startTouches: (...touchPositions) => dispatchTouch('touchStart', touchPositions),
    // Chromium delays a touch move until its next frame, which the screenshot forces.
    moveTouches: async (...touchPositions) => {
      await dispatchTouch('touchMove', touchPositions);
      await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    },
    endTouches: () => dispatchTouch('touchEnd', []),
    // Chromium acknowledges a cancel event before the page receives the event.
    cancelTouches: async () => {
      await page.evaluate(
        `window.cancelled = false; addEventListener('pointercancel', () => (cancelled = true), { once: true, capture: true })`,
      );
      await dispatchTouch('touchCancel', []);
      await expect.poll(() => page.evaluate('cancelled'), { timeout: WAIT_TIMEOUT_MS }).toBe(true);
    },
  };
}

/** Returns the fraction of bright color channels in a screenshot of the center of the viewport. */
export async function measureLitFraction(page) {
  const { width, height } = page.viewportSize();
  const screenshot = await page.screenshot({
    clip: { x: 0, y: height * 0.15, width, height: height * 0.7 },
    scale: 'css',
  });
  return page.evaluate(async (screenshotBase64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(screenshotBase64)]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
    return data.filter((channelValue, i) => i % 4 < 3 && channelValue > 60).length / data.length;
  }, screenshot.toString('base64'));
}
