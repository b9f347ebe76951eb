import { describe, expect, test, vi } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../src/core/simulation/run.ts';
import { hashState } from '../../src/core/simulation/state-hash.ts';
import { loadRules } from '../../src/games/load-rules.ts';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { disableWebGlDrawCalls } from '../../tools/harness/arcade.ts';
import {
  advanceFrames,
  findButton,
  measureLitFraction,
  openPage,
  playTicks,
  readDebugValue,
  WAIT_TIMEOUT_MS,
} from '../support/browser.ts';
import { startRun } from '../support/runs.ts';

const FIRST_GAME_ID = GAME_REGISTRY[0].id;
const APPROXIMATE_MATH_FUNCTIONS =
  'acos acosh asin asinh atan atanh atan2 cbrt cos cosh exp expm1 hypot log log1p log2 log10 pow sin sinh tan tanh';

/** Uses a small viewport, because these tests render many frames and inspect few. */
async function openSmallPage(route, pageOptions) {
  const page = await openPage(route, pageOptions);
  await page.setViewportSize({ width: 480, height: 360 });
  return page;
}

/** Changes the route without reloading, and waits for the new canvas. */
async function navigateToRoute(page, route) {
  await page.evaluate(async (hash) => {
    const previousCanvas = document.querySelector('canvas');
    location.hash = hash;
    while ([previousCanvas, null].includes(document.querySelector('canvas')))
      await new Promise((resolve) => setTimeout(resolve, 5));
  }, `#/${route}`);
}

async function expectSameHashAsNode(page, gameId, options, seed) {
  const run = createRun(gameId, await loadRules(gameId), options, seed);
  stepRunUntil(run, await readDebugValue(page, 'tick'), createBotSource(run, 'expert'));
  expect(hashState(await readDebugValue(page, 'state'))).toBe(hashState(run.state));
}

/**
 * Returns the heap size and the counts of DOM nodes, listeners, GL objects and audio contexts after a garbage
 * collection.
 */
async function measureRetainedResources(page) {
  const cdpSession = await page.context().newCDPSession(page);
  for (let i = 0; i < 2; i++) await cdpSession.send('HeapProfiler.collectGarbage');
  const { nodes: nodeCount, jsEventListeners: listenerCount } = await cdpSession.send('Memory.getDOMCounters');
  const { usedSize, backingStorageSize } = await cdpSession.send('Runtime.getHeapUsage');
  return {
    nodeCount,
    listenerCount,
    heapMb: (usedSize + backingStorageSize) / 1e6,
    ...(await page.evaluate('countResources()')),
  };
}

/**
 * Runs in the page. Defines `countResources()`, which counts GL contexts and objects, audio contexts, and animation
 * frame callbacks.
 */
function installResourceCounters() {
  const objectCountsByContext = new Map();
  const glPrototype = WebGL2RenderingContext.prototype;
  for (const objectKind of ['Texture', 'Buffer', 'Framebuffer', 'Program', 'VertexArray']) {
    for (const [methodName, countDelta] of [
      [`create${objectKind}`, 1],
      [`delete${objectKind}`, -1],
    ]) {
      const nativeMethod = glPrototype[methodName];
      glPrototype[methodName] = function (...args) {
        this.ref ??= new WeakRef(this);
        objectCountsByContext.set(this.ref, (objectCountsByContext.get(this.ref) ?? 0) + countDelta);
        return nativeMethod.apply(this, args);
      };
    }
  }
  let audioContextCount = 0;
  window.AudioContext = new Proxy(AudioContext, {
    construct: (NativeAudioContext) => ++audioContextCount && new NativeAudioContext(),
  });
  const { startRendering } = OfflineAudioContext.prototype;
  let pendingSampleCount = 0;
  let lastSampleMs = 0;
  OfflineAudioContext.prototype.startRendering = function () {
    pendingSampleCount++;
    return startRendering.call(this).finally(() => {
      pendingSampleCount--;
      lastSampleMs = performance.now();
    });
  };
  window.isSynthesisIdle = () => pendingSampleCount === 0 && performance.now() - lastSampleMs > 1000;
  window.countResources = () => {
    const nativeRequestFrame = requestAnimationFrame;
    let loopCount = 0;
    window.requestAnimationFrame = (callback) => ++loopCount && nativeRequestFrame(callback);
    window.advanceFrames(1, 1);
    window.requestAnimationFrame = nativeRequestFrame;
    const activeContexts = [...objectCountsByContext].filter(([ref]) => ref.deref()?.isContextLost() === false);
    return {
      loopCount,
      audioContextCount,
      glContextCount: activeContexts.length,
      glObjectCount: activeContexts.reduce((sum, [, objectCount]) => sum + objectCount, 0),
    };
  };
}

