import type { Point } from '../../../core/math/geometry.ts';
import type { Random } from '../../../core/math/random.ts';
import type { AlienTypeId, Power } from './alien-types.ts';
import type { Body } from './body.ts';
import type { COLLECTIBLE_GUN_IDS, GunId } from './gun-types.ts';
import type { Orbit } from './levels/bosses.ts';
import type { FlightPathId } from './levels/flight-paths.ts';
import type { Slot } from './levels/formations.ts';
import type { RouteId } from './levels/routes.ts';
import type { SectorHazardKind, SectorId } from './levels/sectors.ts';
import type { Wave } from './levels/wave.ts';
import type { ModuleId, ModuleRanks } from './module-types.ts';
import type { ShipTypeId } from './ship-types.ts';

/** The part of a ship that a checkpoint stores. */
export interface Loadout {
  health: number;
  score: number;
  gun: (typeof COLLECTIBLE_GUN_IDS)[number];
  gunLevel: number;
  /** Progress toward the next missile. */
  foodCount: number;
  missileCount: number;
  /** A twin ship has two hulls and two guns. Damage resets this flag. */
  isTwin: boolean;
  reviveCount: number;
  moduleRanks: ModuleRanks;
  /** Remaining hits that the deflector module absorbs. */
  deflectorChargeCount: number;
  /** Consecutive waves cleared without damage since the nanites module last restored health. */
  flawlessWaveCount: number;
}

export interface Ship extends Body, Loadout {
  type: ShipTypeId;
  targetX: number;
  /** The latest `Input.move`, and the number of ticks since that value changed. */
  moveDirection: number;
  moveHeldTicks: number;
  invulnerableTicks: number;
  reloadTicks: number;
  /** Volleys fired in this wave. A volley has one or more bolts. */
  volleyCount: number;
  heat: number;
  /** Ticks until an overheated gun can fire again. */
  overheatTicks: number;
  isMissileHeld: boolean;
  power: Power | null;
  powerTicks: number;
  /** Kills in the current chain, and ticks until the chain resets. */
  chainLength: number;
  chainTicks: number;
  /** The color of the last kill, and the number of consecutive kills of that color. */
  streakColor: Power | null;
  streakLength: number;
  /** The color of the last completed set. */
  lastSetColor: Power | null;
  /** Progress of a partner toward reviving this ship. */
  reviveTicks: number;
  /** Remaining duration of an overdrive or a reflector. */
  specialTicks: number;
  /** Rises only with the capacitor module, and is reset by a charged volley. */
  capacitorCharge: number;
  /** Ticks for which the ship has been nearly stationary. */
  stationaryTicks: number;
  pointDefenseCooldownTicks: number;
  repulsorCooldownTicks: number;
}

/** A block of aliens in Classic. Members are positioned relative to the squad, so their spacing is constant. */
export interface Squad extends Point {
  /** The cell that the top-left slot occupies or is moving to. */
  columnIndex: number;
  rowIndex: number;
  /** -1 (left) or 1 (right). */
  directionSign: number;
  /** The minimum and maximum column, at which the squad reverses. */
  columnBounds: [number, number];
}

export interface FlightMotion {
  kind: 'flight';
  path: FlightPathId;
  elapsedTicks: number;
  origin: Point;
  aimX: number;
  /** -1 mirrors the path horizontally; otherwise 1. */
  mirrorSign: number;
  /** Present on the leader of a dive. */
  escortCount?: number;
}

export interface RouteMotion {
  kind: 'route';
  route: RouteId;
  /** Fractional index into the route's waypoints. */
  progress: number;
  /** Number of times that the alien has completed the route. */
  lapCount: number;
  /** -1 mirrors the route horizontally; otherwise 1. */
  mirrorSign: number;
}

export interface BossMotion {
  kind: 'boss';
  /** The boss takes damage only while `exposed`. The stage is `guarded` while any of its parts survives. */
  stage: 'barrage' | 'guarded' | 'exposed';
  elapsedTicks: number;
  /** Counts down to the next attack. During an attack, counts up from the last volley. */
  timerTicks: number;
  /** Number of completed attacks. Reset at the start of each barrage. */
  attackCount: number;
  /** Index of the next volley of the current attack; 0 between attacks. */
  volleyIndex: number;
  phaseIndex: number;
}

export type Motion =
  | { kind: 'formation' }
  | FlightMotion
  | RouteMotion
  | { kind: 'returning' }
  | { kind: 'march'; animationFrame: number }
  | { kind: 'beam'; x: number; elapsedTicks: number }
  | { kind: 'attached'; parentId: number; dx: number; dy: number; orbit?: Orbit; seat?: number }
  | { kind: 'drift'; vx: number; vy: number }
  | { kind: 'teleport'; elapsedTicks: number }
  | BossMotion;

