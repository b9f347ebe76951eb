import { expect, test } from 'vitest';
import { stepRun, stepRunUntil } from '../../../../core/simulation/run.ts';
import { createTestRun, createTestState, filterByKind, GROUND_Y, stepWithInput } from '../../testing/fixtures.ts';
import { IDLE_INPUT } from '../input.ts';
import { ITEMS, SLOT_INDICES } from '../items/catalog.ts';
import { canFire } from '../systems/aiming.ts';
import { createFullAmmo } from '../tanks.ts';
import { applyTerrainEdit, isSolid } from '../terrain/ground.ts';
import { CHARACTER_IDS } from './characters.ts';
import { planShot } from './shot-planner.ts';

const runBotTurn = (state) => {
  const events = [];
  for (state.activeTankIndex = state.phaseTicks = 0; state.phase !== 'cooldown';) events.push(...stepWithInput(state));
  return events;
};

test.each(CHARACTER_IDS)('%s reduces its miss distance over four shots, and fires within 60 ticks', (characterId) => {
  const missDistances = [0, 0];
  for (let counter = 0; counter < 4; counter++) {
    const state = createTestState([100, 450], { tank1: characterId, skill: 'expert', walls: 'rubber' });
    state.random = { counter };
    for (let shotIndex = 0; shotIndex < 4; shotIndex++) {
      Object.assign(state, { phase: 'aim', phaseTicks: 0, activeTankIndex: 0 }).tanks[1].health = 100;
      while (state.phase === 'aim' && state.phaseTicks < 60) stepWithInput(state);
      expect(state.phase).toBe('shot');
      const [{ x }] = filterByKind(runBotTurn(state), 'detonated');
      if (shotIndex % 3 === 0) missDistances[shotIndex / 3] += Math.abs(x - 450);
    }
  }
  expect(missDistances[1]).toBeLessThan(0.6 * missDistances[0]);
});

test('Dart aims flat, Mortar aims high, Banks bounces off a wall, and Grudge targets its last attacker', () => {
  const playAsCharacter = (characterId) => {
    const state = createTestState([200, 330, 560], { tank1: characterId, skill: 'expert', walls: 'rubber' });
    state.tanks[0].lastAttackerIndex = 2;
    return { bounceCount: filterByKind(runBotTurn(state), 'bounced').length, ...state.tanks[0] };
  };
  expect([playAsCharacter('dart').angle <= 20, playAsCharacter('mortar').angle >= 66]).toEqual([true, true]);
  expect([playAsCharacter('banks').bounceCount, playAsCharacter('grudge').rangeEstimate.targetIndex]).toEqual([1, 2]);
});

test('a buried computer tank clears the dirt above it without self-damage', () => {
  const state = createTestState(undefined, { tank1: 'fox' });
  state.tanks[0].ammo[SLOT_INDICES.broom] = 1;
  applyTerrainEdit(state.ground, 100, GROUND_Y - 10, -36);
  runBotTurn(state);
  expect([isSolid(state.ground, 100, GROUND_Y - 20), state.tanks[0].health]).toEqual([false, 100]);
});

test('a computer tank buys a shield and its preferred family, and activates the shield before firing', () => {
  const run = createTestRun({ tanks: 2, tank1: 'tinker', cash: 9000 }, 1);
  const events = [];
  stepRunUntil(
    run,
    40,
    () => IDLE_INPUT,
    (event) => event.tankIndex === 0 && events.push(event),
  );
  const families = filterByKind(events, 'traded').map(({ itemId }) => ITEMS[SLOT_INDICES[itemId]].family);
  expect(families).toEqual(expect.arrayContaining(['Shield', 'Burrow']));
  while (run.state.tanks[0].shotCount === 0) stepRun(run, () => IDLE_INPUT);
  expect(run.state.tanks[0].ammo[SLOT_INDICES.bastion]).toBe(0);
  expect(run.state.tanks[0].shield).toBe('bastion');
});

/** Plans `shotCount` consecutive shots, applying each aim to the tank. */
function planShots(state, shotCount) {
  const [tank] = state.tanks;
  return Array.from({ length: shotCount }, () => {
    const plan = planShot(state, 0, 'expert', tank.rangeEstimate, state.random);
    Object.assign(tank, plan);
    return { ...plan, targetIndex: tank.rangeEstimate.targetIndex };
  });
}

test('Dizzy varies its target, angle and weapon', () => {
  const state = createTestState([320, 100, 540], { tank1: 'dizzy' });
  state.tanks[0].ammo = createFullAmmo();
  const shots = planShots(state, 16);
  const countDistinct = (key) => new Set(shots.map((shot) => shot[key])).size;
  expect([countDistinct('targetIndex'), countDistinct('angle') > 10, countDistinct('weapon') > 6]).toEqual([
    2,
    true,
    true,
  ]);
});

test('Tinker corrects its last shot by 2° and 10 power at most', () => {
  const state = createTestState([100, 450], { tank1: 'tinker' });
  planShots(state, 1);
  const { angle, power } = Object.assign(state.tanks[0], { power: 30 });
  const [nextPlan] = planShots(state, 1);
  expect([Math.abs(nextPlan.angle - angle) <= 2, nextPlan.power]).toEqual([true, power + 10]);
});

test('Fox aims flat on level ground, lobs over a hill, and selects a weapon family suited to the weakest enemy', () => {
  const getThirdShot = (getSurfaceY, enemyOverrides = {}) => {
    const state = createTestState([100, 400, 550], { tank1: 'fox' }, getSurfaceY);
    state.tanks[0].ammo = createFullAmmo();
    Object.assign(state.tanks[1], { health: 20, ...enemyOverrides });
    const { angle, weapon, targetIndex } = planShots(state, 3)[2];
    return { isFlat: angle < 30, family: ITEMS[weapon].family, targetIndex };
  };
  expect(getThirdShot()).toMatchObject({ isFlat: true, targetIndex: 1 });
  expect(getThirdShot((x) => (Math.abs(x - 250) < 20 ? 250 : GROUND_Y)).isFlat).toBe(false);
  expect(getThirdShot((x) => GROUND_Y + Math.max(0, 20 - Math.abs(x - 400) / 3)).family).toMatch(/Roll|Fire/);
  expect(getThirdShot(undefined, { shield: 'bubble', shieldPoints: 5 }).family).toBe('Energy');
});

test('in real-time mode, each of ten computer tanks fires within 60 ticks of reloading', () => {
  const { state } = createTestRun({ tanks: 10, tank1: 'bot', turns: 'live' });
  const waitTicks = state.tanks.map(() => 0);
  let maxWaitTicks = 0;
  for (let tick = 0; tick < 900; tick++) {
    for (const { tankIndex } of filterByKind(stepWithInput(state), 'fired')) waitTicks[tankIndex] = 0;
    for (const tankIndex of waitTicks.keys())
      if (canFire(state, tankIndex)) maxWaitTicks = Math.max(maxWaitTicks, ++waitTicks[tankIndex]);
  }
  expect([maxWaitTicks < 60, state.tanks.some(({ shotCount }) => shotCount > 2)]).toEqual([true, true]);
});
