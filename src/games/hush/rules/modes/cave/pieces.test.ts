import { describe, expect, test } from 'vitest';
import { createRandom, generateInteger, pickItem } from '../../../../../core/math/random.ts';
import { createCaveState, createHallState, stepTicks } from '../../../testing/fixtures.ts';
import { WARNING_NOISES } from './tuning.ts';

const RUN_INPUT = { x: 4 };
const SNEAK_INPUT = { x: 4, sneak: true };
const CORRIDOR_FIXTURE = { floor: [20, 360, 1400, 440], start: [200, 400], exit: [1380, 400] };

const getNoises = (events) => events.filter(({ kind }) => kind === 'noiseEmitted').map(({ noise }) => noise);
const performClap = (state) => [...stepTicks(state, 1, { call: true }), ...stepTicks(state, 60)];
const throwStone = (state, aimX, aimY) => [
  ...stepTicks(state, 1, { throw: true, aimX, aimY }),
  ...stepTicks(state, 60),
];

describe('time-limited hazards', () => {
  test.each([
    ['flood', { flood: [40, 400] }],
    ['cavein', { cavein: [40, 400] }],
    ['brittle', { brittle: [300, 340, 460, 460] }],
    ['tracker', { tracker: [120, 400] }],
  ])('%s kills a sneaking player, and not a running one', (deathCause, fixture) => {
    const [sneakingState, runningState] = [SNEAK_INPUT, RUN_INPUT].map((input) => {
      const state = createCaveState({ ...CORRIDOR_FIXTURE, ...fixture });
      stepTicks(state, input === RUN_INPUT ? 720 : 1400, input);
      return state;
    });
    expect([sneakingState.deathCause, runningState.phase]).toEqual([deathCause, 'escaped']);
  });

  test('a front is inactive until the first input, or until its tripwire fires', () => {
    const idleState = createCaveState({ ...CORRIDOR_FIXTURE, cavein: [40, 400] });
    stepTicks(idleState, 600);
    const tripwireState = createCaveState({
      ...CORRIDOR_FIXTURE,
      cavein: { at: [40, 400], channel: 1 },
      tripwire: [300, 340, 300, 460],
    });
    stepTicks(tripwireState, 10, RUN_INPUT);
    stepTicks(tripwireState, 600);
    expect([idleState.phase, tripwireState.phase]).toEqual(['playing', 'playing']);
    expect(getNoises(stepTicks(tripwireState, 60, RUN_INPUT))).toEqual(expect.arrayContaining(['twang', 'rumble']));
    stepTicks(tripwireState, 600);
    expect(tripwireState.deathCause).toBe('cavein');
  });

  test('stalactites kill a running player, and not a sneaking one', () => {
    const deathCauses = [RUN_INPUT, SNEAK_INPUT].map((input) => {
      const state = createHallState({ stalactites: [260, 20, 560, 800] });
      stepTicks(state, 500, input);
      return state.deathCause;
    });
    expect(deathCauses).toEqual(['stalactites', null]);
  });

  test('collapsed ground kills a monster on it, and can be crossed again after it settles', () => {
    const state = createHallState({ brittle: [210, 20, 330, 800], sleeper: [300, 700] });
    stepTicks(state, 15, SNEAK_INPUT);
    stepTicks(state, 30, { x: -4, sneak: true });
    expect(getNoises(stepTicks(state, 420))).toEqual(expect.arrayContaining(['collapse', 'squash', 'hiss', 'settle']));
    stepTicks(state, 100, RUN_INPUT);
    expect([state.phase, state.players[0].x > 330]).toEqual(['playing', true]);
  });

  test('a drop hisses only after a clap, and until then pebbles trickle near it', () => {
    const state = createHallState({ drop: [320, 300, 400, 500] });
    const noisesBeforeClap = getNoises(stepTicks(state, 40, RUN_INPUT));
    expect([noisesBeforeClap.includes('trickle'), noisesBeforeClap.includes('hiss')]).toEqual([true, false]);
    expect(getNoises(performClap(state))).toEqual(expect.arrayContaining(['dropFound', 'hiss']));
    expect(getNoises(stepTicks(state, 60))).not.toContain('trickle');
  });
});

