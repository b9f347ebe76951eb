import { expect, test } from 'vitest';
import { rules } from '../rules/index.ts';
import { createTestState } from '../testing/fixtures.ts';
import { getTicksPerStep, SKIP_TICKS_PER_STEP } from './pacing.ts';

const createTeamState = () => createTestState([100, 300, 500], { tank2: 'bot', tank3: 'bot', teams: 2 });

test.for([
  { activeTankIndex: 0, shellX: 400, isFasterHeld: true, expected: 1 },
  { activeTankIndex: 1, shellX: 400, isFasterHeld: false, expected: 4 },
  { activeTankIndex: 1, shellX: 400, isFasterHeld: true, expected: 12 },
  { activeTankIndex: 1, shellX: 120, isFasterHeld: false, expected: 2 },
])(
  'a shell of tank $activeTankIndex at x = $shellX plays at $expected ticks per step',
  ({ activeTankIndex, shellX, isFasterHeld, expected }) => {
    const state = { ...createTeamState(), phase: 'shot', activeTankIndex, shells: [{ x: shellX, y: 320 }] };
    expect(getTicksPerStep(state, isFasterHeld)).toBe(expected);
  },
);

test('once every human tank is eliminated, the round is fast-forwarded to its result', () => {
  const state = createTeamState();
  state.tanks[0].isAlive = false;
  expect([getTicksPerStep(state, false), getTicksPerStep({ ...state, phase: 'ending' }, false)]).toEqual([
    SKIP_TICKS_PER_STEP,
    1,
  ]);
});

test("with `faster` held, a computer's aiming runs at the maximum ticks per step that the leaderboards accept", () => {
  expect(getTicksPerStep({ ...createTeamState(), activeTankIndex: 1 }, true)).toBe(rules.maxTicksPerStep);
});
