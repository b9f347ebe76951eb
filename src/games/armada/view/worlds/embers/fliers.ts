import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const IMP: AlienSprite = {
  body: [0, -6, 4, -7, 9, -14, 9, -3, 7, 4, 0, 10],
  eyes: [{ x: 4, y: -1.5, radius: 3 }],
  mouth: [0, 5.5, 2, 4, 4, 5, 5.5, 2.6],
  limbs: [
    { rest: [8, 1, 13, -2, 13, -7], stride: [8, 1, 13, 4, 13, 9] },
    { rest: [3, 7, 6, 13], stride: [3, 7, 3, 13] },
  ],
};

const NEWT: AlienSprite = {
  body: [0, -7, 4, -10, 9, -9, 12, -3, 11, 3, 5, 7, 0, 7],
  eyes: [{ x: 6, y: -4.5, radius: 3.2 }],
  mouth: [0, 3, 6, 2.6, 9, 0.5],
  limbs: [
    { rest: [7, 6, 11, 9, 9, 13], stride: [7, 6, 9, 10, 13, 12] },
    { rest: [0, 7, 0, 11, 2, 14], stride: [0, 7, 0, 9, 2, 10] },
  ],
};

const WISP: AlienSprite = {
  body: [0, -14, 3, -6, 7, -10, 7, -3, 10, 2, 8, 8, 3, 11, 0, 11],
  eyes: [{ x: 4, y: 2, radius: 3 }],
  mouth: [0, 8, 2.5, 7],
  limbs: [{ rest: [10, -2, 13, -7, 11, -12], stride: [10, -2, 12, -5, 14, -10] }],
};

const BAT: AlienSprite = {
  body: [0, -5, 3, -6, 5, -12, 7, -3, 5, 5, 0, 9],
  eyes: [{ x: 3.2, y: -1.5, radius: 2.6 }],
  mouth: [0, 3.4, 2, 3.4, 2.6, 6.5, 3.2, 3],
  limbs: [{ rest: [7, -3, 13, -11, 14, 1, 11, -1, 9, 4, 6, 2], stride: [7, -3, 14, -1, 13, 11, 11, 6, 8, 8, 6, 2] }],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: IMP, wide: NEWT, pierce: WISP, shield: BAT };
