import { describe, expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, findButton, openPage, readDebugValue, WAIT_TIMEOUT_MS } from '../support/browser.ts';
import { findFirstAction, openSpiedPage, pressStart } from '../support/view-spy.ts';

// Counts frame requests, timers and `fillRect` calls; every rendered frame starts with a `fillRect`.
function installRenderCounters() {
  window.renderCounters = { frameCount: 0, fillCount: 0 };
  const countCalls = (targetObject, methodName, counterName) => {
    const originalMethod = targetObject[methodName];
    targetObject[methodName] = function (...args) {
      renderCounters[counterName]++;
      return originalMethod.apply(this, args);
    };
  };
  countCalls(window, 'requestAnimationFrame', 'frameCount');
  countCalls(CanvasRenderingContext2D.prototype, 'fillRect', 'fillCount');
  window.timers = new Set();
  const { setInterval: nativeSetInterval, clearInterval: nativeClearInterval } = window;
  window.setInterval = (...args) => [...timers.add(nativeSetInterval(...args))].at(-1);
  window.clearInterval = (timerId) => timers.delete(timerId) && nativeClearInterval(timerId);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

/** Returns the counters for ten frames, measured in one task so that no resize can interleave. */
const measureRenderCounters = (page) =>
  page.evaluate('renderCounters = { frameCount: 0, fillCount: 0 }, advanceFrames(10, 1000 / 60), renderCounters');
const ZERO_COUNTERS = { frameCount: 0, fillCount: 0 };

const setDocumentHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test('a press is rendered on the next frame, and nothing is rendered while paused or in the help', async () => {
    const page = await openSpiedPage(`${gameId}?seed=1`);
    await page.evaluate(installRenderCounters);
    await pressStart(page);
    const [actionName, { keys }] = await findFirstAction(page);
    const initialTick = await readDebugValue(page, 'tick');
    await page.evaluate('renderCounters.fillCount = 0');
    await page.keyboard.down(keys[0]);
    await advanceFrames(page, 1);
    expect(await page.evaluate('seats[0].heldActions')).toContain(actionName);
    const { renderedTick, fillCount } = await page.evaluate(
      '({ renderedTick: frameTiming.seconds * 60, fillCount: renderCounters.fillCount })',
    );
    expect([Math.round(renderedTick), fillCount > 0]).toEqual([initialTick + 1, true]);

    await page.keyboard.press('Escape');
    await findButton(page, 'Resume').waitFor();
    await advanceFrames(page, 2);
    expect(await measureRenderCounters(page)).toEqual(ZERO_COUNTERS);
    await findButton(page, 'How to play').click();
    await findButton(page, 'Back').waitFor();
    await advanceFrames(page, 2);
    expect(await measureRenderCounters(page)).toEqual(ZERO_COUNTERS);
  });
});

test('a hidden tab requests no frames and suspends audio, which resumes when the tab is visible', async () => {
  const page = await openPage(`${GAME_REGISTRY[0].id}?seed=1`, { initScript: installRenderCounters });
  await pressStart(page);
  await expect.poll(() => page.evaluate('audio.state'), { timeout: WAIT_TIMEOUT_MS }).toBe('running');
  expect((await measureRenderCounters(page)).frameCount).toBeGreaterThan(0);
  await setDocumentHidden(page, true);
  await expect.poll(() => page.evaluate('audio.state'), { timeout: WAIT_TIMEOUT_MS }).toBe('suspended');
  await advanceFrames(page, 2);
  expect(await measureRenderCounters(page)).toEqual(ZERO_COUNTERS);
  await setDocumentHidden(page, false);
  await expect.poll(() => page.evaluate('audio.state'), { timeout: WAIT_TIMEOUT_MS }).toBe('running');
});

test('a hidden tab clears all intervals', async () => {
  const page = await openPage(`${GAME_REGISTRY[0].id}?seed=1`, {
    initScript: installRenderCounters,
    serviceWorkers: 'allow',
  });
  await page.evaluate(`dispatchEvent(new Event('gamepadconnected'))`);
  // One interval polls for gamepad activation, and one for an update.
  await expect.poll(() => page.evaluate('timers.size'), { timeout: WAIT_TIMEOUT_MS }).toBe(2);
  await setDocumentHidden(page, true);
  expect(await page.evaluate('timers.size')).toBe(0);
  await setDocumentHidden(page, false);
  expect(await page.evaluate('timers.size')).toBe(2);
});
