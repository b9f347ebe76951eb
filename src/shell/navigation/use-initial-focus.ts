import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

let returnFocusLabel: string | null = null;

/** Makes a menu that mounts in the current render focus its button with the text `label`. */
export function requestFocusReturn(label: string): void {
  returnFocusLabel = label;
  queueMicrotask(() => {
    returnFocusLabel = null;
  });
}

/** Returns a ref for a menu. On mount, focuses the button named by `requestFocusReturn`, or else the primary button. */
export function useInitialFocus<MenuElement extends HTMLElement>(): RefObject<MenuElement | null> {
  const menuRef = useRef<MenuElement>(null);
  useLayoutEffect(() => {
    const menu = menuRef.current as MenuElement;
    const returnFocusButton = [...menu.querySelectorAll('button')].find(
      (button) => button.textContent === returnFocusLabel,
    );
    (returnFocusButton ?? menu.querySelector<HTMLElement>('.primary'))?.focus({ preventScroll: !returnFocusButton });
  }, []);
  return menuRef;
}
