import { expect, test } from 'vitest';
import { createBotSource, createRun, stepRunUntil } from '../../../../core/simulation/run.ts';
import { addFlipper, addShot, countEvents, createTestState, stepTicks } from '../../testing/fixtures.ts';
import { BUILT_IN_WELLS, createRandomWell, listLaneIndices, TEST_WELLS } from '../../testing/wells.ts';
import { rules } from '../index.ts';
import { addEnemy } from '../systems/enemies.ts';
import { getLaneCenter, getLaneIndex } from '../well-geometry.ts';
import { validateWell } from './custom-well.ts';
import { ARCADE_WELLS } from './wells.ts';

test.each(TEST_WELLS)('steps, flips, tanker splits and shortest paths are correct in every lane of $name', (well) => {
  const laneCount = listLaneIndices(well).length;
  const getAdjacentLaneIndex = (laneIndex, direction) =>
    well.open
      ? Math.min(laneCount - 1, Math.max(0, laneIndex + direction))
      : (laneIndex + direction + laneCount) % laneCount;
  for (const laneIndex of listLaneIndices(well)) {
    const createLaneState = () => createTestState({ mode: 'arcade', well, laneIndex });
    for (const direction of [1, -1]) {
      const state = createLaneState();
      state.difficulty.flipPattern = 'spiral';
      const flipper = Object.assign(addFlipper(state, { laneIndex, z: 100, restTicks: 0 }), { direction });
      stepTicks(state, 1, { step: direction });
      stepTicks(state, 13);
      expect(state.claws[0].position).toBe(getLaneCenter(getAdjacentLaneIndex(laneIndex, direction)));
      expect(flipper.position).toBe(
        getLaneCenter(
          getAdjacentLaneIndex(
            laneIndex,
            getAdjacentLaneIndex(laneIndex, direction) === laneIndex ? -direction : direction,
          ),
        ),
      );
    }
    const tankerState = createLaneState();
    addEnemy(tankerState, 'tanker', laneIndex, 60, 1);
    addShot(tankerState, laneIndex, 58);
    stepTicks(tankerState, 1);
    expect(tankerState.enemies.map((enemy) => getLaneIndex(enemy.position))).toEqual([
      getAdjacentLaneIndex(laneIndex, -1),
      getAdjacentLaneIndex(laneIndex, 1),
    ]);

    const state = createLaneState();
    for (const targetLaneIndex of listLaneIndices(well)) {
      state.claws[0].position = getLaneCenter(laneIndex);
      const laneDistance = Math.abs(targetLaneIndex - laneIndex);
      const shortestDistance = well.open ? laneDistance : Math.min(laneDistance, laneCount - laneDistance);
      expect(
        countEvents(
          stepTicks(state, 2 * shortestDistance + 1, { target: getLaneCenter(targetLaneIndex) }),
          'changedLane',
        ),
      ).toBe(shortestDistance);
      expect(state.claws[0].position).toBe(getLaneCenter(targetLaneIndex));
    }
  }
});

test('Arcade has 16 wells, 6 of them open, and every built-in well without lobes passes validateWell', () => {
  expect(new Set(ARCADE_WELLS.map(({ name }) => name)).size).toBe(16);
  expect(ARCADE_WELLS.filter(({ open }) => open)).toHaveLength(6);
  for (const well of BUILT_IN_WELLS.filter(({ lobe }) => !lobe))
    expect(validateWell({ ...well, enemies: ['flipper'] })).toBeUndefined();
});

const circleWell = { ...ARCADE_WELLS[0], enemies: ['flipper'] };
const replaceSecondCorner = (corner) => ({ corners: circleWell.corners.with(1, corner) });

test.each([
  [{ corners: circleWell.corners.slice(0, 3) }, /5 to 24 lanes, and this has 3/],
  [{ enemies: [] }, /at least one kind/],
  [replaceSecondCorner({ x: 5, y: -170 }), /Lane 1 is too narrow/],
  [replaceSecondCorner({ x: 220, y: -60 }), /Lane 1 is too wide/],
  [replaceSecondCorner({ x: -60, y: -100 }), /Lane 1 faces away/],
  [replaceSecondCorner({ x: 4, y: -100 }), /Lane 1 is edge-on/],
  [{ open: true, corners: [...circleWell.corners, ...circleWell.corners.slice(0, 3)] }, /Lane 16 winds past/],
])('an unplayable custom well is rejected with the reason: %#', (overrides, expectedMessage) => {
  expect(() => createRun('rim', rules, { design: { ...circleWell, ...overrides } }, 1)).toThrow(expectedMessage);
});

test('a custom well spawns only its listed enemy kinds, within its lanes and the enemy limit, and can be cleared', () => {
  for (let seed = 0; seed < 10; seed++) {
    const enemyKinds = [['flipper'], ['tanker', 'fuseball'], ['spiker'], ['fuseball'], ['pulsar']][seed % 5];
    const customWell = { ...createRandomWell(seed), enemies: enemyKinds };
    const run = createRun('rim', rules, { design: customWell }, seed);
    const { state } = run;
    const bot = createBotSource(run, 'expert');
    while (state.level === 1 && run.log.ticks < 20000) {
      state.claws[0].lifeCount = 3;
      stepRunUntil(run, run.log.ticks + 30, bot);
      const invalidEnemies = state.enemies.filter(
        (enemy) => !enemyKinds.includes(enemy.kind) || !(getLaneIndex(enemy.position) in state.spikeHeights),
      );
      expect([invalidEnemies, state.enemies.length <= 7]).toEqual([[], true]);
    }
    expect([state.level, state.well.name]).toEqual([2, customWell.name]);
  }
});
