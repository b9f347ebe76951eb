import { expect, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { advanceFrames, findButton, readDebugValue } from '../support/browser.ts';
import { readSeatControls, startSpiedRun } from '../support/view-spy.ts';

test('a button tap registers immediately after a fast swipe on the playfield', async () => {
  const page = await startSpiedRun(GAME_REGISTRY[0].id, { screen: 'phone' });
  const cdpSession = await page.context().newCDPSession(page);
  const dispatchTouch = (type, ...touchPoints) => cdpSession.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pauseBounds = await findButton(page, 'Pause').boundingBox();
  await dispatchTouch('touchStart', { x: 300, y: 200 });
  for (let stepNumber = 1; stepNumber <= 5; stepNumber++)
    await dispatchTouch('touchMove', { x: 300 - 50 * stepNumber, y: 200 + 60 * stepNumber });
  await dispatchTouch('touchEnd');
  await page.touchscreen.tap(pauseBounds.x + pauseBounds.width / 2, pauseBounds.y + pauseBounds.height / 2);
  await findButton(page, 'Resume').waitFor();
  expect(await readDebugValue(page, 'phase')).toBe('paused');
});

test('releasing the second touch keeps the primary pointer down', async () => {
  const page = await startSpiedRun('hush', { screen: 'phone' });
  const cdpSession = await page.context().newCDPSession(page);
  const [firstTouch, secondTouch] = [
    { x: 100, y: 300, id: 0 },
    { x: 300, y: 200, id: 1 },
  ];
  await cdpSession.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [firstTouch] });
  await cdpSession.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [firstTouch, secondTouch] });
  await cdpSession.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [secondTouch] });
  expect(await readSeatControls(page)).toMatchObject({ pointer: { isDown: true, screenX: 100 }, releaseCount: 0 });
});

test('sensitivity and invert apply to drags', async () => {
  const measureDrag = async (settings) => {
    const page = await startSpiedRun('armada', { settings });
    const { scale } = await page.evaluate('drawList.camera');
    await page.mouse.move(600, 400);
    await page.mouse.down();
    await page.mouse.move(650, 400);
    await page.mouse.up();
    return Math.round((await readSeatControls(page)).dragX * scale);
  };
  expect([await measureDrag({}), await measureDrag({ sensitivity: 2, invertX: true })]).toEqual([50, -100]);
});

test('pointer lock delivers all motion, losing it pauses, and releasing it from the view does not pause', async () => {
  const page = await startSpiedRun('rim');
  const lockPointer = async () => {
    await page.evaluate(
      "Object.defineProperty(viewContext, 'capturesMouse', { get: () => window.shouldCapture, set() {} }); shouldCapture = true",
    );
    await page.mouse.click(600, 400);
    await expect.poll(() => page.evaluate('Boolean(document.pointerLockElement)')).toBe(true);
  };
  await lockPointer();
  await page.evaluate(() =>
    document.pointerLockElement.dispatchEvent(
      new PointerEvent('pointermove', { pointerType: 'mouse', movementX: 5000 }),
    ),
  );
  expect((await readSeatControls(page)).dragX).toBeGreaterThan(1000);
  await page.evaluate('document.exitPointerLock()');
  await findButton(page, 'Resume').click();
  await lockPointer();
  await page.evaluate('shouldCapture = false');
  await advanceFrames(page, 2);
  await expect.poll(() => page.evaluate('Boolean(document.pointerLockElement)')).toBe(false);
  expect(await readDebugValue(page, 'phase')).toBe('playing');
});

test('without the Pointer Lock API, as on an iPad, a view that captures the mouse receives drags', async () => {
  const page = await startSpiedRun('rim');
  await page.evaluate(() => {
    delete Element.prototype.requestPointerLock;
    Object.defineProperty(viewContext, 'capturesMouse', { get: () => true, set() {} });
  });
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(700, 400);
  expect((await readSeatControls(page)).dragX).toBeGreaterThan(20);
});
