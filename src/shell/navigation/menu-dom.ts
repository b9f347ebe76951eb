// Shared by keyboard and gamepad navigation. A menu is an element with the `data-menu` attribute.

/** Confirm presses closer together than this are treated as continued firing. */
const RAPID_FIRE_INTERVAL_MS = 350;

const FOCUSABLE_SELECTOR =
  ':is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled, [tabindex="-1"])';

let lastPressTimeMs = -RAPID_FIRE_INTERVAL_MS;
/** The control that received the last confirm press, or null if that press was gameplay fire. */
let lastPressedControl: Element | null = null;

export function getTopMenu(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('[data-menu]')].pop();
}

export function getFocusableItems(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>(FOCUSABLE_SELECTOR)].filter((item) => item.getClientRects().length > 0);
}

/**
 * Call on every confirm press. Returns true if the press is gameplay fire, including fire that continues into a game's
 * panel, or if it quickly follows a press that replaced the panel's content.
 */
export function consumeFirePress(menu: HTMLElement | undefined): boolean {
  const isRepeated = performance.now() - lastPressTimeMs < RAPID_FIRE_INTERVAL_MS && !lastPressedControl?.isConnected;
  const isFirePress = !menu || (menu.matches('.panel') && isRepeated);
  if (isFirePress || menu.matches('.panel')) {
    lastPressTimeMs = performance.now();
    lastPressedControl = isFirePress ? null : document.activeElement;
  }
  return isFirePress;
}
