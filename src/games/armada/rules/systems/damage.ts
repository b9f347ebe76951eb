import { isBoss } from '../alien-types.ts';
import { isPresent } from '../body.ts';
import { type EmitEvent, emitNotification } from '../events.ts';
import { isSwarm } from '../modes/mode-config.ts';
import { releaseCaptive } from '../modes/swarm/capture.ts';
import type { Alien, DamageCause, Ship, State } from '../state.ts';
import { getBossHealthFloor, isShieldedBoss } from './boss-health.ts';
import { fireDart } from './guns.ts';
import { destroyBombs, dropAimedBomb, dropBomb, MAX_BOMBER_Y } from './hazards.ts';
import { dropPickup } from './pickups.ts';
import { scoreKill } from './scoring.ts';
import { INVULNERABLE_TICKS, setTwinState } from './ships.ts';
import { isActive, spawnMiteTrio } from './spawning.ts';
import { getTimeBonus } from './time-bonus.ts';

export const REVIVE_RADIUS = 42;
const BASE_REVIVE_TICKS = 75;
const FLAK_RADIUS_PER_RANK = 90;
const SHRAPNEL_DAMAGE_FRACTION = 0.7;
/** Slopes of the shrapnel darts, indexed by module rank. */
const SHRAPNEL_SLOPES = [[], [-1.1, 1.1], [-2.4, -0.6, 0.6, 2.4]];
const SPITTER_BOMB_SLOPES = [-0.3, 0, 0.3];

export function isAreaDamageTarget(alien: Alien): boolean {
  return isActive(alien) && alien.type !== 'captive' && !isShieldedBoss(alien);
}

/** Subtracts `damage`, but never more than the rest of a swarm boss's current phase. */
export function reduceHealth(state: State, alien: Alien, damage: number): void {
  alien.health = Math.max(isSwarm(state) ? getBossHealthFloor(alien) : 0, alien.health - damage);
}

export function damageAlien(state: State, alien: Alien, ship: Ship, damage: number, x: number, emit: EmitEvent): void {
  if (alien.isRemoved) return;
  const y = alien.y + alien.halfHeight;
  if (isShieldedBoss(alien)) {
    emit({ kind: 'hitDeflected', x, y });
    return;
  }
  const canRetaliate = alien.y < MAX_BOMBER_Y;
  if (alien.armorHitCount > 0) {
    alien.armorHitCount--;
    if (alien.type === 'mirror' && canRetaliate) dropAimedBomb(state, x, y, ship);
  } else reduceHealth(state, alien, damage);
  if (alien.health > 0) {
    emit({ kind: 'alienDamaged', x, y, id: alien.id });
    return;
  }
  killAlien(state, alien, ship, emit);
  const { flak: flakRank, shrapnel: shrapnelRank } = ship.moduleRanks;
  for (const slope of SHRAPNEL_SLOPES[shrapnelRank]) fireDart(state, ship, alien, slope, SHRAPNEL_DAMAGE_FRACTION);
  if (flakRank > 0)
    for (const bomb of destroyBombs(state, alien, FLAK_RADIUS_PER_RANK * flakRank, emit))
      if (getTimeBonus(state) > 0) dropPickup(state, 'food', bomb);
  if (alien.type === 'splitter') spawnMiteTrio(state, alien);
  if (alien.type === 'spitter' && canRetaliate)
    for (const slope of SPITTER_BOMB_SLOPES) dropBomb(state, alien.x, y, slope, 0.8);
}

export function killAlien(state: State, alien: Alien, ship: Ship, emit: EmitEvent): void {
  alien.isRemoved = true;
  const { x, y, type } = alien;
  if (type === 'captive') {
    emitNotification(emit, 'captiveLost', alien);
    return;
  }
  emit({ kind: 'alienKilled', x, y, type, points: scoreKill(state, alien, ship, emit) });
  if (type === 'captor') releaseCaptive(state, alien, emit);
  if (!isBoss(type) || !isSwarm(state)) return;
  if (state.statistics.damageCount === state.damageCountAtWaveStart) emitNotification(emit, 'flawlessBossKill', alien);
  for (const otherAlien of state.aliens) if (!otherAlien.isRemoved) killAlien(state, otherAlien, ship, emit);
}

export function damageShip(state: State, ship: Ship, cause: DamageCause, damage: number, emit: EmitEvent): void {
  if (ship.power === 'shield') {
    if (cause !== 'ray' && cause !== 'lightning') emit({ kind: 'hitDeflected', x: ship.x, y: ship.y - 24 });
    return;
  }
  ship.invulnerableTicks = INVULNERABLE_TICKS;
  if (ship.deflectorChargeCount > 0) {
    ship.deflectorChargeCount--;
    emitNotification(emit, 'deflectorSpent', ship);
    return;
  }
  ship.chainLength = 0;
  state.statistics.damageCount++;
  if (ship.isTwin) {
    setTwinState(ship, false);
    emitNotification(emit, 'twinLost', ship);
    return;
  }
  ship.health -= damage;
  ship.isRemoved = ship.health === 0;
  if (ship.moduleRanks.retaliation === 0) ship.gunLevel = Math.max(1, ship.gunLevel - 1);
  state.lastDamageCause = cause;
  if (state.march) state.march.pauseTicks = INVULNERABLE_TICKS;
  emit({ kind: 'shipDamaged', x: ship.x, y: ship.y, cause, health: ship.health });
}

/** Increases with `reviveCount`, so that two players cannot revive each other indefinitely. */
export function getReviveDurationTicks(destroyedShip: Ship): number {
  return BASE_REVIVE_TICKS * (1 + destroyedShip.reviveCount);
}

/** Advances `reviveTicks` of each destroyed ship while a partner is within `REVIVE_RADIUS`. */
export function reviveShips(state: State, emit: EmitEvent): void {
  for (const destroyedShip of state.ships) {
    if (!destroyedShip.isRemoved) continue;
    const partnerShip = state.ships.find(isPresent);
    const isPartnerNear = partnerShip && Math.abs(partnerShip.x - destroyedShip.x) < REVIVE_RADIUS;
    destroyedShip.reviveTicks = Math.max(0, destroyedShip.reviveTicks + (isPartnerNear ? 1 : -0.5));
    if (destroyedShip.reviveTicks < getReviveDurationTicks(destroyedShip)) continue;
    Object.assign(destroyedShip, {
      isRemoved: false,
      health: 1,
      reviveTicks: 0,
      invulnerableTicks: 2 * INVULNERABLE_TICKS,
      targetX: destroyedShip.x,
    });
    destroyedShip.reviveCount++;
    emitNotification(emit, 'shipRevived', destroyedShip);
  }
}
