import type { Point } from '../../../core/math/geometry.ts';
import type { Checkpoint, Habit, HabitScores } from './checkpoint.ts';
import type { Cave, ClassicLevel, Level, MonsterSpawn } from './levels/level.ts';
import type { DeathCause, NoiseKind } from './modes/cave/tuning.ts';

export interface Body extends Point {
  /** The position at the previous tick, for interpolation. */
  lastX: number;
  lastY: number;
}

export interface Player extends Body {
  /** Ticks until the next call, clap or throw is allowed. */
  cooldownTicks: number;
  /** The footprints of this attempt, as a flat x, y array. */
  footprints: number[];
}

export interface CavePlayer extends Player {
  seatIndex: number;
  /** A player who is not active cannot move, but can still clap and throw. */
  status: 'active' | 'down' | 'escaped';
  deathCause: DeathCause | null;
  /** Ticks for which a partner has stood beside this downed player. */
  reviveTicks: number;
  /** Ticks for which monsters cannot kill this revived player. */
  graceTicks: number;
  /** Consecutive ticks in deep water, and in spores. */
  submergedTicks: number;
  sporeTicks: number;
  /** Ticks for which the current clap has been charged. */
  chargeTicks: number;
  /** Increases with the distance walked, and decreases while the player sneaks or stands. */
  sustainedWalkPx: number;
  /** The last movement direction, as a unit vector. */
  facing: Point;
}

export interface Monster extends Body {
  isAwake: boolean;
  awakeTicks: number;
  /** The target position for which `route` was computed. */
  routeTarget: Point | null;
  /**
   * The remaining cell indices, with the next one last. If `route` is empty, the monster moves straight to its target.
   */
  route: number[];
}

export interface CaveMonster extends Monster, MonsterSpawn {
  aiState: 'asleep' | 'patrolling' | 'listening' | 'alerted' | 'hunting' | 'searching';
  aiStateTicks: number;
  /** The monster's destination: a sound's origin, or a point of `patrolPoints`. */
  target: Point;
  /** An index into `patrolPoints`. */
  patrolIndex: number;
  /** The origin and emission tick of the last sound that the monster detected. */
  lastSoundOrigin: Point;
  lastSoundTick: number;
  /** The seat of the player whom a tracker follows. `trail` lists that player's footprints not yet reached. */
  targetSeatIndex: number;
  trail: TrailPoint[];
}

export interface TrailPoint extends Point {
  /** True for the last footprint before the player entered water. */
  isBeforeWater: boolean;
}

export interface Stone extends Point {
  seatIndex: number;
  dx: number;
  dy: number;
  remainingPx: number;
}

export type SoundOwner = 'player' | 'monster';

export interface Ray extends Point {
  owner: SoundOwner;
  noise: SoundWave['noise'];
  /** The direction, as a unit vector. */
  dx: number;
  dy: number;
  lifeTicks: number;
  travelledPx: number;
  /** The origin and each reflection point, as flat triples of x, y and `travelledPx`. */
  vertices: number[];
  /** The cached raycast: the unobstructed distance that remains, and the direction after it. */
  lookaheadPx: number;
  nextDx: number;
  nextDy: number;
  /** In classic, the indices of the monsters whose spawns are near the cached raycast. */
  nearbySpawnIndices: number[];
}

/** A recently emitted sound, which the view draws from (`x`, `y`) and the emission `tick`. */
export interface SoundWave extends Point {
  owner: SoundOwner;
  /** The player who caused the sound, or -1. */
  seatIndex: number;
  noise: NoiseKind | 'call';
  rangePx: number;
  tick: number;
}

export interface Statistics {
  callCount: number;
  wokenCount: number;
  deathCount: number;
}

export interface ScoreBreakdown {
  escapePoints: number;
  speedBonus: number;
  quietBonus: number;
  deathPenalty: number;
  total: number;
}

/** The fields that persist for the whole run. */
interface RunState {
  mode: string;
  seed: number;
  /** The levels from `HushOptions.plan` or `HushOptions.levels`. Null for the built-in levels. */
  customLevels: Level[] | null;
  levelNumber: number;
  statistics: Statistics;
  /** The usage score of each tactic. The stalker counters the tactic with the highest score. */
  habits: HabitScores;
  score: number;
  checkpoint: Checkpoint | null;
}

/** The fields that are reset for each attempt at a level. */
export interface BaseAttempt {
  phase: 'playing' | 'dead' | 'escaped' | 'won' | 'lost';
  phaseTicks: number;
  /** Ticks since the attempt started. `tick` stops incrementing when the attempt ends. */
  tick: number;
  rays: Ray[];
  soundWaves: SoundWave[];
  /** The calls and woken monsters of this attempt, and the deaths on this level. */
  attemptStatistics: Statistics;
  /** Set by an escape. */
  scoreBreakdown: ScoreBreakdown | null;
}

export interface CaveAttempt extends BaseAttempt {
  kind: 'cave';
  /** The cave at the start of the attempt, and with the gates and switches that remain. */
  initialLevel: Cave;
  level: Cave;
  /** Indexed by seat. */
  players: CavePlayer[];
  monsters: CaveMonster[];
  stones: Stone[];
  /** Ticks since the first input, which are compared with `Cave.parSeconds`. */
  parTimerTicks: number;
  /** The summed cost of the player's noises, which is compared with `Cave.parNoise`. */
  noiseTotal: number;
  /** Set when the last active player dies and none has escaped. */
  deathCause: DeathCause | null;
  /** The tick at which the first player reached an exit, or -1. */
  firstEscapeTick: number;
  /** Per channel: the tick at which the channel was fired, or -1. The first input fires channel 0. */
  channelTicks: number[];
  /** Per entry of `Cave.traps` and `Cave.bells`: the trigger tick, or -1 while the entry is idle. */
  trapStartTicks: number[];
  bellStartTicks: number[];
  /** Per entry of `Cave.drops`. */
  isDropRevealed: boolean[];
  /** The open doors that close again. */
  doorTimers: { gateId: number; closeTick: number }[];
  /** The habit that the stalker currently counters. */
  stalkerHabit: Habit | null;
  /** The position from which the latest stone was thrown. */
  lastThrowOrigin: Point;
}

export interface ClassicAttempt extends BaseAttempt {
  kind: 'classic';
  level: ClassicLevel;
  player: Player;
  monsters: Monster[];
  /** The ray that killed the player. */
  fatalRay: Ray | null;
}

/** The story and the descent. */
export type CaveState = RunState & CaveAttempt;
export type ClassicState = RunState & ClassicAttempt;
export type State = CaveState | ClassicState;
