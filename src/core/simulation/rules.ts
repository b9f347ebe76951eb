import type { GenericSchema } from 'valibot';
import type { LazyModule } from '../lazy-module.ts';
import type { InputSpec } from './input-spec.ts';

export const TICKS_PER_SECOND = 60;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export const SKILLS = ['novice', 'regular', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

export const OUTCOMES = ['won', 'lost', 'unfinished'] as const;

export interface Status {
  score: number;
  /** The highest level, wave, customer or round reached. */
  level: number;
  outcome: (typeof OUTCOMES)[number];
}

/** Everything that affects a result, apart from the seed and the inputs. Plain JSON. */
export interface Options {
  mode: string;
  /** The starting level, from 1. */
  level: number;
  /** A value from `Rules.getCheckpoint` to resume from. */
  checkpoint?: unknown;
}

export interface Mode {
  id: string;
  name: string;
  /** One line for the title screen. */
  description: string;
  /** The highest allowed starting level. */
  lastLevel: number;
  /** This mode's term for a level, if it differs from the game's. */
  levelName?: string;
  /** The daily run uses this mode. The default is the first mode. */
  isDaily?: boolean;
  /** The mode has no leaderboard because its scores are not comparable. Multiplayer modes never have one. */
  isUnranked?: boolean;
  /** Options that adapt the game to a player without making it easier. A leaderboard fixes all other options. */
  personalOptions?: string[];
}

export type Emit<Event> = (event: Event) => void;

/** Returns the input of `seatIndex` for the next tick, from input devices, a bot or a log. */
export type InputSource<State, Input> = (state: State, seatIndex: number) => Input;

export interface Rules<State = unknown, Input = unknown, Event = unknown, Opts extends Options = Options> {
  /** Incremented whenever the same inputs would give a different result or state hash. */
  version: number;
  /** The first mode is the default. */
  modes: readonly [Mode, ...Mode[]];
  /** Validates the game's own options and fills in their defaults. `mode` and `level` are already validated. */
  optionsSchema: GenericSchema<unknown, Opts>;
  inputSpec: InputSpec<Input>;
  /** Modes and later levels that a page downloads on demand. `loadRules` and `loadGame` load them all. */
  lazyModules?: readonly LazyModule[];
  /**
   * The maximum of `View.getTicksPerStep` in a ranked run; the default is 1. A leaderboard divides a run's length
   * by this before comparing it with the age of the run's ticket.
   */
  maxTicksPerStep?: number;
  /** The number of inputs per tick. Computer opponents are part of the state and have no seat. */
  getSeatCount(options: Opts): number;
  /** The state contains only plain data and typed arrays, so that it can be cloned, hashed and serialised. */
  createState(options: Opts, seed: number): State;
  /**
   * Advances `state` by one tick, in place. The objects in `inputs` are reused: copy any that must outlive the call.
   */
  stepState(state: State, inputs: readonly Input[], emit: Emit<Event>): void;
  getStatus(state: State): Status;
  /**
   * JSON from which `createState` can resume, taken at the last boundary (level, customer, turn), or null. Its identity
   * changes only at a boundary. It resumes a saved game after the rules version has changed.
   */
  getCheckpoint(state: State): unknown;
  /** Simulates one human player. A bot never mutates the state. */
  createBot(skill: Skill, seed: number): InputSource<State, Input>;
  /**
   * Returns `options` adjusted for a room of `playerCount` players; the default is `{ players: playerCount }`. A mode
   * is playable online if `getSeatCount` then returns that count.
   */
  getOptionsForPlayerCount?(options: Partial<Opts>, playerCount: number): Partial<Opts>;
  /** The names of the options that contain a player's creation, such as a map, and that a room's host may set. */
  onlineCreationOptions?: readonly string[];
  /**
   * For turn-based games: the seats whose input is required to continue, or none while the simulation runs unattended.
   * Rooms then synchronise by turn, so `createState` must restore a checkpoint's state exactly.
   */
  getActiveSeats?(state: State): number[];
  /** Whether `input` ends the move of `seatIndex`. The server withholds such input until all active seats move. */
  isSealedInput?(state: State, seatIndex: number, input: Input): boolean;
}
