// Flares make a whole lane lethal after a warning. Lane heat ignites a flare in the lane of a stationary claw.

import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { EmitEvent } from '../events.ts';
import type { State } from '../state.ts';
import { getLaneIndex, getLaneIndicesInRadius } from '../well-geometry.ts';

/** The duration of a flare's warning, which precedes `burnTicks`. */
export const FLARE_WARNING_TICKS = 60;
const DEFAULT_BURN_TICKS = 24;
const COOLING_PER_TICK = 1 / 600;
const HEAT_PER_TICK = COOLING_PER_TICK + 1 / 420;
export const HEAT_PER_SHOT = 0.022;
/** The fraction of added heat that each adjacent lane receives, so that alternating between two lanes heats both. */
const ADJACENT_HEAT_FRACTION = 0.5;

/** The warning starts after `startTicks`. */
export function igniteLane(state: State, laneIndex: number, startTicks = 0, burnTicks = DEFAULT_BURN_TICKS): void {
  state.flares.push({ laneIndex, delayTicks: startTicks + FLARE_WARNING_TICKS, burnTicks });
}

export function isLaneBurning({ flares }: State, laneIndex: number): boolean {
  return flares.some((flare) => flare.laneIndex === laneIndex && flare.delayTicks === 0);
}

export function stepFlares(state: State, emit: EmitEvent): void {
  filterInPlace(state.flares, (flare) => {
    if (flare.delayTicks === 0) return --flare.burnTicks > 0;
    if (--flare.delayTicks === 0) emit({ kind: 'flared', laneIndex: flare.laneIndex });
    return true;
  });
}

export function addLaneHeat({ difficulty, well, laneHeats }: State, laneIndex: number, heat: number): void {
  const laneHeat = heat * difficulty.laneHeatFactor;
  for (const heatedLaneIndex of getLaneIndicesInRadius(well, laneIndex, 1))
    laneHeats[heatedLaneIndex] += heatedLaneIndex === laneIndex ? laneHeat : laneHeat * ADJACENT_HEAT_FRACTION;
}

export function stepLaneHeat(state: State, emit: EmitEvent): void {
  const { laneHeats } = state;
  for (const claw of state.claws) if (claw.isAlive) addLaneHeat(state, getLaneIndex(claw.position), HEAT_PER_TICK);
  for (let laneIndex = 0; laneIndex < laneHeats.length; laneIndex++) {
    laneHeats[laneIndex] = Math.max(0, laneHeats[laneIndex] - COOLING_PER_TICK);
    if (laneHeats[laneIndex] < 1) continue;
    laneHeats[laneIndex] = 0;
    igniteLane(state, laneIndex);
    emit({ kind: 'overheated', laneIndex });
  }
}

export function clearFlares(state: State): void {
  state.flares.length = 0;
  state.laneHeats.fill(0);
}
