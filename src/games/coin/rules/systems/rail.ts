import { filterInPlace } from '../../../../core/math/arrays.ts';
import { wrap } from '../../../../core/math/geometry.ts';
import { cos, TAU } from '../../../../core/math/trigonometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { getRailSpeed } from '../difficulty.ts';
import { getRailPosition, moveBody, RAIL_LENGTH_PX, toTicks } from '../field.ts';
import type { RailRock, State } from '../state.ts';

export const MIN_FORCE = 10;
export const MAX_FORCE = 60;
const FORCE_DECAY_PER_SECOND = 20;
const GOLD_MIN_FORCE = 42;
const GOLD_MAX_ERROR_RADIANS = 0.16;
const RAIL_OPEN_DELAY_TICKS = toTicks(1);

/** Returns whether rocks can spawn and be thrown. A wreck locks the rail; in `words` only the last wreck does. */
export function isRailOpen({ phase, phaseTicks, ship, typing, customer }: State): boolean {
  const isLocked = ship.wreckTicks > 0 && !(typing && customer.spareShipCount > 0);
  return phase === 'playing' && phaseTicks >= RAIL_OPEN_DELAY_TICKS && !isLocked;
}

/** Returns whether a throw of `rock` would be both strong and aimed at the ship. */
export function isGoldThrow({ force, swing, phase }: RailRock): boolean {
  return force >= GOLD_MIN_FORCE && Math.abs(swing * cos(phase)) < GOLD_MAX_ERROR_RADIANS;
}

export function predictForce(force: number, elapsedSeconds: number): number {
  return MIN_FORCE + wrap(force - MIN_FORCE - FORCE_DECAY_PER_SECOND * elapsedSeconds, MAX_FORCE - MIN_FORCE);
}

export function isInRedZone({ redZoneStart, phase }: RailRock): boolean {
  return redZoneStart !== null && Math.abs(cos(phase)) >= redZoneStart;
}

export function stepRail(state: State): void {
  if (isRailOpen(state)) state.idleTicks++;
  const stepPx = getRailSpeed(state) * TICK_SECONDS;
  state.railOffsetPx = (state.railOffsetPx + stepPx) % RAIL_LENGTH_PX;
  for (const rock of state.railRocks) {
    rock.railPx = (rock.railPx + stepPx) % RAIL_LENGTH_PX;
    Object.assign(rock, getRailPosition(rock.railPx));
    if (!state.typing) rock.force = predictForce(rock.force, TICK_SECONDS);
    rock.phase = (rock.phase + rock.phasePerSecond * TICK_SECONDS) % TAU;
  }
  state.failedRocks.forEach(moveBody);
  filterInPlace(state.failedRocks, (failedRock) => --failedRock.remainingTicks > 0);
}
