import type { AlienSprite } from './sprite.ts';

export type MarcherRow = 'scout' | 'soldier' | 'brute';

export const SQUID: AlienSprite = {
  body: [0, -13, 4, -10, 9, -2, 8, 3, 4, 6, 0, 6],
  eyes: [{ x: 0, y: -2.5, radius: 4.2 }],
  mouth: [0, 3.4, 2.5, 3.2],
  limbs: [
    { rest: [2, 6, 2, 9, 4, 13], stride: [2, 6, 3.5, 9, 1, 13] },
    { rest: [6, 5, 8, 8, 12, 10], stride: [6, 5, 9, 8, 7, 12] },
  ],
};

export const CRAB: AlienSprite = {
  body: [0, -6, 3, -9, 7, -8, 9, -3, 9, 3, 5, 7, 0, 7],
  eyes: [{ x: 4.2, y: -3, radius: 3.2 }],
  mouth: [0, 4.4, 1.5, 2.6, 3, 4.4, 4.5, 2.6],
  limbs: [
    { rest: [9, 1, 13, -2, 13, -9, 11, -6], stride: [9, 1, 12, 3, 13, 9, 10.5, 7] },
    { rest: [5, 7, 8, 11, 10, 11], stride: [5, 7, 4, 11, 2, 11] },
  ],
};

export const JELLYFISH: AlienSprite = {
  body: [0, -10, 6, -9.5, 10, -6.5, 12.5, -1, 12, 4, 9, 6, 0, 6],
  eyes: [{ x: 5, y: -3.2, radius: 3.2 }],
  mouth: [0, 2, 3, 2, 4, 4.5, 5, 2, 7, 1.6],
  limbs: [
    { rest: [3, 6, 4, 9, 2, 12], stride: [3, 6, 2, 9, 4, 12] },
    { rest: [9, 6, 8, 9, 11, 12], stride: [9, 6, 10.5, 9, 7.5, 12] },
  ],
};

export const MOTH: AlienSprite = {
  body: [0, -7, 4, -8, 8, -4, 7, 2, 3, 7, 0, 12],
  eyes: [{ x: 3.7, y: -2.6, radius: 3.2 }],
  mouth: [0, 5.5, 2, 3],
  limbs: [
    { rest: [2, -7, 4, -12, 7, -13], stride: [2, -7, 2, -12, 4, -13.5] },
    { rest: [8, -3, 13, -9, 13, 1, 7, 2], stride: [8, -3, 13, 3, 10, 10, 6, 4] },
  ],
};

export const BEETLE: AlienSprite = {
  body: [0, -6, 5, -7, 9, -12, 10, -4, 9, 3, 5, 7, 0, 7],
  eyes: [{ x: 4.4, y: -1.5, radius: 3.1 }],
  mouth: [0, 3.6, 3, 4.6],
  limbs: [
    { rest: [5, 7, 7, 10, 5, 13], stride: [5, 7, 4.5, 10.5, 1, 12] },
    { rest: [9, 0, 13, 2, 13, 7], stride: [9, 0, 13, -2, 13.5, -7] },
  ],
};

export const SPIDER: AlienSprite = {
  body: [0, -10, 5, -9, 9, -5, 9, 2, 6, 7, 3, 7, 2, 11, 1, 7, 0, 7],
  eyes: [
    { x: 0, y: -5, radius: 2.6 },
    { x: 5, y: -1.5, radius: 2.6 },
  ],
  mouth: [0, 3.4, 4, 4.2],
  limbs: [
    { rest: [9, -3, 12, -8, 13.5, -2], stride: [9, -3, 12.5, -4, 13.5, 2] },
    { rest: [8, 4, 12, 4, 13, 12], stride: [8, 4, 11, 7, 9, 12.5] },
  ],
};

export const PROBE: AlienSprite = {
  body: [0, -10, 6, -8, 10, -1, 6, 6, 0, 9],
  eyes: [{ x: 0, y: -1.5, radius: 4.6 }],
  mouth: [0, 5.6, 2.6, 4.8],
  limbs: [
    { rest: [6, -8, 10, -12, 13, -8], stride: [6, -8, 12, -7, 13, -2] },
    { rest: [6, 6, 10, 11, 13, 7], stride: [6, 6, 6, 12, 2, 13] },
  ],
};

export const ROBOT: AlienSprite = {
  body: [0, -8, 8, -8, 10, -6, 10, 5, 7, 8, 0, 8],
  eyes: [{ x: 4.6, y: -2.4, radius: 3.2 }],
  mouth: [0, 3, 5, 3, 5, 5.6, 2, 5.6, 2, 3],
  limbs: [
    { rest: [3, -8, 5, -13], stride: [3, -8, 1, -13] },
    { rest: [10, -1, 13, -1, 13, -8], stride: [10, -1, 13, -1, 13, 7] },
    { rest: [5, 8, 5, 12, 9, 12], stride: [5, 8, 4, 10.5, 7, 10.5] },
  ],
};

export const SKULL: AlienSprite = {
  body: [0, -11, 7, -10, 11, -5, 11, 1, 7, 4, 6, 7, 0, 7],
  eyes: [{ x: 5, y: -3, radius: 3.5 }],
  mouth: [0, 1, 1.4, 3.4, 0, 3.4],
  limbs: [
    { rest: [0, 9, 5, 9, 7, 5], stride: [0, 12.5, 5, 12, 8, 5] },
    { rest: [3, 7, 3, 9], stride: [3, 7, 3, 9.5] },
    { rest: [10, -6, 13, -9, 12, -13], stride: [10, -6, 13.5, -7, 14, -11] },
  ],
};

/** Classic and March cycle through these sets. */
export const MARCHER_SPRITE_SETS: Record<MarcherRow, AlienSprite>[] = [
  { scout: SQUID, soldier: CRAB, brute: JELLYFISH },
  { scout: MOTH, soldier: BEETLE, brute: SPIDER },
  { scout: PROBE, soldier: ROBOT, brute: SKULL },
];
