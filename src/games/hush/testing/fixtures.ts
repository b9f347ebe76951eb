import type { Point } from '../../../core/math/geometry.ts';
import { stepStateForTicks } from '../../../core/testing/step-state.ts';
import type { Controls, Pointer } from '../../../engine/input/controls.ts';
import type { HushEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { buildCave } from '../rules/levels/build-cave.ts';
import type { ClassicLevel, Level, Segment } from '../rules/levels/level.ts';
import type { LevelDefinition, Piece, PieceKind } from '../rules/levels/level-definition.ts';
import { CLAP_CONFIG } from '../rules/modes/cave/tuning.ts';
import type { CaveState, ClassicState, SoundWave, State } from '../rules/state.ts';
import { createAttempt } from '../rules/systems/spawning.ts';

interface ClassicFixture {
  walls?: Segment[];
  exits?: Segment[];
  monsters?: number[][];
  start?: number[];
}

/** By piece kind: the `at` array of one piece, a list of such arrays, or one piece with parameters. */
export type CaveFixture = Partial<Record<PieceKind, number[] | number[][] | Omit<Piece, 'kind'>>>;

function createRunState(mode: string, customLevels: Level[], playerCount = 1): State {
  return {
    ...rules.createState({ mode, level: 1 }, 1),
    customLevels,
    ...createAttempt(customLevels[0], 0, playerCount),
  };
}

/** Returns the first state of a classic run of two identical 800 by 600 levels. All positions are in pixels. */
export function createClassicState({
  walls = [],
  monsters = [],
  start = [400, 300],
  exits = [],
}: ClassicFixture = {}): ClassicState {
  const toPoint = ([x, y]: number[]): Point => ({ x, y });
  const level: ClassicLevel = {
    kind: 'classic',
    title: 'Test',
    width: 800,
    height: 600,
    walls,
    exits,
    start: toPoint(start),
    monsterSpawns: monsters.map(toPoint),
  };
  return createRunState('classic', [level, level]) as ClassicState;
}

export function createLevelDefinition(fixture: CaveFixture): LevelDefinition {
  const pieces = Object.entries(fixture).flatMap(([kind, value]) =>
    Array.isArray(value)
      ? (Array.isArray(value[0]) ? value : [value]).map((coordinates) => ({ kind, at: coordinates }) as Piece)
      : ({ kind, ...value } as Piece),
  );
  return { title: 'Test', pieces };
}

/** Returns the first state of a run of one cave with both pars set to 10. The cave need not have a solution. */
export function createCaveState(fixture: CaveFixture, playerCount = 1): CaveState {
  const level = buildCave(createLevelDefinition(fixture), 10, 10);
  return createRunState('story', [level], playerCount) as CaveState;
}

/** Returns a cave with one floor from (20, 20) to (1200, 800), the start at (200, 400), and the pieces of `fixture`. */
export function createHallState(fixture: CaveFixture = {}, playerCount = 1): CaveState {
  return createCaveState({ floor: [20, 20, 1200, 800], start: [200, 400], ...fixture }, playerCount);
}

/** Steps `state` `tickCount` times with the same `input`, and returns the emitted events. */
export function stepTicks(state: State, tickCount: number, input: Partial<Input> = {}): HushEvent[] {
  return stepStateForTicks(rules, state, tickCount, [input]);
}

/** Returns a cave in which a fully charged clap has just been released, and the clap's sound wave. */
export function createClapState(fixture: CaveFixture = {}): [CaveState, SoundWave] {
  const state = createHallState(fixture);
  stepTicks(state, CLAP_CONFIG.maxChargeTicks, { call: true });
  stepTicks(state, 1);
  return [state, state.soundWaves.find(({ noise }) => noise === 'clap') as SoundWave];
}

/** Returns idle controls merged with `overrides`. */
export function createStubControls(overrides: Partial<Controls> = {}): Controls {
  return {
    isHeld: () => false,
    getPressCount: () => 0,
    getHeldTicks: () => 1,
    stick: { x: 0, y: 0 },
    rightStick: { x: 0, y: 0 },
    pointer: {} as Pointer,
    taps: [],
    wheelSteps: 0,
    typedText: '',
    composingText: '',
    ...overrides,
  };
}
