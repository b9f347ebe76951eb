import type { EmitEvent } from './events.ts';
import type { Input } from './input.ts';
import { awardStartBonus, completeLoop, enterPhase, startBonusRound, startNextLevel } from './levels/progression.ts';
import { getLevelInLoop, LEVELS_PER_LOOP } from './levels/sets.ts';
import { getMode } from './modes/index.ts';
import { stepBonusRound } from './modes/overdrive/bonus-round.ts';
import { isBossPresent, stepBoss } from './modes/overdrive/boss.ts';
import { catchSpores, moveDroids, movePickups, startJump } from './modes/overdrive/power-ups.ts';
import {
  type Enemy,
  type LaneEntity,
  type LaneObject,
  type Phase,
  type State,
  TOKENS_PER_BONUS_ROUND,
} from './state.ts';
import { fireClaw, moveClaw } from './systems/claws.ts';
import { activateZapper, moveProjectiles } from './systems/collisions.ts';
import { damageClaws, respawnClaw, stepRespawnTimers } from './systems/damage.ts';
import { moveEnemies } from './systems/enemy-types.ts';
import { clearFlares, stepFlares, stepLaneHeat } from './systems/flares.ts';
import { gradeLevel } from './systems/grading.ts';
import { resetChain } from './systems/scoring.ts';
import { rotateQueue, spawnQueuedEnemies, withdrawEnemies } from './systems/spawning.ts';
import { DEPTH_Z } from './well-geometry.ts';

export const ARRIVE_TICKS = 60;
export const LEAVE_TICKS = 84;
export const DYING_TICKS = 100;
/** Enemies are frozen for this many ticks after a death, so that the player can see the cause. */
const DEATH_FREEZE_TICKS = 36;
export const WARNING_TICKS = 90;
const ARCADE_ENDING_TICKS = 300;
export const OVERDRIVE_ENDING_TICKS = 1500;
const LAST_SPIKE_WARNING_LEVEL = 7;
/** The depth at which the dive ends, beyond the pit. */
export const DIVE_END_Z = 1.35 * DEPTH_Z;
const FIRING_PHASES: Phase[] = ['playing', 'warning', 'diving', 'bonus'];

export function stepState(state: State, inputs: readonly Input[], emit: EmitEvent): void {
  storePreviousPositions(state);
  state.phaseTicks++;
  rotateQueue(state);
  for (const [seatIndex, claw] of state.claws.entries()) {
    const input = inputs[seatIndex];
    if (!claw.isAlive) continue;
    if (claw.jumpTicks > 0) claw.jumpTicks--;
    if (claw.shieldTicks > 0) claw.shieldTicks--;
    if (claw.spreadTicks > 0) claw.spreadTicks--;
    moveClaw(state.well, claw, input, emit);
    if (FIRING_PHASES.includes(state.phase) && state.diveZ < DEPTH_Z) fireClaw(state, seatIndex, input, emit);
    if (state.phase !== 'playing') continue;
    if (input.zap) activateZapper(state, seatIndex, emit);
    if (input.jump) startJump(state, seatIndex, emit);
  }
  STEP_BY_PHASE[state.phase](state, emit);
}

function storePreviousPositions(state: State): void {
  state.previousDiveZ = state.diveZ;
  for (const claw of state.claws) {
    claw.previousPosition = claw.position;
    if (claw.droid) claw.droid.previousPosition = claw.droid.position;
  }
  if (state.boss) storePreviousPosition(state.boss);
  state.spawnQueue.forEach(storePreviousPosition);
  state.enemies.forEach(storePreviousPosition);
  state.enemies.forEach(storePreviousZ);
  state.shots.forEach(storePreviousZ);
  state.bullets.forEach(storePreviousZ);
  state.pickups.forEach(storePreviousZ);
}

function storePreviousPosition(entity: LaneEntity): void {
  entity.previousPosition = entity.position;
}

function storePreviousZ(entity: LaneObject | Enemy): void {
  entity.previousZ = entity.z;
}

function hasLivingClaw(state: State): boolean {
  return state.claws.some((claw) => claw.isAlive);
}

