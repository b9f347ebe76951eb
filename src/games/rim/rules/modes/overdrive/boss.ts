// A boss absorbs shots at depth `BOSS_Z`, and takes damage only in the lanes of its rotating eyes.

import type { EnemyKind } from '../../enemy-kinds.ts';
import type { EmitEvent } from '../../events.ts';
import { getLoopIndex, getSetIndex } from '../../levels/sets.ts';
import type { Boss, Shot, State } from '../../state.ts';
import { clearFlares } from '../../systems/flares.ts';
import { addPoints, addSharedPoints, CHAIN_TICKS, extendChain, getChainMultiplier } from '../../systems/scoring.ts';
import { dropPickup } from '../../systems/spawning.ts';
import { getLaneIndex, getPositionCount, isTouchingLane, offsetPosition, type Well } from '../../well-geometry.ts';
import { BOSS_Z, type BossAttack, startAttack } from './boss-attacks.ts';

interface BossType {
  hitPointsPerPhase: number;
  eyePositionsPerTick: number;
  minionKind: EnemyKind;
  /** The attacks that each phase repeats in order. */
  attacksByPhase: [BossAttack[], BossAttack[], BossAttack[]];
}

/** One per set. */
// biome-ignore format: a table
export const BOSS_TYPES: BossType[] = [
  {
    hitPointsPerPhase: 48, eyePositionsPerTick: 0.16, minionKind: 'flipper',
    attacksByPhase: [['strike', 'sweep'], ['sweep', 'summon', 'strike'], ['strike', 'strike', 'sweep', 'ring']],
  },
  {
    hitPointsPerPhase: 60, eyePositionsPerTick: 0.2, minionKind: 'skitter',
    attacksByPhase: [['strike', 'pincer'], ['pincer', 'summon', 'strike', 'strike'], ['pincer', 'strike', 'ring']],
  },
  {
    hitPointsPerPhase: 66, eyePositionsPerTick: 0.14, minionKind: 'bulwark',
    attacksByPhase: [['comb', 'strike'], ['cage', 'summon', 'ring'], ['comb', 'cage', 'sweep']],
  },
  {
    hitPointsPerPhase: 60, eyePositionsPerTick: 0.12, minionKind: 'nova',
    attacksByPhase: [['spikes', 'ring', 'strike'], ['spikes', 'ring', 'ring', 'summon', 'strike'], ['spikes', 'pincer', 'ring', 'comb']],
  },
  {
    hitPointsPerPhase: 72, eyePositionsPerTick: 0.26, minionKind: 'spore',
    attacksByPhase: [['spiral', 'strike'], ['summon', 'spiral', 'pincer'], ['spiral', 'comb', 'summon', 'sweep']],
  },
  {
    hitPointsPerPhase: 78, eyePositionsPerTick: 0.3, minionKind: 'gemini',
    attacksByPhase: [['halves', 'ring'], ['halves', 'comb', 'summon', 'strike'], ['comb', 'halves', 'cage', 'ring']],
  },
  {
    hitPointsPerPhase: 96, eyePositionsPerTick: 0.3, minionKind: 'shade',
    attacksByPhase: [['sweep', 'pincer', 'ring'], ['spikes', 'cage', 'spiral', 'summon', 'strike'], ['halves', 'comb', 'pincer', 'sweep', 'ring']],
  },
];

export const BOSS_PHASE_COUNT = 3;
/** The boss neither attacks nor takes damage for this long at the start of each phase. */
export const BOSS_PHASE_START_TICKS = 110;
export const BOSS_EXPLOSION_TICKS = 170;
/** The pause between attacks, by phase. The pause is halved in the second loop. */
const ATTACK_PAUSE_TICKS = [70, 44, 20];
const SECOND_LOOP_HIT_POINT_FACTOR = 1.5;
/** Later summons become strikes, which bounds the points of a boss level. */
const MAX_SUMMON_COUNT = 5;
const HIT_POINTS_PER_CHAIN_STEP = 3;
const POINTS_PER_HIT = 50;
/** Multiplied by the number of the set. */
const BOSS_DEFEAT_POINTS = 20000;
export const BOSS_ZAP_DAMAGE = 12;

export function createBoss(level: number): Boss {
  const typeIndex = getSetIndex(level);
  const maxHitPoints =
    BOSS_TYPES[typeIndex].hitPointsPerPhase * (getLoopIndex(level) > 0 ? SECOND_LOOP_HIT_POINT_FACTOR : 1);
  return {
    typeIndex,
    phaseIndex: 0,
    hitPoints: maxHitPoints,
    maxHitPoints,
    position: 0,
    previousPosition: 0,
    idleTicks: BOSS_PHASE_START_TICKS,
    attackCooldownTicks: 0,
    attackCount: 0,
    summonCount: 0,
  };
}

