// Plays the built site in Firefox and WebKit, with trusted input. A browser driver has one page, and
// the methods openUrl, reloadPage, evaluate, clickAt, holdKey, releaseKey and close.
import { afterAll, afterEach, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import { GAME_REGISTRY } from '../../../src/games/registry.ts';
import { RELEASED_STORAGE } from '../../support/released-data.ts';
import { launchFirefoxDriver } from './firefox.ts';
import { launchWebKit } from './webkit.ts';

const KEYS = ['ArrowLeft', ' ', 'ArrowRight', 'a', 'ArrowUp'];
const WAIT_OPTIONS = { timeout: 60_000, interval: 50 };
const LAUNCH_TIMEOUT_MS = 600_000;

let driver = null;

/** Polls `expression` in the page until it is truthy, and returns its value. */
function waitForValue(expression) {
  return vi.waitFor(async () => {
    const value = await driver.evaluate(expression);
    if (!value) throw new Error(`Still falsy: ${expression}`);
    return value;
  }, WAIT_OPTIONS);
}

/** Runs in the page. Returns the centre of the button whose text starts with `label`, once that button is clickable. */
function locateButton(label) {
  const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent.startsWith(label));
  button?.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button?.getBoundingClientRect() ?? new DOMRect();
  const center = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return button?.contains(document.elementFromPoint(...center)) && !button.disabled && center;
}

async function clickButton(label) {
  const expression = `document.fonts.status === 'loaded' && (${locateButton})(${JSON.stringify(label)})`;
  // The layout of a newly opened screen can shift, so two consecutive measurements must be equal.
  let [previousCenter, center] = [null, await waitForValue(expression)];
  while (String(center) !== String(previousCenter)) [previousCenter, center] = [center, await waitForValue(expression)];
  await driver.clickAt(...center);
}

async function pressKeys(...keys) {
  for (const key of keys) await driver.holdKey(key);
  for (const key of keys.toReversed()) await driver.releaseKey(key);
}

/**
 * Runs in the page. Records errors and each tick's input. A typed key is the input of one tick only, so every frame is
 * made to run one tick, however slow the machine is.
 */
function installRecorders() {
  window.errors = [];
  window.inputs = new Set();
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...values) => errors.push(values.join(' '));
  const nativeRequestFrame = requestAnimationFrame;
  let [lastNativeMs, frameMs] = [0, performance.now()];
  window.requestAnimationFrame = (callback) =>
    nativeRequestFrame((nativeMs) => {
      if (nativeMs !== lastNativeMs) frameMs += 1000 / 60;
      lastNativeMs = nativeMs;
      callback(frameMs);
    });
  requestAnimationFrame(function recordInput() {
    if (window.phosphor?.phase === 'playing') inputs.add(JSON.stringify(phosphor.input));
    requestAnimationFrame(recordInput);
  });
}

/**
 * Stays on the origin, because WebKit's ephemeral automation session may discard storage on cross-origin navigation.
 */
async function openUrl(url) {
  await driver.evaluate(`history.replaceState(null, '', ${JSON.stringify(url)})`);
  await driver.reloadPage();
  await driver.evaluate(`(${installRecorders})()`);
}

async function expectNoErrors() {
  expect(await driver.evaluate('window.errors')).toEqual([]);
}

async function reloadPage() {
  await expectNoErrors();
  await driver.reloadPage();
  await driver.evaluate(`(${installRecorders})()`);
}

/** Clicks Share, and returns the text that Ctrl+V then pastes. */
async function shareAndPaste() {
  await clickButton('Share');
  await waitForValue("document.querySelector('.toast').textContent.startsWith('Copied')");
  await driver.evaluate(
    "document.body.appendChild(Object.assign(document.createElement('textarea'), { id: 'pasted' })).focus()",
  );
  await pressKeys('Control', 'v');
  return waitForValue("document.getElementById('pasted').value");
}

function findReleasedSaveWithPoints(gameId) {
  const [storageKey] = Object.entries(RELEASED_STORAGE.localStorage).find(
    ([name, json]) =>
      name.startsWith(`phosphor:saves:${gameId}:`) && JSON.parse(json).data.every(({ score }) => score > 0),
  );
  return { key: storageKey, mode: storageKey.split(':').at(-1) };
}

function measureLitFraction() {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((level, i) => i % 4 < 3 && level > 60).length / data.length;
}

describe.each([
  { name: 'Firefox', launchDriver: launchFirefoxDriver },
  { name: 'WebKit', launchDriver: launchWebKit },
])('$name', ({ launchDriver }) => {
  beforeAll(async () => {
    driver = await launchDriver();
    await driver.openUrl(`${inject('url')}#/nowhere`);
  }, LAUNCH_TIMEOUT_MS);
  afterAll(() => driver?.close());
  afterEach(expectNoErrors);

  test.each(GAME_REGISTRY)(
    '$name shares a seed, then plays, saves and continues after a reload',
    async ({ id: gameId }) => {
      // Only a run with points can be shared, and a few presses do not score reliably.
      const { key: storageKey, mode: modeId } = findReleasedSaveWithPoints(gameId);
      await driver.evaluate(
        `localStorage.setItem('${storageKey}', ${JSON.stringify(RELEASED_STORAGE.localStorage[storageKey])})`,
      );
      await openUrl(`${inject('url')}#/${gameId}?mode=${modeId}&painter=2d&debug`);
      for (const label of ['Continue', 'Quit']) await clickButton(label);
      await waitForValue("document.querySelector('form :focus') !== null");
      expect(await shareAndPaste()).toMatch(new RegExp(`#/${gameId}\\?.*seed=\\d+`));
      await expectNoErrors();

      await openUrl(`${inject('url')}#/${gameId}?painter=2d&debug`);
      await clickButton('Start');
      await waitForValue("phosphor.phase === 'playing'");
      for (let i = 0; i < KEYS.length || (i < 60 && (await driver.evaluate('inputs.size')) < 2); i++) {
        await driver.holdKey(KEYS[i % KEYS.length]);
        await waitForValue(`phosphor.tick > ${(await driver.evaluate('phosphor.tick')) + 12}`);
        await driver.releaseKey(KEYS[i % KEYS.length]);
      }
      expect(await driver.evaluate('inputs.size')).toBeGreaterThan(1);
      await waitForValue(`(${measureLitFraction})() > 0.002`);

      await pressKeys('Escape');
      await waitForValue("phosphor.phase === 'paused'");
      const readRun = () => driver.evaluate('JSON.stringify([phosphor.tick, phosphor.state])');
      const pausedRunJson = await readRun();
      await clickButton('Save for later');
      await waitForValue("phosphor.phase === 'title'");
      await reloadPage();
      await clickButton('Continue');
      await waitForValue("phosphor.phase === 'paused'");
      expect(await readRun()).toBe(pausedRunJson);
    },
  );

  test('a new well survives a reload, and its link, which is compressed asynchronously, is copied and plays', async () => {
    await openUrl(`${inject('url')}#/rim?painter=2d`);
    for (const label of ['Well editor', 'New well', 'Open ends']) await clickButton(label);
    await waitForValue("/Saved.*15 lanes/.test(document.querySelector('.editor-page').textContent)");
    await reloadPage();
    await clickButton('Well editor');
    const link = await shareAndPaste();
    await expectNoErrors();
    await openUrl(`${link}&painter=2d&debug`);
    await clickButton('Start');
    await waitForValue("phosphor.phase === 'playing'");
    expect(await driver.evaluate('phosphor.state.customWell')).toMatchObject({ name: 'My well', open: true });
  });
});
