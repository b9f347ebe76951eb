import { expect, test } from 'vitest';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import { stepStateForTicks } from '../../../../../core/testing/step-state.ts';
import { createHallState } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { EXIT_WAIT_TICKS, REVIVE_CONFIG } from './tuning.ts';

const RUN_INPUT = { x: 4 };
const PIT_COORDINATES = [300, 20, 400, 800];
const stepSeats = (state, tickCount, firstInput = {}, secondInput = {}) =>
  stepStateForTicks(rules, state, tickCount, [firstInput, secondInput]);
const getPlayerStatuses = (state) => state.players.map(({ status }) => status);

test('the story and the descent have two seats, and classic has one', () => {
  expect(['story', 'descent', 'classic'].map((mode) => rules.getSeatCount({ mode, players: 2 }))).toEqual([2, 2, 1]);
});

test('a player who enters a pit is downed outside it, and is revived by a partner in range', () => {
  const state = createHallState({ pit: PIT_COORDINATES }, 2);
  stepSeats(state, 100, RUN_INPUT);
  expect([getPlayerStatuses(state), state.phase, state.players[0].x < 300]).toEqual([
    ['down', 'active'],
    'playing',
    true,
  ]);
  while (state.players[1].x < state.players[0].x - 10) stepSeats(state, 1, {}, RUN_INPUT);
  const events = stepSeats(state, REVIVE_CONFIG.durationTicks);
  expect(events).toContainEqual(expect.objectContaining({ kind: 'playerRevived', seatIndex: 0 }));
  expect([getPlayerStatuses(state), state.statistics.deathCount]).toEqual([['active', 'active'], 0]);
});

test('the phase becomes dead when both players die, and either seat can retry', () => {
  const state = createHallState({ pit: PIT_COORDINATES }, 2);
  stepSeats(state, 100, RUN_INPUT, RUN_INPUT);
  expect([state.phase, state.deathCause, state.statistics.deathCount]).toEqual(['dead', 'pit', 1]);
  stepSeats(state, 2, {}, { proceed: true });
  expect([state.phase, getPlayerStatuses(state)]).toEqual(['playing', ['active', 'active']]);
});

test('the level ends when both players have escaped, or after EXIT_WAIT_TICKS', () => {
  const [bothEscapedState, timeoutState] = [0, 1].map(() => createHallState({ exit: [300, 400] }, 2));
  for (const state of [bothEscapedState, timeoutState]) stepSeats(state, 60, RUN_INPUT);
  expect([bothEscapedState.phase, getPlayerStatuses(bothEscapedState)]).toEqual(['playing', ['escaped', 'active']]);
  stepSeats(bothEscapedState, 60, {}, RUN_INPUT);
  stepSeats(timeoutState, EXIT_WAIT_TICKS);
  expect([bothEscapedState.phase, timeoutState.phase]).toEqual(['escaped', 'escaped']);
});

test("one player's clap lures a monster away from the other", () => {
  const state = createHallState({ sleeper: [420, 400] }, 2);
  Object.assign(state.players[1], { x: 420, y: 520 });
  stepSeats(state, 1, {}, { call: true });
  stepSeats(state, 70);
  expect(state.monsters[0].target).toEqual({ x: 420, y: 520 });
});

test('a cloned state continues identically, and reuses the original cave', () => {
  const state = createHallState(
    { flood: [40, 400], sounddoor: { at: [320, 20, 320, 800], seconds: 1 }, stalker: [700, 300] },
    2,
  );
  stepSeats(state, 30, RUN_INPUT, { call: true });
  const clonedState = structuredClone(state);
  for (const steppedState of [state, clonedState]) stepSeats(steppedState, 200, RUN_INPUT, { y: 4 });
  expect(hashState(clonedState)).toBe(hashState(state));
  expect(clonedState.initialLevel).toBe(state.initialLevel);
});
