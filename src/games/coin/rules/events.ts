import type { Point } from '../../../core/math/geometry.ts';
import type { UpgradeId } from './modes/career/upgrades.ts';
import type { Shot } from './state.ts';

export type TipReason = 'gold' | 'streak' | 'quickKill' | 'speed';

/** Positions are in field space. */
export type CoinEvent =
  | { kind: 'customerEntered' | 'customerLeft' | 'customerWon' | 'customerStomped' | 'extraShipAwarded' }
  | { kind: 'letterMistyped' | 'powerActivated' | 'tantrumFined' | 'fuseTriggered' | 'testFinished' }
  | { kind: 'wordPrompted'; word: string }
  | { kind: 'wordFinished'; isCorrect: boolean }
  | { kind: 'tipEarned'; reason: TipReason; cents: number; x: number; y: number }
  | { kind: 'upgradePurchased'; id: UpgradeId }
  | { kind: 'railRockSpawned' | 'throwFailed' | 'deflected'; x: number; y: number }
  | { kind: 'shipWrecked' | 'shipRespawned' | 'ufoSpawned' | 'ufoDestroyed'; x: number; y: number }
  | { kind: 'letterTyped'; x: number; y: number; progress: number }
  | { kind: 'shipJumped'; x: number; y: number; from: Point }
  | { kind: 'rockThrown'; x: number; y: number; heading: number; force: number; isGold: boolean }
  | { kind: 'shotFired'; x: number; y: number; owner: Shot['owner'] }
  | { kind: 'rockSplit'; x: number; y: number; size: number; points: number };
