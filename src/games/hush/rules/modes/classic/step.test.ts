import { describe, expect, test } from 'vitest';
import { getDistance } from '../../../../../core/math/geometry.ts';
import { createClassicState, stepTicks } from '../../../testing/fixtures.ts';
import { rules } from '../../index.ts';
import { createRay } from '../../systems/rays.ts';
import { RAY_LIFE_TICKS } from './tuning.ts';

const addRay = (state, owner, x, y, dx, dy) =>
  state.rays[state.rays.push(createRay(state.level, { owner, noise: 'call', x, y }, dx, dy, RAY_LIFE_TICKS)) - 1];
const matchPoint = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
const filterByKind = (events, kind) => events.filter((event) => event.kind === kind);
const DIAGONAL_COMPONENT = Math.SQRT1_2;

function createKilledState(fixture) {
  const state = createClassicState(fixture);
  addRay(state, 'monster', state.player.x - 3, state.player.y, 1, 0);
  stepTicks(state, 1);
  return state;
}

describe('movement', () => {
  test('walking spawns no rays, and has the same speed in every direction', () => {
    for (const [x, y] of [
      [4, 0],
      [0, -4],
      [4, 4],
      [-4, 4],
    ]) {
      const state = createClassicState();
      stepTicks(state, 30, { x, y });
      expect(getDistance(state.player, state.level.start)).toBeCloseTo(60);
      expect(state.rays).toEqual([]);
    }
  });

  test('the player stops at a wall and slides along it', () => {
    const state = createClassicState({ walls: [[410, 0, 410, 600]] });
    stepTicks(state, 30, { x: 4 });
    expect(state.player).toMatchObject(matchPoint(410, 300));
    stepTicks(state, 30, { x: 4, y: 4 });
    expect(state.player).toMatchObject(matchPoint(410, 300 + 60 * DIAGONAL_COMPONENT));
  });
});

describe('rays', () => {
  test('a call spawns 16 rays, at 0, 30, 45 and 60 degrees in each quadrant', () => {
    const state = createClassicState();
    stepTicks(state, 1, { call: true });
    const anglesDegrees = state.rays.map(({ dx, dy }) => Math.round((Math.atan2(dy, dx) * 180) / Math.PI + 360) % 360);
    expect(anglesDegrees.sort((a, b) => a - b)).toEqual(
      [0, 90, 180, 270].flatMap((quadrantDegrees) => [
        quadrantDegrees,
        quadrantDegrees + 30,
        quadrantDegrees + 45,
        quadrantDegrees + 60,
      ]),
    );
  });

  test('holding input.call is limited by the cooldown', () => {
    expect(filterByKind(stepTicks(createClassicState(), 360, { call: true }), 'called')).toHaveLength(10);
  });

  test('a ray travels 300 px in 100 ticks and then expires', () => {
    const state = createClassicState();
    const ray = addRay(state, 'player', 100, 100, 1, 0);
    stepTicks(state, 100);
    expect([ray.x, state.rays.length]).toEqual([400, 1]);
    stepTicks(state, 1);
    expect(state.rays).toEqual([]);
  });

  test.each([
    ['a vertical wall reverses x', [[110, 0, 110, 600]], [-DIAGONAL_COMPONENT, DIAGONAL_COMPONENT]],
    ['a horizontal wall reverses y', [[0, 110, 800, 110]], [DIAGONAL_COMPONENT, -DIAGONAL_COMPONENT]],
    [
      'a corner reverses both',
      [
        [110, 110, 200, 110],
        [110, 110, 110, 200],
      ],
      [-DIAGONAL_COMPONENT, -DIAGONAL_COMPONENT],
    ],
    ['a diagonal wall mirrors the direction', [[100, 120, 120, 100]], [-DIAGONAL_COMPONENT, -DIAGONAL_COMPONENT]],
  ])('%s, and the ray keeps its owner and loses one tick of life', (_, walls, [dx, dy]) => {
    const state = createClassicState({ walls });
    const ray = addRay(state, 'monster', 100, 100, DIAGONAL_COMPONENT, DIAGONAL_COMPONENT);
    stepTicks(state, 10);
    expect(state.rays).toEqual([ray]);
    expect(ray).toMatchObject({ owner: 'monster', lifeTicks: 89, dx: expect.closeTo(dx), dy: expect.closeTo(dy) });
  });
});

