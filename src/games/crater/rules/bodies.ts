import { TANK_HEIGHT, TANK_WIDTH } from './tuning.ts';

/** The entity kinds that a `Tank` record can represent. Only missions have bodies other than `tank`. */
export const BODY_IDS = ['tank', 'turret', 'truck', 'tower', 'generator', 'keep'] as const;
export type BodyId = (typeof BODY_IDS)[number];

/** Hitbox sizes. The entity's position is the bottom center of the hitbox. */
export const BODY_SIZES: Record<BodyId, { width: number; height: number }> = {
  tank: { width: TANK_WIDTH, height: TANK_HEIGHT },
  turret: { width: TANK_WIDTH, height: TANK_HEIGHT },
  truck: { width: 26, height: 14 },
  tower: { width: 18, height: 40 },
  generator: { width: 22, height: 24 },
  keep: { width: 56, height: 42 },
};
