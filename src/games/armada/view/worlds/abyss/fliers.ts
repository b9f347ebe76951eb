import type { Power } from '../../../rules/alien-types.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const ANGLER: AlienSprite = {
  body: [0, -7, 7, -7, 11, -1, 10, 6, 5, 10, 0, 10],
  eyes: [{ x: 5.4, y: -2.6, radius: 2.5 }],
  mouth: [0, 7, 2, 3, 4, 7, 6, 2.6, 8, 5],
  limbs: [
    { rest: [0, -7, 0, -11, 2, -13, 0, -15], stride: [0, -7, 0, -10, 2.6, -12, 0, -14] },
    { rest: [11, 0, 14, -5, 14, 5, 11, 2], stride: [11, 0, 13, -2, 13, 7, 11, 2] },
  ],
};

const WRAITH: AlienSprite = {
  body: [0, -13, 6, -10, 8, -2, 9, 12, 5, 7, 3, 13, 0, 8],
  eyes: [{ x: 3.6, y: -4, radius: 2.9 }],
  mouth: [0, 0, 1.6, 2, 0, 4.6],
  limbs: [{ rest: [8, -2, 13, -5, 14, 1], stride: [8, -2, 12, 1, 14, 8] }],
};

const PULSAR: AlienSprite = {
  body: [0, -14, 3, -6, 8, -4, 14, 0, 8, 4, 3, 6, 0, 14],
  eyes: [{ x: 0, y: 0, radius: 4.2 }],
  mouth: [0, 7, 1.2, 6.4],
  limbs: [
    { rest: [6, -8, 11, -11], stride: [7, -9, 9, -13] },
    { rest: [6, 8, 11, 11], stride: [7, 9, 9, 13] },
  ],
};

const ECLIPSE: AlienSprite = {
  body: [0, -4, 5, -6, 7, -13, 12, -6, 12, 3, 7, 10, 0, 12],
  eyes: [{ x: 5.2, y: 1, radius: 3 }],
  mouth: [0, 8, 3, 6.6],
  limbs: [{ rest: [0, -13, 2.4, -10, 0, -7], stride: [0, -14, 1.4, -11, 0, -8] }],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = {
  blast: ANGLER,
  wide: WRAITH,
  pierce: PULSAR,
  shield: ECLIPSE,
};
