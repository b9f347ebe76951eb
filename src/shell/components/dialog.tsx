import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { requestFocusReturn, useInitialFocus } from '../navigation/use-initial-focus.ts';
import { Button } from './button.tsx';

interface DialogProps {
  /** With `onBack`, this must equal the text of the button that opens the dialog, which regains the focus. */
  title: string;
  /** If set, the dialog is full-width and has a Back button. */
  onBack?(): void;
  children: ComponentChildren;
}

/**
 * A menu over the dimmed game. It replaces the previous menu, so no control is left behind it. It does not use
 * `showModal()`, which would make the live regions of toasts and rooms inert.
 */
export function Dialog({ title, onBack, children }: DialogProps): VNode {
  useLayoutEffect(() => () => onBack && requestFocusReturn(title), []);
  return (
    <dialog open class="overlay" aria-label={title} data-menu ref={useInitialFocus<HTMLDialogElement>()}>
      <div class={onBack ? 'dialog-content full-width' : 'dialog-content'}>
        {onBack ? (
          <header>
            <Button isPrimary onPress={onBack}>
              Back
            </Button>
            <h2>{title}</h2>
          </header>
        ) : (
          <h2>{title}</h2>
        )}
        {children}
      </div>
    </dialog>
  );
}
