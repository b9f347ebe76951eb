import { describe, expect, test } from 'vitest';
import { isRunOver, stepRunUntil } from '../../../core/simulation/run.ts';
import { createTestRun, filterByKind, stepIdleTicks, stepWithInput, useItem } from '../testing/fixtures.ts';
import { rules } from './index.ts';
import { IDLE_INPUT } from './input.ts';

test('a draft alternates picks of twenty weapons, each is fired once, and the higher score wins', () => {
  const run = createTestRun({ mode: 'draft', tank1: 'fox' });
  const events = [];
  stepRunUntil(
    run,
    20_000,
    () => IDLE_INPUT,
    (event) => events.push(event),
  );
  const pickEvents = filterByKind(events, 'traded');
  const { tanks, winningTeam } = run.state;
  expect([
    new Set(pickEvents.map(({ itemId }) => itemId)).size,
    pickEvents.every(({ tankIndex }, i) => tankIndex !== pickEvents[i + 1]?.tankIndex),
  ]).toEqual([20, true]);
  expect(tanks.map(({ shotCount, ammo }) => [shotCount, ammo.filter(Boolean)])).toEqual([
    [10, [4]],
    [10, [4]],
  ]);
  expect([isRunOver(run), tanks[winningTeam].damageDealt > tanks[1 - winningTeam].damageDealt]).toEqual([true, true]);
});

// biome-ignore format: angle and power, ten puzzles to a line
const SOLUTIONS = [
  [42, 64], [62, 88], [38, 79], [54, 67], [66, 79], [54, 85], [70, 70], [30, 82], [34, 67], [38, 79],
  [154, 64], [42, 76], [13, 100], [42, 76], [46, 55], [114, 70], [18, 82], [66, 67], [62, 97], [70, 94],
];

describe('puzzles', () => {
  const playAttempt = (state, [angle, power]) => {
    stepIdleTicks(state, 15);
    stepWithInput(state, { angle, power, fire: true });
    while (state.phase !== 'aim' && state.phase !== 'over') stepWithInput(state);
  };

  test('all twenty can be solved in a row, for three stars each', () => {
    const { state } = createTestRun({ mode: 'puzzles' });
    for (const solution of SOLUTIONS) playAttempt(state, solution);
    expect(rules.getStatus(state)).toEqual({ score: 6000, level: 20, outcome: 'won' });
  });

  test('a miss resets the ground and preserves the trail; more attempts earn fewer stars, and twelve misses lose', () => {
    const { state } = createTestRun({ mode: 'puzzles' });
    for (let i = 0; i < 3; i++) playAttempt(state, [60, 50]);
    expect([state.ground.edits, state.tanks[0].trail.length > 0, state.tanks[0].angle]).toEqual([[], true, 60]);
    playAttempt(state, SOLUTIONS[0]);
    for (let i = 0; i < 12; i++) playAttempt(state, [60, 40]);
    expect(rules.getStatus(state)).toEqual({ score: 200, level: 2, outcome: 'lost' });
  });
});

test('range mode provides every item, and the player has every turn', () => {
  const { state } = createTestRun({ mode: 'range' });
  expect(state.tanks[0].ammo.every(Boolean)).toBe(true);
  stepIdleTicks(state, 15);
  useItem(state, 'broom');
  expect([state.activeTankIndex, state.turnCycle]).toEqual([0, 2]);
});
