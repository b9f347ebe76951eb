import { describe, expect, test } from 'vitest';
import {
  addHazard,
  createFightingState,
  createFightingStateWithOptions,
  defeatBoss,
  getNotifications,
  makeShipsInvulnerable,
  stepTicks,
  stepUntilPhase,
} from '../testing/fixtures.ts';
import { SHIP_Y } from './field.ts';
import { rules } from './index.ts';
import { ELITE_SCORE_THRESHOLDS } from './systems/wave-bonuses.ts';

describe('sectors', () => {
  test.each([
    [0, 0, true, false],
    [1, ELITE_SCORE_THRESHOLDS[0], false, true],
  ])(
    'with %i missiles fired and %i points, the no-missile bonus is %s and the next sector is elite: %s',
    (missileCount, score, isBonusExpected, isEliteExpected) => {
      const state = createFightingState('campaign', 10);
      Object.assign(state.sector, { missileCount, score });
      expect(getNotifications(defeatBoss(state)).includes('noMissileBonus')).toBe(isBonusExpected);
      stepUntilPhase(state, 'arriving', { choice: 1 });
      const resumedState = createFightingStateWithOptions({ checkpoint: state.checkpoint });
      expect([
        resumedState.level,
        resumedState.difficulty.bombSpeed > createFightingState('campaign', 11).difficulty.bombSpeed,
      ]).toEqual([11, isEliteExpected]);
    },
  );

  test('defeating the boss of wave 50 wins the campaign, and endless continues in the first sector', () => {
    const states = ['campaign', 'endless'].map((mode) => {
      const state = createFightingState(mode, 50);
      defeatBoss(state);
      stepTicks(state, 430, { choice: 1 });
      return state;
    });
    expect(states.map(rules.getStatus)).toMatchObject([
      { level: 50, outcome: 'won' },
      { level: 51, outcome: 'unfinished' },
    ]);
    expect(states[1].sector.id).toBe('deep');
  });
});

describe.each(rules.modes)('two players in $id', ({ id }) => {
  function createStateWithDestroyedShip() {
    const state = createFightingState(id, 1, 2);
    state.ships[1].health = 1;
    addHazard(state, 'bomb', state.ships[1].x, SHIP_Y - 10);
    stepTicks(state, 1);
    return makeShipsInvulnerable(state);
  }

  test('health and score are per ship, and the game continues while one ship survives', () => {
    const state = createStateWithDestroyedShip();
    stepTicks(state, 400, { fire: true, target: 290 });
    const [firstShip, secondShip] = state.ships;
    expect([state.statistics.hitCount > 0, secondShip.score, secondShip.isRemoved, state.phase]).toEqual([
      true,
      0,
      true,
      'fighting',
    ]);
    Object.assign(firstShip, { health: 1, invulnerableTicks: 0, power: null });
    addHazard(state, 'bomb', firstShip.x, SHIP_Y - 10);
    stepTicks(state, 140);
    expect(rules.getStatus(state).outcome).toBe('lost');
  });

  test('staying near a destroyed ship revives that ship, and shots do not collide with it', () => {
    const state = createStateWithDestroyedShip();
    expect(getNotifications(stepTicks(state, 160, { target: state.ships[1].x, fire: true }))).toContain('shipRevived');
    expect(state.ships[1]).toMatchObject({ isRemoved: false, health: 1, reviveCount: 1 });
  });
});
