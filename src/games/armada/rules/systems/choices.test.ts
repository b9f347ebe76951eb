import { expect, test } from 'vitest';
import { stepStateForTicks } from '../../../../core/testing/step-state.ts';
import {
  createFightingState,
  createFightingStateWithOptions,
  defeatBoss,
  getBossOptions,
  stepTicks,
  stepUntilPhase,
} from '../../testing/fixtures.ts';
import { rules } from '../index.ts';
import { MAX_MODULE_RANKS, MODULE_IDS } from '../module-types.ts';
import { CHOICE_LOCK_TICKS, CHOICE_RESOLVED_TICKS, CHOICE_TIMEOUT_TICKS } from './choices.ts';

function createModuleChoiceState(playerCount = 1, seed = 1) {
  const state = createFightingState('campaign', 3, playerCount, seed);
  state.aliens = [];
  stepUntilPhase(state, 'choosing');
  return state;
}

const getInstalledModuleIds = ({ moduleRanks }) => MODULE_IDS.filter((moduleId) => moduleRanks[moduleId] > 0);
const confirmOption = (state, optionNumber) =>
  stepTicks(state, CHOICE_LOCK_TICKS + CHOICE_RESOLVED_TICKS, { choice: optionNumber });

test('a challenge stage offers three distinct modules, and every module is offered on some seed', () => {
  const offers = Array.from({ length: 60 }, (_, seed) => createModuleChoiceState(1, seed).choice.offer.optionIds);
  expect(offers.map((optionIds) => new Set(optionIds).size)).toEqual(Array(60).fill(3));
  expect(new Set(offers.flat()).size).toBe(30);
});

test('each new `move` value moves the cursor once, `target` selects by third of the field, and the ship position is unchanged', () => {
  const state = createModuleChoiceState();
  const inputs = [{ move: 1 }, {}, { move: 1 }, { move: -1 }, { target: 0 }, { target: 600 }];
  const cursorIndices = inputs.map((input) => {
    stepTicks(state, 20, input);
    return state.choice.selections[0].optionIndex;
  });
  expect([cursorIndices, state.ships[0].x]).toEqual([[2, 2, 2, 1, 0, 2], 300]);
});

test('an early press and held fire confirm no option, and a single player has no timeout', () => {
  const state = createModuleChoiceState();
  stepTicks(state, CHOICE_LOCK_TICKS - 1, { choice: 1 });
  stepTicks(state, CHOICE_TIMEOUT_TICKS + 100, { fire: true });
  expect(state.choice.selections[0].isConfirmed).toBe(false);
});

test("two players confirm modules independently, and an idle player's highlighted module is confirmed after the timeout", () => {
  const state = createModuleChoiceState(2);
  const { optionIds } = state.choice.offer;
  stepStateForTicks(rules, state, CHOICE_TIMEOUT_TICKS - 1, [{ choice: 1 }, { move: 1 }]);
  expect(state.phase).toBe('choosing');
  stepUntilPhase(state, 'arriving');
  expect(state.ships.map(getInstalledModuleIds)).toEqual([[optionIds[0]], [optionIds[2]]]);
});

test('a module at its maximum rank is not offered, and the choice is skipped when no module is available', () => {
  const state = createFightingState('campaign', 3);
  state.aliens = [];
  state.ships[0].moduleRanks = { ...MAX_MODULE_RANKS };
  const nearlyFullState = structuredClone(state);
  Object.assign(nearlyFullState.ships[0].moduleRanks, { arc: 2, flak: 0 });
  stepUntilPhase(nearlyFullState, 'choosing');
  expect(nearlyFullState.choice.offer.optionIds.toSorted()).toEqual(['arc', 'flak']);
  stepUntilPhase(state, 'arriving');
  expect(state.level).toBe(4);
});

test.each([
  ['deep', 1, 'hive', { health: 3 }],
  ['deep', 2, 'glacier', { extraModuleCount: 1 }],
  ['glacier', 1, 'works', { missileCount: 3 }],
  ['hive', 2, 'tempest', {}],
  ['works', 1, 'embers', { health: 3 }],
  ['tempest', 2, 'bloom', { extraModuleCount: 1 }],
  ['bloom', 1, 'throne', { health: 3 }],
  ['embers', 2, 'abyss', {}],
])(
  'after the boss of %s, option %i selects %s with the reward %o, which a checkpoint preserves',
  (sectorId, optionNumber, expectedSectorId, reward) => {
    const state = createFightingStateWithOptions(getBossOptions(sectorId));
    const [ship] = state.ships;
    defeatBoss(state);
    stepUntilPhase(state, 'choosing');
    confirmOption(state, 1);
    Object.assign(ship, { health: 1, missileCount: 0 });
    confirmOption(state, optionNumber);
    const { health, missileCount } = ship;
    expect({ health, missileCount, extraModuleCount: Number(state.phase === 'choosing') }).toEqual({
      health: 1,
      missileCount: 0,
      extraModuleCount: 0,
      ...reward,
    });
    stepUntilPhase(state, 'arriving', { choice: 1 });
    const resumedState = createFightingStateWithOptions({ checkpoint: JSON.parse(JSON.stringify(state.checkpoint)) });
    expect([resumedState.sector.id, resumedState.wave, resumedState.ships[0].moduleRanks]).toEqual([
      expectedSectorId,
      state.wave,
      ship.moduleRanks,
    ]);
  },
);

test('a checkpoint with a module above its highest rank is rejected', () => {
  const state = createModuleChoiceState();
  stepUntilPhase(state, 'arriving', { choice: 1 });
  state.checkpoint.ships[0].moduleRanks.tandem = 2;
  expect(() => createFightingStateWithOptions({ checkpoint: state.checkpoint })).toThrow('highest rank');
});
