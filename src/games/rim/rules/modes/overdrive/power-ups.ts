// Overdrive's pickups and the power-ups that they grant.

import { filterInPlace, findMinBy } from '../../../../../core/math/arrays.ts';
import { clamp } from '../../../../../core/math/geometry.ts';
import { generateBoolean } from '../../../../../core/math/random.ts';
import type { EmitEvent } from '../../events.ts';
import { type Claw, type PowerUp, type State, TOKENS_PER_BONUS_ROUND } from '../../state.ts';
import { launchShot } from '../../systems/claws.ts';
import { killEnemy } from '../../systems/collisions.ts';
import { isExposed } from '../../systems/enemy-types.ts';
import { addPoints } from '../../systems/scoring.ts';
import { getLaneIndex, getPositionDelta, offsetPosition } from '../../well-geometry.ts';
import { isBossPresent } from './boss.ts';

const PICKUP_Z_PER_TICK = 0.9;
/** A pickup can be collected within this distance of the claw's depth. */
const PICKUP_RADIUS_Z = 8;
export const PICKUP_POINTS = 2000;
export const JUMP_TICKS = 54;
export const FREEZE_TICKS = 130;
const SPREAD_TICKS = 300;
/** The shield is offered once in this many levels, which includes the level before each set's boss. */
const LEVELS_PER_SHIELD = 8;
const LEVEL_CLEAR_PROBABILITY = 0.02;
const POWER_UP_ORDER: PowerUp[] = ['laser', 'freeze', 'jump', 'spread', 'droid', 'token', 'shield'];
const DROID_FIRST_POWER_UP_ORDER: PowerUp[] = ['droid', ...POWER_UP_ORDER.filter((powerUp) => powerUp !== 'droid')];
const DROID_POSITIONS_PER_TICK = 0.8;
const DROID_COOLDOWN_TICKS = 20;

function getNextPowerUp({ level }: State, { powerUps, isDroidFirst, hasShield }: Claw): PowerUp {
  const powerUp = (isDroidFirst ? DROID_FIRST_POWER_UP_ORDER : POWER_UP_ORDER)[powerUps.length] ?? 'points';
  return powerUp === 'shield' && (hasShield || (level + 1) % LEVELS_PER_SHIELD > 0) ? 'points' : powerUp;
}

export function movePickups(state: State, emit: EmitEvent): void {
  filterInPlace(state.pickups, (pickup) => {
    pickup.z -= PICKUP_Z_PER_TICK;
    if (pickup.z - state.diveZ > PICKUP_RADIUS_Z) return true;
    const seatIndex = findSeatIndexInLane(state, pickup.laneIndex);
    if (seatIndex >= 0) grantPowerUp(state, seatIndex, emit);
    return seatIndex < 0 && pickup.z - state.diveZ > -PICKUP_RADIUS_Z;
  });
}

function grantPowerUp(state: State, seatIndex: number, emit: EmitEvent): void {
  const claw = state.claws[seatIndex];
  let powerUp = getNextPowerUp(state, claw);
  if (
    powerUp === 'points' &&
    state.phase === 'playing' &&
    !isBossPresent(state) &&
    generateBoolean(state.random, LEVEL_CLEAR_PROBABILITY)
  )
    powerUp = 'clearLevel';
  claw.powerUps.push(powerUp);
  emit({ kind: 'pickupCollected', seatIndex, powerUp });
  if (state.phase === 'diving') claw.isDroidFirst = true;
  if (powerUp === 'points') addPoints(state, seatIndex, PICKUP_POINTS, emit);
  if (powerUp === 'token') state.warpTokenCount = Math.min(TOKENS_PER_BONUS_ROUND, state.warpTokenCount + 1);
  if (powerUp === 'droid') claw.droid = { position: claw.position, previousPosition: claw.position, cooldownTicks: 0 };
  if (powerUp === 'spread') claw.spreadTicks = SPREAD_TICKS;
  if (powerUp === 'shield') claw.hasShield = true;
  if (powerUp === 'freeze') {
    state.freezeTicks = FREEZE_TICKS;
    state.pulseTicks = 0;
  }
  if (powerUp !== 'clearLevel') return;
  state.spawnQueue.length = 0;
  state.spikeHeights.fill(0);
  for (const enemy of [...state.enemies]) killEnemy(state, enemy, seatIndex, true, emit);
}

/** Kills each spore that is within `PICKUP_RADIUS_Z` of the rim and in the lane of a living claw. */
export function catchSpores(state: State, emit: EmitEvent): void {
  for (const spore of state.enemies.filter(({ kind, z }) => kind === 'spore' && z <= PICKUP_RADIUS_Z)) {
    const seatIndex = findSeatIndexInLane(state, getLaneIndex(spore.position));
    if (seatIndex >= 0) killEnemy(state, spore, seatIndex, false, emit);
  }
}

/** The seat of the first living claw in lane `laneIndex`, or -1. */
function findSeatIndexInLane({ claws }: State, laneIndex: number): number {
  return claws.findIndex((claw) => claw.isAlive && getLaneIndex(claw.position) === laneIndex);
}

export function startJump(state: State, seatIndex: number, emit: EmitEvent): void {
  const claw = state.claws[seatIndex];
  if (claw.jumpTicks > 0 || !claw.powerUps.includes('jump')) return;
  claw.jumpTicks = JUMP_TICKS;
  emit({ kind: 'jumped', seatIndex });
}

/** Each droid pursues the enemy nearest the rim, and fires when that enemy is exposed in its lane. */
export function moveDroids(state: State, emit: EmitEvent): void {
  const { well, claws } = state;
  for (const [seatIndex, { droid, position }] of claws.entries()) {
    if (!droid) continue;
    const targetEnemy = findMinBy(state.enemies, (enemy) => enemy.z);
    const positionDelta = getPositionDelta(well, droid.position, targetEnemy?.position ?? position);
    droid.position = offsetPosition(
      well,
      droid.position,
      clamp(positionDelta, -DROID_POSITIONS_PER_TICK, DROID_POSITIONS_PER_TICK),
    );
    if (droid.cooldownTicks > 0) droid.cooldownTicks--;
    else if (targetEnemy && isExposed(state, targetEnemy, getLaneIndex(droid.position))) {
      launchShot(state, seatIndex, getLaneIndex(droid.position), 'droid', emit);
      droid.cooldownTicks = DROID_COOLDOWN_TICKS;
    }
  }
}
