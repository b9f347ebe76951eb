import { expect, test } from 'vitest';
import { canUndo, createUndoHistory, getHistoryCommand, recordUndoPoint, redoEdit, undoEdit } from './undo-history.ts';

function createHistoryWith(...values) {
  const history = createUndoHistory();
  for (const value of values) recordUndoPoint(history, value);
  return history;
}

test('undoEdit returns earlier values in reverse order, and redoEdit restores them', () => {
  const history = createHistoryWith('a', 'b');
  expect([undoEdit(history, 'c'), undoEdit(history, 'b'), undoEdit(history, 'a')]).toEqual(['b', 'a', undefined]);
  expect([redoEdit(history, 'a'), redoEdit(history, 'b'), redoEdit(history, 'c')]).toEqual(['b', 'c', undefined]);
});

test('a new edit discards the redo stack', () => {
  const history = createHistoryWith('a');
  recordUndoPoint(history, undoEdit(history, 'b'));
  expect(redoEdit(history, 'c')).toBeUndefined();
});

test('an undo point that no edit followed is not an undo step', () => {
  expect(canUndo(createHistoryWith('a'), 'a')).toBe(false);
  expect(canUndo(createHistoryWith('a'), 'b')).toBe(true);
  expect(undoEdit(createHistoryWith('a', 'b', 'b'), 'b')).toBe('a');
});

test('the history keeps the last 200 undo points', () => {
  const { undoStack } = createHistoryWith(...Array(250).keys());
  expect([undoStack.length, undoStack[0]]).toEqual([200, 50]);
});

test.for([
  { keyEvent: { key: 'z', ctrlKey: true }, expected: 'undo' },
  { keyEvent: { key: 'Z', metaKey: true, shiftKey: true }, expected: 'redo' },
  { keyEvent: { key: 'z' }, expected: undefined },
  { keyEvent: { key: 'я', code: 'KeyZ', ctrlKey: true }, expected: 'undo' },
  { keyEvent: { key: 'y', code: 'KeyZ', ctrlKey: true }, expected: 'redo' },
  { keyEvent: { key: ';', code: 'KeyZ', ctrlKey: true }, expected: undefined },
  { keyEvent: { key: 'ż', code: 'KeyZ', ctrlKey: true, altKey: true }, expected: undefined },
])('getHistoryCommand maps $keyEvent to $expected', ({ keyEvent, expected }) => {
  expect(getHistoryCommand(keyEvent)).toBe(expected);
});