/** Retries, because the listeners of IndexedDB requests are retained until the queued saves are committed. */
function expectNoGrowth(initialResources, page) {
  const compareRetainedResources = async () => compareResources(initialResources, await measureRetainedResources(page));
  return vi.waitFor(compareRetainedResources, { timeout: WAIT_TIMEOUT_MS / 3, interval: 250 });
}

function compareResources(initialResources, finalResources) {
  expect([finalResources.loopCount, finalResources.audioContextCount, finalResources.glContextCount]).toEqual([
    1, 1, 1,
  ]);
  // Audio voices, hints and JIT code vary between samples. A leak of one object per iteration would add 50.
  for (const [metricName, tolerance] of Object.entries({
    nodeCount: 25,
    listenerCount: 25,
    glObjectCount: 25,
    heapMb: 3,
  }))
    expect(finalResources[metricName] - initialResources[metricName], metricName).toBeLessThan(tolerance);
}

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test('one second advances the same ticks at 30, 60, 144 and 240 Hz', async () => {
    const page = await openSmallPage(gameId);
    const tickCounts = [];
    for (const refreshRateHz of [30, 60, 144, 240]) {
      await navigateToRoute(page, `${gameId}?bot=expert&seed=6&tick=300&debug&at=${refreshRateHz}`);
      // The first frame has no previous timestamp and counts as one tick.
      await advanceFrames(page, 1 + refreshRateHz, refreshRateHz);
      tickCounts.push((await readDebugValue(page, 'tick')) - 301);
      await expectSameHashAsNode(page, gameId, {}, 6);
    }
    // Hit-stop may pause the clock for part of the second.
    expect(Math.min(...tickCounts)).toBeGreaterThan(40);
    expect(Math.max(...tickCounts)).toBeLessThanOrEqual(60);
    expect(Math.max(...tickCounts) - Math.min(...tickCounts)).toBeLessThanOrEqual(2);
  });

  test('a hidden tab pauses the run, and time spent hidden or stalled is discarded', async () => {
    const page = await openSmallPage(`${gameId}?seed=1&debug`);
    const setDocumentHidden = (isHidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, isHidden);
    await startRun(page);
    await advanceFrames(page, 10);
    await setDocumentHidden(true);
    await advanceFrames(page, 1, 1 / 60);
    await setDocumentHidden(false);
    await advanceFrames(page, 10);
    expect([await readDebugValue(page, 'phase'), await readDebugValue(page, 'tick')]).toEqual(['paused', 10]);
    await startRun(page, 'Resume');
    await advanceFrames(page, 10);
    expect(await readDebugValue(page, 'tick')).toBe(20);
    await advanceFrames(page, 1, 1 / 60);
    await advanceFrames(page, 10);
    expect(await readDebugValue(page, 'tick')).toBe(35);
  });

  test('fifty restarts leave one loop at the same speed and leak no resources', async () => {
    const page = await openSmallPage(`${gameId}?seed=1&painter=gl&debug`, { initScript: installResourceCounters });
    // Emulated drawing would delay the queued saves, and allocates no counted object.
    await page.evaluate(disableWebGlDrawCalls);
    const restartRuns = (repeatCount) =>
      page.evaluate(async (restartCount) => {
        const clickWhenPresent = async (findElement) => {
          while (!findElement()) await new Promise((resolve) => setTimeout(resolve));
          findElement().click();
        };
        for (let i = 0; i < restartCount; i++) {
          await clickWhenPresent(() => document.querySelector('.playing .pause'));
          await clickWhenPresent(() =>
            [...document.querySelectorAll('button')].find((element) => element.textContent.startsWith('Restart')),
          );
          while (!document.querySelector('.playing')) await new Promise((resolve) => setTimeout(resolve));
          window.advanceFrames(1, 1000 / 60);
        }
      }, repeatCount);
    await startRun(page);
    await restartRuns(3);
    // The first run's sounds and music take several megabytes, which are not a leak.
    await page.waitForFunction('isSynthesisIdle()', null, { polling: 100 });
    const initialResources = await measureRetainedResources(page);
    await restartRuns(50);
    // Enough frames for the renderer to evict unused textures.
    await advanceFrames(page, 24);
    expect(await readDebugValue(page, 'tick')).toBe(25);
    await expectNoGrowth(initialResources, page);
  });

  test('each WebGL context loss and restore pauses the run, which then renders and resumes', async () => {
    const page = await openSmallPage(`${gameId}?bot=expert&seed=2&tick=700&painter=gl&debug`);
    await advanceFrames(page, 3);
    const loseContextExtension = await page.evaluateHandle(() =>
      document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    for (const [methodName, expectedRenderer] of [
      ['loseContext', '2d'],
      ['restoreContext', 'gl'],
      ['loseContext', '2d'],
      ['restoreContext', 'gl'],
    ]) {
      await loseContextExtension.evaluate((extension, name) => extension[name](), methodName);
      // The fallback renderer loads on demand, and adds its own canvas.
      await expect
        .poll(() => page.locator('canvas').count(), { timeout: WAIT_TIMEOUT_MS })
        .toBe(expectedRenderer === '2d' ? 2 : 1);
      await startRun(page, 'Resume');
      await advanceFrames(page, 2);
      expect([await readDebugValue(page, 'phase'), await readDebugValue(page, 'painter')]).toEqual([
        'playing',
        expectedRenderer,
      ]);
      expect(await measureLitFraction(page)).toBeGreaterThan(0.002);
    }
    expect(await page.locator('canvas').count()).toBe(1);
    await expectSameHashAsNode(page, gameId, {}, 2);
  });

  test("every mode has the same hash as in Node when the browser's approximate Math functions are off by 1e-6", async () => {
    // During page load, the error of Math.cbrt is a few ulps: @noble/hashes derives SHA-256's constants from Math.cbrt.
    const initScript = `for (const name of '${APPROXIMATE_MATH_FUNCTIONS}'.split(' ')) {
      const native = Math[name];
      Math[name] = (...args) => native(...args) * (1 + (name === 'cbrt' && document.readyState !== 'complete' ? 1e-15 : 1e-6));
    }`;
    const page = await openSmallPage(gameId, { initScript });
    for (const { id: modeId, lastLevel } of (await loadRules(gameId)).modes) {
      const level = Math.ceil(lastLevel / 2);
      await navigateToRoute(page, `${gameId}?bot=expert&mode=${modeId}&level=${level}&seed=9&tick=1200&debug`);
      // Until the mode's modules have loaded, the debug API returns the state of the title's demo.
      await page.waitForSelector('.playing');
      await playTicks(page, 60);
      await expectSameHashAsNode(page, gameId, { mode: modeId, level }, 9);
    }
  });
});

