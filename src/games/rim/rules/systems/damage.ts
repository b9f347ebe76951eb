// Claw deaths and respawns.

import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { DeathCause, EmitEvent } from '../events.ts';
import type { Claw, State } from '../state.ts';
import { DEPTH_Z, getLaneIndex, getPositionDelta } from '../well-geometry.ts';
import { isPulsing } from './enemies.ts';
import { isLaneBurning } from './flares.ts';
import { isCentered } from './flipping.ts';
import { resetChain } from './scoring.ts';

export const RESPAWN_TICKS = 150;
const SHIELD_TICKS = 120;
/** More than half of `MAX_POSITIONS_PER_TICK`, so that a claw cannot tunnel through a fuseball. */
const FUSEBALL_HIT_RADIUS_POSITIONS = 2.5;

export function damageClaws(state: State, emit: EmitEvent): void {
  for (const [seatIndex, claw] of state.claws.entries()) {
    const cause = claw.isAlive && findDeathCause(state, claw);
    if (!cause) continue;
    if (claw.hasShield && cause !== 'spike') {
      claw.hasShield = false;
      claw.shieldTicks = SHIELD_TICKS;
      emit({ kind: 'shieldBroke', seatIndex });
      continue;
    }
    state.levelStatistics.deathCount++;
    claw.isAlive = false;
    claw.lifeCount--;
    claw.pendingDelta = claw.heldTicks = claw.jumpTicks = 0;
    claw.respawnTicks = RESPAWN_TICKS;
    emit({ kind: 'died', seatIndex, cause });
    resetChain(state, emit);
  }
  filterInPlace(state.bullets, (bullet) => bullet.z > 0);
}

function findDeathCause(state: State, claw: Claw): DeathCause | undefined {
  const laneIndex = getLaneIndex(claw.position);
  if (state.phase === 'diving') {
    const spikeHeight = state.spikeHeights[laneIndex];
    return spikeHeight > 0 && state.diveZ >= DEPTH_Z - spikeHeight && state.previousDiveZ < DEPTH_Z
      ? 'spike'
      : undefined;
  }
  if (claw.jumpTicks > 0 || claw.shieldTicks > 0) return undefined;
  if (state.bullets.some((bullet) => bullet.z <= 0 && bullet.laneIndex === laneIndex)) return 'bullet';
  if (isLaneBurning(state, laneIndex)) return 'flare';
  for (const enemy of state.enemies) {
    if (enemy.kind === 'fuseball') {
      if (
        enemy.z === 0 &&
        Math.abs(getPositionDelta(state.well, enemy.position, claw.position)) < FUSEBALL_HIT_RADIUS_POSITIONS
      ) {
        return 'fuseball';
      }
    } else if (getLaneIndex(enemy.position) === laneIndex) {
      if (isPulsing(state, enemy)) return 'pulse';
      if (enemy.z === 0 && isCentered(enemy) && enemy.kind !== 'spore') return enemy.kind;
    }
  }
  return undefined;
}

export function respawnClaw(state: State, seatIndex: number, emit: EmitEvent): void {
  const claw = state.claws[seatIndex];
  if (claw.isAlive || claw.lifeCount === 0) return;
  claw.isAlive = true;
  emit({ kind: 'respawned', seatIndex });
}

/** In a two-player run, a claw respawns while enemies are active, so the claw gets a shield for `SHIELD_TICKS`. */
export function stepRespawnTimers(state: State, emit: EmitEvent): void {
  for (const [seatIndex, claw] of state.claws.entries()) {
    if (claw.isAlive || claw.lifeCount === 0 || --claw.respawnTicks > 0) continue;
    claw.shieldTicks = SHIELD_TICKS;
    respawnClaw(state, seatIndex, emit);
  }
}
