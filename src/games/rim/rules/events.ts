import type { Emit } from '../../../core/simulation/rules.ts';
import type { EnemyKind } from './enemy-kinds.ts';
import type { LevelGoal, PowerUp, Weapon } from './state.ts';

export type DeathCause = EnemyKind | 'bullet' | 'spike' | 'pulse' | 'flare';

/** The result of a shot that an enemy survives. */
export type AbsorbResult = 'damaged' | 'deflected';

export type RimEvent =
  | { kind: 'changedLane'; laneIndex: number }
  | { kind: 'fired'; seatIndex: number; laneIndex: number; weapon: Weapon }
  | { kind: 'enemySpawned'; enemyKind: EnemyKind; laneIndex: number }
  | { kind: 'reachedRim'; enemyKind: EnemyKind; position: number }
  | { kind: 'enemyFired'; laneIndex: number; z: number }
  | { kind: 'bulletShot'; laneIndex: number; z: number }
  | { kind: 'spikeHit'; laneIndex: number; z: number }
  | { kind: 'cargoReleased'; enemyKind: EnemyKind; position: number; z: number }
  | { kind: 'pulsarsCharging' }
  | { kind: 'pulsed' }
  | { kind: 'overheated'; laneIndex: number }
  | { kind: 'flared'; laneIndex: number }
  | {
      kind: 'killed';
      seatIndex: number;
      enemyKind: EnemyKind;
      position: number;
      z: number;
      points: number;
      isZapped: boolean;
    }
  | { kind: 'zapped'; seatIndex: number; killCount: number }
  | { kind: 'died'; seatIndex: number; cause: DeathCause }
  | { kind: 'respawned'; seatIndex: number }
  | { kind: 'earnedLife'; seatIndex: number }
  | { kind: 'earnedStartBonus'; points: number }
  | { kind: 'spikeWarning' }
  | { kind: 'cleared' }
  | { kind: 'graded'; level: number; goals: LevelGoal[]; metGoals: LevelGoal[]; points: number }
  | { kind: 'loopCompleted'; points: number }
  | { kind: 'arrived' }
  | OverdriveEvent;

export type OverdriveEvent =
  | { kind: 'pickupDropped' }
  | { kind: 'pickupCollected'; seatIndex: number; powerUp: PowerUp }
  | { kind: 'jumped'; seatIndex: number }
  | { kind: 'multiplierRaised'; multiplier: number }
  | { kind: 'chainBroke' }
  | { kind: 'shieldBroke'; seatIndex: number }
  | { kind: 'shotAbsorbed'; result: AbsorbResult; laneIndex: number; z: number }
  | { kind: 'dashed'; position: number; z: number }
  | { kind: 'lancerAimed'; laneIndex: number }
  | { kind: 'detonated'; position: number }
  | { kind: 'bossAttacked' }
  | { kind: 'bossHit'; laneIndex: number }
  | { kind: 'bossPhaseStarted'; phaseIndex: number }
  | { kind: 'bossDefeated'; points: number }
  | { kind: 'passedGate'; laneIndex: number; z: number; points: number }
  | { kind: 'bonusRoundEnded'; isWon: boolean };

export type EmitEvent = Emit<RimEvent>;