describe('terrain', () => {
  test.each([
    ['rock, running', {}, RUN_INPUT, true],
    ['moss, running', { moss: [20, 20, 1200, 800] }, RUN_INPUT, false],
    ['a machine, running', { machine: [20, 20, 1200, 800] }, RUN_INPUT, false],
    ['an idle machine, running', { machine: { at: [20, 20, 1200, 800], seconds: 1 } }, RUN_INPUT, true],
    ['rock, sneaking', {}, SNEAK_INPUT, false],
    ['bones, sneaking', { bones: [20, 20, 1200, 800] }, SNEAK_INPUT, true],
    ['spores, sneaking', { spores: [20, 20, 1200, 800] }, SNEAK_INPUT, true],
    ['a current, drifting', { current: [80, 180, 400, 600, 400] }, {}, false],
  ])('%s', (_name, fixture, input, shouldBeHeard) => {
    const state = createHallState({ sleeper: [320, 480], ...fixture });
    stepTicks(state, 200, input);
    expect([state.statistics.wokenCount > 0, state.players[0].x > 280]).toEqual([shouldBeHeard, true]);
  });

  test('a current moves a player around a bend', () => {
    const state = createHallState({ current: [60, 180, 400, 300, 400, 300, 600] });
    stepTicks(state, 400);
    expect(state.players[0].y).toBeGreaterThan(560);
  });
});

describe('mechanisms', () => {
  const DOOR_COORDINATES = [300, 20, 300, 800];

  test('a sound door opens to a clap or a bell, and not to steps or a stone', () => {
    const state = createHallState({ sounddoor: DOOR_COORDINATES });
    stepTicks(state, 40, RUN_INPUT);
    throwStone(state, 4, 0);
    expect(state.level.gates).toHaveLength(1);
    performClap(state);
    const bellState = createHallState({ sounddoor: DOOR_COORDINATES, bell: [205, 500] });
    throwStone(bellState, 0, 4);
    expect([state.level.gates, bellState.level.gates]).toEqual([[], []]);
  });

  test('a timed door closes again, and resets its switch', () => {
    const state = createHallState({ door: { at: DOOR_COORDINATES, seconds: 2 }, switch: [230, 400] });
    stepTicks(state, 40, RUN_INPUT);
    expect([state.level.gates, state.level.switches]).toEqual([[], []]);
    expect(getNoises(stepTicks(state, 120))).toEqual(expect.arrayContaining(['tick', 'doorShut']));
    expect(state.level).toEqual(state.initialLevel);
  });

  test('a monster on a channel is absent until a switch fires it', () => {
    const state = createHallState({ switch: { at: [260, 400], channel: 2 }, sleeper: { at: [600, 400], channel: 2 } });
    expect(state.monsters).toEqual([]);
    stepTicks(state, 40, RUN_INPUT);
    expect(state.monsters).toMatchObject([{ aiState: 'alerted' }]);
  });
});

