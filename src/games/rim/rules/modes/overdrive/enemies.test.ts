import { expect, test } from 'vitest';
import {
  addFlipper,
  addShot,
  createInitialState,
  createTestState,
  getDeathCauses,
  stepTicks,
} from '../../../testing/fixtures.ts';
import { startLevel } from '../../levels/progression.ts';
import { CLASSIC_WELLS } from '../../levels/wells.ts';
import { addEnemy } from '../../systems/enemies.ts';
import { getLaneCenter, getLaneIndex } from '../../well-geometry.ts';
import { OVERDRIVE_ENEMY_KINDS, OVERDRIVE_FIRST_LEVELS } from './difficulty.ts';
import { GEMINI_REVIVE_TICKS, SHADE_EXPOSED_Z } from './enemies.ts';

/** Returns a state with one enemy, and the claw in lane 8. */
function createStateWithEnemy(kind, laneIndex, z) {
  const state = createTestState({ mode: 'overdrive' });

  return { state, enemy: addEnemy(state, kind, laneIndex, z, 1) };
}

/** Fires one shot from just in front of `enemy`, and returns whether `enemy` died. */
function shootEnemy(state, enemy, laneIndex = getLaneIndex(enemy.position)) {
  addShot(state, laneIndex, enemy.z - 8);
  stepTicks(state, 8);
  return !state.enemies.includes(enemy);
}

test('a bulwark is killed by the fifth hit', () => {
  const { state, enemy } = createStateWithEnemy('bulwark', 3, 60);
  expect(Array.from({ length: 5 }, () => shootEnemy(state, enemy))).toEqual([false, false, false, false, true]);
});

test.each([
  ['bulwark', [2, 3, 4]],
  ['nova', [2, 3, 4]],
  ['gemini', [1, 2, 3, 4, 5]],
])('a %s that reaches the rim ignites the lanes %j and awards no points', (kind, expectedLaneIndices) => {
  const { state } = createStateWithEnemy(kind, 3, 1);
  stepTicks(state, 10);
  expect([state.flares.map(({ laneIndex }) => laneIndex), state.enemies, state.claws[0].score]).toEqual([
    expectedLaneIndices,
    [],
    0,
  ]);
});

test('a skitter dashes two lanes from the first shot, and can be hit there', () => {
  const { state, enemy } = createStateWithEnemy('skitter', 3, 70);
  expect([shootEnemy(state, enemy), enemy.position]).toEqual([false, getLaneCenter(5)]);
  expect(shootEnemy(state, enemy)).toBe(true);
});

test("a lancer ignites the claw's lane, and deflects shots until the flare expires", () => {
  const { state, enemy } = createStateWithEnemy('lancer', 8, 80);
  expect([shootEnemy(state, enemy), state.flares.map(({ laneIndex }) => laneIndex)]).toEqual([false, [8]]);
  expect(getDeathCauses(stepTicks(state, 75, { target: getLaneCenter(9) }))).toEqual([]);
  expect(shootEnemy(state, enemy)).toBe(true);
});

test('a nova bursts into the two lanes on each side', () => {
  const { state, enemy } = createStateWithEnemy('nova', 8, 70);
  expect([shootEnemy(state, enemy), state.bullets.map(({ laneIndex }) => laneIndex)]).toEqual([true, [6, 7, 9, 10]]);
});

test.each([
  [0, 5, true],
  [0, 1, false],
  [GEMINI_REVIVE_TICKS, 5, false],
])(
  '%i ticks after a hit on the head in lane 1, a shot in lane %i kills a gemini: %s',
  (delayTicks, laneIndex, isKilled) => {
    const { state, enemy } = createStateWithEnemy('gemini', 3, 90);
    expect([shootEnemy(state, enemy, 3), shootEnemy(state, enemy, 1)]).toEqual([false, false]);
    stepTicks(state, delayTicks);
    expect(shootEnemy(state, enemy, laneIndex)).toBe(isKilled);
  },
);

test.each([
  [8, []],
  [2, ['flipper', 'flipper']],
])('a spore in lane %i ignores shots, damages no claw, and results in %j', (laneIndex, expectedKinds) => {
  const { state, enemy } = createStateWithEnemy('spore', laneIndex, 20);
  expect(shootEnemy(state, enemy)).toBe(false);
  expect(getDeathCauses(stepTicks(state, 130))).toEqual([]);
  expect(state.enemies.map(({ kind }) => kind)).toEqual(expectedKinds);
});

test.each([
  [SHADE_EXPOSED_Z + 20, false],
  [SHADE_EXPOSED_Z, true],
])('a shot at depth %i kills a shade: %s', (z, isKilled) => {
  const { state, enemy } = createStateWithEnemy('shade', 3, z);
  expect(shootEnemy(state, enemy)).toBe(isKilled);
});

test('a warden protects deep enemies until it is killed', () => {
  const { state, enemy: warden } = createStateWithEnemy('warden', 3, 72);
  const [deepFlipper, nearFlipper] = [90, 25].map((z) => addFlipper(state, { laneIndex: 12, z }));
  expect([deepFlipper, nearFlipper, warden, deepFlipper].map((enemy) => shootEnemy(state, enemy))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test.each(OVERDRIVE_ENEMY_KINDS)('a %s first appears alone, even if a bonus round skips its level', (kind) => {
  const firstLevel = OVERDRIVE_FIRST_LEVELS[kind];
  const state = createInitialState({ mode: 'overdrive', level: firstLevel - 1 });
  expect(state.spawnQueue.map((queuedEnemy) => queuedEnemy.kind)).not.toContain(kind);
  state.spawnQueue.length = 0;
  startLevel(state, firstLevel + 1, 0, firstLevel - 1);
  state.claws[0].shieldTicks = 1000;
  const observedKinds = new Set();
  for (let tick = 0; tick < 250; tick++) {
    stepTicks(state, 1);
    observedKinds.add(state.enemies.map((enemy) => enemy.kind).join());
  }
  expect(observedKinds).toEqual(new Set(['', kind]));
});

test('a custom well has only its own enemies, and no boss', () => {
  const design = { ...CLASSIC_WELLS[0], enemies: ['tanker'] };
  for (const level of [16, 18]) {
    const { spawnQueue, boss } = createInitialState({ mode: 'overdrive', level, design });
    expect([new Set(spawnQueue.map(({ kind }) => kind)), boss]).toEqual([new Set(['tanker']), null]);
  }
});
