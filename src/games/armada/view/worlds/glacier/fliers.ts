import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const WALRUS: AlienSprite = {
  body: [0, -10, 6, -9, 10, -4, 11, 3, 7, 6, 0, 5],
  eyes: [{ x: 4.6, y: -3.6, radius: 2.9 }],
  mouth: [0, 1, 3, 3, 7, 2],
  limbs: [
    { rest: [4, 6, 5, 11, 3, 14], stride: [4, 6, 4.5, 11, 2.5, 14] },
    { rest: [11, 0, 14, 4, 11, 8], stride: [11, 0, 14, -3, 14, 4] },
  ],
};

const OWL: AlienSprite = {
  body: [0, -7, 9, -12, 8, -5, 9, 3, 5, 10, 0, 11],
  eyes: [{ x: 4, y: -2, radius: 3.7 }],
  mouth: [0, 6, 1.8, 2.6],
  limbs: [
    { rest: [9, -1, 13, 3, 10, 10], stride: [9, -1, 14, -5, 13, 4] },
    { rest: [3, 11, 4, 14], stride: [3, 11, 2, 14] },
  ],
};

const SHARD: AlienSprite = {
  body: [0, -14, 5, -7, 7, 0, 4, 7, 0, 14],
  eyes: [{ x: 0, y: -1, radius: 3.8 }],
  mouth: [0, 6, 2, 5],
  limbs: [
    { rest: [8, -4, 13, -10, 12, -2, 8, -4], stride: [9, -2, 14, -5, 12, 2, 9, -2] },
    { rest: [7, 5, 12, 6, 10, 11, 7, 5], stride: [7, 6, 10, 9, 7, 13, 7, 6] },
  ],
};

const SNOWFLAKE: AlienSprite = {
  body: [0, -8, 7, -4, 7, 4, 0, 8],
  eyes: [{ x: 3.2, y: -1, radius: 2.6 }],
  mouth: [0, 4.4, 2.2, 3.4],
  limbs: [
    { rest: [7, -4, 13, -8, 10, -6, 10, -10], stride: [7, -4, 14, -6, 11, -5, 12, -9] },
    { rest: [7, 4, 13, 8, 10, 6, 10, 10], stride: [7, 4, 14, 6, 11, 5, 12, 9] },
    { rest: [0, -8, 0, -14, 0, -11, 3, -13], stride: [0, -8, 0, -13, 0, -10, 3, -11] },
    { rest: [0, 8, 0, 14, 0, 11, 3, 13], stride: [0, 8, 0, 13, 0, 10, 3, 11] },
  ],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: WALRUS, wide: OWL, pierce: SHARD, shield: SNOWFLAKE };
