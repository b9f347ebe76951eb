import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const HAWK: AlienSprite = {
  body: [0, -9, 3, -12, 6, -5, 5, 3, 2, 6, 0, 12],
  eyes: [{ x: 3, y: -3, radius: 2.6 }],
  mouth: [0, 7, 2, 3],
  limbs: [
    {
      rest: [6, -5, 14, -11, 13, -5, 11, -5, 11, -1, 8, -1, 5, 3],
      stride: [6, -5, 14, 0, 13, 7, 11, 4, 10, 8, 8, 4, 5, 3],
    },
  ],
};

const CLOUD: AlienSprite = {
  body: [0, -11, 4, -10, 6, -7, 10, -7, 13, -3, 12, 2, 8, 5, 0, 5],
  eyes: [{ x: 4.8, y: -2.4, radius: 3 }],
  mouth: [0, 2, 3, 3],
  limbs: [
    { rest: [4, 5, 2, 9, 5, 9, 3, 14], stride: [4, 5, 6, 9, 3, 10, 5, 14] },
    { rest: [9, 5, 8, 8, 10, 11], stride: [9, 5, 11, 8, 9, 12] },
  ],
};

const FUNNEL: AlienSprite = {
  body: [0, -10, 12, -11, 10, -3, 6, 3, 3, 8, 0, 14],
  eyes: [{ x: 4.6, y: -5, radius: 3 }],
  mouth: [0, 1, 4, 0],
  limbs: [{ rest: [8, 1, 13, 0, 12, 4, 6, 6], stride: [8, 2, 11, 3, 10, 7, 5, 8] }],
};

const COIL: AlienSprite = {
  body: [0, -8, 5, -7, 7, -1, 5, 5, 8, 9, 0, 9],
  eyes: [{ x: 0, y: -1.5, radius: 4.2 }],
  mouth: [0, 6.4, 4, 6.4],
  limbs: [
    { rest: [3, -8, 6, -13, 8, -9, 12, -13], stride: [3, -8, 4, -13, 8, -11, 9, -14] },
    { rest: [7, 0, 10, -3, 11, 3, 14, 0], stride: [7, 0, 10, 3, 11, -3, 14, 1] },
  ],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: HAWK, wide: CLOUD, pierce: FUNNEL, shield: COIL };