test('at 240 Hz frames are interpolated between ticks', async () => {
  const page = await openSmallPage(`${FIRST_GAME_ID}?bot=expert&seed=6&tick=300`);
  const frameImages = new Set();
  for (let frameIndex = 0; frameIndex < 12; frameIndex++) {
    await advanceFrames(page, 1, 240);
    frameImages.add(await page.evaluate(() => document.querySelector('canvas').toDataURL()));
  }
  expect(frameImages.size).toBeGreaterThan(8);
});

test('visiting all games ten times leaves one loop and one GL context, and leaks no resources', async () => {
  const page = await openSmallPage(FIRST_GAME_ID, { initScript: installResourceCounters });
  await page.keyboard.press('KeyQ');
  const visitAllGames = async (repeatCount) => {
    for (let i = 0; i < repeatCount; i++) {
      // Software WebGL is slow to initialize, so only the last game of each iteration uses WebGL.
      for (const { id: gameId } of GAME_REGISTRY) {
        await navigateToRoute(
          page,
          `${gameId}?bot=expert&seed=1&painter=${gameId === GAME_REGISTRY.at(-1).id ? 'gl' : '2d'}`,
        );
        await advanceFrames(page, 1);
      }
    }
    return measureRetainedResources(page);
  };
  compareResources(await visitAllGames(2), await visitAllGames(10));
});

test.each(['', '&painter=gl'])('without WebGL2, Canvas 2D renders the game at ?debug%s', async (query) => {
  const disableWebGl = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...remainingArgs) {
      return kind === '2d' ? getContext.call(this, kind, ...remainingArgs) : null;
    };
  };
  const page = await openSmallPage(`${FIRST_GAME_ID}?debug${query}`, { initScript: disableWebGl });
  await findButton(page, 'Start').click();
  await playTicks(page, 120);
  expect([await readDebugValue(page, 'phase'), await readDebugValue(page, 'painter')]).toEqual(['playing', '2d']);
  expect(await measureLitFraction(page)).toBeGreaterThan(0.002);
});

test('bitmap pixels are preserved when the GPU process restarts', async () => {
  const page = await openSmallPage('crater?bot=expert&seed=2&tick=700&painter=2d');
  await advanceFrames(page, 30);
  const initialLitFraction = await measureLitFraction(page);
  await page.evaluate(() =>
    document
      .querySelector('canvas')
      .addEventListener('contextrestored', () => Object.assign(window, { isRestored: true })),
  );
  await (await page.context().browser().newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await page.waitForFunction('window.isRestored', null, { polling: 50 });
  await advanceFrames(page, 1);
  expect(await measureLitFraction(page)).toBeGreaterThan(0.8 * initialLitFraction);
});
