import { filterInPlace, findMinBy } from '../../../../core/math/arrays.ts';
import { pickItem } from '../../../../core/math/random.ts';
import type { EmitEvent } from '../events.ts';
import { getMode } from '../modes/index.ts';
import { applyShotToBoss, BOSS_ZAP_DAMAGE, damageBoss, isBossDefeated } from '../modes/overdrive/boss.ts';
import { isProtectedByWarden } from '../modes/overdrive/enemies.ts';
import type { Enemy, LaneObject, Shot, State, Weapon } from '../state.ts';
import { DEPTH_Z, getLaneIndex } from '../well-geometry.ts';
import { ENEMY_TYPES, isExposed } from './enemy-types.ts';
import { addPoints, CLOSE_KILL_Z, extendChain, getChainMultiplier, getCloseKillFactor } from './scoring.ts';
import { dropPickup } from './spawning.ts';

export const WEAPONS: Record<Weapon, { zPerTick: number; spikeHitCount: number }> = {
  claw: { zPerTick: 2.5, spikeHitCount: 2 },
  laser: { zPerTick: 4.5, spikeHitCount: 6 },
  droid: { zPerTick: 3.5, spikeHitCount: 2 },
  spread: { zPerTick: 4.5, spikeHitCount: 1 },
};
const SPIKE_Z_PER_HIT = 2;
const HIT_RADIUS_Z = 5;
const FUSEBALL_POINT_FACTORS = [1, 1, 1, 1, 1, 1, 2, 3];
const KILLS_PER_PICKUP = 3;

/** Moves bullets and shots. A shot destroys the nearest target along its path, and is removed. */
export function moveProjectiles(state: State, emit: EmitEvent): void {
  for (const bullet of state.bullets) bullet.z -= state.difficulty.bulletZPerTick;
  filterInPlace(state.shots, (shot) => {
    shot.z += WEAPONS[shot.weapon].zPerTick + Math.max(0, state.diveZ - state.previousDiveZ);
    return (
      !hitNearestTarget(state, shot, emit) &&
      !applyShotToBoss(state, shot, emit) &&
      !hitSpike(state, shot, emit) &&
      shot.z < DEPTH_Z
    );
  });
}

/** Whether `shot` came within `HIT_RADIUS_Z` of `target` at any time during this tick. */
export function isSweptOverlap(shot: Shot, target: LaneObject | Enemy): boolean {
  const previousGapZ = target.previousZ - shot.previousZ;
  const gapZ = target.z - shot.z;
  return Math.min(previousGapZ, gapZ) < HIT_RADIUS_Z && Math.max(previousGapZ, gapZ) > -HIT_RADIUS_Z;
}

function hitNearestTarget(state: State, shot: Shot, emit: EmitEvent): boolean {
  const { enemies, bullets, statistics } = state;
  let enemy: Enemy | undefined;
  let bullet: LaneObject | undefined;
  for (const candidateEnemy of enemies) {
    if (
      isSweptOverlap(shot, candidateEnemy) &&
      !(enemy && enemy.z <= candidateEnemy.z) &&
      isExposed(state, candidateEnemy, shot.laneIndex)
    )
      enemy = candidateEnemy;
  }
  for (const candidateBullet of bullets) {
    if (
      candidateBullet.laneIndex === shot.laneIndex &&
      isSweptOverlap(shot, candidateBullet) &&
      !(bullet && bullet.z <= candidateBullet.z)
    )
      bullet = candidateBullet;
  }
  if (bullet && !(enemy && enemy.z <= bullet.z)) {
    bullets.splice(bullets.indexOf(bullet), 1);
    statistics.destroyedBulletCount++;
    state.levelStatistics.hitCount++;
    emit({ kind: 'bulletShot', laneIndex: bullet.laneIndex, z: Math.max(0, bullet.z) });
    return true;
  }
  if (enemy) hitEnemy(state, enemy, shot, emit);
  return enemy !== undefined;
}

