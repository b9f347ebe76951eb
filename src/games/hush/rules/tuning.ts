// Constants that every mode uses. Mode-specific constants are in `modes/<mode>/tuning.ts`.
import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';

export const PLAYER_RADIUS_PX = 4;
export const MONSTER_RADIUS_PX = 5;
export const RAY_PX_PER_TICK = 3;
/** The time for which a sound wave stays in the state, so that the view can fade out its wall hits. */
export const WAVE_LIFETIME_TICKS = { player: 7 * TICKS_PER_SECOND, monster: 3 * TICKS_PER_SECOND };
/** The minimum duration of the message after an escape, or after a death in classic. */
export const CONTINUE_DELAY_TICKS = TICKS_PER_SECOND;
