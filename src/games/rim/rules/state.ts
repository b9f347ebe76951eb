import type { Random } from '../../../core/math/random.ts';
import type { Difficulty } from './difficulty.ts';
import type { EnemyKind } from './enemy-kinds.ts';
import type { CustomWell } from './levels/custom-well.ts';
import type { Well } from './well-geometry.ts';

export const MAX_PLAYER_COUNT = 2;
export const MAX_LIFE_COUNT = 6;
export const TOKENS_PER_BONUS_ROUND = 3;

/** An entity that moves around the well. Its previous position is stored for interpolation. */
export interface LaneEntity {
  position: number;
  previousPosition: number;
}

/** An object that moves along one lane: a bullet, shot, pickup or gate. */
export interface LaneObject {
  laneIndex: number;
  z: number;
  previousZ: number;
}

/** The part of a claw that carries over to the next level. */
export interface SavedClaw {
  /** Includes the life in play. */
  lifeCount: number;
  score: number;
  /** True if the claw collected a pickup in the last dive, which makes the droid its first power-up. */
  isDroidFirst: boolean;
  /** True if the claw survives its next hit outside the dive. */
  hasShield: boolean;
}

export interface Claw extends SavedClaw, LaneEntity {
  /** The signed number of positions that the claw has yet to move. */
  pendingDelta: number;
  /** How long the current direction has been held. The sign is the direction. */
  heldTicks: number;
  cooldownTicks: number;
  /** True if `Input.shoot` arrived during the cooldown. */
  isShotQueued: boolean;
  isAlive: boolean;
  /** The zapper uses that remain in this level. */
  remainingZapCount: number;
  /** The ticks until the claw respawns. The value decrements only while the other claw is alive. */
  respawnTicks: number;
  /** The remaining duration of invulnerability. */
  shieldTicks: number;
  /** The remaining duration of the jump. */
  jumpTicks: number;
  /** The remaining duration of the spread shot. */
  spreadTicks: number;
  /** The power-ups collected in this level, in order. */
  powerUps: PowerUp[];
  droid: Droid | null;
}

interface Droid extends LaneEntity {
  cooldownTicks: number;
}

export type PowerUp = 'laser' | 'points' | 'jump' | 'droid' | 'token' | 'clearLevel' | 'freeze' | 'spread' | 'shield';
export type Weapon = 'claw' | 'laser' | 'droid' | 'spread';

export interface Shot extends LaneObject {
  seatIndex: number;
  weapon: Weapon;
}

export interface Enemy extends LaneEntity {
  kind: EnemyKind;
  z: number;
  previousZ: number;
  /** The direction of sideways movement: 1 (clockwise) or -1. */
  direction: number;
  restTicks: number;
  /** The depth that a spiker, fuseball or pulsar is moving toward. */
  targetZ: number;
  /** The kind of enemy that a tanker or spore releases. */
  cargoKind: EnemyKind;
  /** The number of hits that a bulwark has absorbed. */
  absorbedHitCount: number;
  /** The timer of a skitter's dash, a lancer's attack, a gemini's revival or a spore's hatching. */
  timerTicks: number;
  /** True while the enemy is being introduced, which suspends spawning. */
  isSolo: boolean;
  /** True if the enemy removes itself at the end of this tick's movement. */
  isExpired: boolean;
}

/** An enemy that waits at the pit to spawn. */
export interface QueuedEnemy extends LaneEntity {
  kind: EnemyKind;
  /** False while the enemy circles the pit. */
  hasSpawnLane: boolean;
  /** True if the enemy spawns only into an empty well, to introduce its kind. */
  isSolo: boolean;
}

/** A lane that is lethal for `burnTicks` once `delayTicks` has reached 0. */
export interface Flare {
  laneIndex: number;
  delayTicks: number;
  burnTicks: number;
}

/** `position` is that of the first eye. */
export interface Boss extends LaneEntity {
  /** An index into `BOSS_TYPES`. */
  typeIndex: number;
  /** `BOSS_PHASE_COUNT` once the boss is defeated. */
  phaseIndex: number;
  /** The hit points that remain in this phase. */
  hitPoints: number;
  maxHitPoints: number;
  /** The remaining duration of a phase's start or of the explosion. */
  idleTicks: number;
  attackCooldownTicks: number;
  /** The number of attacks in this phase. */
  attackCount: number;
  summonCount: number;
}

export type LevelGoal = 'noDeath' | 'noZap' | 'closeKills' | 'chain' | 'accuracy' | 'speed';

/** The inputs of a level's grade, summed over both claws. */
export interface LevelStatistics {
  deathCount: number;
  zapCount: number;
  closeKillCount: number;
  shotCount: number;
  hitCount: number;
  maxChainLength: number;
  playTicks: number;
}

export const BONUS_ROUND_KINDS = ['rings', 'road', 'targets'] as const;

export interface BonusRound {
  kind: (typeof BONUS_ROUND_KINDS)[number];
  /** The remaining gates, nearest first. */
  gates: LaneObject[];
  zPerTick: number;
  isWon: boolean;
}

interface Statistics {
  killCount: number;
  rimKillCount: number;
  destroyedBulletCount: number;
  maxChainLength: number;
  bonusRoundCount: number;
}

export interface Checkpoint {
  level: number;
  wellIndex: number;
  claws: SavedClaw[];
  warpTokenCount: number;
  statistics: Statistics;
}

export type Phase = 'arriving' | 'playing' | 'dying' | 'warning' | 'diving' | 'bonus' | 'leaving' | 'ending' | 'over';

export interface State {
  random: Random;
  mode: string;
  customWell: CustomWell | null;
  /** The value of the `extraLife` option. */
  extraLifePoints: number;
  /** The points awarded for clearing the first level, or 0 once the points have been awarded. */
  startBonus: number;
  level: number;
  /** An index into the mode's `wells`. */
  wellIndex: number;
  well: Well;
  difficulty: Difficulty;
  phase: Phase;
  phaseTicks: number;
  claws: Claw[];
  spawnQueue: QueuedEnemy[];
  enemies: Enemy[];
  /** The players' projectiles. */
  shots: Shot[];
  /** The enemies' projectiles. */
  bullets: LaneObject[];
  /** The height of each lane's spike above the pit. */
  spikeHeights: number[];
  /** The points that spikes can still award in this level. Spikes regrow, so their points need a limit. */
  remainingSpikePoints: number;
  /** Per lane, from 0 to 1. A lane that reaches 1 ignites. */
  laneHeats: number[];
  flares: Flare[];
  boss: Boss | null;
  /** The remaining time for which enemies do not move. */
  freezeTicks: number;
  /** The position in the pulse cycle that all pulsars share. */
  pulseTicks: number;
  /** The depth of the claws, which is 0 except in the dive. */
  diveZ: number;
  previousDiveZ: number;
  pickups: LaneObject[];
  warpTokenCount: number;
  /** The number of kills in the current chain. */
  chainLength: number;
  /** The time until the chain ends without another kill. */
  chainTicks: number;
  bonusRound: BonusRound | null;
  statistics: Statistics;
  levelStatistics: LevelStatistics;
  /** True once the mode's final level has been cleared. */
  hasWon: boolean;
  checkpoint: Checkpoint | null;
}