describe('monsters', () => {
  test.each(['player', 'monster'])('a ray of the %s wakes only the monsters within WAKE_RANGE_PX', (owner) => {
    const state = createClassicState({
      monsters: [
        [200, 113],
        [200, 85],
      ],
    });
    stepTicks(state, 200);
    expect(state.monsters).toMatchObject([{ isAwake: false, x: 200, y: 113 }, { isAwake: false }]);
    addRay(state, owner, 100, 100, 1, 0);
    stepTicks(state, 45);
    expect(state.monsters.map(({ isAwake }) => isAwake)).toEqual([true, false]);
  });

  test('a ray neither wakes nor kills through a wall', () => {
    const state = createClassicState({ walls: [[0, 299, 800, 299]], monsters: [[350, 301]] });
    addRay(state, 'monster', 300, 298, 1, 0);
    stepTicks(state, 60);
    expect([state.monsters[0].isAwake, state.phase]).toEqual([false, 'playing']);
  });

  test('a woken monster roars after 40 ticks and then once per second, and stays awake', () => {
    const state = createClassicState({ walls: [[300, -99, 300, 699]], monsters: [[100, 300]] });
    state.monsters[0].isAwake = true;
    stepTicks(state, 39);
    expect(state.rays).toHaveLength(0);
    stepTicks(state, 1);
    expect(state.rays).toHaveLength(16);
    expect(filterByKind(stepTicks(state, 600), 'called')).toHaveLength(10);
    // There is no route, so the monster moves straight until blocked by the wall.
    expect(state.monsters[0]).toMatchObject({ isAwake: true, x: expect.closeTo(300, 1) });
  });

  test('the head of a monster ray kills; a monster body, a player ray, a near miss and a trail do not', () => {
    expect(createKilledState().phase).toBe('dead');
    const state = createClassicState({ monsters: [[400, 300]] });
    state.monsters[0].isAwake = true;
    addRay(state, 'player', 370, 300, 1, 0);
    addRay(state, 'monster', 370, 303, 1, 0);
    addRay(state, 'monster', 404, 300, 1, 0);
    stepTicks(state, 30);
    expect(state.phase).toBe('playing');
    expect(state.monsters[0]).toMatchObject(matchPoint(400, 300));
  });

  test('with line of sight, a monster moves straight to the player at 1 px per tick', () => {
    const state = createClassicState({ monsters: [[100, 700]] });
    state.monsters[0].isAwake = true;
    stepTicks(state, 50);
    expect(state.monsters[0]).toMatchObject(matchPoint(130, 660));
  });

  test('a monster leaves a dead end by the shorter route', () => {
    const walls = [
      [300, 200, 300, 550],
      [300, 200, 150, 200],
      [300, 550, 150, 550],
    ];
    const state = createClassicState({ walls, monsters: [[280, 300]] });
    state.monsters[0].isAwake = true;
    let maxY = 0;
    for (let tick = 0; tick < 520; tick++) {
      state.rays.length = 0;
      stepTicks(state, 1);
      maxY = Math.max(maxY, state.monsters[0].y);
    }
    expect(maxY).toBeLessThan(310);
    expect(getDistance(state.monsters[0], state.player)).toBeLessThan(20);
  });
});

describe('level progression', () => {
  test.each([
    [1, 300, -4, 0],
    [799, 300, 4, 0],
    [400, 1, 0, -4],
    [400, 599, 0, 4],
  ])('leaving the field at %i, %i is an escape, even if a ray hits in the same tick', (startX, startY, x, y) => {
    const state = createClassicState({ start: [startX, startY] });
    addRay(state, 'monster', startX, startY, x / 4, y / 4);
    stepTicks(state, 1, { x, y });
    expect(state.phase).toBe('escaped');
  });

  test('the next level starts 4 s after an escape, and the last escape wins the run', () => {
    const state = createClassicState({ start: [1, 300] });
    stepTicks(state, 240, { x: -4 });
    expect([state.levelNumber, state.phase]).toEqual([1, 'escaped']);
    stepTicks(state, 1);
    expect([state.levelNumber, state.phase]).toEqual([2, 'playing']);
    stepTicks(state, 241, { x: -4 });
    expect(rules.getStatus(state)).toEqual({ level: 2, score: 4400, outcome: 'won' });
  });

  test('input.proceed resets the level from 1 s after a death', () => {
    const state = createClassicState({ monsters: [[500, 300]] });
    stepTicks(state, 10, { call: true, y: 0, x: -4 });
    stepTicks(state, 300);
    expect(state.phase).toBe('dead');
    state.phaseTicks = 0;
    stepTicks(state, 59, { proceed: true });
    expect(state.phase).toBe('dead');
    stepTicks(state, 1, { proceed: true });
    expect(state).toMatchObject({
      levelNumber: 1,
      phase: 'playing',
      rays: [],
      soundWaves: [],
      player: matchPoint(400, 300),
    });
    expect(state.monsters).toMatchObject([{ isAwake: false, x: 500, y: 300 }]);
  });

  test('an escape scores 1,000 plus the speed and quiet bonuses, minus the death penalty', () => {
    const state = createKilledState({ start: [119, 300] });
    stepTicks(state, 60, { proceed: true });
    stepTicks(state, 60, { x: -4, call: true });
    expect(state.scoreBreakdown).toEqual({
      escapePoints: 1000,
      speedBonus: 592,
      quietBonus: 570,
      deathPenalty: 200,
      total: 1962,
    });
    expect(state.score).toBe(1962);
  });
});
