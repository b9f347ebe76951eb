import { expect, test } from 'vitest';
import { createTestRun } from '../testing/fixtures.ts';
import { showTaunt } from './taunts.ts';

test('a destroyed computer tank and its killer each show a taunt', () => {
  const { state } = createTestRun();
  const bubbles = [];
  state.tanks[1].lastAttackerIndex = 2;
  showTaunt(bubbles, { kind: 'destroyed', tankIndex: 1 }, state);
  expect(bubbles.map(({ tankIndex }) => tankIndex)).toEqual([1, 2]);
});
