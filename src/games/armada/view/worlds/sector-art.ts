import type { Power } from '../../rules/alien-types.ts';
import type { Sky } from '../draw/background/scenery.ts';
import type { BossSprite } from '../draw/bosses/rig.ts';
import type { AlienSprite } from '../sprites/sprite.ts';

/** The type of the `art` export of a sector's view module. */
export interface SectorArt {
  sky: Sky;
  /** Each color has its own shape, so that color is not the only distinction. */
  flierSprites: Record<Power, AlienSprite>;
  bossSprite: BossSprite;
  /** Shown during the boss's entrance. */
  bossEpithet: string;
  /** Shown when the sector is offered. */
  riskText: string;
}
