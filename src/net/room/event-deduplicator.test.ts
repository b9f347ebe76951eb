import { expect, test } from 'vitest';
import { createEventDeduplicator } from './event-deduplicator.ts';

test('the deduplicator matches an event shifted by a rollback, but not a second event or another seat’s', () => {
  const deduplicator = createEventDeduplicator();
  expect(deduplicator.registerEvent({ kind: 'fired', seat: 0, x: 5 }, 100)).toBe(true);
  deduplicator.markRolledBack(95);
  expect(deduplicator.registerEvent({ kind: 'fired', seat: 1, x: 5 }, 100)).toBe(true);
  expect(deduplicator.registerEvent({ kind: 'fired', seat: 0, x: 9 }, 103)).toBe(false);
  expect(deduplicator.registerEvent({ kind: 'fired', seat: 0, x: 9 }, 104)).toBe(true);
});

test.for(['seat', 'seatIndex'])('events with different values of %s are distinct after a rollback', (propertyName) => {
  const deduplicator = createEventDeduplicator();
  deduplicator.registerEvent({ kind: 'fired', [propertyName]: 0 }, 10);
  deduplicator.markRolledBack(5);
  expect(deduplicator.registerEvent({ kind: 'fired', [propertyName]: 1 }, 10)).toBe(true);
});
