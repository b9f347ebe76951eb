// Arcade's five enemies, and the movement and firing that all enemies share.

import { clamp, moveToward } from '../../../../core/math/geometry.ts';
import { generateBoolean, generateInRange, pickItem } from '../../../../core/math/random.ts';
import type { ArcadeEnemyKind, EnemyKind } from '../enemy-kinds.ts';
import type { AbsorbResult, EmitEvent } from '../events.ts';
import type { Enemy, State } from '../state.ts';
import {
  DEPTH_Z,
  getLaneCenter,
  getLaneCount,
  getLaneIndex,
  getPositionCount,
  offsetLaneIndex,
  offsetPosition,
  POSITIONS_PER_LANE,
} from '../well-geometry.ts';
import { getDirectionToClaw, getFlipperDirection, isCentered, stepFlip } from './flipping.ts';

/** Enemies above this depth do not fire: the bullet would arrive within a player's reaction time. */
export const MIN_FIRE_Z = 24;
const SPLIT_Z = 16;
const MAX_SPIKE_HEIGHT = 0.93 * DEPTH_Z;
const SPIKER_SPEED_FACTOR = 1.4;
const FUSEBALL_SPEED_FACTOR = 2;
const FUSEBALL_POSITIONS_PER_TICK = 0.25;
const FUSEBALL_RIM_PROBABILITY = 0.15;
/** All pulsars share one cycle: idle, charging from `CHARGE_START_TICKS`, then pulsing from `PULSE_START_TICKS`. */
const PULSE_CYCLE_TICKS = 86;
export const PULSE_START_TICKS = 67;
export const CHARGE_START_TICKS = 37;
export const MAX_PULSE_Z = 0.64 * DEPTH_Z;
const PULSAR_NEAR_Z = 20;
const PULSAR_FAR_Z = 96;

/** A tanker occupies one enemy slot for each enemy in its cargo. */
const TANKER_SLOT_COUNT = 2;

/** The other kinds never fire. */
const FIRING_KINDS: EnemyKind[] = ['flipper', 'tanker', 'spiker', 'pulsar'];

export interface EnemyType {
  points: number;
  moveEnemy(state: State, enemy: Enemy, emit: EmitEvent): void;
  /** Whether a shot in lane `laneIndex` collides with `enemy`. The default is `isTouchingLane`. */
  isExposed?(state: State, enemy: Enemy, laneIndex: number): boolean;
  /** Applies a hit in lane `laneIndex`. Returns undefined if the hit kills `enemy`, which is the default. */
  absorbShot?(state: State, enemy: Enemy, laneIndex: number): AbsorbResult | undefined;
  /** Called after a shot, but not the zapper, has killed `enemy`. */
  handleShotKill?(state: State, enemy: Enemy, emit: EmitEvent): void;
}

export const ARCADE_ENEMY_TYPES: Record<ArcadeEnemyKind, EnemyType> = {
  flipper: { points: 150, moveEnemy: moveFlipper, handleShotKill: tryRevengeFire },
  tanker: { points: 100, moveEnemy: moveTanker, handleShotKill: releaseCargo },
  spiker: { points: 50, moveEnemy: moveSpiker },
  fuseball: {
    points: 250,
    moveEnemy: moveFuseball,
    isExposed: ({ well }, fuseball, laneIndex) =>
      fuseball.z > 0 &&
      !isOnEdge(fuseball) &&
      getLaneIndex(fuseball.position + 0.5) % well.corners.length === laneIndex,
  },
  pulsar: { points: 200, moveEnemy: movePulsar },
};

function getSlotCount(kind: EnemyKind): number {
  return kind === 'tanker' ? TANKER_SLOT_COUNT : 1;
}

function countFreeSlots({ enemies, difficulty }: State): number {
  return enemies.reduce((freeSlotCount, { kind }) => freeSlotCount - getSlotCount(kind), difficulty.maxEnemyCount);
}

export function hasCapacityFor(state: State, kind: EnemyKind): boolean {
  return countFreeSlots(state) >= getSlotCount(kind);
}

