// The ability of each ship type, which costs one of its `missileCount`.
import { type EmitEvent, emitNotification } from '../events.ts';
import { SHIP_Y } from '../field.ts';
import { SHIP_TYPES } from '../ship-types.ts';
import type { Ship, State } from '../state.ts';
import { isAreaDamageTarget, killAlien, reduceHealth } from './damage.ts';
import { fireDart } from './guns.ts';
import { isBeam } from './hazards.ts';
import { getDurationMultiplier } from './pickups.ts';

const MISSILE_DAMAGE = 1500;
const SPECIAL_DURATION_TICKS = 360;
const OVERDRIVE_INVULNERABLE_TICKS = 120;
export const REFLECTOR_Y = SHIP_Y - 46;
export const REFLECTOR_HALF_WIDTH = 100;
const REFLECTED_DAMAGE_FRACTION = 3;

export function consumeSpecialAbility(state: State, ship: Ship, emit: EmitEvent): void {
  ship.missileCount--;
  state.sector.missileCount++;
  activateSpecialAbility(state, ship, emit);
}

export function activateSpecialAbility(state: State, ship: Ship, emit: EmitEvent): void {
  const { special } = SHIP_TYPES[ship.type];
  if (special === 'missile') {
    launchMissile(state, ship, emit);
    return;
  }
  ship.specialTicks += Math.round(SPECIAL_DURATION_TICKS * getDurationMultiplier(ship));
  if (special === 'overdrive') ship.invulnerableTicks = Math.max(ship.invulnerableTicks, OVERDRIVE_INVULNERABLE_TICKS);
  emitNotification(emit, special === 'overdrive' ? 'overdriveStarted' : 'reflectorRaised', ship);
}

/** Removes all hazards and deals `MISSILE_DAMAGE` to every active alien except a captive or a shielded boss. */
function launchMissile(state: State, ship: Ship, emit: EmitEvent): void {
  emit({ kind: 'missileLaunched', x: ship.x, y: ship.y });
  for (const alien of state.aliens.filter(isAreaDamageTarget)) {
    reduceHealth(state, alien, MISSILE_DAMAGE);
    if (alien.health <= 0 && !alien.isRemoved) killAlien(state, alien, ship, emit);
  }
  for (const hazard of state.hazards) hazard.isRemoved = true;
}

/** Decrements `ship.specialTicks`. A reflector converts each projectile that reaches `REFLECTOR_Y` to a shot. */
export function stepSpecialAbility(state: State, ship: Ship, emit: EmitEvent): void {
  if (ship.specialTicks === 0) return;
  ship.specialTicks--;
  if (SHIP_TYPES[ship.type].special !== 'reflector') return;
  for (const hazard of state.hazards) {
    const { x, y, vx, vy } = hazard;
    const isAtReflector = y >= REFLECTOR_Y && y < SHIP_Y && Math.abs(x - ship.x) < REFLECTOR_HALF_WIDTH;
    if (!isAtReflector || hazard.isRemoved || isBeam(hazard)) continue;
    hazard.isRemoved = true;
    fireDart(state, ship, hazard, -vx / vy, REFLECTED_DAMAGE_FRACTION);
    emit({ kind: 'hitDeflected', x, y });
  }
}
