import { type ComponentChildren, render, type VNode } from 'preact';
import { useBackHandler } from '../navigation/use-back-handler.ts';

/** Shows the result of `renderDialog` above the current menu. `closeModal` restores the focus. */
export function openModal(renderDialog: (closeModal: () => void) => VNode): void {
  const container = document.createElement('div');
  const closeModal = (): void => {
    container.querySelector('dialog')?.close();
    render(null, container);
    container.remove();
  };
  document.querySelector('main')?.append(container);
  render(renderDialog(closeModal), container);
  container.querySelector('dialog')?.showModal();
}

interface ModalDialogProps {
  className: string;
  label: string;
  /** Called for Escape, a gamepad's B and the browser's Back. */
  onClose(): void;
  children: ComponentChildren;
}

export function ModalDialog({ className, label, onClose, children }: ModalDialogProps): VNode {
  useBackHandler(onClose);
  const handleKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog class={`overlay ${className}`} aria-label={label} data-menu onKeyDown={handleKeyDown} onCancel={onClose}>
      {children}
    </dialog>
  );
}
