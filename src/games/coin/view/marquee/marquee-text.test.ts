import { expect, test } from 'vitest';
import { createStubViewContext } from '../../../../engine/testing/fixtures.ts';
import { createTestState, stepTicks } from '../../testing/fixtures.ts';
import { game } from '../index.ts';
import { createMarqueeUpdater } from './marquee-text.ts';

test('a new message starts at age 0, and a non-urgent one replaces it only after the minimum display time', () => {
  const state = createTestState();
  const updateMarquee = createMarqueeUpdater(createStubViewContext(game), 0);
  const { lines, ageSeconds } = updateMarquee(state, 1);
  expect(ageSeconds).toBe(0);
  state.statistics.throwCount = 1;
  stepTicks(state, 10);
  expect(updateMarquee(state, 2)).toMatchObject({ lines, ageSeconds: 2 });
  stepTicks(state, 10);
  expect(updateMarquee(state, 1)).toMatchObject({ lines: ['WRECK EVERY SHIP', 'AND THE COIN IS OURS'], ageSeconds: 0 });
});
