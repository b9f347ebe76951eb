import { describe, expect, test } from 'vitest';
import { stepRun, stepRunUntil } from '../../../core/simulation/run.ts';
import { hashState } from '../../../core/simulation/state-hash.ts';
import {
  computeLobAim,
  createTestRun,
  createTestState,
  getHealths,
  stepIdleTicks,
  stepWithInput,
  useItem,
} from '../testing/fixtures.ts';
import { rules } from './index.ts';
import { IDLE_INPUT } from './input.ts';
import { SLOT_INDICES } from './items/catalog.ts';
import { findAssassinTarget } from './systems/teams.ts';

test('the default is a three-round war against three distinct characters, and the human moves first', () => {
  const { state } = createTestRun();
  expect([state.config.mode, state.config.rounds, state.activeTankIndex, state.phase]).toEqual(['war', 3, 0, 'aim']);
  expect(new Set(state.tanks.map(({ characterIndex }) => characterIndex)).size).toBe(4);
});

describe('turns', () => {
  test('volley: no shell is fired until every tank is ready', () => {
    const state = createTestState([100, 300, 500], { turns: 'volley' });
    for (const seatIndex of [2, 0]) stepWithInput(state, { fire: true }, seatIndex);
    expect([state.shells.length, state.activeTankIndex]).toEqual([0, 1]);
    stepWithInput(state, { fire: true }, 1);
    expect(state.shells).toHaveLength(3);
  });

  test('real time: any tank can fire on any tick, with at most one active shell each', () => {
    const state = createTestState(undefined, { turns: 'live' });
    for (const seatIndex of [1, 1, 0, 0]) stepWithInput(state, { fire: true, angle: 90, power: 90 }, seatIndex);
    expect(state.shells.map(({ ownerIndex }) => ownerIndex)).toEqual([1, 0]);
  });

  test.each([
    ['losers', [1, 0, 2]],
    ['winners', [2, 0, 1]],
    ['rotate', [1, 2, 0]],
  ])('with order=%s, the next round has the turn order %j', (order, expectedTurnOrder) => {
    const state = createTestState([100, 300, 500], { order });
    for (const [i, winCount] of [1, 0, 2].entries())
      Object.assign(state.tanks[i], { winCount, isReady: true, history: [100, 0] });
    state.phase = 'shop';
    stepWithInput(state);
    expect(state.turnOrder).toEqual(expectedTurnOrder);
  });
});

describe('money', () => {
  test('a wreck explosion is credited to the killer, who is paid for damage, kills and survival', () => {
    const state = createTestState([100, 400, 425], { cash: 0 });
    state.tanks[0].cash = 1000;
    state.tanks[1].health = state.tanks[2].health = 5;
    useItem(state, 'pebble', computeLobAim(state, 1, 12));
    expect(state.tanks.map(({ cash }) => cash)).toEqual([1000 + 50 + 4000 + 10 * 30 + 2 * 500 + 5000, 4000, 4000]);
    expect(rules.getStatus(state).score).toBe(10 + 2 * 50 + 150);
  });

  test('destroying a teammate is penalized, and a win counts for the whole team', () => {
    const state = createTestState([100, 250, 400, 550], { teams: 2 });
    state.tanks[2].health = 10;
    useItem(state, 'pebble', computeLobAim(state, 2));
    expect(state.tanks[0]).toMatchObject({ roundEarnings: -10 * 15 - 2000, damageDealt: 0 });
    state.tanks[1].health = state.tanks[3].health = 0;
    useItem(state, 'broom');
    expect(state.tanks.map(({ winCount }) => winCount)).toEqual([1, 0, 1, 0]);
  });

  test('the shop sells affordable packs up to a count of 99, and buys items back at 80%', () => {
    const { state } = createTestRun({ cash: 3500 });
    const [tank] = state.tanks;
    const applyTrade = (id, trade) =>
      stepWithInput(state, { weapon: SLOT_INDICES[id], trade }) && [tank.ammo[SLOT_INDICES[id]], tank.cash];
    tank.ammo[SLOT_INDICES.fuse] = 97;
    expect([
      applyTrade('sledge', 1),
      applyTrade('sledge', 1),
      applyTrade('sledge', -1),
      applyTrade('pebble', -1),
      applyTrade('fuse', 1),
    ]).toEqual([
      [2, 500],
      [2, 500],
      [1, 1700],
      [-1, 1700],
      [97, 1700],
    ]);
    stepIdleTicks(state, 12);
    stepWithInput(state, { fire: true });
    expect([state.phase, state.round]).toEqual(['aim', 1]);
  });
});

describe('goals', () => {
  test('an assassin damages only its target', () => {
    const isDamagedByShot = (targetIndex) => {
      const state = createTestState([100, 300, 500], { goal: 'assassin' });
      for (const [i, assassinRingIndex] of [0, 2, 1].entries()) state.tanks[i].assassinRingIndex = assassinRingIndex;
      useItem(state, 'shell', computeLobAim(state, targetIndex));
      return state.tanks[targetIndex].health < 100;
    };
    expect([isDamagedByShot(1), isDamagedByShot(2)]).toEqual([false, true]);
  });

  test('the assassin target is independent of the turn order', () => {
    const turnOrderIndices = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { state } = createTestRun({ goal: 'assassin' }, seed);
      return state.turnOrder.indexOf(state.tanks.indexOf(findAssassinTarget(state, 0)));
    });
    expect(new Set(turnOrderIndices).size).toBeGreaterThan(1);
  });

  test('the giant is a team of one, with 130 health per enemy', () => {
    const { state } = createTestRun({ goal: 'giant' });
    expect([getHealths(state), state.tanks.map(({ team }) => team)]).toEqual([
      [390, 100, 100, 100],
      [0, 1, 1, 1],
    ]);
  });

  test('with the points goal, blasts cause knockback and no health loss', () => {
    const state = createTestState(undefined, { goal: 'points' });
    useItem(state, 'shell', computeLobAim(state, 1, 24));
    expect([getHealths(state), state.tanks[0].damageDealt > 20, state.tanks[1].x > 400]).toEqual([
      [100, 100],
      true,
      true,
    ]);
  });
});

test('a war saved in the shop or after a landslide resumes with the same state hash as the original run', () => {
  const options = { tank1: 'bot', skill: 'expert', world: 'cavern' };
  for (const shouldSave of [({ turnCycle }) => turnCycle === 4, ({ phase }) => phase === 'shop']) {
    const run = createTestRun(options, 3);
    while (!shouldSave(run.state)) stepRun(run, () => IDLE_INPUT);
    const checkpoint = JSON.parse(JSON.stringify(rules.getCheckpoint(run.state)));
    expect(checkpoint.ground.edits.some((value) => value > 1000)).toBe(true);
    const resumedRun = createTestRun({ ...options, checkpoint }, 99);
    for (const currentRun of [run, resumedRun]) stepRunUntil(currentRun, currentRun.log.ticks + 500, () => IDLE_INPUT);
    expect(hashState(resumedRun.state)).toBe(hashState(run.state));
  }
});

test('a real-time war is saved every 300 ticks, and resumes even if the active tank was destroyed', () => {
  const options = { tank1: 'bot', turns: 'live' };
  const { state } = createTestRun(options);
  state.tanks[state.activeTankIndex].health = 0;
  stepIdleTicks(state, 300);
  const resumedState = createTestRun({ ...options, checkpoint: rules.getCheckpoint(state) }).state;
  expect([resumedState.turnCycle, resumedState.tanks, resumedState.ground.edits]).toEqual([
    2,
    state.tanks,
    state.ground.edits,
  ]);
});
