// Lengths are in world pixels, and y increases downward. Angles are integer degrees, counterclockwise from +x.

export const FIELD_WIDTH = 640;
export const FIELD_HEIGHT = 480;

export const TANK_WIDTH = 20;
export const TANK_HEIGHT = 12;
export const TURRET_HEIGHT = 10;
export const BARREL_LENGTH = 12;
export const SHELL_SIZE = 4;
export const SHIELD_RADIUS = 19;
export const MAX_TANKS = 10;
export const MAX_HEALTH = 100;
export const FALL_PX_PER_TICK = 1;

export const FULL_TURN_DEGREES = 360;
export const START_ELEVATION_DEGREES = 45;
export const START_POWER = 50;
export const MAX_POWER = 100;
/** Gives a maximum range of 720 px on level ground, enough to cross the field with a lob or a head wind. */
export const PX_PER_SECOND_PER_POWER = 6;
export const GRAVITY_PX_PER_SECOND_SQ = 500;
export const MAX_WIND = 100;
export const PX_PER_SECOND_SQ_PER_WIND = 1.25;

export const BLAST_TICKS = 20;
/** Duration for which fire input is ignored, so that a late press for the previous turn does not fire. */
export const FIRE_LOCKOUT_TICKS = 12;
/** A shell that reaches this age detonates at its position. */
export const MAX_SHELL_TICKS = 480;
/** Pause between the end of a shot and the next turn. */
export const COOLDOWN_TICKS = 18;
export const ENDING_TICKS = 150;
/** Added to `ENDING_TICKS` when the round ended with a kill. */
export const KILL_CAM_TICKS = 210;
/** Real-time mode: the duration of a turn cycle, and the minimum interval between a tank's shots. */
export const REAL_TIME_CYCLE_TICKS = 300;
export const REAL_TIME_RELOAD_TICKS = 180;
export const TICKS_PER_TRAIL_DOT = 3;
/** Acceleration of falling dirt and tanks. */
export const FALL_PX_PER_TICK_SQ = 0.12;

/** A turn cycle is one turn for each tank. After this many, every tank takes frost damage that increases each cycle. */
export const TURN_CYCLES_BEFORE_FROST = 12;
export const FROST_DAMAGE_PER_CYCLE = 10;
