import { expect, test } from 'vitest';
import { addShot, countEvents, createInitialState, ignoreEvent, stepTicks } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { startLevel } from '../../levels/progression.ts';
import { OVERDRIVE_ENDING_TICKS } from '../../step.ts';
import { isLaneBurning } from '../../systems/flares.ts';
import { getLaneIndex, getLaneIndicesInRadius } from '../../well-geometry.ts';
import { BOSS_TYPES, damageBoss, getEyePositions, isBossDefeated } from './boss.ts';
import { BOSS_ATTACKS, BOSS_Z, startAttack } from './boss-attacks.ts';
import { getOverdriveDifficulty } from './difficulty.ts';

/** Returns a state at the start of a boss fight, with an invulnerable claw. */
function createBossState(level = 16, seed = 1) {
  const state = createInitialState({ mode: 'overdrive', level }, seed);
  state.phase = 'playing';
  state.boss.idleTicks = 0;
  state.claws[0].shieldTicks = 1e6;
  return state;
}

function defeatBoss(state) {
  while (!isBossDefeated(state.boss)) damageBoss(state, state.boss, 1000, ignoreEvent);
}

test('the last level of each set has a boss in a closed well', () => {
  const states = Array.from({ length: 99 }, (_, levelIndex) =>
    createInitialState({ mode: 'overdrive', level: levelIndex + 1 }),
  );
  const bossStates = states.filter(({ boss }) => boss);
  expect(bossStates.map(({ level }) => level)).toEqual([16, 32, 48, 64, 80, 96, 99]);
  expect(bossStates.map(({ boss, well }) => [boss.typeIndex, well.name])).toEqual(
    BOSS_TYPES.map((_, typeIndex) => [typeIndex, 'Circle']),
  );
});

test('only a shot at an eye does damage, and each phase has one eye fewer', () => {
  const state = createBossState();
  const { boss } = state;
  for (const laneIndex of [0, 3]) addShot(state, laneIndex, BOSS_Z - 1);
  stepTicks(state, 1);
  expect([boss.maxHitPoints - boss.hitPoints, state.shots]).toEqual([1, []]);
  const eyeCounts = [0, 1, 2].map(() => {
    const eyeCount = getEyePositions(state.well, boss, 0).length;
    damageBoss(state, boss, 1000, ignoreEvent);
    return eyeCount;
  });
  expect([eyeCounts, isBossDefeated(boss)]).toEqual([[3, 2, 1], true]);
});

test.each(Object.keys(BOSS_ATTACKS))(
  'a claw that waits half a second and moves six lanes a second survives %s',
  (attack) => {
    const [reactionTicks, ticksPerLane] = [30, 10];
    const state = createBossState();
    state.boss.attackCooldownTicks = 1e6;
    startAttack(state, attack, 'warden', ignoreEvent);
    let reachableLaneIndices = [getLaneIndex(state.claws[0].position)];
    for (let tick = 1; tick < 400; tick++) {
      if (tick >= reactionTicks && tick % ticksPerLane === 0)
        reachableLaneIndices = [
          ...new Set(reachableLaneIndices.flatMap((laneIndex) => getLaneIndicesInRadius(state.well, laneIndex, 1))),
        ];
      const hitLaneIndices = state.bullets
        .filter(({ z }) => z <= state.difficulty.bulletZPerTick)
        .map(({ laneIndex }) => laneIndex);
      stepTicks(state, 1);
      reachableLaneIndices = reachableLaneIndices.filter(
        (laneIndex) => !isLaneBurning(state, laneIndex) && !hitLaneIndices.includes(laneIndex),
      );
    }
    expect(reachableLaneIndices).not.toEqual([]);
  },
);

test('an undefeated boss summons a finite number of minions', () => {
  const state = createBossState();
  state.boss.phaseIndex = 1;
  expect(countEvents(stepTicks(state, 8000), 'enemySpawned')).toBe(10);
});

test('defeating the last boss starts the ending and a harder second loop, and defeating that boss again wins the run', () => {
  const state = createBossState(99);
  const firstLoopHitPoints = state.boss.maxHitPoints;
  defeatBoss(state);
  stepTicks(state, 300);
  expect(state.phase).toBe('ending');
  stepTicks(state, OVERDRIVE_ENDING_TICKS);
  expect([rules.getStatus(state).outcome, state.checkpoint.level, state.well.name]).toEqual(['unfinished', 100, 'Vee']);
  expect(createInitialState({ mode: 'overdrive', checkpoint: state.checkpoint }).level).toBe(100);
  for (let level = 1; level <= 99; level++) {
    const [firstLoopDifficulty, secondLoopDifficulty] = [level, level + 99].map(getOverdriveDifficulty);
    expect(secondLoopDifficulty.climbZPerTick).toBeGreaterThanOrEqual(firstLoopDifficulty.climbZPerTick);
    expect(secondLoopDifficulty.maxEnemyCount).toBeGreaterThan(firstLoopDifficulty.maxEnemyCount);
  }
  state.enemies.length = state.spawnQueue.length = 0;
  startLevel(state, 198, 0);
  expect(state.boss.maxHitPoints).toBeGreaterThan(firstLoopHitPoints);
  defeatBoss(state);
  stepTicks(state, 400 + OVERDRIVE_ENDING_TICKS);
  expect(rules.getStatus(state)).toMatchObject({ level: 198, outcome: 'won' });
});
