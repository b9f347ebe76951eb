import type { Point } from '../../../core/math/geometry.ts';
import type { Random } from '../../../core/math/random.ts';
import type { Skill } from '../../../core/simulation/rules.ts';
import type { BodyId } from './bodies.ts';
import type { GuidanceId, ShieldId } from './items/catalog.ts';
import type { PayloadId } from './items/payloads.ts';
import type { MatchConfig } from './match-config.ts';
import type { Ground } from './terrain/ground.ts';
import type { Wall } from './walls.ts';

/** An absent tank index, team or item slot. */
export const NO_INDEX = -1;

/** A dummy is a target that never has a turn. A skill is a computer tank of that skill. */
export type Controller = 'human' | 'dummy' | Skill;

export interface Aim {
  angle: number;
  power: number;
  /** A slot: an index into `ITEMS`. */
  weapon: number;
}

/** A computer tank's estimate for its previous target: the target's offset, and the remaining range error. */
export interface RangeEstimate {
  targetIndex: number;
  offsetX: number;
  offsetY: number;
  errorPx: number;
}

/** `x` and `y` are the center of the tank's bottom edge. */
export interface Tank extends Point, Aim {
  controller: Controller;
  body: BodyId;
  /** Index into `CHARACTER_IDS`, or `NO_INDEX`. */
  characterIndex: number;
  /** Hides the character's name and taunts. */
  isAnonymous: boolean;
  team: number;
  /** 1 if the tank spawned aiming right, -1 if left. */
  facing: number;
  health: number;
  maxHealth: number;
  isAlive: boolean;
  /** Item counts by slot. */
  ammo: number[];
  /** The slot that is reselected after an accessory is used. */
  lastWeapon: number;
  shield: ShieldId | null;
  shieldPoints: number;
  /** `guidance` and `hasFuse` apply to the next shot only. */
  guidance: GuidanceId | null;
  hasFuse: boolean;
  /** Whether the tank has used this turn's free tracer. */
  hasFiredTracer: boolean;
  hasTrajectoryPreview: boolean;
  /** Distance of the current fall; 0 on the ground. */
  fallDistancePx: number;
  isParachuteOpen: boolean;
  /** Pending displacement from fuel or knockback; negative is left. */
  remainingDrivePx: number;
  /** The tank has committed its shot, or left the shop. */
  isReady: boolean;
  reloadTicks: number;
  /** The aim toward which a computer tank is adjusting. */
  plannedAim: Aim | null;
  /** The last shot's path as x, y pairs, sampled every `TICKS_PER_TRAIL_DOT`. */
  trail: number[];
  rangeEstimate: RangeEstimate;
  /** Position in the assassin ring, in which each tank targets the next. */
  assassinRingIndex: number;
  lastAttackerIndex: number;
  shotCount: number;
  hitCount: number;
  /** Ensures that a shot increments `hitCount` at most once. */
  hasLastShotHit: boolean;
  /** Counts damage to enemies only. */
  damageDealt: number;
  killCount: number;
  /** Rounds won or, in puzzles and missions, stars earned. */
  winCount: number;
  cash: number;
  /** Payouts minus penalties, added to `cash` when the round ends. */
  roundEarnings: number;
  /** `health` after each turn cycle or, with the `points` goal, `damageDealt`. */
  history: number[];
}

/** Velocities are in pixels per second. */
export interface Projectile extends Point {
  vx: number;
  vy: number;
  /** A tank that is excluded from collisions until the projectile stops overlapping it, or `NO_INDEX`. */
  ignoredTankIndex: number;
  bounceCount: number;
  hasFuse: boolean;
}

export interface Shell extends Projectile {
  payload: PayloadId;
  ownerIndex: number;
  /** `straight` is guided flight without wind or gravity. */
  motion: 'fly' | 'straight' | 'roll' | 'dig' | 'beam' | 'expired';
  /** Whether its positions are appended to the owner's `trail`. */
  recordsTrail: boolean;
  guidance: GuidanceId | null;
  /** The guidance target. */
  targetX: number;
  targetY: number;
  /** Submunitions inherit their parent's age. */
  ageTicks: number;
  /** By `motion`: hops made, ticks rolled or dug, or a beam's remaining range in pixels. */
  motionCounter: number;
  /** Position on the previous tick, for interpolation. */
  previousX: number;
  previousY: number;
}

export interface Blast extends Point {
  payload: PayloadId;
  radius: number;
  ownerIndex: number;
  ageTicks: number;
}

/** The columns [`left`, `right`), in which dirt falls into every gap that starts above `maxY`. */
export interface LandslideSpan {
  left: number;
  right: number;
  maxY: number;
}

export interface State {
  config: MatchConfig;
  random: Random;
  ground: Ground;
  tanks: Tank[];
  shells: Shell[];
  blasts: Blast[];
  landslideSpans: LandslideSpan[];
  /** Counts down to the pending landslide, and then through its animation. */
  landslideTicks: number;
  wind: number;
  walls: Wall;
  /** The round, puzzle or mission number, from 1. */
  round: number;
  /** From 1. A turn cycle is one turn for each tank, or one attempt at a puzzle. */
  turnCycle: number;
  /** Tank indices. */
  turnOrder: number[];
  /** The tank whose turn it is or, in simultaneous turn modes, the one that the control bar shows. */
  activeTankIndex: number;
  /** The tank that is credited with fall and drowning damage, or `NO_INDEX`. */
  lastBlastOwnerIndex: number;
  /** Slots that have not been drafted yet. */
  draftPool: number[];
  phase: 'briefing' | 'draft' | 'shop' | 'aim' | 'shot' | 'cooldown' | 'ending' | 'over';
  phaseTicks: number;
  /** False if the latest tank was destroyed by frost, or none was. */
  isLastDeathByAttack: boolean;
  /** Set in the `ending` phase; `NO_INDEX` otherwise, or for a draw. */
  winningTeam: number;
  checkpoint: Checkpoint | null;
}

export interface Checkpoint
  extends Pick<
    State,
    'random' | 'tanks' | 'wind' | 'walls' | 'round' | 'turnCycle' | 'turnOrder' | 'activeTankIndex' | 'draftPool'
  > {
  phase: 'briefing' | 'draft' | 'shop' | 'aim';
  ground: Omit<Ground, 'depths'>;
}