function hitEnemy(state: State, enemy: Enemy, { laneIndex, seatIndex }: Shot, emit: EmitEvent): void {
  const enemyType = ENEMY_TYPES[enemy.kind];
  const absorbResult = isProtectedByWarden(state, enemy)
    ? 'deflected'
    : enemyType.absorbShot?.(state, enemy, laneIndex);
  if (absorbResult !== 'deflected') state.levelStatistics.hitCount++;
  if (absorbResult) {
    emit({ kind: 'shotAbsorbed', result: absorbResult, laneIndex, z: enemy.z });
    return;
  }
  killEnemy(state, enemy, seatIndex, false, emit);
  if (enemy.z === 0) state.statistics.rimKillCount++;
  enemyType.handleShotKill?.(state, enemy, emit);
}

function hitSpike(state: State, { laneIndex, z, seatIndex, weapon }: Shot, emit: EmitEvent): boolean {
  const spikeHeight = state.spikeHeights[laneIndex];
  if (!(spikeHeight > 0 && z >= DEPTH_Z - spikeHeight)) return false;
  const hitCount = Math.min(WEAPONS[weapon].spikeHitCount, Math.ceil(spikeHeight / SPIKE_Z_PER_HIT));
  state.spikeHeights[laneIndex] = Math.max(0, spikeHeight - hitCount * SPIKE_Z_PER_HIT);
  const points = Math.min(hitCount, state.remainingSpikePoints);
  state.remainingSpikePoints -= points;
  addPoints(state, seatIndex, points, emit);
  emit({ kind: 'spikeHit', laneIndex, z: DEPTH_Z - spikeHeight });
  return true;
}

export function killEnemy(state: State, enemy: Enemy, seatIndex: number, isZapped: boolean, emit: EmitEvent): void {
  const { kind, position, z } = enemy;
  const pointFactor = kind === 'fuseball' ? pickItem(state.random, FUSEBALL_POINT_FACTORS) : 1;
  const { hasOverdriveRules } = getMode(state);
  const closeKillFactor = hasOverdriveRules && !isZapped ? getCloseKillFactor(z) : 1;
  const points = ENEMY_TYPES[kind].points * pointFactor * closeKillFactor * getChainMultiplier(state);
  if (!isZapped && z <= CLOSE_KILL_Z) state.levelStatistics.closeKillCount++;
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  state.statistics.killCount++;
  emit({ kind: 'killed', seatIndex, enemyKind: kind, position, z, points, isZapped });
  addPoints(state, seatIndex, points, emit);
  if (!hasOverdriveRules) return;
  extendChain(state, emit);
  if (state.statistics.killCount % KILLS_PER_PICKUP === 0) dropPickup(state, getLaneIndex(position), z, emit);
}

/**
 * The first use in a level kills every enemy and damages a boss, and the second kills only the nearest enemy. Does
 * nothing if there is no target.
 */
export function activateZapper(state: State, seatIndex: number, emit: EmitEvent): void {
  const { boss, enemies } = state;
  const claw = state.claws[seatIndex];
  const isBossExposed = boss !== null && boss.idleTicks === 0 && !isBossDefeated(boss);
  if (claw.remainingZapCount === 0 || (enemies.length === 0 && !isBossExposed)) return;
  const isFirstUse = claw.remainingZapCount-- === getMode(state).zapsPerLevel;
  const nearestEnemy = findMinBy(enemies, (candidateEnemy) => candidateEnemy.z);
  const targetEnemies = enemies.filter((enemy) => isFirstUse || enemy === nearestEnemy);
  state.levelStatistics.zapCount++;
  emit({ kind: 'zapped', seatIndex, killCount: targetEnemies.length });
  for (const targetEnemy of targetEnemies) killEnemy(state, targetEnemy, seatIndex, true, emit);
  if (isBossExposed) damageBoss(state, boss, BOSS_ZAP_DAMAGE, emit);
}