describe('monsters', () => {
  test('a lurker ignores a clap on land, hunts a stone in its water, and stays in the water', () => {
    const state = createHallState({ water: [260, 300, 500, 500], lurker: [320, 400] });
    performClap(state);
    expect(state.monsters[0].aiState).toBe('asleep');
    throwStone(state, 4, 0);
    stepTicks(state, 160);
    expect(state.monsters[0].x).toBeCloseTo(450, -1);
    stepTicks(state, 50, RUN_INPUT);
    stepTicks(state, 50, { x: -4 });
    stepTicks(state, 200);
    expect([state.phase, state.monsters[0].x >= 260]).toEqual(['playing', true]);
  });

  test('a mimic ignores steps, and wakes at a clap', () => {
    const state = createHallState({ mimic: [260, 500] });
    stepTicks(state, 60, RUN_INPUT);
    stepTicks(state, 60);
    expect(state.statistics.wokenCount).toBe(0);
    performClap(state);
    expect(state.statistics.wokenCount).toBe(1);
  });

  test('a tracker follows the trail around a corner, and enters the searching state where the trail meets water', () => {
    const state = createHallState({ tracker: [120, 400], water: [20, 560, 1200, 800] });
    stepTicks(state, 100, RUN_INPUT);
    stepTicks(state, 200, { y: 4 });
    stepTicks(state, 300);
    expect(state.monsters).toMatchObject([{ aiState: 'searching', x: expect.closeTo(370, -1) }]);
    expect(state.phase).toBe('playing');
  });

  function createStalkerState(habit, stalkerPosition) {
    const state = createHallState({ stalker: stalkerPosition });
    if (habit) state.habits[habit] = 500;
    const learnedHabits = stepTicks(state, 200).flatMap((event) => event.habit ?? []);
    expect(learnedHabits).toEqual(habit ? [habit] : []);
    return state;
  }

  test.each([
    ['claps', [1100, 400], performClap],
    ['sneaking', [230, 450], (state) => stepTicks(state, 30, SNEAK_INPUT)],
  ])('the stalker hears %s only once it has learned the habit', (habit, position, emitPlayerNoise) => {
    const wokenCounts = [null, habit].map((knownHabit) => {
      const state = createStalkerState(knownHabit, position);
      emitPlayerNoise(state);
      return state.statistics.wokenCount;
    });
    expect(wokenCounts).toEqual([0, 1]);
  });

  test('a stalker with the stone habit targets the throw origin', () => {
    const targetXs = [null, 'stones'].map((habit) => {
      const state = createStalkerState(habit, [480, 480]);
      throwStone(state, 4, 0);
      stepTicks(state, 20);
      return Math.round(state.monsters[0].target.x);
    });
    expect(targetXs).toEqual([450, 200]);
  });
});

test.each([
  ['flood', { flood: { at: [60, 400], speed: 200 } }],
  ['cavein', { cavein: { at: [1100, 400], speed: 200 } }],
  ['brittle', { brittle: { at: [260, 20, 700, 800], seconds: 0.6 } }],
  ['stalactites', { stalactites: { at: [260, 20, 700, 800], seconds: 0.6 } }],
  ['drop', { drop: [400, 20, 700, 800] }],
  ['drop', { drop: [600, 20, 700, 800], current: { at: [700, 100, 400, 700, 400], speed: 200 } }],
  ['pit', { pit: [600, 20, 700, 800], current: { at: [700, 100, 400, 700, 400], speed: 200 } }],
  ['tracker', { tracker: { at: [130, 400], speed: 200 } }],
  ['lurker', { water: [260, 20, 700, 800], lurker: [420, 400] }],
  ['mimic', { mimic: [330, 400] }],
  ['stalker', { stalker: { at: [400, 400], channel: 1, speed: 200 }, tripwire: [380, 20, 380, 800] }],
])('a death by %s follows its warning by at least half a second', (deathCause, fixture) => {
  const random = createRandom(3);
  let deathCount = 0;
  for (let runIndex = 0; runIndex < 4; runIndex++) {
    const state = createHallState(fixture);
    const warningTicks = [];
    for (let input = {}; state.phase === 'playing' && state.tick < 900;) {
      if (state.tick % 25 === 0)
        input = { ...pickItem(random, [RUN_INPUT, RUN_INPUT, SNEAK_INPUT, {}]), y: generateInteger(random, -1, 1) };
      if (getNoises(stepTicks(state, 1, input)).some((noise) => WARNING_NOISES[deathCause].includes(noise)))
        warningTicks.push(state.tick);
    }
    if (state.deathCause !== deathCause) continue;
    deathCount++;
    expect(warningTicks.filter((tick) => state.tick - tick >= 30 && state.tick - tick < 120)).not.toEqual([]);
  }
  expect(deathCount).toBeGreaterThan(0);
});
