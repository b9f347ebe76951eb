import type { KeyboardState } from './keyboard.ts';

/** Keeps the field non-empty, because an on-screen Backspace dispatches no event in an empty field. */
const SENTINEL_CHARACTER = '_';
/** The number of Backspace characters emitted for Ctrl+Backspace. It exceeds the maximum word length. */
const WORD_DELETION_LENGTH = 40;
const HANGUL_SUFFIX_PATTERN = /\p{sc=Hangul}$/u;

/** Routes typing through a hidden input, which supports input methods and opens the on-screen keyboard. */
export function openTextField(surface: HTMLElement, keyboardState: KeyboardState, signal: AbortSignal): void {
  const inputElement = document.createElement('input');
  const container = surface.parentElement as HTMLElement;
  const viewport = visualViewport as VisualViewport;
  let consumedText = SENTINEL_CHARACTER;
  let hasCompositionEvents = false;

  /** Reports the change from `consumedText` to `committedText`. */
  const consumeText = (committedText: string): void => {
    let prefixLength = 0;
    while (prefixLength < consumedText.length && consumedText[prefixLength] === committedText[prefixLength])
      prefixLength++;
    const deletedCharacterCount = [...consumedText.slice(prefixLength)].length;
    keyboardState.typedText += '\b'.repeat(deletedCharacterCount) + committedText.slice(prefixLength).normalize();
    keyboardState.composingText = inputElement.value.slice(committedText.length);
    consumedText = committedText;
  };
  const commitInputValue = (): void => {
    consumeText(inputElement.value);
    inputElement.value = consumedText = SENTINEL_CHARACTER;
  };
  const handleInput = ({ isComposing, inputType }: InputEvent): void => {
    const newText = inputElement.value.slice(consumedText.length);
    if (inputType === 'deleteWordBackward') keyboardState.typedText += '\b'.repeat(WORD_DELETION_LENGTH);
    if (isComposing) keyboardState.composingText = newText;
    // The Korean keyboard of iOS rewrites the last syllable in place, without composition events.
    else if (!hasCompositionEvents && HANGUL_SUFFIX_PATTERN.test(inputElement.value))
      consumeText(newText ? inputElement.value.slice(0, -1) : inputElement.value);
    else commitInputValue();
  };
  const handleKeyDown = ({ key, isComposing, repeat }: KeyboardEvent): void => {
    if (key !== 'Enter' || isComposing || repeat) return;
    commitInputValue();
    keyboardState.typedText += '\n';
  };
  const resizeContainerToViewport = (): void => {
    container.style.height = viewport.scale === 1 ? `${viewport.height}px` : '';
  };
  const focusInputElement = (): void => {
    inputElement.focus({ preventScroll: true });
    inputElement.setSelectionRange(inputElement.value.length, inputElement.value.length);
  };

  Object.assign(inputElement, {
    value: SENTINEL_CHARACTER,
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: false,
  });
  inputElement.setAttribute('autocorrect', 'off');
  // Without this hint, Android may show a Next key, which moves the focus and dispatches no Enter.
  inputElement.enterKeyHint = 'enter';
  inputElement.ariaLabel = 'Type here';
  // iOS zooms in on a focused input whose font size is below 16px.
  inputElement.style.cssText =
    'position:absolute;top:50%;left:30%;opacity:0;font-size:16px;pointer-events:none;user-select:text';
  inputElement.addEventListener('input', (event) => handleInput(event as InputEvent));
  inputElement.addEventListener('keydown', handleKeyDown);
  inputElement.addEventListener('compositionstart', () => {
    hasCompositionEvents = true;
  });
  // `inputElement.value` is not reset here, which would cancel the composition of the next Korean syllable.
  inputElement.addEventListener('compositionend', () => {
    if (inputElement.value) consumeText(inputElement.value);
    else commitInputValue();
  });
  inputElement.addEventListener('keyup', (event) => event.isComposing || focusInputElement());
  surface.addEventListener('focus', focusInputElement, { signal });
  surface.addEventListener('click', focusInputElement, { signal });
  viewport.addEventListener('resize', resizeContainerToViewport, { signal });
  signal.addEventListener('abort', () => {
    inputElement.remove();
    container.style.height = '';
  });
  surface.append(inputElement);
  if (!document.activeElement?.closest('[data-menu]')) focusInputElement();
}
