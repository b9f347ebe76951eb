// Small samples of the metrics that `npm run bench -- targets crater` measures.
import { expect, test } from 'vitest';
import { MISSION_COUNT } from '../../../src/games/crater/rules/match-config.ts';
import { PLAYER_TEAM } from '../../../src/games/crater/rules/modes/missions/goals.ts';
import { measureTurnWaitTimes } from '../../../tools/bench/games/crater.ts';
import { playMission } from '../../../tools/bench/games/crater-missions.ts';

const SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const isMissionWon = (missionNumber, skill, seed) =>
  playMission(missionNumber, skill, seed).winningTeam === PLAYER_TEAM;

test.for(Array.from({ length: MISSION_COUNT }, (_, i) => i + 1))(
  'the expert bot can win mission %i',
  (missionNumber) => {
    expect(SEEDS.some((seed) => isMissionWon(missionNumber, 'expert', seed))).toBe(true);
  },
);

test('the novice bot wins the first mission, and has a low win rate in the last', () => {
  const countWins = (missionNumber) => SEEDS.filter((seed) => isMissionWon(missionNumber, 'novice', seed)).length;
  expect(countWins(1)).toBeGreaterThanOrEqual(9);
  expect(countWins(MISSION_COUNT)).toBeLessThanOrEqual(2);
});

test('in a default war, the median wait between turns is at most 5 s of game time', () => {
  expect(measureTurnWaitTimes(6)['median, s']).toBeLessThanOrEqual(5);
});
