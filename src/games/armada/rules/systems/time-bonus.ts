// Stalling never raises the score: the time bonus decreases faster than respawning targets award points, and once it is
// 0, they award none.
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import type { State } from '../state.ts';

const POINTS_PER_TICK = 10;
const WAVE_BONUS_TICKS = 30 * TICKS_PER_SECOND;
const BOSS_BONUS_TICKS = 120 * TICKS_PER_SECOND;

/** Returns the points for clearing the current swarm wave now. */
export function getTimeBonus({ wave, fleetTicks }: State): number {
  return POINTS_PER_TICK * Math.max(0, (wave.boss ? BOSS_BONUS_TICKS : WAVE_BONUS_TICKS) - fleetTicks);
}

/** True while mites, rocks, spores, saucers and grazes give points and pickups. Those of a boss never do. */
export function areRespawnsRewarded(state: State): boolean {
  return !state.wave.boss && getTimeBonus(state) > 0;
}
