import { GAMEPAD_BUTTONS } from '../../src/engine/input/controls.ts';
import { getFocusedLabel } from './view-spy.ts';

const MAX_FOCUS_MOVE_COUNT = 60;

/** Connects a mock standard gamepad at `index`. The page polls the gamepad on each frame that the test advances. */
export async function connectGamepad(page, index = 0) {
  await page.evaluate((index) => {
    window.gamepads ??= [null, null, null, null];
    window.rumbles ??= [];
    navigator.getGamepads = () => window.gamepads;
    window.gamepads[index] = {
      index,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async (_, effect) => window.rumbles.push(effect) },
    };
    dispatchEvent(new Event('gamepadconnected'));
  }, index);
  const createButtonScript = (buttonName, isPressed) =>
    `gamepads[${index}].buttons[${GAMEPAD_BUTTONS.indexOf(buttonName)}].pressed = ${isPressed}`;
  const setButton = (buttonName, isPressed) => page.evaluate(createButtonScript(buttonName, isPressed));
  return {
    holdButton: (buttonName) => setButton(buttonName, true),
    releaseButton: (buttonName) => setButton(buttonName, false),
    /** Presses each of `buttonNames` for one frame, then releases that button for one frame. */
    async pressButtons(...buttonNames) {
      for (const buttonName of buttonNames) {
        for (const isPressed of [true, false])
          await page.evaluate(`${createButtonScript(buttonName, isPressed)}; advanceFrames(1, 1000 / 60)`);
      }
    },
    setAxes: (x, y, rightX = 0, rightY = 0) => page.evaluate(`gamepads[${index}].axes = [${[x, y, rightX, rightY]}]`),
    disconnectGamepad: () =>
      page.evaluate(`gamepads[${index}] = null; dispatchEvent(new Event('gamepaddisconnected'))`),
  };
}

/** Presses `direction` until the focused element's accessible name matches `labelPattern`. */
export async function moveFocusTo(page, gamepad, labelPattern, direction = 'Down') {
  const visitedLabels = [];
  while (!labelPattern.test(await getFocusedLabel(page))) {
    visitedLabels.push(await getFocusedLabel(page));
    if (visitedLabels.length > MAX_FOCUS_MOVE_COUNT)
      throw new Error(
        `No label matched ${labelPattern} in ${MAX_FOCUS_MOVE_COUNT} presses of ${direction}. Visited labels: ${[...new Set(visitedLabels)].join(' | ')}`,
      );
    await gamepad.pressButtons(direction);
  }
}
