import type { Point } from '../../../core/math/geometry.ts';
import type { Emit } from '../../../core/simulation/rules.ts';
import type { AlienTypeId } from './alien-types.ts';
import type { GunId } from './gun-types.ts';
import type { DamageCause, Item } from './state.ts';

/** A notable occurrence, which the view presents with floating text, a sound or an explosion. */
export type Notification =
  | 'beamStarted'
  | 'shipCaptured'
  | 'twinDocked'
  | 'captiveLost'
  | 'twinLost'
  | 'groupBonus'
  | 'perfectBonus'
  | 'hitBonus'
  | 'noMissileBonus'
  | 'extraLife'
  | 'feverTaskStarted'
  | 'feverStarted'
  | 'maxChainReached'
  | 'gunOverheated'
  | 'missileEarned'
  | 'splashDamage'
  | 'rockDestroyed'
  | 'raySpawned'
  | 'icicleSpawned'
  | 'lightningSpawned'
  | 'sporeSpawned'
  | 'sporeBurst'
  | 'vortexSpawned'
  | 'bossRoared'
  | 'bossExposed'
  | 'bossPartsSpawned'
  | 'timeBonus'
  | 'rushBonus'
  | 'overdriveStarted'
  | 'reflectorRaised'
  | 'deflectorSpent'
  | 'heatVented'
  | 'bombGrazed'
  | 'chargedShotFired'
  | 'bossPhaseChanged'
  | 'flawlessBossKill'
  | 'shipRevived';

export type ArmadaEvent =
  | ({ kind: 'notification'; notification: Notification; points: number } & Point)
  | ({ kind: 'gunFired' | 'laserTraced'; gun: GunId; seat: number } & Point)
  | ({ kind: 'itemCollected'; item: Item; gunLevel: number } & Point)
  | ({ kind: 'arcTraced'; source: Point } & Point)
  | { kind: 'choiceStarted' }
  | { kind: 'cursorMoved' | 'optionChosen'; seat: number }
  | ({ kind: 'alienDamaged'; id: number } & Point)
  | { kind: 'waveStarted' | 'waveCleared' | 'fleetStepped' | 'saucerSpawned' | 'obstacleSpawned' | 'bossWindupStarted' }
  | ({ kind: 'bombDropped' | 'diveStarted' | 'alienAppeared' | 'hazardDestroyed' } & Point)
  | ({ kind: 'hitDeflected' | 'barrierHit' | 'missileLaunched' } & Point)
  | ({ kind: 'alienKilled'; type: AlienTypeId; points: number } & Point)
  | ({ kind: 'saucerDestroyed'; points: number } & Point)
  | ({ kind: 'shipDamaged'; cause: DamageCause; health: number } & Point);

export type EmitEvent = Emit<ArmadaEvent>;

export function emitNotification(emit: EmitEvent, notification: Notification, { x, y }: Point, points = 0): void {
  emit({ kind: 'notification', notification, x, y, points });
}
