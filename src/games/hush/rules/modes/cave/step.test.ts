import { describe, expect, test } from 'vitest';
import { getDistance } from '../../../../../core/math/geometry.ts';
import { createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { getLifeCount } from '../../difficulty.ts';
import { rules } from '../../index.ts';

const filterByNoise = (events, noise) => events.filter((event) => event.noise === noise);
const performClap = (state, chargeTicks = 60) => [
  ...stepTicks(state, chargeTicks, { call: true }),
  ...stepTicks(state, 1),
];
const throwStone = (state, aimX, aimY) => [
  ...stepTicks(state, 1, { throw: true, aimX, aimY }),
  ...stepTicks(state, 45),
];
const createPointMatcher = (x, y) => ({ x: expect.closeTo(x, -1), y: expect.closeTo(y, -1) });
const stepUntilCondition = (state, isDone) => {
  const events = [];
  for (let tick = 0; !isDone(); tick++) {
    expect(tick).toBeLessThan(1500);
    events.push(...stepTicks(state, 1));
  }
  return events;
};

describe('player', () => {
  test('a footstep every 0.4 s spawns 20 rays with a range of 150 px', () => {
    const state = createHallState();
    expect(filterByNoise(stepTicks(state, 24, { x: 4 }), 'step')).toMatchObject([{ rangePx: 150 }]);
    expect(state.rays).toHaveLength(20);
    expect(filterByNoise(stepTicks(state, 240, { x: 4 }), 'step')).toHaveLength(10);
    expect(state.noiseTotal).toBe(11);
  });

  test('sneaking, by key or by short taps, halves the speed and wakes no monster', () => {
    const sneakKeyState = createHallState({ sleeper: [260, 440] });
    stepTicks(sneakKeyState, 120, { x: 4, sneak: true });
    const shortTapState = createHallState({ sleeper: [260, 440] });
    for (let i = 0; i < 20; i++) stepTicks(shortTapState, 6, { x: i % 2 ? 4 : 0 });
    for (const state of [sneakKeyState, shortTapState]) {
      expect(state).toMatchObject({
        noiseTotal: 0,
        attemptStatistics: { wokenCount: 0 },
        players: [createPointMatcher(302, 400)],
      });
    }
  });

  test('a clap is emitted on release, and its charge scales it up to 64 rays and 500 px', () => {
    expect(filterByNoise(stepTicks(createHallState(), 200, { call: true }), 'clap')).toEqual([]);
    const state = createHallState();
    expect(filterByNoise(performClap(state, 90), 'clap')).toMatchObject([{ rangePx: 500 }]);
    expect(state.rays).toHaveLength(64);
    expect(filterByNoise(performClap(createHallState(), 1), 'clap')[0].rangePx).toBeLessThan(180);
  });

  test('a stone emits its noise where it lands, after 250 px or at a wall', () => {
    expect(filterByNoise(throwStone(createHallState(), 1, 0), 'stone')).toMatchObject([createPointMatcher(450, 400)]);
    expect(filterByNoise(throwStone(createHallState(), -1, 0), 'stone')).toMatchObject([createPointMatcher(26, 400)]);
  });
});

describe('terrain', () => {
  test('water halves the speed of the player but not of a monster, and splashes even while sneaking', () => {
    const state = createHallState({ water: [20, 20, 1200, 800] });
    expect(filterByNoise(stepTicks(state, 120, { x: 4, sneak: true }), 'splash')).toMatchObject(
      Array(4).fill({ rangePx: 225 }),
    );
    const wadingState = createHallState({ water: [20, 20, 1200, 800] });
    stepTicks(wadingState, 120, { x: 4 });
    expect(wadingState.players[0]).toMatchObject(createPointMatcher(302, 400));
    const [noWaterState, waterState] = [
      createHallState({ sleeper: [500, 400] }),
      createHallState({ sleeper: [500, 400], water: [240, 20, 1200, 800] }),
    ];
    for (const variantState of [noWaterState, waterState]) {
      performClap(variantState);
      stepTicks(variantState, 200);
    }
    expect(waterState.monsters[0].x).toBe(noWaterState.monsters[0].x);
    expect(waterState.monsters[0].x).toBeLessThan(450);
  });

  test('a pit hisses and kills on contact, and input.proceed restarts the level', () => {
    const state = createHallState({ pit: [280, 20, 320, 800] });
    expect(filterByNoise(stepTicks(state, 48, { x: 4 }), 'hiss')).toMatchObject([createPointMatcher(280, 400)]);
    expect(state).toMatchObject({ phase: 'dead', deathCause: 'pit' });
    stepTicks(state, 60, { proceed: true });
    expect(state).toMatchObject({ phase: 'playing', deathCause: null, players: [createPointMatcher(200, 400)] });
  });

  test('an exit triggers within 30 px', () => {
    const getPhaseAfterPassingExit = (exit) => {
      const state = createHallState({ exit });
      stepTicks(state, 120, { x: 4 });
      return state.phase;
    };
    expect(
      [
        [300, 428],
        [300, 432],
      ].map(getPhaseAfterPassingExit),
    ).toEqual(['escaped', 'playing']);
  });

  test('an escape takes priority over a death in the same tick', () => {
    const state = createHallState({ exit: [260, 400], pit: [244, 20, 400, 800] });
    state.players[0].x = 243;
    stepTicks(state, 1, { x: 4 });
    expect(state.phase).toBe('escaped');
  });

  test('drips and flies emit noises periodically, and wake no monster', () => {
    const state = createHallState({ drip: [280, 400], flies: [280, 440], sleeper: [300, 420] });
    const events = stepTicks(state, 240);
    expect([
      filterByNoise(events, 'drip').length,
      filterByNoise(events, 'flies').length,
      state.attemptStatistics.wokenCount,
    ]).toEqual([3, 5, 0]);
  });
});

describe('walls', () => {
  test('a door opens once all its switches are pressed, and is restored after a death', () => {
    const state = createHallState({
      door: [300, 0, 300, 820],
      switch: [
        [280, 340],
        [280, 460],
      ],
      pit: [600, 20, 640, 800],
    });
    stepTicks(state, 100, { x: 4 });
    expect(state.players[0]).toMatchObject(createPointMatcher(300, 400));
    stepTicks(state, 10, { x: -4 });
    expect(filterByNoise(stepTicks(state, 35, { y: -4 }), 'door')).toEqual([]);
    expect(filterByNoise(stepTicks(state, 70, { y: 4 }), 'door')).toHaveLength(1);
    stepTicks(state, 200, { x: 4 });
    stepTicks(state, 60, { proceed: true });
    expect([state.statistics.deathCount, state.level.gates.length, state.level.switches.length]).toEqual([1, 1, 2]);
  });

  test('a ray in flight passes through a door that has just opened', () => {
    const state = createHallState({ door: [280, 0, 280, 820], switch: [200, 420] });
    performClap(state);
    stepTicks(state, 40, { y: 4, sneak: true });
    expect(state.rays.some(({ x }) => x > 300)).toBe(true);
  });

  test('a stone removes a weak wall but not a door', () => {
    for (const [kind, expectedX] of [
      ['weak', 370],
      ['door', 300],
    ]) {
      const state = createHallState({ [kind]: [300, 0, 300, 820] });
      throwStone(state, 1, 0);
      stepTicks(state, 100, { x: 4 });
      expect(state.players[0]).toMatchObject(createPointMatcher(expectedX, 400));
    }
  });

  test('a false wall blocks neither the player nor rays, and a solid wall blocks both', () => {
    for (const [kind, expectedWokenCount, expectedX] of [
      ['false', 1, 302],
      ['wall', 0, 240],
    ]) {
      const state = createHallState({ [kind]: [240, 0, 240, 820], sleeper: [360, 500] });
      performClap(state);
      stepTicks(state, 60, { x: 4 });
      stepTicks(state, 20);
      expect(state).toMatchObject({
        attemptStatistics: { wokenCount: expectedWokenCount },
        players: [createPointMatcher(expectedX, 400)],
      });
    }
  });

  test('a crusher warns, then kills a player or monster inside it, and blocks a player outside it', () => {
    const insideState = createHallState({ crusher: [180, 340, 220, 460] });
    const events = stepUntilCondition(insideState, () => insideState.deathCause);
    expect([insideState.deathCause, filterByNoise(events, 'grind').length]).toEqual(['crusher', 1]);
    const outsideState = createHallState({
      crusher: [
        [210, 340, 240, 460],
        [600, 340, 640, 460],
      ],
      sleeper: [620, 400],
    });
    stepTicks(outsideState, 153);
    stepTicks(outsideState, 20, { x: 4 });
    expect(outsideState.players[0].x).toBeLessThan(210);
    stepTicks(outsideState, 60);
    expect([outsideState.phase, outsideState.monsters]).toEqual(['playing', []]);
  });
});

describe('monsters', () => {
  test('an alerted sleeper waits over 0.5 s, moves to the origin of the sound, searches, and returns to its spawn', () => {
    const state = createHallState({ sleeper: [600, 500] });
    const [monster] = state.monsters;
    throwStone(state, 1, 0);
    stepUntilCondition(state, () => monster.isAwake);
    stepTicks(state, 35);
    expect(monster).toMatchObject({ x: 600, y: 500 });
    stepUntilCondition(state, () => monster.aiState === 'searching');
    expect(monster).toMatchObject(createPointMatcher(450, 400));
    expect(
      filterByNoise(
        stepUntilCondition(state, () => monster.aiState === 'asleep'),
        'sigh',
      ),
    ).toHaveLength(1);
    expect([monster, state.phase]).toMatchObject([createPointMatcher(600, 500), 'playing']);
  });

  test('a monster catches a running player, and loses a sneaking one', () => {
    for (const [isSneaking, expectedDeathCause] of [
      [false, 'sleeper'],
      [true, null],
    ]) {
      const state = createHallState({ sleeper: [140, 400] });
      performClap(state, 1);
      stepTicks(state, 500, { x: 4, y: 1, sneak: isSneaking });
      expect(state.deathCause).toBe(expectedDeathCause);
    }
  });

  test('a hunting monster finds a route around a wall', () => {
    const state = createHallState({ wall: [260, 360, 260, 820], sleeper: [320, 400] });
    const [monster] = state.monsters;
    Object.assign(monster, { aiState: 'hunting', isAwake: true, target: { x: 200, y: 440 } });
    stepUntilCondition(state, () => monster.aiState === 'searching');
    expect(getDistance(monster, { x: 200, y: 440 })).toBeLessThan(3);
  });

  test('a sleeper snores at least 1 s before footsteps can wake it, for any start tick', () => {
    for (let waitTicks = 0; waitTicks < 84; waitTicks += 6) {
      const state = createHallState({ sleeper: [600, 400] });
      stepTicks(state, waitTicks);
      // A footstep wakes the sleeper within 168 px. This walk ends one second before that distance.
      expect(filterByNoise(stepTicks(state, 78, { x: 4 }), 'snore').length).toBeGreaterThan(0);
    }
  });

  test('contact wakes a sleeper', () => {
    const state = createHallState({ sleeper: [240, 400] });
    expect(filterByNoise(stepTicks(state, 20, { x: 4, sneak: true }), 'growl')).toHaveLength(1);
  });

  test('a growling sleeper blocks the player, who can still retreat', () => {
    const [pushingState, retreatingState] = [
      createHallState({ sleeper: [240, 400] }),
      createHallState({ sleeper: [240, 400] }),
    ];
    stepTicks(pushingState, 120, { x: 4, sneak: true });
    stepTicks(retreatingState, 30, { x: 4, sneak: true });
    stepTicks(retreatingState, 90, { x: -4, sneak: true });
    expect([pushingState.deathCause, retreatingState.deathCause, retreatingState.attemptStatistics.wokenCount]).toEqual(
      ['sleeper', null, 1],
    );
  });

  test('a stone wakes a sleeper 280 px from its landing point, for any throw tick', () => {
    for (let waitTicks = 0; waitTicks < 30; waitTicks++) {
      const state = createHallState({ sleeper: [730, 400] });
      stepTicks(state, waitTicks);
      throwStone(state, 1, 0);
      stepTicks(state, 100);
      expect(state.attemptStatistics.wokenCount).toBe(1);
    }
  });

  test('a prowler follows its patrol route, and kills on contact', () => {
    const state = createHallState({ prowler: [400, 200, 600, 200] });
    stepUntilCondition(state, () => state.monsters[0].x > 595);
    stepUntilCondition(state, () => state.monsters[0].x < 405);
    const collisionState = createHallState({ prowler: [300, 400, 100, 400] });
    stepUntilCondition(collisionState, () => collisionState.deathCause === 'prowler');
  });

  test('a screamer wakes monsters that are out of range of the player', () => {
    for (const [kind, expectedWokenCount] of [
      ['screamer', 2],
      ['sleeper', 1],
    ]) {
      const state = createHallState(
        kind === 'screamer'
          ? { screamer: [300, 400], sleeper: [540, 400] }
          : {
              sleeper: [
                [300, 400],
                [540, 400],
              ],
            },
      );
      performClap(state, 1);
      stepTicks(state, 15, { y: 4, sneak: true });
      stepTicks(state, 160, { x: -4, sneak: true });
      expect(state.attemptStatistics.wokenCount).toBe(expectedWokenCount);
    }
  });
});

test('a result within par earns the full bonus, and twice the par earns half', () => {
  const state = createHallState({ exit: [200, 420] });
  Object.assign(state, { parTimerTicks: 1199, noiseTotal: 10 });
  stepTicks(state, 1, { y: 4, sneak: true });
  expect(state.scoreBreakdown).toMatchObject({ speedBonus: 300, quietBonus: 600, total: 1900 });
});

test('the par timer starts at the first input', () => {
  const state = createHallState();
  stepTicks(state, 300);
  expect(state.parTimerTicks).toBe(0);
  stepTicks(state, 1, { x: 4 });
  stepTicks(state, 59);
  expect(state.parTimerTicks).toBe(60);
});

test('the descent is lost when no lives remain', () => {
  const state = rules.createState({ mode: 'descent', level: 1 }, 5);
  for (const lifeCount of [3, 2, 1]) {
    expect([getLifeCount(state), rules.getStatus(state).outcome]).toEqual([lifeCount, 'unfinished']);
    state.deathCause = 'pit';
    stepTicks(state, 125, { proceed: true });
  }
  expect(rules.getStatus(state).outcome).toBe('lost');
});
