import { expect, test } from 'vitest';
import { countEvents, createTestState, getDeathCauses, stepTicks } from '../../testing/fixtures.ts';
import { getMode } from '../modes/index.ts';
import { FLARE_WARNING_TICKS, igniteLane } from './flares.ts';

/** Steps until a lane overheats, and returns the tick count, or Infinity after 30 s. */
function countTicksToOverheat(state, getInput) {
  for (let tick = 1; tick <= 1800; tick++)
    if (countEvents(stepTicks(state, 1, getInput(tick)), 'overheated') > 0) return tick;
  return Number.POSITIVE_INFINITY;
}

function createHeatingState(mode = 'arcade') {
  const state = createTestState({ mode, level: 5 });
  state.difficulty.laneHeatFactor = getMode(state).getDifficulty(5).laneHeatFactor;
  return state;
}

test('a lane overheats under a stationary claw, sooner while it fires, and never in Classic', () => {
  expect(countTicksToOverheat(createHeatingState(), () => ({}))).toBeCloseTo(420, -1);
  expect(countTicksToOverheat(createHeatingState(), () => ({ fire: true }))).toBeLessThan(180);
  expect(countTicksToOverheat(createHeatingState('classic'), () => ({ fire: true }))).toBe(Number.POSITIVE_INFINITY);
});

test('alternating between two lanes overheats both lanes, and advancing to a new lane every second does not', () => {
  const getAlternatingInput = (tick) => ({ fire: true, step: tick % 30 ? 0 : tick % 60 ? 1 : -1 });
  expect(countTicksToOverheat(createHeatingState(), getAlternatingInput)).toBeLessThan(300);
  const getMovingInput = (tick) => ({ fire: true, step: tick % 60 ? 0 : 3 });
  expect(countTicksToOverheat(createHeatingState(), getMovingInput)).toBe(Number.POSITIVE_INFINITY);
});

test.each([
  [0, ['flare']],
  [1, []],
])(
  'a flare is harmless during its warning, and a step of %i lanes then causes the deaths %j',
  (step, expectedCauses) => {
    const state = createHeatingState();
    igniteLane(state, 8);
    expect(getDeathCauses(stepTicks(state, FLARE_WARNING_TICKS - 5))).toEqual([]);
    expect(getDeathCauses([...stepTicks(state, 1, { step }), ...stepTicks(state, 60)])).toEqual(expectedCauses);
  },
);
