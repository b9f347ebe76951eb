import { toTicks } from '../../field.ts';
import type { Input } from '../../input.ts';
import type { PilotAttributes, Ship, State, VersusState } from '../../state.ts';

export const ROUND_TICKS = toTicks(90);
export const POINTS_PER_REMAINING_SHIP = 2000;
/** Attributes of a player-controlled ship, which has a higher fire rate than the AI's. */
export const PLAYER_PILOT_ATTRIBUTES: PilotAttributes = {
  skill: 0.8,
  turnPerSecond: 4.6,
  thrustPxPerSecondSq: 420,
  shotIntervalTicks: toTicks(0.22),
};
const DRAG_FACTOR_PER_TICK = 0.985;

/** Seat 0 throws in round 1, and the roles alternate. */
export function getPilotSeat({ level }: State): number {
  return level % 2;
}

export function getThrowerSeat(state: State): number {
  return state.versus ? 1 - getPilotSeat(state) : 0;
}

/** Returns the total score of `seat`, including the round in progress. */
export function getSeatScore(state: State, seat: number): number {
  const isFlying = state.phase === 'playing' && seat === getPilotSeat(state);
  return (state.versus as VersusState).seatScores[seat] + (isFlying ? state.customer.score : 0);
}

export function applyPilotInput(ship: Ship, { turn, thrust, fire, jump }: Input): void {
  Object.assign(ship.controls, { turn, thrust, fire, jump });
  ship.vx *= DRAG_FACTOR_PER_TICK;
  ship.vy *= DRAG_FACTOR_PER_TICK;
}
