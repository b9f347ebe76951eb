import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const TULIP: AlienSprite = {
  body: [0, -13, 4, -7, 10, -12, 10, -1, 6, 6, 0, 8],
  eyes: [{ x: 4.4, y: -1.6, radius: 2.9 }],
  mouth: [0, 5, 3, 3.6],
  limbs: [{ rest: [0, 8, 0, 14, 7, 12, 11, 7, 4, 10], stride: [0, 8, 0, 14, 8, 14, 13, 11, 4, 11] }],
};

const TOADSTOOL: AlienSprite = {
  body: [0, -12, 7, -10, 12, -4, 13, 1, 5, 2, 5, 10, 0, 11],
  eyes: [{ x: 4.8, y: -4, radius: 3 }],
  mouth: [0, 7, 2.6, 5.4],
  limbs: [
    { rest: [5, 10, 8, 13], stride: [5, 10, 4, 14] },
    { rest: [9, 2, 9, 6], stride: [9, 2, 11, 6] },
  ],
};

const SEED: AlienSprite = {
  body: [0, -4, 5, -2, 7, 4, 4, 10, 0, 14],
  eyes: [{ x: 0, y: 4, radius: 3.7 }],
  mouth: [0, 10, 1.6, 9],
  limbs: [
    { rest: [0, -4, 0, -8, 5, -14], stride: [0, -4, 0, -8, 3, -14] },
    { rest: [0, -8, 10, -12], stride: [0, -8, 9, -13] },
    { rest: [0, -8, 13, -7], stride: [0, -8, 13, -10] },
  ],
};

const FLYTRAP: AlienSprite = {
  body: [0, -9, 6, -10, 11, -5, 11, 3, 6, 9, 0, 10],
  eyes: [{ x: 5, y: -5, radius: 2.7 }],
  mouth: [0, 2, 2, 6, 4, 1, 6, 5, 8, 0, 10, 2],
  limbs: [
    { rest: [10, -6, 14, -10], stride: [10, -6, 12, -13] },
    { rest: [8, 8, 13, 9, 12, 14], stride: [8, 8, 10, 12, 6, 14] },
  ],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = {
  blast: TULIP,
  wide: TOADSTOOL,
  pierce: SEED,
  shield: FLYTRAP,
};