export function addEnemy(state: State, kind: EnemyKind, laneIndex: number, z: number, direction: number): Enemy {
  const { well, difficulty, random } = state;
  const position = kind === 'fuseball' ? getEdgePosition(state, laneIndex, direction) : getLaneCenter(laneIndex);
  const enemy: Enemy = {
    kind,
    position: offsetPosition(well, position, 0),
    previousPosition: offsetPosition(well, position, 0),
    z,
    previousZ: z,
    direction,
    restTicks: difficulty.restTicks,
    targetZ: kind === 'spiker' ? pickSpikerTargetZ(state) : kind === 'fuseball' ? DEPTH_Z / 2 : PULSAR_NEAR_Z,
    cargoKind: kind === 'tanker' ? pickItem(random, difficulty.cargoKinds) : 'flipper',
    absorbedHitCount: 0,
    timerTicks: 0,
    isSolo: false,
    isExpired: false,
  };
  state.enemies.push(enemy);
  return enemy;
}

export function tryFireBullet(state: State, { kind, position, z }: Enemy, probability: number, emit: EmitEvent): void {
  const { difficulty } = state;
  if (!FIRING_KINDS.includes(kind) || (kind === 'pulsar' && !difficulty.canPulsarsFire)) return;
  if (
    z < MIN_FIRE_Z ||
    state.bullets.length >= difficulty.maxBulletCount ||
    !generateBoolean(state.random, probability)
  )
    return;
  addBullet(state, getLaneIndex(position), z, emit);
}

function tryRevengeFire(state: State, flipper: Enemy, emit: EmitEvent): void {
  const { revengeFireProbability } = state.difficulty;
  if (revengeFireProbability > 0 && flipper.z > 2 * MIN_FIRE_Z)
    tryFireBullet(state, flipper, revengeFireProbability, emit);
}

export function addBullet(state: State, laneIndex: number, z: number, emit: EmitEvent): void {
  state.bullets.push({ laneIndex, z, previousZ: z });
  emit({ kind: 'enemyFired', laneIndex, z });
}

export function splitTankersNearRim(state: State, emit: EmitEvent): void {
  const { enemies } = state;
  for (let i = enemies.length - 1; i >= 0; i--) {
    if (enemies[i].kind === 'tanker' && enemies[i].z <= SPLIT_Z) releaseCargo(state, enemies.splice(i, 1)[0], emit);
  }
}

export function stepPulseCycle(state: State, emit: EmitEvent): void {
  state.pulseTicks = state.enemies.some((enemy) => enemy.kind === 'pulsar')
    ? (state.pulseTicks + 1) % PULSE_CYCLE_TICKS
    : 0;
  if (state.pulseTicks === CHARGE_START_TICKS) emit({ kind: 'pulsarsCharging' });
  if (state.pulseTicks === PULSE_START_TICKS) emit({ kind: 'pulsed' });
}

/** Moves `enemy` toward `targetZ`. `enemy` may fire while moving. */
export function moveAlongLane(state: State, enemy: Enemy, targetZ: number, zPerTick: number, emit: EmitEvent): void {
  if (enemy.z === targetZ) return;
  enemy.z = moveToward(enemy.z, targetZ, zPerTick);
  if (enemy.z === 0) emit({ kind: 'reachedRim', enemyKind: enemy.kind, position: enemy.position });
  tryFireBullet(state, enemy, state.difficulty.fireProbabilityPerTick, emit);
}

export function moveFlipper(state: State, flipper: Enemy, emit: EmitEvent): void {
  moveAlongLane(state, flipper, 0, state.difficulty.climbZPerTick, emit);
  stepFlip(state, flipper, getFlipperDirection);
}

function moveTanker(state: State, tanker: Enemy, emit: EmitEvent): void {
  moveAlongLane(state, tanker, 0, state.difficulty.climbZPerTick, emit);
}

/** Spawns `cargoKind` in both adjacent lanes. At the end of an open well, one enemy spawns in the carrier's lane. */
export function releaseCargo(state: State, { kind, position, z, cargoKind }: Enemy, emit: EmitEvent): void {
  for (const direction of [-1, 1])
    addEnemy(state, cargoKind, offsetLaneIndex(state.well, getLaneIndex(position), direction), z, direction);
  emit({ kind: 'cargoReleased', enemyKind: kind, position, z });
}

function pickSpikerTargetZ({ random }: State): number {
  return DEPTH_Z - MAX_SPIKE_HEIGHT * generateInRange(random, 0.45, 1);
}

