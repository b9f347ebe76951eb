import { ALIEN_TYPES, type AlienTypeId, type Power } from '../../rules/alien-types.ts';
import { AMBER, MAGENTA, POWER_COLORS, ROSE } from '../palette.ts';
import { CAPTOR_SPRITE, MITE_SPRITE } from './fliers.ts';
import { MARCHER_SPRITE_SETS, type MarcherRow } from './marchers.ts';
import type { AlienSprite } from './sprite.ts';

const LEVELS_PER_SPRITE_SET = 3;

/** Overrides of the default amber color and scale of 1. `row` selects a sprite from `MARCHER_SPRITE_SETS`. */
const APPEARANCES: Partial<Record<AlienTypeId, { color?: number; scale?: number; row?: MarcherRow }>> = {
  scout: { color: MAGENTA, row: 'scout' },
  soldier: { color: ROSE, row: 'soldier' },
  brute: { color: AMBER, row: 'brute' },
  small: { color: MAGENTA, row: 'scout', scale: 1.15 },
  medium: { color: ROSE, row: 'soldier', scale: 1.15 },
  large: { color: AMBER, row: 'brute', scale: 1.15 },
};
const FLIER_SCALE = 1.5;

/** `flierSprites` are those of the current sector. */
export function getAlienSprite(
  type: AlienTypeId,
  level: number,
  flierSprites: Record<Power, AlienSprite>,
): AlienSprite {
  const { color } = ALIEN_TYPES[type];
  if (color) return flierSprites[color];
  const marcherRow = APPEARANCES[type]?.row;
  if (!marcherRow) return type === 'mite' ? MITE_SPRITE : CAPTOR_SPRITE;
  return MARCHER_SPRITE_SETS[Math.floor((level - 1) / LEVELS_PER_SPRITE_SET) % MARCHER_SPRITE_SETS.length][marcherRow];
}

export function getAlienColor(type: AlienTypeId): number {
  const { color } = ALIEN_TYPES[type];
  return color ? POWER_COLORS[color] : (APPEARANCES[type]?.color ?? AMBER);
}

/** Returns the factor by which the sprite coordinates of `type` are scaled for drawing. */
export function getSpriteScale(type: AlienTypeId): number {
  return ALIEN_TYPES[type].category === 'flier' ? FLIER_SCALE : (APPEARANCES[type]?.scale ?? 1);
}
