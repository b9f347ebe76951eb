import { expect, test } from 'vitest';
import { connectGamepad, moveFocusTo } from '../support/gamepads.ts';
import { getFocusedLabel, openSpiedPage, readSeatControls, startSpiedRun } from '../support/view-spy.ts';

test('the dead zone is radial and configurable, and sticks honour invert and sensitivity', async () => {
  const page = await startSpiedRun('hush', { settings: { deadZone: 0.4, invertY: true, sensitivity: 2 } });
  const gamepad = await connectGamepad(page);
  await gamepad.setAxes(0.39, 0);
  expect((await readSeatControls(page)).stick).toEqual({ x: 0, y: 0 });
  await gamepad.setAxes(0.33, 0.44);
  const { x, y } = (await readSeatControls(page)).stick;
  expect([x, y]).toEqual([expect.closeTo(0.3), expect.closeTo(-0.4)]);
});

test.each([true, false])(
  'screen shake rumbles the gamepad only if rumble is enabled (%s), even with reduced motion',
  async (isRumbleEnabled) => {
    const page = await startSpiedRun('rim', { settings: { rumble: isRumbleEnabled, reducedMotion: true } });
    await (await connectGamepad(page)).pressButtons('A');
    await page.evaluate('rumbles.length = 0; viewContext.shakeScreen(0.5)');
    expect(await page.evaluate('rumbles.map((effect) => effect.strongMagnitude)')).toEqual(
      isRumbleEnabled ? [0.5] : [],
    );
  },
);

test('a gamepad can adjust a slider, toggle a switch, rebind a button and scroll the help to its end', async () => {
  const page = await openSpiedPage('rim');
  await page.setViewportSize({ width: 500, height: 360 });
  const gamepad = await connectGamepad(page);
  await moveFocusTo(page, gamepad, /^How to play/);
  await gamepad.pressButtons('A');
  await page.waitForSelector('.help-entries');
  await gamepad.pressButtons(...Array(12).fill('Down'));
  expect(
    await page
      .locator('.overlay')
      .evaluate((element) => element.scrollHeight - element.scrollTop - element.clientHeight),
  ).toBeLessThan(2);
  await gamepad.pressButtons('B');
  await moveFocusTo(page, gamepad, /^Settings/, 'RB');
  await gamepad.pressButtons('A');
  await page.waitForSelector('.settings');
  await moveFocusTo(page, gamepad, /^Captions/);
  await gamepad.pressButtons('A');
  await moveFocusTo(page, gamepad, /^Game speed/);
  await gamepad.pressButtons('Left', 'Left');
  await moveFocusTo(page, gamepad, /^Fire, Key/);
  await moveFocusTo(page, gamepad, /^Fire, Pad/, 'Right');
  await gamepad.pressButtons('A', 'B');
  expect(await getFocusedLabel(page)).toBe('Fire, Pad: B');
  await gamepad.pressButtons('B');
  expect(await page.locator('.quick-help kbd').allTextContents()).toContain('B');
  const { data: storedSettings } = await page.evaluate("JSON.parse(localStorage['phosphor:settings'])");
  expect(storedSettings).toMatchObject({
    captions: true,
    speedPercent: 90,
    bindings: { rim: { fire: { pad: ['B'] } } },
  });
});

test('an axis that rests at -1 on a non-standard gamepad is ignored, also after a button press', async () => {
  const page = await startSpiedRun('armada');
  const gamepad = await connectGamepad(page);
  await page.evaluate("Object.assign(gamepads[0], { mapping: '', axes: [-1, 0, -1, -1] })");
  expect(await readSeatControls(page)).toMatchObject({ heldActions: [], stick: { x: 0, y: 0 } });
  await gamepad.holdButton('A');
  expect(await readSeatControls(page)).toMatchObject({ heldActions: ['fire'], stick: { x: 0, y: 0 } });
});
