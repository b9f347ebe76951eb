/** Each power also identifies the alien color that drops that power: red, green, blue and violet, in this order. */
export const POWERS = ['blast', 'wide', 'pierce', 'shield'] as const;
export type Power = (typeof POWERS)[number];

export interface AlienType {
  category: 'marcher' | 'flier' | 'mite' | 'captive' | 'part' | 'boss';
  points: number;
  /** Points for a kill outside the formation. Defaults to `points`. */
  flyingPoints?: number;
  halfWidth: number;
  halfHeight: number;
  /** In damage points. A shot in Classic or March deals 1. */
  health: number;
  /** Number of hits absorbed, regardless of their damage. */
  armorHitCount?: number;
  /** The power dropped by four consecutive kills of this color. */
  color?: Power;
}

const MARCHER_DEFAULTS = { category: 'marcher', health: 1 } as const;
const FLIER_DEFAULTS = { category: 'flier', halfWidth: 17, halfHeight: 16, health: 80 } as const;

/** A part's health is its boss's `partHealth`. */
const BOSS_PART = { category: 'part', points: 1000, halfWidth: 20, halfHeight: 20, health: 1 } as const;

const TYPES_BY_ID = {
  scout: { ...MARCHER_DEFAULTS, points: 30, halfWidth: 11, halfHeight: 11 },
  soldier: { ...MARCHER_DEFAULTS, points: 20, halfWidth: 12, halfHeight: 11 },
  brute: { ...MARCHER_DEFAULTS, points: 10, halfWidth: 12, halfHeight: 11 },

  // The aliens of the 1978 game are 8, 11 and 12 pixels wide.
  small: { ...MARCHER_DEFAULTS, points: 30, halfWidth: 10, halfHeight: 10 },
  medium: { ...MARCHER_DEFAULTS, points: 20, halfWidth: 13.75, halfHeight: 10 },
  large: { ...MARCHER_DEFAULTS, points: 10, halfWidth: 15, halfHeight: 10 },

  red: { ...FLIER_DEFAULTS, points: 50, flyingPoints: 100, color: 'blast' },
  green: { ...FLIER_DEFAULTS, points: 50, flyingPoints: 100, color: 'wide' },
  blue: { ...FLIER_DEFAULTS, points: 80, flyingPoints: 160, color: 'pierce' },
  violet: { ...FLIER_DEFAULTS, points: 80, flyingPoints: 160, color: 'shield' },
  captor: { ...FLIER_DEFAULTS, points: 150, flyingPoints: 400, armorHitCount: 1 },
  shielded: { ...FLIER_DEFAULTS, points: 150, flyingPoints: 300, color: 'shield', armorHitCount: 3 },
  mirror: { ...FLIER_DEFAULTS, points: 120, flyingPoints: 240, color: 'pierce', armorHitCount: 1 },
  splitter: { ...FLIER_DEFAULTS, points: 100, flyingPoints: 200, color: 'wide' },
  spitter: { ...FLIER_DEFAULTS, points: 100, flyingPoints: 200, color: 'blast' },

  mite: { category: 'mite', points: 60, halfWidth: 11, halfHeight: 11, health: 80 },
  captive: { category: 'captive', points: 0, halfWidth: 12, halfHeight: 12, health: 1 },

  turret: BOSS_PART,
  emitter: BOSS_PART,
  pod: BOSS_PART,
  plate: { ...BOSS_PART, points: 500, halfWidth: 24, halfHeight: 16 },

  dreadnought: { category: 'boss', points: 2000, halfWidth: 58, halfHeight: 36, health: 42 },
  kraken: { category: 'boss', points: 5000, halfWidth: 72, halfHeight: 54, health: 16500 },
  queen: { category: 'boss', points: 10000, halfWidth: 62, halfHeight: 60, health: 30000 },
  mammoth: { category: 'boss', points: 10000, halfWidth: 70, halfHeight: 58, health: 27000 },
  engine: { category: 'boss', points: 15000, halfWidth: 92, halfHeight: 52, health: 32400 },
  thunderbird: { category: 'boss', points: 15000, halfWidth: 60, halfHeight: 56, health: 36000 },
  wyrm: { category: 'boss', points: 20000, halfWidth: 66, halfHeight: 60, health: 33000 },
  orchid: { category: 'boss', points: 20000, halfWidth: 66, halfHeight: 60, health: 36000 },
  sovereign: { category: 'boss', points: 30000, halfWidth: 72, halfHeight: 58, health: 48000 },
  devourer: { category: 'boss', points: 30000, halfWidth: 68, halfHeight: 62, health: 48000 },
} satisfies Record<string, AlienType>;

export type AlienTypeId = keyof typeof TYPES_BY_ID;
type TypeIdOfCategory<Category> = {
  [Id in AlienTypeId]: (typeof TYPES_BY_ID)[Id]['category'] extends Category ? Id : never;
}[AlienTypeId];
export type BossId = TypeIdOfCategory<'boss'>;
export type BossPartTypeId = TypeIdOfCategory<'part'>;

export const ALIEN_TYPES: Record<AlienTypeId, AlienType> = TYPES_BY_ID;

export function isBoss(typeId: AlienTypeId): typeId is BossId {
  return ALIEN_TYPES[typeId].category === 'boss';
}

export function isBossPart(typeId: AlienTypeId): typeId is BossPartTypeId {
  return ALIEN_TYPES[typeId].category === 'part';
}
