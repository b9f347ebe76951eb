import type { Point } from '../../../core/math/geometry.ts';

/** Parameters that distinguish a customer from a `plain` one at the same level. */
export interface CustomerType {
  /** `skill`, `turn`, `thrust` and `shotInterval` multiply the level's `PilotAttributes`. */
  skill: number;
  turn: number;
  thrust: number;
  shotInterval: number;
  shotPxPerSecond: number;
  maxShots: number;
  /** The position that the ship returns to, or null for no home position. */
  homePosition: Point | null;
  fareCents: number;
}

const DEFAULT_TYPE: CustomerType = {
  skill: 1,
  turn: 1,
  thrust: 1,
  shotInterval: 1,
  shotPxPerSecond: 300,
  maxShots: 3,
  homePosition: { x: 0, y: 0 },
  fareCents: 25,
};

/** See `IDLE_BEHAVIORS` for each type's steering. */
export const CUSTOMER_TYPES = {
  plain: DEFAULT_TYPE,
  masher: { ...DEFAULT_TYPE, skill: 0.6, shotInterval: 0.25, maxShots: 6 },
  camper: { ...DEFAULT_TYPE, thrust: 1.3, homePosition: { x: -190, y: 130 } },
  dreamer: { ...DEFAULT_TYPE, skill: 1.6 },
  hunter: { ...DEFAULT_TYPE, shotInterval: 0.6, homePosition: null },
  racer: { ...DEFAULT_TYPE, thrust: 1.4, homePosition: null },
  sniper: { ...DEFAULT_TYPE, skill: 1.2, shotInterval: 1.3, shotPxPerSecond: 520, maxShots: 1 },
  dancer: { ...DEFAULT_TYPE, skill: 1.7, turn: 1.3, thrust: 1.3 },
  jumper: DEFAULT_TYPE,
  champion: { ...DEFAULT_TYPE, skill: 1.4, turn: 1.2, thrust: 1.1, shotInterval: 0.7, maxShots: 4, fareCents: 100 },
} satisfies Record<string, CustomerType>;

export type CustomerTypeId = keyof typeof CUSTOMER_TYPES;
