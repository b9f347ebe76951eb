import { expect, test } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../../../../core/simulation/run.ts';
import { addTestRailRock, createAdmittedState, stepTicks, UNREACHABLE_COUNT } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { ROUND_TICKS } from './match.ts';

function createVersusState() {
  const state = Object.assign(createAdmittedState(1, 1, { mode: 'versus' }), { spawnCooldownTicks: UNREACHABLE_COUNT });
  stepTicks(state, 60);
  return state;
}

test('in round 1 only seat 0 can throw and only seat 1 can fly', () => {
  const state = createVersusState();
  const { label } = addTestRailRock(state);
  stepTicks(state, 10, { thrust: 1, fire: true }, { typed: label });
  expect([state.ship.y, state.shots.length, state.statistics.throwCount]).toEqual([0, 0, 0]);
  stepTicks(state, 10, { typed: label }, { thrust: 1, fire: true });
  expect([state.ship.y < 0, state.shots.length, state.statistics.throwCount]).toEqual([true, 1, 1]);
});

test('a round ends after 90 seconds with 2,000 points per remaining ship, roles swap, and the higher total wins', () => {
  const state = createVersusState();
  stepTicks(state, ROUND_TICKS - 60);
  expect([state.phase, state.versus.seatScores]).toEqual(['intermission', [0, 17_000]]);
  stepTicks(state, 500, { turn: 1 });
  expect([state.level, state.ship.controls.turn]).toEqual([2, 1]);
  state.customer.score += 30_000;
  stepTicks(state, ROUND_TICKS + 200);
  expect([state.versus.seatScores, rules.getStatus(state)]).toEqual([
    [47_000, 17_000],
    { score: 47_000, level: 2, outcome: 'won' },
  ]);
});

test('two bots finish a match of two flights each', () => {
  const run = createRun('coin', rules, { mode: 'versus', flights: 2 }, 3);
  stepRunUntil(run, 5 * ROUND_TICKS, createBotSource(run, 'regular'));
  expect(rules.getStatus(run.state)).toMatchObject({ level: 4, outcome: 'won' });
  expect(run.state.statistics.wreckCount).toBeGreaterThan(3);
});