export function isBossDefeated({ phaseIndex }: Boss): boolean {
  return phaseIndex === BOSS_PHASE_COUNT;
}

/** Whether the boss is fighting or still exploding. */
export function isBossPresent({ boss }: State): boolean {
  return boss !== null && !(isBossDefeated(boss) && boss.idleTicks === 0);
}

/** Returns `BOSS_PHASE_COUNT - phaseIndex` positions, evenly spaced from `firstEyePosition`. */
export function getEyePositions(well: Well, { phaseIndex }: Boss, firstEyePosition: number): number[] {
  const eyeCount = BOSS_PHASE_COUNT - phaseIndex;
  return Array.from({ length: eyeCount }, (_, eyeIndex) =>
    offsetPosition(well, firstEyePosition, (eyeIndex * getPositionCount(well)) / eyeCount),
  );
}

export function stepBoss(state: State, boss: Boss, emit: EmitEvent): void {
  if (boss.idleTicks > 0) {
    boss.idleTicks--;
    return;
  }
  if (isBossDefeated(boss)) return;
  const { eyePositionsPerTick, attacksByPhase, minionKind } = BOSS_TYPES[boss.typeIndex];
  const speedFactor = (1 + boss.phaseIndex / 4) * (boss.phaseIndex % 2 ? -1 : 1);
  boss.position = offsetPosition(state.well, boss.position, speedFactor * eyePositionsPerTick);
  if (--boss.attackCooldownTicks > 0) return;
  const attacks = attacksByPhase[boss.phaseIndex];
  let attack = attacks[boss.attackCount++ % attacks.length];
  if (attack === 'summon' && ++boss.summonCount > MAX_SUMMON_COUNT) attack = 'strike';
  const pauseTicks = ATTACK_PAUSE_TICKS[boss.phaseIndex] / (1 + getLoopIndex(state.level));
  boss.attackCooldownTicks = startAttack(state, attack, minionKind, emit) + pauseTicks;
  emit({ kind: 'bossAttacked' });
}

/** Returns whether the boss absorbed `shot`. */
export function applyShotToBoss(state: State, shot: Shot, emit: EmitEvent): boolean {
  const { boss, well } = state;
  if (!boss || isBossDefeated(boss) || shot.z < BOSS_Z) return false;
  const { laneIndex, seatIndex } = shot;
  const isOnEye = getEyePositions(well, boss, boss.position).some((position) =>
    isTouchingLane(well, position, laneIndex),
  );
  if (boss.idleTicks > 0 || !isOnEye) emit({ kind: 'shotAbsorbed', result: 'deflected', laneIndex, z: BOSS_Z });
  else {
    state.levelStatistics.hitCount++;
    emit({ kind: 'bossHit', laneIndex });
    addPoints(state, seatIndex, POINTS_PER_HIT * getChainMultiplier(state), emit);
    if (boss.hitPoints % HIT_POINTS_PER_CHAIN_STEP === 0) extendChain(state, emit);
    damageBoss(state, boss, 1, emit);
  }
  return true;
}

/** Damage does not carry over to the next phase. The end of a phase removes every other threat. */
export function damageBoss(state: State, boss: Boss, damage: number, emit: EmitEvent): void {
  boss.hitPoints -= damage;
  if (boss.hitPoints > 0) return;
  boss.phaseIndex++;
  boss.attackCooldownTicks = boss.attackCount = state.bullets.length = 0;
  clearFlares(state);
  state.spikeHeights.fill(0);
  if (isBossDefeated(boss)) {
    const points = BOSS_DEFEAT_POINTS * (boss.typeIndex + 1);
    boss.hitPoints = state.enemies.length = state.spawnQueue.length = 0;
    boss.idleTicks = BOSS_EXPLOSION_TICKS;
    emit({ kind: 'bossDefeated', points });
    addSharedPoints(state, points, emit);
  } else {
    boss.hitPoints = boss.maxHitPoints;
    boss.idleTicks = BOSS_PHASE_START_TICKS;
    emit({ kind: 'bossPhaseStarted', phaseIndex: boss.phaseIndex });
    dropPickup(state, getLaneIndex(boss.position), BOSS_Z, emit);
  }
  // `chainTicks` is extended by `boss.idleTicks`, during which there is no target.
  if (state.chainTicks > 0) state.chainTicks = CHAIN_TICKS + boss.idleTicks;
}
