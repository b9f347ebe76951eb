import { clamp } from '../../../../../core/math/geometry.ts';
import { moveBodyToward } from '../../body.ts';
import { type EmitEvent, emitNotification } from '../../events.ts';
import { FIELD_SIZE } from '../../field.ts';
import type { Alien, Motion, Ship, State } from '../../state.ts';
import { pickTargetShip } from '../../systems/hazards.ts';
import { INVULNERABLE_TICKS, setTwinState } from '../../systems/ships.ts';
import { spawnAlien } from '../../systems/spawning.ts';

export const BEAM_WINDUP_TICKS = 50;
const BEAM_TICKS = 170;
export const BEAM_HALF_WIDTH = 44;
const HOVER_Y = 370;
const APPROACH_SPEED = 4;
const CAPTIVE_OFFSET_Y = -38;

/** A ship on its last life and a twin ship are immune. */
function canBeCaptured(ship: Ship): boolean {
  return ship.health > 1 && !ship.isTwin;
}

/** Starts the tractor beam of `captor`. Returns false if the chosen ship is immune, or a beam or captive exists. */
export function startBeam(state: State, captor: Alien): boolean {
  const ship = pickTargetShip(state);
  if (!canBeCaptured(ship) || state.aliens.some((alien) => alien.type === 'captive' || alien.motion.kind === 'beam'))
    return false;
  // The offset lets the player avoid the beam, and keeps the captor out of the line of fire.
  captor.motion = {
    kind: 'beam',
    x: clamp(ship.x + (ship.x < captor.x ? 32 : -32), 50, FIELD_SIZE - 50),
    elapsedTicks: 0,
  };
  return true;
}

export function stepBeam(state: State, captor: Alien, beam: Motion & { kind: 'beam' }, emit: EmitEvent): void {
  if (!moveBodyToward(captor, beam.x, HOVER_Y, APPROACH_SPEED)) return;
  if (++beam.elapsedTicks === 1) emitNotification(emit, 'beamStarted', captor);
  const isInBeam = (candidateShip: Ship): boolean =>
    canBeCaptured(candidateShip) &&
    !candidateShip.invulnerableTicks &&
    Math.abs(candidateShip.x - beam.x) < BEAM_HALF_WIDTH;
  const ship = beam.elapsedTicks > BEAM_WINDUP_TICKS && state.ships.find(isInBeam);
  if (ship) {
    ship.health--;
    ship.invulnerableTicks = INVULNERABLE_TICKS;
    state.statistics.damageCount++;
    const alienMotion: Motion = {
      kind: 'attached',
      parentId: captor.id,
      dx: 0,
      dy: CAPTIVE_OFFSET_Y,
      seat: state.ships.indexOf(ship),
    };
    spawnAlien(state, 'captive', ship.x, ship.y, alienMotion);
    emitNotification(emit, 'shipCaptured', ship);
  }
  if (ship || beam.elapsedTicks >= BEAM_TICKS) captor.motion = { kind: 'returning' };
}

/** Removes the captive of a killed `captor`. If `captor` was diving, the captive's ship becomes a twin ship. */
export function releaseCaptive(state: State, captor: Alien, emit: EmitEvent): void {
  for (const captive of state.aliens) {
    const { motion } = captive;
    if (motion.kind !== 'attached' || motion.parentId !== captor.id || captive.isRemoved) continue;
    captive.isRemoved = true;
    const ship = state.ships[motion.seat ?? 0];
    const isRescued = captor.motion.kind === 'flight' && !ship.isRemoved;
    if (isRescued) setTwinState(ship, true);
    emitNotification(emit, isRescued ? 'twinDocked' : 'captiveLost', captive);
  }
}
