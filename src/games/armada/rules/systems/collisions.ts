import { findMinBy } from '../../../../core/math/arrays.ts';
import { getDistance, lerp, MISS } from '../../../../core/math/geometry.ts';
import { getCollisionTime } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { FIELD_SIZE, SHIP_Y } from '../field.ts';
import { CEILING_Y } from '../modes/march/fleet.ts';
import { erodeShield, resolveShieldCollision } from '../modes/march/shields.ts';
import { isSwarm } from '../modes/mode-config.ts';
import type { Alien, Hazard, Saucer, Ship, Shot, State } from '../state.ts';
import { isInFormation } from './alien-movement.ts';
import { damageAlien, damageShip, isAreaDamageTarget, killAlien } from './damage.ts';
import { isBeam, isHarmful, spawnRock } from './hazards.ts';
import { dropPickup } from './pickups.ts';
import { addScore, destroySaucer } from './scoring.ts';
import { isActive } from './spawning.ts';
import { activateSpecialAbility } from './specials.ts';
import { areRespawnsRewarded } from './time-bonus.ts';

const ROCK_POINTS = 50;
/** A rock with a larger `halfWidth` splits in two when shot. */
const MAX_UNSPLIT_ROCK_HALF_WIDTH = 14;
/** A rock below this y does not split, because the fragments could not be dodged. */
const MAX_ROCK_SPLIT_Y = SHIP_Y - 110;
const BLAST_RADIUS = 78;
const ARC_RANGE = 110;
const ARC_DAMAGE_FRACTION = 0.35;
const INTERCEPTOR_DAMAGE_GAIN_PER_RANK = 0.6;
/** Bodies above this y cannot collide with a ship. */
const MIN_COLLISION_Y = SHIP_Y - 60;

/** Moves each shot and resolves its earliest collision in this tick. */
export function moveShots(state: State, emit: EmitEvent): void {
  const { march } = state;
  for (const shot of state.shots) {
    const { speed } = shot;
    shot.previousX = shot.x;
    shot.previousY = shot.y;
    shot.x += shot.vx;
    shot.y -= speed;
    const isBlocked = march && resolveShieldCollision(march.shields, shot);
    const target = findFirstTarget(state, shot);
    const hitFraction = target ? resolveShotHit(state, shot, target, emit) : MISS;
    shot.isRemoved = hitFraction !== MISS || isBlocked || shot.y < (march ? CEILING_Y : 0);
    if (isBlocked && hitFraction === MISS) {
      erodeShield(march.shields, shot, -1);
      emit({ kind: 'barrierHit', x: shot.x, y: shot.y - shot.halfHeight });
    }
    // A shot that crosses the whole field in one tick is a laser.
    if (speed < FIELD_SIZE) continue;
    emit({
      kind: 'laserTraced',
      x: shot.x,
      y: lerp(shot.previousY, shot.y, Math.min(1, hitFraction)),
      gun: shot.gun,
      seat: shot.seat,
    });
  }
}

/** Returns the body that `shot` collides with earliest in this tick. */
function findFirstTarget(state: State, shot: Shot): Alien | Hazard | Saucer | undefined {
  const { aliens, hazards, saucer } = state;
  const sweptHalfWidth = shot.halfWidth + Math.abs(shot.vx);
  let target: Alien | Hazard | Saucer | undefined;
  let earliestFraction = MISS;
  for (let i = 0; i < aliens.length; i++) {
    const alien = aliens[i];
    // Broad phase: bounding-box tests reject most aliens more cheaply than the swept test.
    if (Math.abs(alien.x - shot.x) > sweptHalfWidth + alien.halfWidth + Math.abs(alien.x - alien.previousX)) continue;
    if (Math.min(alien.y, alien.previousY) - alien.halfHeight > shot.previousY + shot.halfHeight) continue;
    if (Math.max(alien.y, alien.previousY) + alien.halfHeight < shot.y - shot.halfHeight || !isActive(alien)) continue;
    const hitFraction = getCollisionTime(shot, alien);
    if (hitFraction >= earliestFraction) continue;
    target = alien;
    earliestFraction = hitFraction;
  }
  const isSwarmWave = isSwarm(state);
  for (let i = 0; i < hazards.length; i++) {
    const hazard = hazards[i];
    // Swarm guns fire so fast that destructible bombs would be no threat.
    if (isSwarmWave && (hazard.kind === 'bomb' || hazard.kind === 'icicle' || isBeam(hazard))) continue;
    const hitFraction = getCollisionTime(shot, hazard);
    if (hitFraction >= earliestFraction) continue;
    target = hazard;
    earliestFraction = hitFraction;
  }
  return saucer && getCollisionTime(shot, saucer) < earliestFraction ? saucer : target;
}

