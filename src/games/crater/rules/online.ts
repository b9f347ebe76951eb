import type { Input } from './input.ts';
import { ITEMS, isWeapon } from './items/catalog.ts';
import { type CraterOptions, PLAYER_OPTIONS, TANK_OPTIONS } from './options.ts';
import type { State, Tank } from './state.ts';
import { canAim, getSeatIndex, getSeatTankIndex, isHuman } from './systems/teams.ts';

/** No seat is active before this tick of a phase, because fire input and the shop are still disabled. */
const FIRST_ACTIVE_TICK = 24;
/** From this player count, `turns` defaults to `volley`. */
const MIN_VOLLEY_PLAYER_COUNT = 4;

/**
 * Assigns the first `playerCount` tanks to humans and the rest to computers. Rooms are turn-based, so `turns: 'live'`
 * is dropped.
 */
export function getOptionsForPlayerCount(
  baseOptions: Partial<CraterOptions>,
  playerCount: number,
): Partial<CraterOptions> {
  const options = { ...baseOptions, tanks: Math.max(baseOptions.tanks ?? 0, playerCount) };
  if (options.turns === 'live') options.turns = undefined;
  if (playerCount >= MIN_VOLLEY_PLAYER_COUNT) options.turns ??= 'volley';
  for (const optionNames of [TANK_OPTIONS, PLAYER_OPTIONS]) {
    for (const [tankIndex, optionName] of optionNames.entries()) {
      if (tankIndex < playerCount) options[optionName] = 'human';
      else if (options[optionName] === 'human') options[optionName] = undefined;
    }
  }
  return options;
}

/** All humans shop concurrently, and aim concurrently for a volley. */
export function getActiveSeats(state: State): number[] {
  const { phase, phaseTicks, tanks, activeTankIndex, config } = state;
  // A concurrent input lasts one tick, so the lockout after an accessory has to elapse while no seat is active.
  const isTankBusy = (tank: Tank, tankIndex: number): boolean =>
    tank.isAlive &&
    Boolean(
      tank.remainingDrivePx ||
        tank.fallDistancePx ||
        (config.turns === 'volley' && tank.reloadTicks && canAim(state, tankIndex)),
    );
  if (phaseTicks < FIRST_ACTIVE_TICK || tanks.some(isTankBusy)) return [];
  const isTankActive = (tankIndex: number): boolean =>
    canAim(state, tankIndex) ||
    (phase === 'shop' && !tanks[tankIndex].isReady) ||
    (phase === 'draft' && tankIndex === activeTankIndex);
  return tanks.flatMap((tank, tankIndex) =>
    isHuman(tank) && isTankActive(tankIndex) ? getSeatIndex(state, tankIndex) : [],
  );
}

/** A volley's shot is sealed. An accessory is not, because the tank has yet to aim. */
export function isSealedInput(state: State, seatIndex: number, { fire, weapon }: Input): boolean {
  const tank = state.tanks[getSeatTankIndex(state, seatIndex)];
  const slotIndex = tank.ammo[weapon] ? weapon : tank.weapon;
  return fire && state.phase === 'aim' && isWeapon(ITEMS[slotIndex].id);
}
