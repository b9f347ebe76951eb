// The first level at which each mechanic is active.
export const SWING_LEVEL = 3;
export const RED_ZONE_LEVEL = 4;
export const UFO_LEVEL = 5;
/** Applies only to modes with `hasArcadeRules`. */
export const HYPERSPACE_LEVEL = 8;
