import { describe, expect, test } from 'vitest';
import {
  addBullet,
  addFlipper,
  countEvents,
  createInitialState,
  createTestState,
  getDeathCauses,
  ignoreEvent,
  stepTicks,
} from '../../../testing/fixtures.ts';
import { createCheckpoint } from '../../checkpoint.ts';
import { getNextLevel, startBonusRound, startNextLevel } from '../../levels/progression.ts';
import { countAvailableShots } from '../../systems/claws.ts';
import { killEnemy } from '../../systems/collisions.ts';
import { addPoints } from '../../systems/scoring.ts';
import { getLaneCenter } from '../../well-geometry.ts';
import { FREEZE_TICKS } from './power-ups.ts';

const createOverdriveState = (options = {}) => createTestState({ mode: 'overdrive', ...options });

describe('Overdrive', () => {
  const collectPickups = (state, pickupCount) =>
    Array.from({ length: pickupCount }, () => {
      state.pickups.push({ laneIndex: 8, z: state.diveZ + 5, previousZ: 5 });
      return stepTicks(state, 1).find(({ kind }) => kind === 'pickupCollected').powerUp;
    });

  test('power-ups are granted in order, and a pickup collected in the dive makes the droid first', () => {
    const state = createOverdriveState();
    expect(collectPickups(state, 7)).toEqual(['laser', 'freeze', 'jump', 'spread', 'droid', 'token', 'points']);
    expect([state.claws[0].score, state.warpTokenCount]).toEqual([2000, 1]);
    state.phase = 'diving';
    collectPickups(state, 1);
    startNextLevel(state);
    state.phase = 'playing';
    state.claws[0].position = getLaneCenter(8);
    expect(collectPickups(state, 2)).toEqual(['droid', 'laser']);
  });

  test('about 2% of points pickups clear the level instead', () => {
    let levelClearCount = 0;
    const { random } = createOverdriveState();
    for (let attemptIndex = 0; attemptIndex < 1000; attemptIndex++) {
      const state = Object.assign(createOverdriveState(), { random });
      addFlipper(state, { laneIndex: 2, z: 90 });
      state.spikeHeights[8] = 30;
      if (collectPickups(state, 7)[6] !== 'clearLevel') continue;
      levelClearCount++;
      expect([state.enemies, state.spawnQueue, state.spikeHeights[8]]).toEqual([[], [], 0]);
      for (let tick = 0; tick < 400 && state.level === 1; tick++) stepTicks(state, 1);
      expect([state.claws[0].lifeCount, state.level]).toEqual([3, 2]);
    }
    expect(levelClearCount).toBeGreaterThan(8);
    expect(levelClearCount).toBeLessThan(36);
  });

  test('the laser shortens spikes faster, a jump avoids a bullet, and the droid kills enemies', () => {
    const state = createOverdriveState();
    expect(countEvents(stepTicks(state, 1, { jump: true }), 'jumped')).toBe(0);
    state.claws[0].powerUps = ['laser', 'freeze', 'jump', 'spread'];
    collectPickups(state, 1);
    state.spikeHeights[8] = 100;
    addBullet(state, 8, 3);
    addFlipper(state, { laneIndex: 12, z: 110 });
    stepTicks(state, 1, { jump: true });
    expect(getDeathCauses(stepTicks(state, 10))).toEqual([]);
    stepTicks(state, 1, { shoot: true });
    expect([countEvents(stepTicks(state, 70), 'killed'), state.spikeHeights[8]]).toEqual([1, 88]);
  });

  test('a kill chain multiplies the score and drops pickups, and ends after a timeout', () => {
    const state = createOverdriveState();
    for (let i = 0; i < 6; i++) killEnemy(state, addFlipper(state, { z: 60 }), 0, false, ignoreEvent);
    expect([state.claws[0].score, state.pickups.length]).toEqual([5 * 150 + 300, 2]);
    expect([countEvents(stepTicks(state, 89), 'chainBroke'), countEvents(stepTicks(state, 1), 'chainBroke')]).toEqual([
      0, 1,
    ]);
  });

  test('a freeze halts enemies until it expires', () => {
    const state = createOverdriveState();
    collectPickups(state, 2);
    const flipper = addFlipper(state, { laneIndex: 2, z: 90 });
    stepTicks(state, FREEZE_TICKS);
    expect(flipper.z).toBe(90);
    stepTicks(state, 1);
    expect(flipper.z).toBeLessThan(90);
  });

  test('the spread shot also fires in both adjacent lanes, without using their shots', () => {
    const state = createOverdriveState();
    collectPickups(state, 4);
    stepTicks(state, 1, { shoot: true });
    expect([state.shots.map(({ laneIndex }) => laneIndex), countAvailableShots(state, 0)]).toEqual([[8, 7, 9], 7]);
  });

  test('the level before a boss offers a shield, which is saved and absorbs one hit', () => {
    const state = createOverdriveState({ level: 15 });
    expect(collectPickups(state, 7)[6]).toBe('shield');
    expect(createCheckpoint(state).claws[0].hasShield).toBe(true);
    const deathCauses = [0, 1].map(() => {
      addBullet(state, 8, 1);
      return getDeathCauses(stepTicks(state, 125));
    });
    expect(deathCauses).toEqual([[], ['bullet']]);
  });

  test.each([
    [31, false, 150],
    [30, false, 300],
    [0, false, 450],
    [0, true, 150],
  ])('a kill at depth %i with isZapped %s awards %i points', (z, isZapped, expectedPoints) => {
    const state = createOverdriveState();
    killEnemy(state, addFlipper(state, { z }), 0, isZapped, ignoreEvent);
    expect(state.claws[0].score).toBe(expectedPoints);
  });

  test('a won bonus round never skips a boss', () => {
    const bonusRound = { isWon: true };
    expect([9, 13, 15, 16, 97].map((level) => getNextLevel({ level, bonusRound }))).toEqual([15, 16, 16, 22, 99]);
  });

  test('each extra life requires twice the score of the previous one', () => {
    const state = createInitialState({ mode: 'overdrive' });
    const lifeCounts = [99_999, 100_000, 200_000, 399_999, 400_000].map((score) => {
      addPoints(state, 0, score - state.claws[0].score, ignoreEvent);
      return state.claws[0].lifeCount;
    });
    expect(lifeCounts).toEqual([3, 4, 5, 5, 6]);
  });

  test('three warp tokens start a bonus round after the dive', () => {
    const state = Object.assign(createOverdriveState(), { warpTokenCount: 3, spawnQueue: [] });
    stepTicks(state, 200);
    expect([state.phase, state.warpTokenCount]).toEqual(['bonus', 0]);
  });

  test.each(['rings', 'road', 'targets'].map((kind, roundIndex) => [kind, roundIndex]))(
    'finishing the %s round skips five levels, and a miss costs no life',
    (kind, roundIndex) => {
      const results = [true, false].map((isFollowingGates) => {
        const state = createOverdriveState();
        state.statistics.bonusRoundCount = roundIndex;
        startBonusRound(state);
        expect(state.bonusRound.kind).toBe(kind);
        while (state.bonusRound)
          stepTicks(
            state,
            1,
            isFollowingGates ? { target: getLaneCenter(state.bonusRound.gates[0]?.laneIndex ?? 0), fire: true } : {},
          );
        return [state.level, state.claws[0].lifeCount];
      });
      expect(results).toEqual([
        [7, 3],
        [2, 3],
      ]);
    },
  );
});
