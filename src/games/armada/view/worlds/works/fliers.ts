import type { Power } from '../../../rules/alien-types.ts';
import { PROBE, ROBOT, SKULL } from '../../sprites/marchers.ts';
import type { AlienSprite } from '../../sprites/sprite.ts';

const COG: AlienSprite = {
  body: [0, -12, 3, -12, 4, -8, 8, -10, 10, -7, 8, -3, 12, -2, 12, 2, 8, 3, 10, 7, 8, 10, 4, 8, 3, 12, 0, 12],
  eyes: [{ x: 3.6, y: -2, radius: 2.9 }],
  mouth: [0, 4, 4, 4, 4, 2.6],
  limbs: [{ rest: [12, 0, 14, -4], stride: [12, 0, 14, 4] }],
};

export const FLIER_SPRITES: Record<Power, AlienSprite> = { blast: SKULL, wide: ROBOT, pierce: PROBE, shield: COG };
