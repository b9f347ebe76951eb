// Simulated players for tests and benchmarks.

import { getDistance, type Point } from '../../../core/math/geometry.ts';
import type { Skill } from '../../../core/simulation/rules.ts';
import { createRun, stepRun } from '../../../core/simulation/run.ts';
import type { Sound, SpatialOptions } from '../../../engine/audio/sound.ts';
import { createStubViewContext } from '../../../engine/testing/fixtures.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { HushEvent } from '../rules/events.ts';
import { rules } from '../rules/index.ts';
import type { Input } from '../rules/input.ts';
import { findSolverRoute } from '../rules/levels/solver.ts';
import { createCaveBot } from '../rules/modes/cave/bot/index.ts';
import { type DeathCause, WARNING_NOISES } from '../rules/modes/cave/tuning.ts';
import type { Waypoint } from '../rules/modes/cave/waypoints.ts';
import type { CaveState } from '../rules/state.ts';
import { game } from '../view/index.ts';

/** Ten minutes, for all attempts at one level. */
const MAX_TICKS = 10 * 3600;
/** An earlier or more distant noise does not count as the warning of a death. */
const MAX_WARNING_AGE_TICKS = 150;
const MAX_WARNING_DISTANCE_PX = 320;

export interface PlayedSound extends Partial<SpatialOptions> {
  sound: Sound;
}

export interface TestPlayer {
  readInput(state: CaveState): Input;
  handleEvent?(event: HushEvent, state: CaveState): void;
}

export interface DeathRecord extends Point {
  cause: DeathCause;
  /** The time since the earliest recent warning noise of `cause`, or 0 without one. */
  warningTicks: number;
}

export interface LevelResult {
  state: CaveState;
  isCompleted: boolean;
  /** The duration of all attempts. */
  tickCount: number;
  deaths: DeathRecord[];
}

/** Returns a view context with default settings that appends each audible sound to `playedSounds`. */
export function createRecordingContext(playedSounds: PlayedSound[], overrides: Partial<ViewContext> = {}): ViewContext {
  return createStubViewContext(game, {
    playSpatialSound: (sound, spatialOptions) => void playedSounds.push({ sound, ...spatialOptions }),
    playSound: (sound, _pan, _pitch, gain) => void (gain !== 0 && playedSounds.push({ sound })),
    ...overrides,
  });
}

export function createBotPlayer(skill: Skill, seed: number): TestPlayer {
  const bot = rules.createBot(skill, seed);
  return { readInput: (state) => bot(state, 0) };
}

/** Returns an expert bot that follows the solver's route at `gait`. The bot dodges, throws, and claps if running. */
export function createSingleGaitPlayer(gait: 'sneak' | 'run', seed: number): TestPlayer {
  const isSneaking = gait === 'sneak';
  const bot = createCaveBot('expert', seed, {
    createNavigator: () => ({ findRoute: ({ level }, player) => findSolverRoute(level, player) }),
    mapWaypoint: (waypoint): Waypoint =>
      ['walk', 'run', 'sneak'].includes(waypoint.action) ? { ...waypoint, action: gait } : waypoint,
  });
  return {
    readInput(state) {
      const input = bot(state, 0);
      return { ...input, sneak: isSneaking, call: input.call && !isSneaking };
    },
  };
}

function describeDeath({ deathCause, soundWaves, tick, players: [{ x, y }] }: CaveState): DeathRecord {
  const cause = deathCause as DeathCause;
  const warningWave = soundWaves.find(
    (wave) =>
      tick - wave.tick <= MAX_WARNING_AGE_TICKS &&
      getDistance(wave, { x, y }) <= MAX_WARNING_DISTANCE_PX &&
      WARNING_NOISES[cause].some((noise) => noise === wave.noise),
  );
  return { x, y, cause, warningTicks: warningWave ? tick - warningWave.tick : 0 };
}

/** Plays one level until an escape, a game over or `maxTicks`. */
export function playLevel(options: object, player: TestPlayer, maxTicks = MAX_TICKS, seed = 1): LevelResult {
  const run = createRun('hush', rules, options, seed);
  const state = run.state as CaveState;
  const deaths: DeathRecord[] = [];
  const handleEvent = (event: HushEvent): void => {
    if (event.kind === 'died') deaths.push(describeDeath(state));
    player.handleEvent?.(event, state);
  };
  const readInput = (): Input => player.readInput(state);
  while (!state.scoreBreakdown && state.phase !== 'lost' && run.log.ticks < maxTicks)
    stepRun(run, readInput, handleEvent);
  return { state, isCompleted: state.phase === 'escaped', tickCount: run.log.ticks, deaths };
}
