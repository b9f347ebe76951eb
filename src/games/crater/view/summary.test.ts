import { expect, onTestFinished, test } from 'vitest';
import { stepRunUntil } from '../../../core/simulation/run.ts';
import { IDLE_INPUT } from '../rules/input.ts';
import { createTestRun } from '../testing/fixtures.ts';
import { getTankName, onlineMatch } from './labels.ts';
import { createSummary } from './summary.ts';
import { createItemDemo } from './ui/item-demos.ts';

test('the summary charts the health history of each tank', () => {
  const run = createTestRun({ tank1: 'bot', tanks: 2, rounds: 1, skill: 'expert' });
  stepRunUntil(run, 20_000, () => IDLE_INPUT);
  const { series } = createSummary(run.state).chart;
  expect(series.map(({ values }) => [values[0], values.at(-1), values.length > 2])).toEqual(
    run.state.tanks.map(({ health }) => [100, health, true]),
  );
});

test('standings list each team, best first, with its totals and then its members', () => {
  const { state } = createTestRun({ tanks: 3, teams: 2, team1: 1, team2: 2, team3: 2, tank2: 'dart', tank3: 'fox' });
  for (const [tankIndex, damageDealt] of [90, 40, 60].entries())
    Object.assign(state.tanks[tankIndex], { damageDealt, winCount: 1, shotCount: 2, hitCount: 1 });
  expect(createSummary(state).standings.rows.map(({ cells }) => cells)).toEqual([
    ['Team B', 1, 100, '2/4'],
    ['Fox', '', 60, '1/2'],
    ['Dart', '', 40, '1/2'],
    ['Team A', 1, 90, '1/2'],
    ['You', '', 90, '1/2'],
  ]);
});

test("online, the summary names the players and has each seat's own score, and a shop preview names nobody", () => {
  onlineMatch.multiplayer = { localSeat: 1, playerNames: ['Ada', 'Grace'] };
  onTestFinished(() => {
    onlineMatch.multiplayer = undefined;
  });
  const { state } = createTestRun({ mode: 'war', tanks: 2, tank1: 'human', tank2: 'human', rounds: 1 });
  Object.assign(state, { phase: 'over', winningTeam: 0 }).tanks[0].damageDealt = 70;
  expect(createSummary(state)).toMatchObject({
    headline: 'Ada wins',
    seatResults: { scores: [70, 0], winningSeats: [0] },
  });
  expect([0, 1].map((tankIndex) => getTankName(createItemDemo('shell').run.state, tankIndex))).toEqual([
    'You',
    'Target',
  ]);
});
