import { consumeFirePress, getFocusableItems, getTopMenu } from './menu-dom.ts';
import { moveFocus } from './spatial-focus.ts';

/**
 * Arrow keys move the focus in the top menu. Enter activates its primary button when none of its items has the focus.
 */
export function installKeyboardNavigation(): void {
  addEventListener('keydown', handleKeyDown);
}

function handleKeyDown(event: KeyboardEvent): void {
  const { key, repeat: isRepeat } = event;
  const menu = getTopMenu();
  const isConfirmKey = key === 'Enter' || key === ' ';
  const isFirePress = isConfirmKey && consumeFirePress(menu);
  if (!menu || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  const focusedElement = document.activeElement as HTMLElement;
  const isFocusOutside = focusedElement === menu || !menu.contains(focusedElement);
  const arrowConsumerSelector = /Left|Right/.test(key)
    ? 'textarea, input:not([type=checkbox])'
    : 'textarea, select, [type=number]';

  if (isConfirmKey && (isFirePress || isFocusOutside || (isRepeat && !focusedElement.matches('textarea')))) {
    // A key that is still held from gameplay must not activate a button.
    event.preventDefault();
    if (!isRepeat && !isFirePress) menu.querySelector<HTMLElement>('.primary')?.click();
  } else if (key === 'Tab' && menu.matches('.overlay:not(:has(iframe))')) {
    // Wrap the focus: tabbing into the browser's toolbar would blur the window and pause the game.
    const items = event.shiftKey ? getFocusableItems(menu).reverse() : getFocusableItems(menu);
    if (!isFocusOutside && focusedElement !== items.at(-1)) return;
    event.preventDefault();
    items[0]?.focus();
  } else if (key.startsWith('Arrow') && event.isTrusted && !focusedElement.matches(arrowConsumerSelector)) {
    event.preventDefault();
    moveFocus(menu, key);
  }
}
