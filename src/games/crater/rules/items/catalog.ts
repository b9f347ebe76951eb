import { PAYLOADS, type WeaponId } from './payloads.ts';

export const GUIDANCE_IDS = ['seeker', 'abacus', 'glider', 'plummet', 'beacon'] as const;
export type GuidanceId = (typeof GUIDANCE_IDS)[number];
export const SHIELD_IDS = ['deflector', 'bubble', 'mirror', 'bastion', 'aegis'] as const;
export type ShieldId = (typeof SHIELD_IDS)[number];
export type ItemId = WeaponId | GuidanceId | ShieldId | 'parachute' | 'battery' | 'fuel' | 'fuse' | 'sentry';

export const SHIELDS: Record<ShieldId, { points: number; deflects?: true; reflects?: true; stopsBeams?: true }> = {
  deflector: { points: 25, deflects: true },
  bubble: { points: 50 },
  mirror: { points: 50, reflects: true },
  bastion: { points: 80 },
  aegis: { points: 100, deflects: true, stopsBeams: true },
};

/** Price and pack size of each item, by family. The first twelve families are weapons. */
const PRICE_TABLE = {
  Blast: { pebble: [0, 0], shell: [1500, 4], sledge: [3000, 2], sunfall: [3600, 1] },
  Hop: { skipper: [2100, 3], kangaroo: [2400, 2] },
  Scatter: { confetti: [3200, 2] },
  Split: { hydra: [2400, 2], medusa: [3000, 1] },
  Fire: { wildfire: [1500, 3], inferno: [3400, 2], meteors: [3000, 2] },
  Tracer: { scout: [600, 5], skywriter: [2000, 2] },
  Roll: { marble: [1200, 4], boulder: [1800, 3], avalanche: [3600, 2], rockslide: [2600, 2] },
  Clear: { broom: [400, 4], gale: [600, 3], scoop: [500, 4], quarry: [900, 2] },
  Dig: { trowel: [500, 4], auger: [900, 3], mineshaft: [1200, 2] },
  Burrow: { mole: [1500, 3], ferrets: [1600, 2], warren: [2000, 1] },
  Dirt: {
    clod: [500, 4],
    landfill: [900, 3],
    mountain: [1500, 2],
    mudslide: [900, 3],
    rampart: [600, 3],
    tremor: [600, 2],
  },
  Energy: { nova: [1800, 2], lance: [1800, 3] },
  Guidance: { seeker: [2400, 2], abacus: [3000, 2], glider: [1500, 3], plummet: [2400, 2], beacon: [3000, 1] },
  Shield: { deflector: [1500, 1], bubble: [2000, 1], mirror: [3200, 1], bastion: [3600, 1], aegis: [6000, 1] },
  Gear: { parachute: [900, 3], battery: [1500, 4], fuel: [600, 6], fuse: [300, 5], sentry: [900, 2] },
} satisfies Record<string, Partial<Record<ItemId, [price: number, packSize: number]>>>;

export type ItemFamily = keyof typeof PRICE_TABLE;

export interface Item {
  id: ItemId;
  name: string;
  family: ItemFamily;
  price: number;
  packSize: number;
}

export const UNLIMITED_AMMO = -1;
export const MAX_AMMO = 99;

export const CLASSIC_LOADOUT = {
  shell: UNLIMITED_AMMO,
  sledge: 1,
  hydra: 2,
  boulder: 2,
  skipper: 2,
  mole: 2,
  wildfire: 2,
  landfill: 1,
};

/** All items in display order. */
export const SHOP_ITEMS: Item[] = Object.entries(PRICE_TABLE).flatMap(([family, items]) =>
  Object.entries(items).map(([id, [price, packSize]]) => ({
    id: id as ItemId,
    name: id[0].toUpperCase() + id.slice(1),
    family: family as ItemFamily,
    price,
    packSize,
  })),
);

/** All items in the index order of `tank.ammo`. Classic weapons come first, so a classic tank's array has 8 entries. */
export const ITEMS: Item[] = [
  ...Object.keys(CLASSIC_LOADOUT).flatMap((id) => SHOP_ITEMS.filter((item) => item.id === id)),
  ...SHOP_ITEMS.filter(({ id }) => !(id in CLASSIC_LOADOUT)),
];

/** Maps an item id to its index in `ITEMS`. */
export const SLOT_INDICES = Object.fromEntries(ITEMS.map(({ id }, slotIndex) => [id, slotIndex])) as Record<
  ItemId,
  number
>;

export function isWeapon(id: ItemId): id is WeaponId {
  return id in PAYLOADS;
}

/** Passive items activate automatically and cannot be selected. */
export function isPassive(id: ItemId): boolean {
  return id === 'parachute' || id === 'sentry';
}

export function isDamaging({ id }: Item): boolean {
  return isWeapon(id) && PAYLOADS[id].damage > 0;
}

export function createAmmoCounts(loadout: Partial<Record<ItemId, number>>): number[] {
  return ITEMS.map(({ id }) => loadout[id] ?? 0);
}
