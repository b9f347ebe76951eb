import { useLayoutEffect } from 'preact/hooks';

/** Calls `onEscape` for Escape, which a gamepad's Start and B also dispatch. Only one handler runs per press. */
export function useEscapeKey(onEscape: () => void, isEnabled = true): void {
  useLayoutEffect(() => {
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (!isEnabled || event.key !== 'Escape' || event.repeat || event.defaultPrevented || event.isComposing) return;
      event.preventDefault();
      onEscape();
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  });
}
