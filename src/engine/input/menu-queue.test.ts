import { expect, test } from 'vitest';
import { createMenuQueue } from './menu-queue.ts';

/** Each menu renders as its own `submitChoice` function, so `panels` contains those functions and the nulls. */
function createTestQueue() {
  const panels = [];
  const queue = createMenuQueue({ showPanel: (panel) => panels.push(panel?.props.children ?? null) });
  const showMenu = (id, revision) => queue.syncMenu({ id, revision, renderMenu: (submitChoice) => submitChoice });
  return { queue, panels, showMenu };
}

test('the panel is rendered only when the id or revision changes, and is closed once', () => {
  const { queue, panels, showMenu } = createTestQueue();
  queue.syncMenu(null);
  for (const revision of [1, 1, 2, 2]) showMenu(0, revision);
  expect([panels.length, queue.isOpen]).toEqual([2, true]);
  queue.syncMenu(null);
  queue.syncMenu(null);
  expect([panels.slice(2), queue.isOpen]).toEqual([[null], false]);
});

test('choices are delivered in order, and survive a change of revision', () => {
  const { queue, panels, showMenu } = createTestQueue();
  showMenu(0, 1);
  panels[0]('buy');
  showMenu(0, 2);
  panels[1]('leave');
  expect([queue.takeChoice(), queue.takeChoice(), queue.takeChoice()]).toEqual(['buy', 'leave', undefined]);
});

test('queued and late choices of one menu do not reach the next menu', () => {
  const { queue, panels, showMenu } = createTestQueue();
  showMenu(0);
  panels[0]('queued');
  showMenu(1);
  panels[0]('late');
  expect(queue.takeChoice()).toBeUndefined();
});

test('online, a choice stays queued until the match accepts input', () => {
  let isInputAccepted = false;
  const queue = createMenuQueue({ showPanel() {}, multiplayer: { isInputAccepted: () => isInputAccepted } });
  queue.syncMenu({ id: 0, renderMenu: (submitChoice) => submitChoice('pick') });
  expect(queue.takeChoice()).toBeUndefined();
  isInputAccepted = true;
  expect(queue.takeChoice()).toBe('pick');
});
