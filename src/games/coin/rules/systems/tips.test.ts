import { expect, test } from 'vitest';
import {
  createTestState,
  createWordRailState,
  shootShip,
  stepTicks,
  throwTestRock,
  typeText,
  UNREACHABLE_COUNT,
} from '../../testing/fixtures.ts';
import { RUSH_HOUR_TICKS } from './scoring.ts';

const listTips = (events) =>
  events.filter(({ kind }) => kind === 'tipEarned').map(({ reason, cents }) => `${reason} ${cents}`);
const createCareerState = () => createTestState(1, 1, { mode: 'career' });

test('a gold throw awards a tip, every fifth consecutive one awards a streak tip, and a weak throw resets the streak', () => {
  const state = createCareerState();
  const tips = [50, 50, 50, 50, 50, 41, 50].map((force) => listTips(throwTestRock(state, { force })).join());
  expect(tips).toEqual(['gold 4', 'gold 4', 'gold 4', 'gold 4', 'gold 4,streak 5', '', 'gold 4']);
  expect(state).toMatchObject({ goldStreak: 1, statistics: { tipCents: 29, cents: 54 } });
});

test('a high-force throw is not gold if its aim misses the ship', () => {
  const state = createCareerState();
  expect([0.1, 0.4].map((swing) => listTips(throwTestRock(state, { force: 55, swing })))).toEqual([['gold 4'], []]);
});

test('classic awards no tips', () => {
  const state = createTestState();
  expect(listTips([...throwTestRock(state, { force: 50 }), ...shootShip(state)])).toEqual([]);
  expect(state.statistics.cents).toBe(25);
});

test.each([
  [59, ['quickKill 8']],
  [299, []],
])('a ship that is wrecked %i ticks after spawning earns %j', (ageTicks, expectedTips) => {
  const state = createCareerState();
  state.customer.thrownRockCount = 1;
  state.ship.ageTicks = ageTicks;
  expect(listTips(shootShip(state))).toEqual(expectedTips);
});

test.each([
  [60, 'money', ['gold 1', 'speed 3']],
  [30, 'money', ['gold 1', 'speed 6']],
  [30, 'moxney', ['speed 6']],
])('a word that takes %i ticks and is typed as %s earns %j', (durationTicks, typedText, expectedTips) => {
  const state = createWordRailState('money');
  stepTicks(state, durationTicks);
  expect(listTips(typeText(state, typedText))).toEqual(expectedTips);
});

test('the customer scores faster while the player is idle, and in rush hour', () => {
  const measurePointsPerSecond = (mode, idleTicks, playedTicks) => {
    const state = Object.assign(createTestState(1, 1, { mode }), { idleTicks });
    state.statistics.playedTicks = playedTicks;
    stepTicks(state, 60);
    return Math.round(state.customer.score / 100) * 100;
  };
  expect(measurePointsPerSecond('career', 0, 0)).toBe(100);
  expect(measurePointsPerSecond('career', 600, 0)).toBe(600);
  expect(measurePointsPerSecond('career', 0, RUSH_HOUR_TICKS + 3600)).toBe(1700);
  expect(measurePointsPerSecond('classic', UNREACHABLE_COUNT, UNREACHABLE_COUNT)).toBe(100);
});
