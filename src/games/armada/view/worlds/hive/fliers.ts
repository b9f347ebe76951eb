import type { Power } from '../../../rules/alien-types.ts';
import { BEETLE, MOTH, SPIDER } from '../../sprites/marchers.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const WASP: AlienSprite = {
  body: [0, -10, 5, -9, 7, -4, 4, 1, 5, 6, 0, 14],
  eyes: [{ x: 3.4, y: -5, radius: 2.8 }],
  mouth: [0, 4, 4.6, 4, 3, 8, 0, 8],
  limbs: [
    { rest: [6, -2, 13, -8, 14, -3, 5, 1], stride: [6, -2, 14, 1, 12, 6, 5, 1] },
    { rest: [2, -10, 5, -14], stride: [2, -10, 2, -14] },
  ],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: BEETLE, wide: SPIDER, pierce: MOTH, shield: WASP };