export interface Alien extends Body {
  id: number;
  type: AlienTypeId;
  health: number;
  maxHealth: number;
  /** Remaining hits that are absorbed before `health` is reduced. */
  armorHitCount: number;
  /** Index into `State.bonusGroups`, or -1. */
  groupIndex: number;
  slot: Slot | null;
  motion: Motion;
  /** The alien is inactive until this reaches 0. */
  spawnDelayTicks: number;
  /** Ticks until the alien drops a bomb, or 0 if none is scheduled. */
  windupTicks: number;
}

export interface Shot extends Body {
  seat: number;
  gun: GunId;
  damage: number;
  vx: number;
  /** Upward speed, in units per tick. */
  speed: number;
  /** Remaining kills that the shot passes through. */
  pierceCount: number;
  hasHit: boolean;
}

export type Item = Power | Loadout['gun'] | 'food' | 'upgrade';

export interface Pickup extends Body {
  item: Item;
}

/** A body with constant velocity that damages a ship on contact. */
export interface Hazard extends Body {
  id: number;
  kind: 'bomb' | 'rock' | 'satellite' | 'ray' | SectorHazardKind;
  vx: number;
  vy: number;
  ageTicks: number;
  /** Set only on the bombs of March. */
  style: 'rolling' | 'plunger' | 'squiggly' | null;
}

export interface Saucer extends Body {
  /** -1 (left) or 1 (right). */
  directionSign: number;
  /** Undefined in Classic and March. */
  role?: 'fever' | 'gunner' | 'carrier';
}

export interface Difficulty {
  /** In units per tick. */
  bombSpeed: number;
  /** Applies to formations, flights, routes, roamers and obstacles. */
  speedMultiplier: number;
  /** Used only by the swarm fleet. */
  bombIntervalTicks: number;
  /** Applies to fliers. */
  healthMultiplier: number;
}

export interface MarchState {
  lastMovedId: number;
  /** -1 (left) or 1 (right). */
  directionSign: number;
  /** True during the pass in which each alien also moves down. */
  isDropping: boolean;
  /** The fleet is paused for this long after a ship takes damage. */
  pauseTicks: number;
  ticksSinceBomb: number;
  /** By bomb style: the position in its sequence of columns. */
  bombColumnIndices: { plunger: number; squiggly: number };
  shields: Uint8Array;
}

/** Totals for the current sector. */
export interface SectorProgress {
  id: SectorId;
  score: number;
  missileCount: number;
  /** An elite sector is harder, and its kills score 1.5 times as much. */
  isElite: boolean;
}

/** Totals for the run, over all ships. */
export interface Statistics {
  shotCount: number;
  hitCount: number;
  killCount: number;
  saucerKillCount: number;
  /** Number of times that a ship was damaged or captured. */
  damageCount: number;
}

export interface Checkpoint {
  level: number;
  ships: Loadout[];
  sector: SectorProgress;
  statistics: Statistics;
}

export type ChoiceOffer = { kind: 'module'; optionIds: ModuleId[] } | { kind: 'sector'; optionIds: SectorId[] };

export interface Choice {
  offer: ChoiceOffer;
  /** By seat: the highlighted index into `offer.optionIds`, its confirmation flag, and the latest `Input.move`. */
  selections: { optionIndex: number; isConfirmed: boolean; moveDirection: number }[];
  /** Ticks since every seat confirmed. */
  resolvedTicks: number;
}

export type DamageCause = Hazard['kind'] | 'alien' | 'landing';

export interface State {
  mode: string;
  seed: number;
  random: Random;
  level: number;
  wave: Wave;
  difficulty: Difficulty;
  phase: 'arriving' | 'fighting' | 'cleared' | 'choosing' | 'dying' | 'over' | 'won';
  phaseTicks: number;
  nextId: number;
  ships: Ship[];
  shots: Shot[];
  squads: Squad[];
  aliens: Alien[];
  hazards: Hazard[];
  pickups: Pickup[];
  saucer: Saucer | null;
  /** Null in every mode but March. */
  march: MarchState | null;
  /** Each group awards `points` when its `remainingCount` reaches 0. */
  bonusGroups: { remainingCount: number; points: number }[];
  /** In the `task` stage, `killCount` must reach `FEVER_TASK_KILL_COUNT` within `remainingTicks`. */
  fever: { stage: 'off' | 'task' | 'on'; remainingTicks: number; killCount: number };
  sector: SectorProgress;
  /** Non-null only in the `choosing` phase. */
  choice: Choice | null;
  /** The choices that remain before the next wave. */
  pendingChoiceKinds: ChoiceOffer['kind'][];
  /** Ticks for which a March or swarm fleet has moved in this wave. */
  fleetTicks: number;
  waveKillCount: number;
  damageCountAtWaveStart: number;
  /** Number of `fleetStepped` intervals in this wave, and ticks since the last one. */
  stepCount: number;
  stepTicks: number;
  /** Number of aliens at the start of this wave. */
  initialAlienCount: number;
  spawnedObstacleCount: number;
  lastDamageCause: DamageCause | null;
  statistics: Statistics;
  checkpoint: Checkpoint | null;
}
