import { CELL_SIZE, FIELD_SIZE } from './field.ts';

interface GunType {
  damage: number;
  /** In units per tick. */
  speed: number;
  reloadTicks: number;
  halfWidth: number;
  /** A volley gains one bolt per this many gun levels. */
  levelsPerBolt: number;
  /** Difference between adjacent bolts in x at the muzzle, and in slope. */
  boltSpacing: number;
  slopeSpacing: number;
}

const SINGLE_SHOT_GUN: GunType = {
  damage: 1,
  speed: CELL_SIZE / 1.8,
  reloadTicks: 8,
  halfWidth: 2,
  levelsPerBolt: 99,
  boltSpacing: 0,
  slopeSpacing: 0,
};

const ION_GUN: GunType = {
  damage: 100,
  speed: 16,
  reloadTicks: 17,
  halfWidth: 4,
  levelsPerBolt: 3,
  boltSpacing: 9,
  slopeSpacing: 0.055,
};

const LASER_GUN: GunType = {
  ...ION_GUN,
  damage: 80,
  speed: FIELD_SIZE,
  reloadTicks: 12,
  levelsPerBolt: 5,
  boltSpacing: 12,
  slopeSpacing: 0,
};

export const COLLECTIBLE_GUN_IDS = ['ion', 'neutron', 'laser'] as const;
export const MAX_GUN_LEVEL = 11;

export const GUN_TYPES = {
  single: SINGLE_SHOT_GUN,
  cannon: { ...SINGLE_SHOT_GUN, speed: 10, reloadTicks: 1, halfWidth: 1.25 },
  ion: ION_GUN,
  neutron: { ...ION_GUN, damage: 125, speed: 11, halfWidth: 6, boltSpacing: 11, slopeSpacing: 0 },
  laser: LASER_GUN,
  blast: { ...ION_GUN, damage: 200, speed: 13, reloadTicks: 20, halfWidth: 7, levelsPerBolt: 99 },
  wide: { ...ION_GUN, damage: 200, halfWidth: 46, reloadTicks: 12, levelsPerBolt: 99 },
  pierce: { ...LASER_GUN, damage: 150, halfWidth: 8, levelsPerBolt: 99 },
  dart: { ...ION_GUN, speed: 12, halfWidth: 3 },
  fever: { ...ION_GUN, reloadTicks: 7, levelsPerBolt: 2.5, slopeSpacing: 0.11 },
} satisfies Record<string, GunType>;

export type GunId = keyof typeof GUN_TYPES;

/** Returns the highest gun level that upgrades reach on `campaignLevel`: 2 at first, and one more every five waves. */
export function getGunLevelCap(campaignLevel: number): number {
  return Math.min(MAX_GUN_LEVEL, 2 + Math.floor((campaignLevel + 2) / 5));
}
