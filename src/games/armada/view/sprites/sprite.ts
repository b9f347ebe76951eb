/** An eye at `x` = 0 is drawn once. Any other is drawn on both sides. */
export interface Eye {
  x: number;
  y: number;
  radius: number;
}

/** A polyline in two keyframes, which `AlienPose.stride` interpolates. */
export interface SpriteLimb {
  rest: number[];
  stride: number[];
}

/**
 * The right half of a symmetric alien. Outlines are flat lists of x, y pairs relative to its center, and a grid cell
 * extends 15 units each way.
 */
export interface AlienSprite {
  /** Clockwise, from the top of the symmetry axis to its bottom. */
  body: number[];
  eyes: Eye[];
  /** From the symmetry axis outward. */
  mouth: number[];
  limbs: SpriteLimb[];
}
