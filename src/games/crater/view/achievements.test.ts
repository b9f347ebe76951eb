import { describe, expect, test } from 'vitest';
import { SLOT_INDICES } from '../rules/items/catalog.ts';
import { computeLobAim, createTestRun, createTestState, stepWithInput } from '../testing/fixtures.ts';
import { ACHIEVEMENTS, createAchievementTracker } from './achievements.ts';
import { recordLevelResult } from './level-results.ts';

describe('achievements', () => {
  /** Each scenario function returns a state, followed by the shots that unlock the achievement. */
  const SCENARIOS = {
    bank: () => [createTestState([60, 150], { walls: 'rubber' }), ['shell', { angle: 135, power: 50 }]],
    pitfall: (state = createTestState()) => [state, ['auger', computeLobAim(state)]],
    sunk: (state = createTestState(undefined, { world: 'islands' }, () => 390)) => [
      state,
      ['quarry', computeLobAim(state)],
    ],
    double: (state = createTestState([100, 400, 425])) => [reduceEnemyHealth(state), ['shell', computeLobAim(state)]],
    scouted: (state = createTestState()) => [state, ['scout', computeLobAim(state)], ['pebble', {}]],
    shielded: (state = createTestState()) => [state, ['bubble', {}], ['sledge', { angle: 90, power: 30 }]],
    sweep(state = createTestState()) {
      state.tanks[0].winCount = 2;
      return [reduceEnemyHealth(state), ['shell', computeLobAim(state)]];
    },
    campaign() {
      const { state } = createTestRun({ mode: 'missions', level: 24 });
      state.tanks[1].health = 0;
      return [Object.assign(state, { phase: 'aim', phaseTicks: 20 }), ['pebble', {}]];
    },
    stars: () => [
      Object.assign(createTestRun({ mode: 'puzzles' }).state, { phaseTicks: 20 }),
      ['shell', { angle: 42, power: 64 }],
    ],
  };

  function reduceEnemyHealth(state) {
    for (const tank of state.tanks.slice(1)) tank.health = 5;
    return state;
  }

  const getUnlockedIds = (state, ...shots) => simulateShots(undefined, state, shots);

  test.for(['bank', 'pitfall', 'sunk', 'double', 'scouted', 'shielded', 'sweep'])(
    'online, only the seat that earns %s unlocks it',
    (achievementId) => {
      const isUnlockedBySeat = [0, 1].map((localSeat) => {
        const [state, ...shots] = SCENARIOS[achievementId]();
        return [...simulateShots({ localSeat }, state, shots)].includes(achievementId);
      });
      expect(isUnlockedBySeat).toEqual([true, false]);
    },
  );

  function simulateShots(multiplayer, state, shots) {
    const unlockedIds = new Set();
    const records = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10].map((levelNumber) => [`stars ${levelNumber}`, 3]));
    const storage = {
      getRecord: (name) => records[name] ?? 0,
      updateRecord: (name, value) => (records[name] = value),
      setItem() {},
    };
    const trackEvent = createAchievementTracker({
      unlockAchievement: (id) => unlockedIds.add(id),
      multiplayer,
    });
    for (const [id, aim] of shots) {
      state.tanks[0].ammo[SLOT_INDICES[id]] ||= 1;
      for (let tickIndex = 0; tickIndex < 400; tickIndex++) {
        for (const event of stepWithInput(
          state,
          tickIndex === 0 ? { ...aim, weapon: SLOT_INDICES[id], fire: true } : {},
        )) {
          trackEvent(event, state);
          if (event.kind === 'roundEnded')
            recordLevelResult({ storage, unlockAchievement: (id) => unlockedIds.add(id) }, state);
        }
      }
    }
    return [...unlockedIds];
  }

  test.each(ACHIEVEMENTS)('$name is unlocked', ({ id }) => expect(getUnlockedIds(...SCENARIOS[id]())).toContain(id));
  test('an ordinary hit unlocks none', () =>
    expect(getUnlockedIds(createTestState(), ['pebble', computeLobAim(createTestState(), 1, 20)])).toEqual([]));
});
