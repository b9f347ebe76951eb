import { clamp, lerp } from '../../../../core/math/geometry.ts';
import type { EmitEvent } from '../events.ts';
import { type Input, NO_TARGET } from '../input.ts';
import type { Claw, SavedClaw, State, Weapon } from '../state.ts';
import {
  getLaneCenter,
  getLaneIndex,
  getLaneIndicesInRadius,
  getPositionCount,
  getPositionDelta,
  offsetLaneIndex,
  offsetPosition,
  type Well,
} from '../well-geometry.ts';
import { addLaneHeat, HEAT_PER_SHOT } from './flares.ts';

/** 30 lanes per second. This is less than one lane per tick, so no lane is skipped. */
export const MAX_POSITIONS_PER_TICK = 3.5;
/** A direction held for at most this long moves one lane instead of sweeping. */
const MAX_TAP_TICKS = 10;
/** The initial sweep speed, low enough for a player to stop after two or three lanes. */
const INITIAL_POSITIONS_PER_TICK = 1.5;
const ACCELERATION_TICKS = 24;
export const MAX_SHOT_COUNT = 8;
const FIRE_COOLDOWN_TICKS = 2;

export function createClaw(savedClaw: SavedClaw): Claw {
  return {
    ...savedClaw,
    position: 0,
    previousPosition: 0,
    pendingDelta: 0,
    heldTicks: 0,
    cooldownTicks: 0,
    isShotQueued: false,
    isAlive: true,
    remainingZapCount: 0,
    respawnTicks: 0,
    shieldTicks: 0,
    jumpTicks: 0,
    spreadTicks: 0,
    powerUps: [],
    droid: null,
  };
}

export function moveClaw(well: Well, claw: Claw, input: Input, emit: EmitEvent): void {
  applyMovementInput(well, claw, input);
  const positionDelta = clamp(claw.pendingDelta, -MAX_POSITIONS_PER_TICK, MAX_POSITIONS_PER_TICK);
  claw.pendingDelta -= positionDelta;
  claw.position = offsetPosition(well, claw.position, positionDelta);
  const laneIndex = getLaneIndex(claw.position);
  if (laneIndex !== getLaneIndex(claw.previousPosition)) emit({ kind: 'changedLane', laneIndex });
}

function applyMovementInput(well: Well, claw: Claw, { step, hold, target }: Input): void {
  const wasSweeping = Math.abs(claw.heldTicks) > MAX_TAP_TICKS;
  // A new press resets `heldTicks`, so that repeated taps never count as a hold.
  claw.heldTicks = step === 0 && hold * claw.heldTicks > 0 ? claw.heldTicks + hold : hold;
  const sweepTicks = Math.abs(claw.heldTicks) - MAX_TAP_TICKS;
  if (sweepTicks > 0) {
    const positionsPerTick = lerp(
      INITIAL_POSITIONS_PER_TICK,
      MAX_POSITIONS_PER_TICK,
      Math.min(1, sweepTicks / ACCELERATION_TICKS),
    );
    // Multiples of 0.25 sum exactly in floating point, so the claw can stop exactly on a lane center.
    claw.pendingDelta = (hold * Math.round(positionsPerTick * 4)) / 4;
  } else if (step !== 0 || wasSweeping) {
    const laneIndex = getLaneIndex(claw.position + claw.pendingDelta) + step;
    const targetPosition = getLaneCenter(well.open ? offsetLaneIndex(well, laneIndex, 0) : laneIndex);
    // Limits the buffered movement from fast wheel input to one lap.
    claw.pendingDelta = (targetPosition - claw.position) % getPositionCount(well);
  } else if (target !== NO_TARGET) {
    claw.pendingDelta = getPositionDelta(well, claw.position, offsetPosition(well, target, 0));
  }
}

export function countAvailableShots(state: State, seatIndex: number): number {
  let availableCount = MAX_SHOT_COUNT;
  for (const shot of state.shots)
    if (shot.seatIndex === seatIndex && (shot.weapon === 'claw' || shot.weapon === 'laser')) availableCount--;
  return availableCount;
}

export function fireClaw(state: State, seatIndex: number, input: Input, emit: EmitEvent): void {
  const claw = state.claws[seatIndex];
  claw.isShotQueued ||= input.shoot;
  if (claw.cooldownTicks > 0 && --claw.cooldownTicks > 0) return;
  if ((input.fire || claw.isShotQueued) && countAvailableShots(state, seatIndex) > 0) {
    const laneIndex = getLaneIndex(claw.position);
    launchShot(state, seatIndex, laneIndex, claw.powerUps.includes('laser') ? 'laser' : 'claw', emit);
    if (claw.spreadTicks > 0)
      for (const sideLaneIndex of getLaneIndicesInRadius(state.well, laneIndex, 1))
        if (sideLaneIndex !== laneIndex) launchShot(state, seatIndex, sideLaneIndex, 'spread', emit);
    if (state.phase === 'playing') {
      state.levelStatistics.shotCount++;
      addLaneHeat(state, laneIndex, HEAT_PER_SHOT);
    }
    claw.cooldownTicks = FIRE_COOLDOWN_TICKS;
  }
  claw.isShotQueued = false;
}

export function launchShot(state: State, seatIndex: number, laneIndex: number, weapon: Weapon, emit: EmitEvent): void {
  state.shots.push({ seatIndex, weapon, laneIndex, z: state.diveZ, previousZ: state.diveZ });
  emit({ kind: 'fired', seatIndex, laneIndex, weapon });
}
