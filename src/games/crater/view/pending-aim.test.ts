import { afterEach, expect, test } from 'vitest';
import { IDLE_INPUT, UNCHANGED } from '../rules/input.ts';
import { SLOT_INDICES } from '../rules/items/catalog.ts';
import { createTestState } from '../testing/fixtures.ts';
import { onlineMatch } from './labels.ts';
import { canAdjustAim, getDisplayedState, routeAimInput } from './pending-aim.ts';

const PENDING_AIM = { angle: 70, power: 81, weapon: SLOT_INDICES.pebble };
const AIM_INPUT = { ...IDLE_INPUT, ...PENDING_AIM };

afterEach(() => {
  onlineMatch.multiplayer = undefined;
});

test("an aim set in a computer's turn is displayed immediately, and is sent to the rules in the player's turn", () => {
  const state = createTestState([100, 400], { tank2: 'bot' });
  const pendingAim = { aim: null };
  state.activeTankIndex = 1;
  expect(routeAimInput(pendingAim, state, { ...AIM_INPUT, fire: true })).toEqual(IDLE_INPUT);
  expect(getDisplayedState(pendingAim, state).tanks[0]).toMatchObject(PENDING_AIM);
  expect(state.tanks[0].power).toBe(50);
  state.activeTankIndex = 0;
  expect([routeAimInput(pendingAim, state, AIM_INPUT), pendingAim.aim]).toEqual([AIM_INPUT, null]);
});

test('in an online volley, only the shot contains the aim, and a sealed seat cannot aim', () => {
  const state = createTestState([100, 400], { turns: 'volley' });
  const pendingAim = { aim: null };
  const sealedSeatIndices = [];
  onlineMatch.multiplayer = { localSeat: 1, playerNames: [], getSealedSeats: () => sealedSeatIndices };
  state.tanks[1].ammo[SLOT_INDICES.bubble] = 1;
  expect(routeAimInput(pendingAim, state, AIM_INPUT)).toEqual(IDLE_INPUT);
  expect(routeAimInput(pendingAim, state, { ...AIM_INPUT, weapon: SLOT_INDICES.bubble, fire: true })).toMatchObject({
    angle: UNCHANGED,
    power: UNCHANGED,
    fire: true,
  });
  expect(getDisplayedState(pendingAim, state)).toMatchObject({ activeTankIndex: 1, tanks: [{}, PENDING_AIM] });
  expect(routeAimInput(pendingAim, state, { ...AIM_INPUT, fire: true })).toMatchObject({ ...PENDING_AIM, fire: true });
  sealedSeatIndices.push(1);
  expect(canAdjustAim(getDisplayedState(pendingAim, state), 1)).toBe(false);
});
