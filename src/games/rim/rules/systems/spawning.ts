// The spawn queue. Enemies circle the pit, are assigned a free lane, and then enter the well.

import { filterInPlace } from '../../../../core/math/arrays.ts';
import { wrap } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateInteger } from '../../../../core/math/random.ts';
import { toProbabilityPerTick } from '../difficulty.ts';
import type { EnemyKind } from '../enemy-kinds.ts';
import type { EmitEvent } from '../events.ts';
import type { QueuedEnemy, State } from '../state.ts';
import { DEPTH_Z, getLaneCenter, getLaneIndex, getPositionCount } from '../well-geometry.ts';
import { addEnemy, hasCapacityFor, tryFireBullet } from './enemies.ts';

const QUEUE_POSITIONS_PER_TICK = 1.75;
const LANE_ASSIGNMENT_PROBABILITY_PER_TICK = toProbabilityPerTick(0.5);
/** The minimum spawn probability while the well has no enemies, which limits idle time. */
const EMPTY_WELL_SPAWN_PROBABILITY_PER_TICK = 0.03;
const RETREAT_Z_PER_TICK = 5;
/** Pickups spawn at least this deep, so that the claw has time to reach their lane. */
const MIN_PICKUP_Z = 50;

export function enqueueEnemy(state: State, kind: EnemyKind, isSolo = false): void {
  const position = generateInteger(state.random, 0, getPositionCount(state.well) - 1);
  state.spawnQueue.push({ kind, position, previousPosition: position, hasSpawnLane: false, isSolo });
}

export function rotateQueue({ spawnQueue, well }: State): void {
  for (const queuedEnemy of spawnQueue) {
    if (queuedEnemy.hasSpawnLane) continue;
    queuedEnemy.position = wrap(queuedEnemy.position + QUEUE_POSITIONS_PER_TICK, getPositionCount(well));
    if (well.open) queuedEnemy.previousPosition = Math.min(queuedEnemy.previousPosition, queuedEnemy.position);
  }
}

/** Spawns enemies that have a lane, which are always a prefix of the queue, then assigns a lane to the next one. */
export function spawnQueuedEnemies(state: State, emit: EmitEvent): void {
  const { spawnQueue, difficulty, random } = state;
  if (state.enemies.some((enemy) => enemy.isSolo)) return;
  if (spawnQueue[0]?.isSolo) {
    if (state.enemies.length === 0 && generateBoolean(random, EMPTY_WELL_SPAWN_PROBABILITY_PER_TICK))
      spawnEnemy(state, spawnQueue.splice(0, 1)[0], emit);
    return;
  }
  let assignedCount = 0;
  while (assignedCount < spawnQueue.length && spawnQueue[assignedCount].hasSpawnLane) {
    const spawnProbability = Math.max(
      difficulty.spawnProbabilityPerTick,
      state.enemies.length === 0 ? EMPTY_WELL_SPAWN_PROBABILITY_PER_TICK : 0,
    );
    if (hasCapacityFor(state, spawnQueue[assignedCount].kind) && generateBoolean(random, spawnProbability))
      spawnEnemy(state, spawnQueue.splice(assignedCount, 1)[0], emit);
    else assignedCount++;
  }
  if (
    assignedCount === spawnQueue.length ||
    assignedCount >= difficulty.maxEnemyCount ||
    !generateBoolean(random, LANE_ASSIGNMENT_PROBABILITY_PER_TICK)
  )
    return;
  const spawnPosition = getLaneCenter(getLaneIndex(spawnQueue[assignedCount].position));
  if (spawnQueue.some((queuedEnemy) => queuedEnemy.hasSpawnLane && queuedEnemy.position === spawnPosition)) return;
  spawnQueue[assignedCount].position = spawnPosition;
  spawnQueue[assignedCount].hasSpawnLane = true;
}

function spawnEnemy(state: State, { kind, position, isSolo }: QueuedEnemy, emit: EmitEvent): void {
  const enemy = addEnemy(state, kind, getLaneIndex(position), DEPTH_Z, generateBoolean(state.random, 0.5) ? 1 : -1);
  enemy.isSolo = isSolo;
  emit({ kind: 'enemySpawned', enemyKind: kind, laneIndex: getLaneIndex(position) });
  tryFireBullet(state, enemy, state.difficulty.spawnFireProbability, emit);
}

export function withdrawEnemies(state: State): void {
  filterInPlace(state.enemies, (enemy) => {
    enemy.z += RETREAT_Z_PER_TICK;
    if (enemy.z >= DEPTH_Z) enqueueEnemy(state, enemy.kind);
    return enemy.z < DEPTH_Z;
  });
}

export function dropPickup(state: State, laneIndex: number, z: number, emit: EmitEvent): void {
  const dropZ = Math.max(z, MIN_PICKUP_Z);
  state.pickups.push({ laneIndex, z: dropZ, previousZ: dropZ });
  emit({ kind: 'pickupDropped' });
}
