// Buffers an aim in the view while the player waits for a turn or for an online volley.
import { cosDegrees } from '../../../core/math/degrees.ts';
import { isSameAim } from '../rules/ai/shot-planner.ts';
import { IDLE_INPUT, type Input, UNCHANGED } from '../rules/input.ts';
import { ITEMS, isWeapon, SLOT_INDICES } from '../rules/items/catalog.ts';
import type { Aim, State } from '../rules/state.ts';
import { canAim, getSeatIndex, isHuman } from '../rules/systems/teams.ts';
import { START_ELEVATION_DEGREES } from '../rules/tuning.ts';
import { getLocalTankIndex, getMultiplayer } from './labels.ts';

export interface PendingAim {
  /** Overrides the aim of the only local tank. */
  aim: Aim | null;
}

/** Returns the local player's tank index if there is exactly one local player, or else the active tank's. */
export function getDisplayedTankIndex(state: State): number {
  const localTankIndex = getLocalTankIndex(state);
  return localTankIndex < 0 ? state.activeTankIndex : localTankIndex;
}

export function isBattlePhase({ phase }: State): boolean {
  return phase === 'aim' || phase === 'shot' || phase === 'cooldown';
}

/** The only local player can also aim during other tanks' turns, unless that player's volley shot is committed. */
export function canAdjustAim(state: State, tankIndex: number): boolean {
  const tank = state.tanks[tankIndex];
  if (canAim(state, tankIndex)) return isHuman(tank);
  const isCommitted = state.phase === 'aim' && state.config.turns === 'volley';
  return tankIndex === getLocalTankIndex(state) && tank.isAlive && isBattlePhase(state) && !isCommitted;
}

export function isOnlineVolley(state: State): boolean {
  return state.phase === 'aim' && state.config.turns === 'volley' && getMultiplayer(state) !== undefined;
}

/**
 * Returns `state` as the local player knows it: with the pending aim and, in an online volley, with the local tank
 * active and the tanks of sealed seats ready. The result is a shallow copy if it differs from `state`.
 */
export function getDisplayedState({ aim }: PendingAim, state: State): State {
  const isVolley = isOnlineVolley(state);
  if (!isVolley && !(aim && isBattlePhase(state))) return state;
  const localTankIndex = getLocalTankIndex(state);
  const sealedSeatIndices = (isVolley && getMultiplayer(state)?.getSealedSeats?.()) || [];
  const tanks = state.tanks.map((tank, tankIndex) =>
    sealedSeatIndices.includes(getSeatIndex(state, tankIndex)) ? { ...tank, isReady: true } : tank,
  );
  const localTank = tanks[localTankIndex];
  if (aim && localTank)
    tanks[localTankIndex] = {
      ...localTank,
      ...aim,
      weapon: localTank.ammo[aim.weapon] ? aim.weapon : localTank.weapon,
    };
  return { ...state, tanks, activeTankIndex: isVolley && localTank?.isAlive ? localTankIndex : state.activeTankIndex };
}

/** Returns the part of `input` (from `readInput`) to send on this tick, and stores the rest in `pendingAim`. */
export function routeAimInput(pendingAim: PendingAim, state: State, input: Input): Input {
  if (!isBattlePhase(state)) pendingAim.aim = null;
  if (input.angle === UNCHANGED) return input;
  const tankIndex = getDisplayedTankIndex(state);
  const tank = state.tanks[tankIndex];
  const multiplayer = getMultiplayer(state);
  const { angle, power, fire } = input;
  const weapon = input.weapon === UNCHANGED ? (pendingAim.aim ?? tank).weapon : input.weapon;
  const isChanged = !isSameAim(tank, { angle, power, weapon });
  const isAccepted = canAim(state, tankIndex) && multiplayer?.isInputAccepted?.() !== false;
  if (isAccepted && !isOnlineVolley(state)) {
    pendingAim.aim = null;
    // Online, any input counts as a move, which resets an absent player's shorter time limit.
    return multiplayer && !isChanged && !fire ? IDLE_INPUT : input;
  }
  pendingAim.aim = isChanged ? { angle, power, weapon } : null;
  if (!isAccepted || !fire) return IDLE_INPUT;
  if (isWeapon(ITEMS[weapon].id)) return input;
  // An accessory's input is broadcast immediately, so the input omits the aim except for the fuel's drive direction.
  const isFuel = weapon === SLOT_INDICES.fuel;
  pendingAim.aim = { angle, power, weapon: isFuel ? weapon : tank.lastWeapon };
  const driveAngleDegrees = cosDegrees(angle) < 0 ? 180 - START_ELEVATION_DEGREES : START_ELEVATION_DEGREES;
  return { ...IDLE_INPUT, angle: isFuel ? driveAngleDegrees : UNCHANGED, weapon, fire };
}
