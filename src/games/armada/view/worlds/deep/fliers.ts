import type { Power } from '../../../rules/alien-types.ts';
import { CRAB, JELLYFISH, SQUID } from '../../sprites/marchers.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const MANTA: AlienSprite = {
  body: [0, -6, 3, -10, 4, -6, 8, -4, 8, 3, 3, 6, 0, 8],
  eyes: [{ x: 3.8, y: -1.5, radius: 2.8 }],
  mouth: [0, 4, 2.4, 3.2],
  limbs: [
    { rest: [8, -4, 13, -10, 13, -2, 8, 3], stride: [8, -4, 13, 0, 13, 9, 8, 3] },
    { rest: [0, 8, 1.5, 11, 0, 14], stride: [0, 8, -1.5, 11, 0, 14] },
  ],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: CRAB, wide: JELLYFISH, pierce: SQUID, shield: MANTA };
