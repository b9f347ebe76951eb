import type { GamepadButtonName } from '../../engine/input/controls.ts';
import { enableGamepadPolling, type GamepadState, readGamepads } from '../../engine/input/gamepads.ts';
import { consumeFirePress, getFocusableItems, getTopMenu } from './menu-dom.ts';
import { moveFocus } from './spatial-focus.ts';
import { openVirtualKeyboard } from './virtual-keyboard.tsx';

/**
 * Dispatched on `window` when gamepad 2, 3 or 4 presses a button. `detail` is that number; `preventDefault()` consumes
 * the press.
 */
export const GAMEPAD_JOIN_EVENT = 'padjoins';

const DIRECTION_BUTTONS: GamepadButtonName[] = ['Up', 'Down', 'Left', 'Right'];
const REPEAT_DELAY_MS = 380;
const REPEAT_INTERVAL_MS = 90;
const SCROLL_PX_PER_FRAME = 16;
const TEXT_FIELD_SELECTOR = 'textarea, input:not([type]), [type=text], [type=search], [type=url]';

/** For each gamepad, the time at which each held button next repeats. */
const repeatTimesByGamepad = new WeakMap<GamepadState, Map<GamepadButtonName, number>>();

/** If set, `onButtonPress` receives every press instead of the menu. Used for remapping. */
export const gamepadCapture: { onButtonPress: ((button: GamepadButtonName) => void) | null } = { onButtonPress: null };

export function installGamepadNavigation(): void {
  const pollGamepads = (nowMs: number): void => {
    requestAnimationFrame(pollGamepads);
    for (const [gamepadIndex, gamepad] of [...readGamepads()].entries()) {
      const repeatTimes = repeatTimesByGamepad.get(gamepad) ?? new Map<GamepadButtonName, number>();
      repeatTimesByGamepad.set(gamepad, repeatTimes);
      for (const button of repeatTimes.keys()) if (!gamepad.pressedButtons.has(button)) repeatTimes.delete(button);
      for (const button of [...gamepad.pressedButtons]) {
        const dueMs = repeatTimes.get(button);
        if (dueMs !== undefined && nowMs < dueMs) continue;
        // A direction that was held during gameplay must not auto-repeat in the menu that opens next.
        const isRepeatable = DIRECTION_BUTTONS.includes(button) && getTopMenu() && !gamepadCapture.onButtonPress;
        const delayMs = dueMs === undefined ? REPEAT_DELAY_MS : REPEAT_INTERVAL_MS;
        repeatTimes.set(button, isRepeatable ? nowMs + delayMs : Number.POSITIVE_INFINITY);
        if (
          gamepadIndex === 0 ||
          dispatchEvent(new CustomEvent(GAMEPAD_JOIN_EVENT, { detail: gamepadIndex + 1, cancelable: true }))
        )
          handleButtonPress(button);
      }
      if (gamepad.rightStick.y) getTopMenu()?.scrollBy(0, gamepad.rightStick.y * SCROLL_PX_PER_FRAME);
    }
  };
  enableGamepadPolling();
  requestAnimationFrame(pollGamepads);
  document.documentElement.dataset.gamepads = 'ready';
}

function handleButtonPress(button: GamepadButtonName): void {
  const menu = getTopMenu();
  const focusedElement = document.activeElement as HTMLElement;
  const dispatchKey = (key: string): boolean =>
    focusedElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true }));

  // The AudioContext resumes on `pointerup`, and Chromium counts a gamepad press as user activation.
  dispatchEvent(new Event('pointerup'));
  if (gamepadCapture.onButtonPress) gamepadCapture.onButtonPress(button);
  else if ((button === 'A' || button === 'B') && consumeFirePress(menu)) return;
  else if (button === 'B' && menu?.matches('.panel, .replay-bar')) focusOrActivateExit(menu, focusedElement);
  else if (button === 'Start' || (button === 'B' && menu)) dispatchKey('Escape');
  else if (!menu) return;
  else if (button === 'A') activateItem(menu, focusedElement, dispatchKey);
  else if (button === 'LB' || button === 'RB') moveFocusInDomOrder(menu, focusedElement, button === 'LB' ? -1 : 1);
  else if (DIRECTION_BUTTONS.includes(button)) {
    const isHorizontal = button === 'Left' || button === 'Right';
    // A game's widget can consume the arrow key with `preventDefault()`.
    if (!(isHorizontal && stepFieldValue(focusedElement, button === 'Left' ? -1 : 1)) && dispatchKey(`Arrow${button}`))
      moveFocus(menu, `Arrow${button}`);
  }
}

function activateItem(menu: HTMLElement, focusedElement: HTMLElement, dispatchKey: (key: string) => void): void {
  if (!menu.contains(focusedElement) || focusedElement === menu)
    (menu.querySelector<HTMLElement>('.primary') ?? getFocusableItems(menu)[0])?.click();
  else if (focusedElement.matches(TEXT_FIELD_SELECTOR)) openVirtualKeyboard(focusedElement as HTMLInputElement);
  else if (focusedElement instanceof HTMLSelectElement) stepFieldValue(focusedElement, 1);
  else if (focusedElement.matches('a, button, input, summary')) focusedElement.click();
  else dispatchKey('Enter');
}

/**
 * The first B press focuses the `data-exit` button and the second activates it, because a closed shop cannot be
 * reopened.
 */
function focusOrActivateExit(menu: HTMLElement, focusedElement: HTMLElement): void {
  const exitButton = menu.querySelector<HTMLElement>('[data-exit]');
  if (exitButton === focusedElement) exitButton.click();
  else exitButton?.focus();
}

/** Used by the shoulder buttons, which can also leave a widget that consumes the arrow keys. */
function moveFocusInDomOrder(menu: HTMLElement, focusedElement: HTMLElement, indexDelta: number): void {
  const items = getFocusableItems(menu);
  items.at((items.indexOf(focusedElement) + indexDelta) % items.length)?.focus();
}

/** Changes a range input, number input or select by a step in `stepDirection`. Returns false for other elements. */
function stepFieldValue(field: HTMLElement, stepDirection: number): boolean {
  if (field instanceof HTMLSelectElement)
    field.selectedIndex = (field.selectedIndex + stepDirection + field.length) % field.length;
  else if (field instanceof HTMLInputElement && /range|number/.test(field.type)) field.stepUp(stepDirection);
  else return false;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
