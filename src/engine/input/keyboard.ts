import { type ButtonState, setButtonState } from './button-state.ts';

export interface KeyboardState {
  /** Characters typed since the last tick. */
  typedText: string;
  /** Text that an input method has not committed yet. */
  composingText: string;
}

/** Captures `boundCodes`, and all characters if `capturesTyping`. Browser shortcuts are not intercepted. */
export function listenToKeyboard(
  buttons: ButtonState,
  boundCodes: Set<string>,
  shouldCaptureTyping: boolean,
  isMenuOpen: () => boolean,
  signal: AbortSignal,
): KeyboardState {
  const keyboard: KeyboardState = { typedText: '', composingText: '' };

  const handleKeyDown = (event: KeyboardEvent): void => {
    const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (isShortcut || event.isComposing || isMenuOpen()) return;
    const character = event.key === 'Backspace' ? '\b' : event.key.normalize();
    const isTyped = shouldCaptureTyping && character.length === 1;
    const isBound = boundCodes.has(event.code);
    // A key still held from a menu counts as down, but not as a press.
    if (isBound && event.repeat) buttons.heldButtonIds.add(event.code);
    else if (isBound) setButtonState(buttons, event.code, true);
    // Characters typed into the hidden text field arrive through its `input` event.
    const isRepeatIgnored = event.repeat && event.key !== 'Backspace';
    if (event.target instanceof HTMLInputElement && !isRepeatIgnored && (isTyped || event.key === 'Dead')) return;
    if (isTyped || isBound) event.preventDefault();
    if (isTyped && !event.repeat) keyboard.typedText += character;
  };
  const handleKeyUp = (event: KeyboardEvent): void => {
    // macOS dispatches no keyup for keys released while Cmd is down.
    if (event.key === 'Meta') buttons.heldButtonIds.clear();
    setButtonState(buttons, event.code, false);
  };

  addEventListener('keydown', handleKeyDown, { signal });
  addEventListener('keyup', handleKeyUp, { signal });
  return keyboard;
}
