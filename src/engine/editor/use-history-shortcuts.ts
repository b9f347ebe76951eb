import { useLayoutEffect } from 'preact/hooks';
import { getHistoryCommand, type HistoryCommand } from './undo-history.ts';

/** Calls `onCommand` for the undo and redo shortcuts, wherever the focus is. Text fields keep their native undo. */
export function useHistoryShortcuts(onCommand: (command: HistoryCommand) => void): void {
  useLayoutEffect(() => {
    const handleKeyDown = (event: KeyboardEvent): void => {
      const command = getHistoryCommand(event);
      if (!command || (event.target as Element).matches('input, textarea')) return;
      event.preventDefault();
      onCommand(command);
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  });
}
