import { expect, test } from 'vitest';
import { createTestRun, filterByKind, stepIdleTicks, stepWithInput, useItem } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { ITEMS } from '../../items/catalog.ts';
import { MISSIONS } from '../../levels/missions/index.ts';
import { MISSION_COUNT } from '../../match-config.ts';
import { applyHealthDamage } from '../../systems/damage.ts';
import { findRoadEnd } from '../../systems/tank-movement.ts';
import { endTurnCycle } from '../../systems/turns.ts';
import { applyTerrainEdit } from '../../terrain/ground.ts';
import { CONVOY_EXIT_X, countMissionStars, getMissionOutcome } from './goals.ts';

const ignoreEvent = () => {};
const findMissionNumber = (expectedGoal) => MISSIONS.findIndex(({ goal }) => goal === expectedGoal) + 1;

/** Returns the first mission with `goal`, past its briefing and the fire lockout. */
function startMission(goal) {
  const { state } = createTestRun({ mode: 'missions', level: findMissionNumber(goal) });
  stepIdleTicks(state, 20);
  stepWithInput(state, { fire: true });
  stepIdleTicks(state, 20);
  return state;
}

test('there are four missions in each of six worlds, and their kits contain every item', () => {
  const missionsByWorld = Object.groupBy(MISSIONS, ({ map }) => map.terrain);
  expect([MISSIONS.length, ...Object.values(missionsByWorld).map(({ length }) => length)]).toEqual([
    MISSION_COUNT,
    4,
    4,
    4,
    4,
    4,
    4,
  ]);
  const kitItemIds = ['pebble', ...MISSIONS.flatMap(({ map }) => Object.keys(map.kit))];
  expect(ITEMS.filter(({ id }) => !kitItemIds.includes(id))).toEqual([]);
});

test.for(MISSIONS.map((mission, i) => ({ ...mission, level: i + 1 })))(
  'mission $level starts with no outcome, every unit stationary and an attainable third star',
  ({ level, goal, starHealth }) => {
    const { state } = createTestRun({ mode: 'missions', level });
    expect(getMissionOutcome(state)).toBeUndefined();
    const initialYs = state.tanks.map(({ y }) => y);
    state.phase = 'shot';
    stepIdleTicks(state, 10);
    expect(Math.max(...state.tanks.map(({ y }, i) => y - initialYs[i]))).toBeLessThan(3);
    expect(state.tanks[goal === 'escort' || goal === 'rescue' ? 1 : 0].health).toBeGreaterThan(starHealth);
    if (goal === 'escort') expect(findRoadEnd(state, state.tanks[1]).x).toBeLessThan(CONVOY_EXIT_X);
  },
);

test('a won mission adds its stars and advances to the next briefing, from which a checkpoint resumes', () => {
  const state = startMission('defeat');
  state.tanks[1].health = 0;
  state.tanks[0].health = 10;
  useItem(state, 'pebble');
  expect([state.phase, countMissionStars(state), rules.getStatus(state).score]).toEqual(['ending', 2, 200]);
  stepIdleTicks(state, 600);
  const resumedState = createTestRun({ mode: 'missions', checkpoint: state.checkpoint }).state;
  expect(resumedState).toMatchObject({ round: 2, phase: 'briefing', tanks: state.tanks });
  expect(() => createTestRun({ mode: 'missions', checkpoint: { ...state.checkpoint, round: 1 } })).toThrow(
    'other players',
  );
});

test('a `fixedKit` mission is lost when the ammo is exhausted', () => {
  const state = startMission('fixedKit');
  state.tanks[0].ammo.fill(0);
  useItem(state, 'marble', { angle: 135 });
  stepIdleTicks(state, 200);
  expect([getMissionOutcome(state), rules.getStatus(state).outcome]).toEqual(['outOfAmmo', 'lost']);
});

test('a keep takes damage only after its generators are destroyed', () => {
  const state = startMission('fortress');
  const [, keep, generator] = state.tanks;
  const events = [];
  applyHealthDamage(state, 1, 30, 0, (event) => events.push(event));
  generator.isAlive = false;
  applyHealthDamage(state, 1, 20, 0, ignoreEvent);
  expect([filterByKind(events, 'damageBlocked').length, keep.maxHealth - keep.health]).toEqual([1, 20]);
});

test('a truck stops at a rockfall, and the mission is won when it reaches the exit after the rockfall is removed', () => {
  const state = startMission('escort');
  const truck = state.tanks[1];
  const simulateTurnCycles = (cycleCount) => {
    for (let i = 0; i < cycleCount && state.phase === 'aim'; i++) {
      endTurnCycle(state, ignoreEvent);
      stepIdleTicks(state, 150);
    }
  };
  simulateTurnCycles(3);
  expect(truck.x).toBe(findRoadEnd(state, truck).x);
  for (const x of [265, 425]) applyTerrainEdit(state.ground, x, 340, 50);
  simulateTurnCycles(8);
  expect([state.phase, getMissionOutcome(state)]).toEqual(['ending', 'won']);
});

test('a `rescue` mission is won when the ground above the protected tank is removed, and lost when that tank is destroyed', () => {
  const state = startMission('rescue');
  const { x, y } = state.tanks[1];
  applyTerrainEdit(state.ground, x, y - 40, 40);
  expect(getMissionOutcome(state)).toBe('won');
  state.tanks[1].isAlive = false;
  expect(getMissionOutcome(state)).toBe('friendDestroyed');
});

test('in a `holdOut` mission, a destroyed attacker respawns with a parachute, and reaching `turnLimit` wins the mission', () => {
  const state = startMission('holdOut');
  Object.assign(state.tanks[1], { isAlive: false, health: 0 });
  endTurnCycle(state, ignoreEvent);
  stepIdleTicks(state, 200);
  expect(state.tanks[1]).toMatchObject({ isAlive: true, health: state.tanks[1].maxHealth, fallDistancePx: 0 });
  state.turnCycle = MISSIONS[state.round - 1].turnLimit + 1;
  expect(getMissionOutcome(state)).toBe('won');
});
