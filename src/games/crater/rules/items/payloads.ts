/** Child shells, whose horizontal speeds are `spreadPxPerSecond` apart. */
export interface Submunitions {
  payload: PayloadId;
  count: number;
  spreadPxPerSecond: number;
  /** Step between their vertical speeds, as a fraction of the parent's. */
  verticalVariation?: number;
}

/** A shell's behavior: a blast, plus any combination of the optional fields. */
export interface Payload {
  radius: number;
  /** Damage at the center. Damage falls linearly to 0 at `radius`. */
  damage: number;
  /** Damage in classic mode, applied equally to each tank that the blast overlaps. */
  flatDamage?: number;
  /** By default, the blast removes ground. */
  terrainEffect?: 'add' | 'keep';
  /** Spawned at the apex of the trajectory, replacing the shell. */
  split?: Submunitions;
  /** Spawned on detonation, with an upward speed of `liftPxPerSecond`. */
  scatter?: Submunitions;
  liftPxPerSecond?: number;
  /** Number of detonations after which the shell bounces and continues. */
  hopCount?: number;
  /** Maximum duration of rolling along the ground. */
  rollTicks?: number;
  /** While rolling, damages nearby tanks, and stops at obstacles without detonating. */
  burns?: boolean;
  /** Maximum duration of tunneling toward the nearest enemy. */
  digTicks?: number;
  /** Tunnels straight down instead, with the blast's radius. */
  bores?: boolean;
  /** Replaces the ballistic shell with a wedge from the barrel, a ring around the tank, or a straight beam. */
  form?: 'wedge' | 'ring' | 'beam';
  /** Does not end the turn. `smoke` also enables the trajectory preview. */
  tracer?: 'plain' | 'smoke';
  /** Collapses all unsupported dirt in the field. */
  triggersGlobalLandslide?: boolean;
}

const createSubmunitions = (payloadId: PayloadId, count: number, spreadPxPerSecond: number): Submunitions => ({
  payload: payloadId,
  count,
  spreadPxPerSecond,
});
const createHarmlessPayload = (radius: number, overrides?: Partial<Payload>): Payload => ({
  radius,
  damage: 0,
  ...overrides,
});

/** Submunitions, and the explosion of a destroyed tank. */
type SecondaryPayloadId = 'head' | 'fang' | 'flame' | 'blaze' | 'spark' | 'kit' | 'stone' | 'mud' | 'wreck';

// biome-ignore format: a family to a line
export type WeaponId =
  | 'pebble' | 'shell' | 'sledge' | 'sunfall'
  | 'skipper' | 'kangaroo'
  | 'confetti'
  | 'hydra' | 'medusa'
  | 'wildfire' | 'inferno' | 'meteors'
  | 'scout' | 'skywriter'
  | 'marble' | 'boulder' | 'avalanche' | 'rockslide'
  | 'broom' | 'gale' | 'scoop' | 'quarry'
  | 'trowel' | 'auger' | 'mineshaft'
  | 'mole' | 'ferrets' | 'warren'
  | 'clod' | 'landfill' | 'mountain' | 'mudslide' | 'rampart' | 'tremor'
  | 'nova' | 'lance';

export type PayloadId = WeaponId | SecondaryPayloadId;

export const PAYLOADS: Record<PayloadId, Payload> = {
  pebble: { radius: 21, damage: 40 },
  shell: { radius: 30, damage: 55, flatDamage: 10 },
  sledge: { radius: 44, damage: 75, flatDamage: 30 },
  sunfall: { radius: 75, damage: 100 },
  skipper: { radius: 24, damage: 40, flatDamage: 15, hopCount: 2 },
  kangaroo: { radius: 26, damage: 40, hopCount: 5 },
  confetti: {
    radius: 18,
    damage: 25,
    scatter: { ...createSubmunitions('spark', 15, 13), verticalVariation: 0.16 },
    liftPxPerSecond: 210,
  },
  spark: { radius: 15, damage: 22 },
  hydra: { radius: 20, damage: 40, flatDamage: 10, split: createSubmunitions('head', 5, 30) },
  head: { radius: 20, damage: 40, flatDamage: 10 },
  medusa: { radius: 28, damage: 40, split: createSubmunitions('fang', 9, 24) },
  fang: { radius: 28, damage: 36 },
  wildfire: {
    radius: 14,
    damage: 10,
    flatDamage: 5,
    terrainEffect: 'keep',
    scatter: createSubmunitions('flame', 8, 20),
  },
  flame: { radius: 13, damage: 7, flatDamage: 5, terrainEffect: 'keep', rollTicks: 30, burns: true },
  inferno: { radius: 18, damage: 15, terrainEffect: 'keep', scatter: createSubmunitions('blaze', 12, 17) },
  blaze: { radius: 14, damage: 5, terrainEffect: 'keep', rollTicks: 110, burns: true },
  meteors: { radius: 14, damage: 10, terrainEffect: 'keep', split: createSubmunitions('wildfire', 3, 50) },
  scout: createHarmlessPayload(4, { terrainEffect: 'keep', tracer: 'plain' }),
  skywriter: createHarmlessPayload(4, { terrainEffect: 'keep', tracer: 'smoke' }),
  marble: { radius: 20, damage: 42, rollTicks: 150 },
  boulder: { radius: 28, damage: 50, flatDamage: 20, rollTicks: 110 },
  avalanche: { radius: 45, damage: 75, rollTicks: 150 },
  rockslide: { radius: 20, damage: 30, split: createSubmunitions('stone', 4, 40) },
  stone: { radius: 20, damage: 28, rollTicks: 110 },
  broom: createHarmlessPayload(60, { form: 'wedge' }),
  gale: createHarmlessPayload(100, { form: 'wedge' }),
  scoop: createHarmlessPayload(36),
  quarry: createHarmlessPayload(58),
  trowel: createHarmlessPayload(15, { digTicks: 14, bores: true }),
  auger: createHarmlessPayload(19, { digTicks: 28, bores: true }),
  mineshaft: createHarmlessPayload(25, { digTicks: 50, bores: true }),
  mole: { radius: 26, damage: 45, flatDamage: 20, digTicks: 36 },
  ferrets: { radius: 20, damage: 30, split: createSubmunitions('kit', 2, 50) },
  warren: { radius: 20, damage: 30, split: createSubmunitions('kit', 4, 40) },
  kit: { radius: 20, damage: 30, digTicks: 44 },
  clod: createHarmlessPayload(22, { terrainEffect: 'add' }),
  landfill: createHarmlessPayload(40, { terrainEffect: 'add' }),
  mountain: createHarmlessPayload(70, { terrainEffect: 'add' }),
  mudslide: createHarmlessPayload(4, { terrainEffect: 'keep', scatter: createSubmunitions('mud', 12, 14) }),
  mud: createHarmlessPayload(12, { terrainEffect: 'add', rollTicks: 70 }),
  rampart: createHarmlessPayload(60, { terrainEffect: 'add', form: 'wedge' }),
  tremor: createHarmlessPayload(12, { terrainEffect: 'keep', triggersGlobalLandslide: true }),
  nova: { radius: 90, damage: 100, terrainEffect: 'keep', form: 'ring' },
  lance: { radius: 3, damage: 55, form: 'beam' },
  wreck: { radius: 30, damage: 35 },
};
