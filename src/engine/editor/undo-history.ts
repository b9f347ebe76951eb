// Undo and redo for editors whose documents are immutable values.

const MAX_UNDO_DEPTH = 200;

export interface UndoHistory<Value> {
  undoStack: Value[];
  redoStack: Value[];
}

export function createUndoHistory<Value>(): UndoHistory<Value> {
  return { undoStack: [], redoStack: [] };
}

/** Call before an edit. For a drag, call once at the start, so that the whole drag is one undo step. */
export function recordUndoPoint<Value>(history: UndoHistory<Value>, currentValue: Value): void {
  if (history.undoStack.at(-1) !== currentValue) history.undoStack.push(currentValue);
  if (history.undoStack.length > MAX_UNDO_DEPTH) history.undoStack.shift();
  history.redoStack.length = 0;
}

export function canUndo<Value>(history: UndoHistory<Value>, currentValue: Value): boolean {
  return history.undoStack.some((value) => value !== currentValue);
}

/** Returns the value before the last edit, or undefined if there is none. */
export function undoEdit<Value>(history: UndoHistory<Value>, currentValue: Value): Value | undefined {
  return restoreValue(history.undoStack, history.redoStack, currentValue);
}

/** Returns the value that the last `undoEdit` replaced, or undefined if there is none. */
export function redoEdit<Value>(history: UndoHistory<Value>, currentValue: Value): Value | undefined {
  return restoreValue(history.redoStack, history.undoStack, currentValue);
}

function restoreValue<Value>(sourceStack: Value[], destinationStack: Value[], currentValue: Value): Value | undefined {
  // Skips an undo point that no edit followed, such as a click on a handle without a drag.
  if (sourceStack.at(-1) === currentValue) sourceStack.pop();
  if (sourceStack.length > 0) destinationStack.push(currentValue);
  return sourceStack.pop();
}

export type HistoryCommand = 'undo' | 'redo';

/**
 * Maps Ctrl+Z or Cmd+Z to `undo`, and Ctrl+Y or either of them with Shift to `redo`. Like the browser's own shortcuts,
 * it uses the key's letter on a Latin layout and its position on any other.
 */
export function getHistoryCommand({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): HistoryCommand | undefined {
  // Windows reports AltGr as Ctrl+Alt.
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = (/^\p{ASCII}+$/u.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey ? 'redo' : undefined;
}
