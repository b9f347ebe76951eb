export const BLACK = 0x000000;
/** The player and the player's rays. */
export const WHITE = 0xffffff;
export const WHITE_TAIL = 0x808080;
/** Wavefronts, water and revealed walls. */
export const BLUE = 0x3f8cff;
export const ICE = 0xb4dcff;
/** The fading part of a ray's trail. */
export const STEEL = 0xb0c8ee;
/** Classic exits, switches, gates and stars. */
export const YELLOW = 0xffd83d;
/** Monsters and lethal hazards. */
export const RED = 0xff2a1f;
export const RED_TAIL = 0x3d0101;
/** The ground behind a cave-in. Unlike `RED`, it is not saturated enough to count as a red flash when the camera pans. */
export const RUST = 0xd06a58;
/** Moss and spores. */
export const GREEN = 0x6fd66a;
/** Traps that are not lethal yet. */
export const ORANGE = 0xff9a3d;
/** Reserved for the stalker. */
export const MAGENTA = 0xff3d9e;
export const BONE = 0xe8d9b8;
/** Each player's feet and rays, by seat. */
export const SEAT_COLORS = [WHITE, 0x5cffd6];
