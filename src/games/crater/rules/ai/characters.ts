import { pickItem, type Random } from '../../../../core/math/random.ts';
import { ITEMS, type ItemFamily, isDamaging, SHIELD_IDS, SLOT_INDICES } from '../items/catalog.ts';
import { NO_INDEX, type State, type Tank } from '../state.ts';
import { canBuyItem } from '../systems/economy.ts';
import { BATTERY_HEALTH } from '../systems/firing.ts';

export const CHARACTER_IDS = ['dizzy', 'dart', 'banks', 'tinker', 'fox', 'mortar', 'grudge'] as const;

/** Play style of a computer tank. The accuracy comes from `SKILL_PROFILES`. */
interface Character {
  targetPolicy: 'random' | 'nearest' | 'weakest' | 'healthiest' | 'lastAttacker';
  /** Elevations, in degrees, to try before `ELEVATIONS_DEGREES`. */
  preferredElevations: number[];
  /** The three scales multiply the skill profile's `initialErrorPx`, `errorRetention` and `noisePx`. */
  initialErrorScale: number;
  errorRetentionScale: number;
  noiseScale: number;
  /**
   * - `random`: a random elevation and weapon, and sometimes a random target point.
   * - `bankShot`: bounces off a wall when `state.walls` allows it.
   * - `incremental`: changes its previous aim by at most 2° and 10 power.
   * - `adaptive`: tries flat shots, then lobs, then bank shots, with a weapon suited to the enemy's position.
   */
  aimStrategy?: 'random' | 'bankShot' | 'incremental' | 'adaptive';
  preferredFamilies: ItemFamily[];
}

const NEUTRAL_TRAITS = { preferredElevations: [], initialErrorScale: 1, errorRetentionScale: 1, noiseScale: 1 };

/** In the order of `CHARACTER_IDS`. */
const CHARACTERS: Character[] = [
  {
    ...NEUTRAL_TRAITS,
    targetPolicy: 'random',
    aimStrategy: 'random',
    noiseScale: 1.35,
    initialErrorScale: 0.8,
    preferredFamilies: ['Scatter', 'Hop'],
  },
  {
    ...NEUTRAL_TRAITS,
    targetPolicy: 'nearest',
    preferredElevations: [5, 12, 20, 28, 36],
    preferredFamilies: ['Energy', 'Hop'],
  },
  { ...NEUTRAL_TRAITS, targetPolicy: 'healthiest', aimStrategy: 'bankShot', preferredFamilies: ['Roll'] },
  {
    ...NEUTRAL_TRAITS,
    targetPolicy: 'nearest',
    aimStrategy: 'incremental',
    initialErrorScale: 1.4,
    errorRetentionScale: 0.75,
    preferredFamilies: ['Burrow'],
  },
  {
    ...NEUTRAL_TRAITS,
    targetPolicy: 'weakest',
    aimStrategy: 'adaptive',
    preferredElevations: [15, 28],
    preferredFamilies: ['Fire', 'Roll', 'Burrow'],
  },
  {
    ...NEUTRAL_TRAITS,
    targetPolicy: 'random',
    preferredElevations: [70, 66, 74],
    noiseScale: 0.85,
    preferredFamilies: ['Split', 'Blast'],
  },
  { ...NEUTRAL_TRAITS, targetPolicy: 'lastAttacker', preferredFamilies: ['Blast', 'Fire'] },
];

/** Used when `tank.characterIndex` is `NO_INDEX`. */
const DEFAULT_CHARACTER: Character = {
  ...NEUTRAL_TRAITS,
  targetPolicy: 'healthiest',
  preferredFamilies: ['Blast', 'Split'],
};

export function getCharacter(tank: Tank): Character {
  return CHARACTERS[tank.characterIndex] ?? DEFAULT_CHARACTER;
}

const TARGET_AMMO_COUNT = 4;
const MAX_SHIELD_CASH_FRACTION = 0.4;
export const DAMAGING_SLOTS = ITEMS.flatMap((item, slotIndex) =>
  isDamaging(item) && item.price > 0 ? [slotIndex] : [],
);

export function getUnitPrice(slotIndex: number): number {
  return ITEMS[slotIndex].price / (ITEMS[slotIndex].packSize || 1);
}

/** Returns the slot to buy next, or `NO_INDEX`. Priority: Broom, shield, Parachute, preferred weapons, other items. */
export function chooseNextPurchase(tank: Tank, random: Random): number {
  const { ammo, cash } = tank;
  const shieldSlotIndex = SHIELD_IDS.map((shieldId) => SLOT_INDICES[shieldId]).findLast(
    (slotIndex) => ITEMS[slotIndex].price <= cash * MAX_SHIELD_CASH_FRACTION,
  );
  const essentialSlots = [
    SLOT_INDICES.broom,
    findBestShieldSlot(tank) < 0 ? shieldSlotIndex : undefined,
    SLOT_INDICES.parachute,
  ];
  const missingSlotIndex = essentialSlots.find(
    (slotIndex) => slotIndex !== undefined && ammo[slotIndex] === 0 && canBuyItem(tank, slotIndex),
  );
  if (missingSlotIndex !== undefined) return missingSlotIndex;
  const candidateSlots = [...DAMAGING_SLOTS, SLOT_INDICES.battery, SLOT_INDICES.seeker, SLOT_INDICES.sentry].filter(
    (slotIndex) =>
      ammo[slotIndex] <
        (slotIndex === SLOT_INDICES.nova || slotIndex === SLOT_INDICES.sentry ? 1 : TARGET_AMMO_COUNT) &&
      canBuyItem(tank, slotIndex),
  );
  const preferredSlots = candidateSlots.filter(
    (slotIndex) => ammo[slotIndex] < 2 && getCharacter(tank).preferredFamilies.includes(ITEMS[slotIndex].family),
  );
  return candidateSlots.length > 0
    ? pickItem(random, preferredSlots.length > 0 ? preferredSlots : candidateSlots)
    : NO_INDEX;
}

/** Picks randomly among the three highest-priced weapons in the draft pool. */
export function chooseDraftPick({ draftPool }: State, random: Random): number {
  const getDraftValue = (slotIndex: number): number =>
    getUnitPrice(slotIndex) * (isDamaging(ITEMS[slotIndex]) && slotIndex !== SLOT_INDICES.nova ? 1 : 0.1);
  return pickItem(
    random,
    draftPool
      .toSorted((firstSlotIndex, secondSlotIndex) => getDraftValue(secondSlotIndex) - getDraftValue(firstSlotIndex))
      .slice(0, 3),
  );
}

export function findBestShieldSlot({ ammo }: Tank): number {
  return SHIELD_IDS.map((shieldId) => SLOT_INDICES[shieldId]).findLast((slotIndex) => ammo[slotIndex] > 0) ?? NO_INDEX;
}

/** Returns the slot of an accessory to use before firing, or `NO_INDEX`. */
export function chooseAccessorySlot(tank: Tank): number {
  const { ammo } = tank;
  if (!tank.shield && findBestShieldSlot(tank) >= 0) return findBestShieldSlot(tank);
  if (ammo[SLOT_INDICES.battery] > 0 && tank.health <= tank.maxHealth - BATTERY_HEALTH) return SLOT_INDICES.battery;
  return ammo[SLOT_INDICES.seeker] > 0 && !tank.guidance && tank.trail.length > 0 ? SLOT_INDICES.seeker : NO_INDEX;
}