function leaveWell(state: State, emit: EmitEvent): void {
  const { hasArcadeRules } = getMode(state);
  if (!hasArcadeRules) state.shots.length = 0;
  for (const claw of state.claws) claw.isDroidFirst = false;
  enterPhase(state, hasArcadeRules ? 'diving' : 'leaving');
  emit({ kind: 'cleared' });
}

const STEP_BY_PHASE: Record<Phase, (state: State, emit: EmitEvent) => void> = {
  arriving(state, emit) {
    if (state.phaseTicks < ARRIVE_TICKS) return;
    enterPhase(state, state.bonusRound ? 'bonus' : 'playing');
    emit({ kind: 'arrived' });
  },

  playing(state, emit) {
    if (state.chainTicks > 0 && --state.chainTicks === 0) resetChain(state, emit);
    state.levelStatistics.playTicks++;
    if (state.freezeTicks > 0) state.freezeTicks--;
    else moveEnemies(state, emit);
    if (state.boss) stepBoss(state, state.boss, emit);
    stepFlares(state, emit);
    stepLaneHeat(state, emit);
    catchSpores(state, emit);
    moveDroids(state, emit);
    moveProjectiles(state, emit);
    movePickups(state, emit);
    spawnQueuedEnemies(state, emit);
    stepRespawnTimers(state, emit);
    if (state.enemies.length + state.spawnQueue.length > 0 || isBossPresent(state)) {
      damageClaws(state, emit);
      if (!hasLivingClaw(state)) enterPhase(state, 'dying');
      return;
    }
    state.bullets.length = 0;
    clearFlares(state);
    if (state.level <= LAST_SPIKE_WARNING_LEVEL && state.spikeHeights.some((spikeHeight) => spikeHeight > 0)) {
      enterPhase(state, 'warning');
      emit({ kind: 'spikeWarning' });
    } else leaveWell(state, emit);
  },

  warning(state, emit) {
    moveProjectiles(state, emit);
    movePickups(state, emit);
    if (state.phaseTicks >= WARNING_TICKS) leaveWell(state, emit);
  },

  diving(state, emit) {
    const progress = state.phaseTicks / state.difficulty.diveTicks;
    state.diveZ = DEPTH_Z * progress * progress;
    moveProjectiles(state, emit);
    movePickups(state, emit);
    damageClaws(state, emit);
    if (!hasLivingClaw(state)) enterPhase(state, 'dying');
    else if (state.diveZ >= DIVE_END_Z) {
      awardStartBonus(state, emit);
      gradeLevel(state, emit);
      if (getLevelInLoop(state.level) === LEVELS_PER_LOOP) completeLoop(state, emit);
      else if (state.warpTokenCount >= TOKENS_PER_BONUS_ROUND) startBonusRound(state);
      else startNextLevel(state);
    }
  },

  bonus(state, emit) {
    moveProjectiles(state, emit);
    if (state.bonusRound && !stepBonusRound(state, state.bonusRound, emit)) return;
    state.shots.length = 0;
    enterPhase(state, 'leaving');
  },

  dying(state, emit) {
    if (state.phaseTicks > DEATH_FREEZE_TICKS) {
      withdrawEnemies(state);
      clearFlares(state);
      // After a death in the dive, the claws return to the rim to repeat the dive.
      state.diveZ *= Math.max(0, 1 - 3 / Math.max(1, DYING_TICKS - state.phaseTicks));
    }
    state.pulseTicks = state.freezeTicks = state.pickups.length = 0;
    moveProjectiles(state, emit);
    damageClaws(state, emit);
    if (state.phaseTicks < DYING_TICKS || state.bullets.length > 0) return;
    for (const seatIndex of state.claws.keys()) respawnClaw(state, seatIndex, emit);
    enterPhase(state, hasLivingClaw(state) ? 'playing' : 'over');
  },

  leaving(state) {
    if (state.phaseTicks >= LEAVE_TICKS) startNextLevel(state);
  },

  ending(state) {
    if (state.phaseTicks < (getMode(state).hasOverdriveRules ? OVERDRIVE_ENDING_TICKS : ARCADE_ENDING_TICKS)) return;
    if (state.hasWon) enterPhase(state, 'over');
    else startNextLevel(state);
  },

  over() {},
};
