import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const KNIGHT: AlienSprite = {
  body: [0, -14, 2, -9, 7, -8, 8, 4, 4, 10, 0, 12],
  eyes: [{ x: 4, y: -2, radius: 2.9 }],
  mouth: [0, 9, 0, 3, 6, 3],
  limbs: [
    { rest: [8, 3, 12, 3, 12, -13], stride: [8, 3, 12, 5, 14, -10] },
    { rest: [10, -1, 14, -1], stride: [10.5, 1, 14, 2] },
  ],
};

const CROWN: AlienSprite = {
  body: [0, -13, 4, -5, 7, -11, 9, -4, 13, -9, 11, 7, 0, 8],
  eyes: [{ x: 4.8, y: 1, radius: 2.9 }],
  mouth: [0, 5.6, 7, 5.4],
  limbs: [
    { rest: [3, 8, 3, 13], stride: [3, 8, 3, 10] },
    { rest: [8, 8, 9, 10], stride: [8, 8, 9, 13] },
  ],
};

const SERAPH: AlienSprite = {
  body: [0, -9, 4, -6, 6, 0, 4, 6, 0, 10],
  eyes: [{ x: 0, y: -0.5, radius: 4 }],
  mouth: [0, 6.5, 2, 5.6],
  limbs: [
    { rest: [4, -6, 11, -13, 10, -6, 6, -2], stride: [4, -6, 14, -9, 11, -3, 6, -2] },
    { rest: [6, 1, 14, 1, 10, 5, 5, 4], stride: [6, 1, 14, 6, 9, 8, 5, 4] },
    { rest: [0, -13, 5, -12, 0, -11], stride: [0, -14, 5, -13, 0, -12] },
  ],
};

const BISHOP: AlienSprite = {
  body: [0, -14, 6, -7, 6, -1, 11, 10, 5, 8, 0, 11],
  eyes: [{ x: 3, y: -3, radius: 2.5 }],
  mouth: [0, 7, 0, 2, 3, 4],
  limbs: [{ rest: [8, 2, 13, -1, 13, -6, 10, -7], stride: [8, 2, 13, 3, 14, -2, 11, -3] }],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: KNIGHT, wide: CROWN, pierce: SERAPH, shield: BISHOP };