/** Applies `shot` to `target`. Returns the fraction of the tick at which the shot stopped, or `MISS`. */
function resolveShotHit(
  state: State,
  shot: Shot,
  target: Alien | Hazard | Saucer | undefined,
  emit: EmitEvent,
): number {
  if (!target) return MISS;
  const hitFraction = getCollisionTime(shot, target);
  const ship = state.ships[shot.seat];
  if ('kind' in target) {
    resolveHazardHit(state, target, shot, emit);
    return hitFraction;
  }
  recordShotHit(state, shot);
  if ('type' in target) {
    const alien = target;
    const { interceptor: interceptorRank, arc: arcRank } = ship.moduleRanks;
    const isIntercepted = !isInFormation(alien) && alien.motion.kind !== 'boss';
    const damage = shot.damage * (isIntercepted ? 1 + INTERCEPTOR_DAMAGE_GAIN_PER_RANK * interceptorRank : 1);
    damageAlien(state, alien, ship, damage, shot.x, emit);
    if (arcRank > 0) propagateArc(state, alien, ship, ARC_DAMAGE_FRACTION * shot.damage, emit);
    if (shot.gun === 'blast') {
      emitNotification(emit, 'splashDamage', alien);
      const splashTargets = state.aliens.filter(
        (otherAlien) =>
          otherAlien !== alien && isAreaDamageTarget(otherAlien) && getDistance(otherAlien, alien) < BLAST_RADIUS,
      );
      for (const splashTarget of splashTargets)
        damageAlien(state, splashTarget, ship, shot.damage, splashTarget.x, emit);
    }
  } else destroySaucer(state, target, ship, emit);
  const isPiercing = target.isRemoved && (shot.gun === 'pierce' || shot.pierceCount-- > 0);
  return isPiercing ? resolveShotHit(state, shot, findFirstTarget(state, shot), emit) : hitFraction;
}

/** A piercing shot counts as one hit, regardless of its number of targets. */
function recordShotHit({ statistics }: State, shot: Shot): void {
  if (!shot.hasHit) statistics.hitCount++;
  shot.hasHit = true;
}

/** Deals `damage` along a chain of neighbors of `firstAlien`, one per rank of the arc module of `ship`. */
function propagateArc(state: State, firstAlien: Alien, ship: Ship, damage: number, emit: EmitEvent): void {
  const struckAliens = [firstAlien];
  for (let i = 0; i < ship.moduleRanks.arc; i++) {
    const sourceAlien = struckAliens[i];
    const candidateAliens = state.aliens.filter((alien) => isAreaDamageTarget(alien) && !struckAliens.includes(alien));
    const targetAlien = findMinBy(candidateAliens, (alien) => getDistance(alien, sourceAlien));
    if (!targetAlien || getDistance(targetAlien, sourceAlien) > ARC_RANGE + sourceAlien.halfWidth) return;
    struckAliens.push(targetAlien);
    emit({ kind: 'arcTraced', x: targetAlien.x, y: targetAlien.y, source: { x: sourceAlien.x, y: sourceAlien.y } });
    damageAlien(state, targetAlien, ship, damage, targetAlien.x, emit);
  }
}

function resolveHazardHit(state: State, hazard: Hazard, shot: Shot, emit: EmitEvent): void {
  const { x, y, kind, halfWidth, vx, vy } = hazard;
  const isBreakable = kind === 'spore' || (kind === 'rock' && isSwarm(state));
  hazard.isRemoved = kind === 'bomb' || isBreakable;
  if (!isBreakable) {
    emit({ kind: hazard.isRemoved ? 'hazardDestroyed' : 'hitDeflected', x: shot.x, y: y + hazard.halfHeight });
    return;
  }
  recordShotHit(state, shot);
  const points = addScore(state, state.ships[shot.seat], areRespawnsRewarded(state) ? ROCK_POINTS : 0, emit);
  emitNotification(emit, 'rockDestroyed', hazard, points);
  if (kind === 'rock' && halfWidth > MAX_UNSPLIT_ROCK_HALF_WIDTH && y <= MAX_ROCK_SPLIT_Y)
    for (const sideSign of [-1, 1]) spawnRock(state, x + 14 * sideSign, y, vx + 0.8 * sideSign, 0.9 * vy, 10);
  else if (points > 0) dropPickup(state, 'food', hazard);
}

export function resolveShipCollisions(state: State, emit: EmitEvent): void {
  if (state.wave.isChallenge) return;
  const hasFleetLanded = !isSwarm(state) && state.aliens.some(hasLanded);
  for (const ship of state.ships) {
    if (ship.isRemoved) continue;
    if (hasFleetLanded) damageShip(state, ship, 'landing', ship.health, emit);
    else if (ship.invulnerableTicks === 0) {
      resolveShipCollision(state, ship, emit);
      const wasHit = ship.invulnerableTicks > 0 && !ship.isRemoved;
      if (wasHit && ship.moduleRanks.retaliation > 0) activateSpecialAbility(state, ship, emit);
    }
  }
}

function hasLanded(alien: Alien): boolean {
  return alien.y >= SHIP_Y && isInFormation(alien) && !alien.isRemoved;
}

function resolveShipCollision(state: State, ship: Ship, emit: EmitEvent): void {
  for (let i = 0; i < state.hazards.length; i++) {
    const hazard = state.hazards[i];
    if (hazard.y + hazard.halfHeight < MIN_COLLISION_Y || !isHarmful(hazard) || getCollisionTime(ship, hazard) === MISS)
      continue;
    hazard.isRemoved = !isBeam(hazard);
    damageShip(state, ship, hazard.kind, 1, emit);
    return;
  }
  for (let i = 0; i < state.aliens.length; i++) {
    const alien = state.aliens[i];
    if (alien.y < MIN_COLLISION_Y || isInFormation(alien) || alien.type === 'captive' || !isActive(alien)) continue;
    if (getCollisionTime(ship, alien) === MISS) continue;
    killAlien(state, alien, ship, emit);
    damageShip(state, ship, 'alien', 1, emit);
    return;
  }
}
