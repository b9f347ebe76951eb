import { describe, expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, createTouchScreen, findButton, openPage, readDebugValue } from '../support/browser.ts';
import { connectGamepad } from '../support/gamepads.ts';
import { findFirstAction, readSeatControls, startSpiedRun } from '../support/view-spy.ts';

const SAFE_AREA_INSETS = { top: 0, left: 47, right: 47, bottom: 21 };
const MIN_TARGET_PX = 44;

async function getElementCenter(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Resizes the viewport, and waits until the draw list's size equals `width` and `height`. */
async function resizeWindow(page, width, height) {
  await page.setViewportSize({ width, height });
  await expect.poll(() => page.evaluate('[drawList.width, drawList.height]')).toEqual([width, height]);
}

const GAME_PIXEL_RATIOS = GAME_REGISTRY.map(({ id: gameId }, i) => [gameId, [1, 1.25, 3][i % 3]]);

test.each(GAME_PIXEL_RATIOS)(
  'in %s a click maps to the correct world position at pixel ratio %s, including after a resize',
  async (gameId, pixelRatio) => {
    const browser = (await openPage('nowhere')).context().browser();
    const context = await browser.newContext({ deviceScaleFactor: pixelRatio, viewport: { width: 640, height: 360 } });
    const page = await startSpiedRun(gameId, { context });
    for (const [width, height] of [
      [640, 360],
      [333, 500],
    ]) {
      await resizeWindow(page, width, height);
      for (const [x, y] of [
        [2, 2],
        [width - 2, height - 2],
      ]) {
        const camera = await page.evaluate('drawList.camera');
        await page.mouse.click(x, y);
        const { taps, pointer } = await readSeatControls(page);
        const errorDistance = Math.hypot(
          taps.at(-1).x - (x - camera.x) / camera.scale,
          taps.at(-1).y - (y - camera.y) / camera.scale,
        );
        expect(errorDistance, `at ${x}, ${y}`).toBeLessThan(0.71);
        expect([pointer.pressX, pointer.pressY]).toEqual([x, y]);
      }
    }
  },
);

describe.each(GAME_REGISTRY)('$name', ({ id: gameId }) => {
  test('keys are released after blur or Cmd, Space activates no button, and browser shortcuts are not intercepted', async () => {
    const page = await startSpiedRun(gameId);
    const [actionName, { keys }] = await findFirstAction(page);
    await page.keyboard.down(keys[0]);
    expect((await readSeatControls(page)).heldActions).toContain(actionName);
    await page.evaluate("dispatchEvent(new Event('blur'))");
    expect(await readDebugValue(page, 'phase')).toBe('paused');
    await findButton(page, 'Resume').click();
    expect((await readSeatControls(page)).heldActions).toEqual([]);

    await page.keyboard.up(keys[0]);
    await page.keyboard.down(keys[0]);
    expect((await readSeatControls(page)).heldActions).toContain(actionName);
    await page.keyboard.press('Meta');
    expect((await readSeatControls(page)).heldActions).toEqual([]);
    await page.keyboard.up(keys[0]);

    await findButton(page, 'Pause').click();
    await findButton(page, 'Restart').click();
    await page.waitForSelector('.playing');
    await advanceFrames(page, 10);
    await page.keyboard.press('Space');
    await advanceFrames(page, 1);
    expect([
      await readDebugValue(page, 'phase'),
      await readDebugValue(page, 'tick'),
      await page.evaluate('scrollY'),
    ]).toEqual(['playing', 11, 0]);

    const isKeyEventConsumed = (eventInit) =>
      page.evaluate(
        (eventInit) =>
          !document.activeElement.dispatchEvent(
            new KeyboardEvent('keydown', { ...eventInit, bubbles: true, cancelable: true }),
          ),
        eventInit,
      );
    expect(await isKeyEventConsumed({ code: keys[0], key: keys[0] })).toBe(true);
    for (const shortcut of [
      { code: 'KeyR', key: 'r', ctrlKey: true },
      { code: 'KeyS', key: 's', metaKey: true },
      { code: 'ArrowLeft', key: 'ArrowLeft', altKey: true },
      { code: 'F12', key: 'F12' },
    ])
      expect(await isKeyEventConsumed(shortcut), shortcut.code).toBe(false);
  });

  test('stick drift is ignored, disconnecting releases buttons and pauses, and a gamepad at another index controls the seat', async () => {
    const page = await startSpiedRun(gameId);
    const [actionName, action] = await findFirstAction(page, 'pad');
    const [gamepadButton] = action.pad;
    const driftingGamepad = await connectGamepad(page, 0);
    await driftingGamepad.setAxes(0.12, -0.12);
    expect(await readSeatControls(page)).toMatchObject({ stick: { x: 0, y: 0 }, heldActions: [] });
    await driftingGamepad.holdButton(gamepadButton);
    expect((await readSeatControls(page)).heldActions).toContain(actionName);

    await driftingGamepad.disconnectGamepad();
    await advanceFrames(page, 2);
    expect(await readDebugValue(page, 'phase')).toBe('paused');
    const secondGamepad = await connectGamepad(page, 1);
    await secondGamepad.pressButtons('Start');
    expect([(await readSeatControls(page)).heldActions, await readDebugValue(page, 'phase')]).toEqual([[], 'playing']);
    await secondGamepad.holdButton(gamepadButton);
    expect((await readSeatControls(page)).heldActions).toContain(actionName);
  });

  test('a second touch does not replace the primary pointer, and a cancelled touch releases the pointer', async () => {
    const page = await startSpiedRun(gameId, { screen: 'phone' });
    const touchScreen = await createTouchScreen(page);
    await touchScreen.startTouches([100, 300]);
    await touchScreen.startTouches([100, 300], [300, 200]);
    await touchScreen.moveTouches([100, 360], [300, 120]);
    expect((await readSeatControls(page)).pointer).toMatchObject({ screenX: 100, screenY: 360, isDown: true });
    await touchScreen.cancelTouches();
    expect(await readSeatControls(page)).toMatchObject({
      pointer: { isDown: false },
      stick: { x: 0, y: 0 },
      releaseCount: 0,
    });

    for (const locator of await page.locator('.touch-buttons button').all()) {
      await touchScreen.startTouches([100, 300]);
      await touchScreen.startTouches([100, 300], await getElementCenter(locator));
      expect(await readSeatControls(page)).toMatchObject({
        heldActions: [expect.any(String)],
        pointer: { isDown: true, screenX: 100 },
      });
      await touchScreen.cancelTouches();
      expect((await readSeatControls(page)).heldActions).toEqual([]);
    }
  });

  test('controls stay inside the safe area in both orientations, and trigger no browser gesture', async () => {
    const page = await startSpiedRun(gameId, { screen: 'phone' });
    const expectControlsInsideBounds = async (minX, maxX, maxY) => {
      const safeArea = await page.evaluate('drawList.safeArea');
      const buttonBounds = await Promise.all(
        (await page.locator('.touch-buttons button, .pause').all()).map((locator) => locator.boundingBox()),
      );
      for (const { x, y, width, height } of [safeArea, ...buttonBounds]) {
        expect([x >= minX, y >= 0, x + width <= maxX, y + height <= maxY]).toEqual([true, true, true, true]);
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(MIN_TARGET_PX);
      }
    };
    await resizeWindow(page, 390, 664);
    await expectControlsInsideBounds(0, 390, 664);
    const cdpSession = await page.context().newCDPSession(page);
    await cdpSession.send('Emulation.setSafeAreaInsetsOverride', { insets: SAFE_AREA_INSETS });
    await resizeWindow(page, 844, 340);
    await expectControlsInsideBounds(
      SAFE_AREA_INSETS.left,
      844 - SAFE_AREA_INSETS.right,
      340 - SAFE_AREA_INSETS.bottom,
    );
    expect(await readDebugValue(page, 'phase')).toBe('playing');

    const styles = await page
      .locator('.game-screen > .surface, .touch-buttons button, .pause')
      .evaluateAll((elements) =>
        elements.map((element) => `${getComputedStyle(element).touchAction} ${getComputedStyle(element).userSelect}`),
      );
    for (const style of styles) expect(style).toMatch(/^(none|manipulation) none$/);
    for (let tapCount = 0; tapCount < 2; tapCount++) await page.touchscreen.tap(420, 150);
    expect(await page.evaluate('[visualViewport.scale, String(getSelection())]')).toEqual([1, '']);
  });
});
