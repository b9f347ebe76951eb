import { signal } from '@preact/signals';
import type { Device } from './controls.ts';

/** The most recently used input device, anywhere on the page. */
export const activeDevice = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');

/** The known key labels, keyed by `KeyboardEvent.code`. */
export const keyboardLayout = signal<Record<string, string>>({});

/** Keys and buttons of all devices, by id: `KeyA`, `Mouse0`, `0A` (seat and gamepad button), `Touch:fire`. */
export interface ButtonState {
  heldButtonIds: Set<string>;
  /** Presses since the last tick, including those already released. */
  justPressedButtonIds: string[];
}

export function setButtonState(buttons: ButtonState, buttonId: string, isDown: boolean): void {
  if (!isDown) {
    buttons.heldButtonIds.delete(buttonId);
  } else if (!buttons.heldButtonIds.has(buttonId)) {
    buttons.heldButtonIds.add(buttonId);
    buttons.justPressedButtonIds.push(buttonId);
  }
}

export function trackActiveDevice(): void {
  const handlePointerDown = (event: PointerEvent): void => {
    activeDevice.value = event.pointerType === 'mouse' ? 'mouse' : 'touch';
  };
  const handleKeyDown = (event: KeyboardEvent): void => {
    // An on-screen keyboard counts as touch, and menus dispatch untrusted key events for gamepads.
    const isOnScreenKeyboard =
      activeDevice.peek() === 'touch' && (event.target as Element).matches?.('input, textarea');
    if (isOnScreenKeyboard || !event.isTrusted) return;
    activeDevice.value = 'keyboard';
    if (!event.shiftKey && !event.altKey) recordKeyLabel(event.key, event.code);
  };
  const recordKeyLabel = (key: string, code: string): void => {
    const label = key.toUpperCase().trim();
    if (label.length === 1 && keyboardLayout.peek()[code] !== label && !/^(Digit|Numpad)/.test(code))
      keyboardLayout.value = { ...keyboardLayout.peek(), [code]: label };
  };
  // Only Chromium exposes the layout, and not in an iframe. Elsewhere the labels are recorded from key events.
  (navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(recordKeyLabel),
    () => {},
  );
  addEventListener('pointerdown', handlePointerDown, true);
  addEventListener('keydown', handleKeyDown, true);
}
