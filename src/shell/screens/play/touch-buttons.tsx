import type { VNode } from 'preact';
import { areTouchButtonsVisible } from '../../../engine/create-view-context.ts';
import { getTouchLayout } from '../../../engine/input/bindings.ts';
import type { Session } from '../../session/session.ts';

/** Each button tracks its own pointer, and a pointer can slide from one button to the next. */
export function TouchButtons({ session }: { session: Session }): VNode {
  const { game, loop } = session;
  const renderButtonGroup = (side: 'left' | 'right'): VNode | null => {
    const buttons = getTouchLayout(game, session.runner.run.log.options).buttons.filter(
      (button) => button.side === side,
    );
    if (buttons.length === 0) return null;
    return (
      <div
        class={`touch-buttons ${side}`}
        inert={session.phase.value !== 'playing'}
        style={{ visibility: areTouchButtonsVisible.value ? 'visible' : 'hidden' }}
      >
        {buttons.map(({ action, label }) => {
          const setPressed = (event: PointerEvent, isPressed: boolean): void => {
            (event.currentTarget as HTMLElement).classList.toggle('pressed', isPressed);
            loop.devices?.setTouchButton(action, isPressed);
          };
          return (
            <button
              key={action}
              type="button"
              tabIndex={-1}
              aria-label={game.actions[action].label}
              onPointerDown={(event) => {
                event.preventDefault();
                event.currentTarget.releasePointerCapture(event.pointerId);
                setPressed(event, true);
              }}
              onPointerEnter={(event) => setPressed(event, event.buttons > 0)}
              onPointerUp={(event) => setPressed(event, false)}
              onPointerLeave={(event) => setPressed(event, false)}
              onContextMenu={(event) => event.preventDefault()}
            >
              {label}
            </button>
          );
        })}
      </div>
    );
  };
  return (
    <>
      {renderButtonGroup('left')}
      {renderButtonGroup('right')}
    </>
  );
}