function moveSpiker(state: State, spiker: Enemy, emit: EmitEvent): void {
  const { spikeHeights, difficulty } = state;
  const laneIndex = getLaneIndex(spiker.position);
  const isRising = spiker.targetZ < spiker.z;
  moveAlongLane(state, spiker, spiker.targetZ, SPIKER_SPEED_FACTOR * difficulty.climbZPerTick, emit);
  if (isRising) spikeHeights[laneIndex] = Math.max(spikeHeights[laneIndex], DEPTH_Z - spiker.z);
  if (spiker.z !== spiker.targetZ) return;
  if (spiker.z < DEPTH_Z) {
    spiker.targetZ = DEPTH_Z;
    return;
  }
  spiker.position = spiker.previousPosition = getLaneCenter(spikeHeights.indexOf(Math.min(...spikeHeights)));
  spiker.targetZ = pickSpikerTargetZ(state);
  if (state.spawnQueue.length === 0 && countFreeSlots(state) > 0 && difficulty.enemyKinds.includes('tanker')) {
    spiker.kind = 'tanker';
    spiker.cargoKind = pickItem(state.random, difficulty.cargoKinds);
  }
}

/** The position of the `sideSign` edge of lane `laneIndex`, excluding the two outer edges of an open well. */
function getEdgePosition({ well }: State, laneIndex: number, sideSign: number): number {
  const edgeIndex = laneIndex + (sideSign > 0 ? 1 : 0);
  return (well.open ? clamp(edgeIndex, 1, getLaneCount(well) - 1) : edgeIndex) * POSITIONS_PER_LANE - 0.5;
}

export function isOnEdge({ position }: Enemy): boolean {
  return (position + 0.5) % POSITIONS_PER_LANE === 0;
}

/**
 * Moves `fuseball` along a lane edge to `targetZ`, then across one lane. Consecutive targets are never both the rim.
 */
function moveFuseball(state: State, fuseball: Enemy, emit: EmitEvent): void {
  const { well, difficulty, random } = state;
  if (isOnEdge(fuseball)) {
    moveAlongLane(state, fuseball, fuseball.targetZ, FUSEBALL_SPEED_FACTOR * difficulty.climbZPerTick, emit);
    if (fuseball.z !== fuseball.targetZ || fuseball.restTicks-- > 0) return;
    const direction =
      (generateBoolean(random, 0.6) && getDirectionToClaw(state, fuseball.position)) || fuseball.direction;
    const landingPosition = fuseball.position + direction * POSITIONS_PER_LANE;
    fuseball.direction =
      well.open && (landingPosition < 0 || landingPosition > getPositionCount(well) - 1) ? -direction : direction;
  }
  fuseball.position = offsetPosition(well, fuseball.position, fuseball.direction * FUSEBALL_POSITIONS_PER_TICK);
  if (!isOnEdge(fuseball)) return;
  const isTargetingRim = fuseball.z > 0 && generateBoolean(random, FUSEBALL_RIM_PROBABILITY);
  fuseball.targetZ = isTargetingRim ? 0 : generateInRange(random, 0.15, 0.75) * DEPTH_Z;
  fuseball.restTicks = difficulty.restTicks;
}

/** Patrols between two depths until the spawn queue is empty, then climbs to the rim. */
function movePulsar(state: State, pulsar: Enemy, emit: EmitEvent): void {
  if (state.spawnQueue.length === 0) pulsar.targetZ = 0;
  else if (pulsar.z === pulsar.targetZ) pulsar.targetZ = pulsar.z > PULSAR_NEAR_Z ? PULSAR_NEAR_Z : PULSAR_FAR_Z;
  moveAlongLane(state, pulsar, pulsar.targetZ, state.difficulty.pulsarZPerTick, emit);
  stepFlip(state, pulsar, getPulsarDirection);
}

/** A charging or pulsing pulsar stays in its lane, so that the warning is accurate. */
function getPulsarDirection(state: State, pulsar: Enemy): number {
  return state.pulseTicks < CHARGE_START_TICKS ? getDirectionToClaw(state, pulsar.position) : 0;
}

export function isPulsing(state: State, enemy: Enemy): boolean {
  return (
    enemy.kind === 'pulsar' && state.pulseTicks >= PULSE_START_TICKS && enemy.z <= MAX_PULSE_Z && isCentered(enemy)
  );
}
