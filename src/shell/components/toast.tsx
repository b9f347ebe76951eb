import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const TOAST_DURATION_MS = 7000;

const toastText = signal('');
let hideTimer: ReturnType<typeof setTimeout>;

/** Shows `text` for `TOAST_DURATION_MS`, replacing the current toast. */
export function showToast(text: string): void {
  toastText.value = text;
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => {
    toastText.value = '';
  }, TOAST_DURATION_MS);
}

/** Shows `summary`, a sentence that states what failed, followed by the message of `error`. */
export function showErrorToast(error: unknown, summary: string): void {
  showToast(`${summary} ${error instanceof Error ? error.message : error}`);
}

/** The popover stays open while empty, because a live region must be rendered before its text changes. */
export function Toast(): VNode {
  const popoverRef = useRef<HTMLParagraphElement>(null);
  const text = toastText.value;
  // Reopening moves the popover to the front of the top layer, above a modal dialog or a full-screen element.
  useLayoutEffect(() => {
    popoverRef.current?.togglePopover(false);
    popoverRef.current?.togglePopover(true);
  }, [text]);
  return (
    <p class="toast" popover="manual" role="status" ref={popoverRef}>
      {text}
    </p>
  );
}
