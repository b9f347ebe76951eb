import type { AlienSprite } from './sprite.ts';

export const CAPTOR_SPRITE: AlienSprite = {
  body: [0, -7, 3, -13, 5, -7, 10, -11, 10, -2, 7, 5, 0, 7],
  eyes: [
    { x: 0, y: -3.5, radius: 2.2 },
    { x: 5, y: -0.5, radius: 2.8 },
  ],
  mouth: [0, 4.5, 2, 3.4, 4, 4.6],
  limbs: [
    { rest: [10, -2, 14, 3, 12, 12, 9, 9], stride: [10, -2, 13, 5, 7, 13, 6, 9] },
    { rest: [3, 7, 4, 11], stride: [3, 7, 2, 11] },
  ],
};

export const MITE_SPRITE: AlienSprite = {
  body: [0, -9, 7, -6, 9, 1, 4, 7, 0, 9],
  eyes: [{ x: 0, y: -1, radius: 5 }],
  mouth: [0, 6, 2, 5.5],
  limbs: [
    { rest: [7, -6, 13, -11], stride: [7, -6, 14, -4] },
    { rest: [7, 4, 12, 11], stride: [7, 4, 14, 5] },
  ],
};
