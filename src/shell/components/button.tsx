import type { ComponentChildren, VNode } from 'preact';

interface ButtonProps {
  /** The primary button receives the focus when its menu opens. */
  isPrimary?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

export function Button({ isPrimary, onPress, children }: ButtonProps): VNode {
  return (
    <button type="button" class={isPrimary ? 'primary' : undefined} onClick={onPress}>
      {children}
    </button>
  );
}
