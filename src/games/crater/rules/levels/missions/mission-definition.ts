import type { Skill } from '../../../../../core/simulation/rules.ts';
import type { BodyId } from '../../bodies.ts';
import type { BattleMap, MapDefinition, Placement } from '../../maps/map-schema.ts';

export type RivalId = 'dizzy' | 'dart' | 'banks' | 'tinker' | 'fox' | 'mortar' | 'grudge';

/** A tank, vehicle or structure other than the player's tank. */
export interface MissionUnit extends Placement {
  body: BodyId;
  health: number;
  /** A unit without a skill never fires. */
  skill?: Skill;
  rival?: RivalId;
  /** Items in addition to the Pebble. */
  kit?: BattleMap['kit'];
  isFriendly?: boolean;
}

/**
 * - `defeat`: destroy every enemy.
 * - `fixedKit`: the same, without the Pebble.
 * - `demolish`: destroy every tower.
 * - `fortress`: destroy the keep, which takes no damage while a generator stands.
 * - `holdOut`: survive `turnLimit` turns. A destroyed enemy is replaced.
 * - `escort`: get the truck to `CONVOY_EXIT_X`.
 * - `rescue`: remove all ground above the friend.
 */
export type MissionGoal = 'defeat' | 'fixedKit' | 'demolish' | 'fortress' | 'holdOut' | 'escort' | 'rescue';

export interface Mission {
  goal: MissionGoal;
  /** `map.tanks` contains only the player's tank, and `units` are appended to `map.tanks`. */
  map: Omit<MapDefinition, 'targets'>;
  /** In an `escort` or `rescue` mission, `units[0]` is the protected unit. */
  units: MissionUnit[];
  turnLimit: number;
  /** Threshold of the second star: the maximum turn count or, in `holdOut`, the minimum kill count. */
  par: number;
  /** Threshold of the third star: the minimum health of the protected unit, or of the player if there is none. */
  starHealth: number;
}

type UnitOverrides = Partial<MissionUnit>;

export function createRival(rivalId: RivalId, x: number, skill: Skill, overrides?: UnitOverrides): MissionUnit {
  return { body: 'tank', health: 100, rival: rivalId, x, skill, ...overrides };
}

export function createGuard(x: number, skill: Skill, overrides?: UnitOverrides): MissionUnit {
  return { body: 'tank', health: 40, x, skill, ...overrides };
}

export function createTurret(x: number, skill: Skill, overrides?: UnitOverrides): MissionUnit {
  return { body: 'turret', health: 30, x, skill, ...overrides };
}

export function createStructure(body: 'tower' | 'generator', x: number, health = 30, y?: number): MissionUnit {
  return { body, health, x, y };
}

export function createFriendlyUnit(body: 'tank' | 'truck', x: number, overrides?: UnitOverrides): MissionUnit {
  return { body, health: 100, x, isFriendly: true, ...overrides };
}
