export const SHIP_TYPE_IDS = ['lancer', 'swift', 'bastion'] as const;
export type ShipTypeId = (typeof SHIP_TYPE_IDS)[number];

interface ShipType {
  maxHealth: number;
  halfWidth: number;
  halfHeight: number;
  /** Fraction of the distance to its target that the ship covers per tick, up to its speed. */
  easingFraction: number;
  /** Multipliers of the mode's ship speed, and of the gun's reload time and damage. */
  speedMultiplier: number;
  reloadMultiplier: number;
  damageMultiplier: number;
  /** Number of kills that a bolt passes through. */
  pierceCount: number;
  /** What `Input.missile` activates. */
  special: 'missile' | 'overdrive' | 'reflector';
}

/** Classic and March always use `lancer`, with hulls of their own. */
export const SHIP_TYPES: Record<ShipTypeId, ShipType> = {
  lancer: {
    maxHealth: 5,
    halfWidth: 9,
    halfHeight: 7,
    easingFraction: 0.28,
    speedMultiplier: 1,
    reloadMultiplier: 1,
    damageMultiplier: 1,
    pierceCount: 0,
    special: 'missile',
  },
  swift: {
    maxHealth: 5,
    halfWidth: 8,
    halfHeight: 4,
    easingFraction: 0.45,
    speedMultiplier: 1.08,
    reloadMultiplier: 0.55,
    damageMultiplier: 0.63,
    pierceCount: 0,
    special: 'overdrive',
  },
  bastion: {
    maxHealth: 6,
    halfWidth: 12,
    halfHeight: 8,
    easingFraction: 0.25,
    speedMultiplier: 0.85,
    reloadMultiplier: 1.45,
    damageMultiplier: 1.4,
    pierceCount: 1,
    special: 'reflector',
  },
};

export const MAX_HEALTH = Math.max(...SHIP_TYPE_IDS.map((shipTypeId) => SHIP_TYPES[shipTypeId].maxHealth));
