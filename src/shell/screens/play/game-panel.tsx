import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useInitialFocus } from '../../navigation/use-initial-focus.ts';
import type { Session } from '../../session/session.ts';

/** Shows the view's menu, such as a shop, over the running game. Unmounting returns the focus to the surface. */
export function GamePanel({ session }: { session: Session }): VNode {
  const dialogRef = useInitialFocus<HTMLDialogElement>();
  useLayoutEffect(() => () => document.querySelector<HTMLElement>('.game-screen > .surface')?.focus(), []);
  // A new menu, such as the next player's shop, replaces the focused element.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) dialogRef.current?.querySelector<HTMLElement>('.primary')?.focus();
  });
  return (
    <dialog open class="overlay panel" aria-label={session.route.metadata.name} data-menu ref={dialogRef}>
      {session.panel.value}
    </dialog>
  );
}
