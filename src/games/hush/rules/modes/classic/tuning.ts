import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import { RAY_PX_PER_TICK } from '../../tuning.ts';

/** Slower than a ray, so that the player must dodge rays and cannot outrun them. */
export const WALK_PX_PER_TICK = 2;
export const STRIDE_PX = 34;
export const CALL_COOLDOWN_TICKS = 36;

export const RAY_LIFE_TICKS = 100;
export const RAY_RANGE_PX = RAY_PX_PER_TICK * RAY_LIFE_TICKS;
/** A ray wakes a monster within this distance on both axes. The range is large because a call has only 16 rays. */
export const WAKE_RANGE_PX = 14;
export const KILL_RANGE_PX = 3;

export const HUNT_PX_PER_TICK = 1;
/** The delay between waking and the first roar. */
export const WARNING_TICKS = 40;
export const ROAR_INTERVAL_TICKS = TICKS_PER_SECOND;
