// The map format, shared by built-in puzzles, missions, and user-created puzzles and War maps.
import * as v from 'valibot';
import { MAX_SEED } from '../../../../core/math/random.ts';
import { createIntegerSchema } from '../../../../core/validation.ts';
import { GUIDANCE_IDS, ITEMS, type ItemId, isWeapon, MAX_AMMO, SHIELD_IDS } from '../items/catalog.ts';
import { TERRAIN_IDS } from '../terrain/generation.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, MAX_TANKS, MAX_WIND, TANK_WIDTH } from '../tuning.ts';
import { WALLS } from '../walls.ts';

export const MAX_MAP_NAME_LENGTH = 24;
export const MAX_MAP_PROFILE_LENGTH = 81;
/** In units of `PROFILE_STEP_PX`. A higher surface would be outside a wide window. */
export const MAX_MAP_HEIGHT = 42;
export const MAX_MAP_EDIT_COUNT = 300;
const MAX_MAP_EDIT_RADIUS_PX = 80;

/** Checks the length first, so that a list longer than `maxLength` is rejected without validating the elements. */
const createListSchema = <Item extends v.GenericSchema>(
  itemSchema: Item,
  pluralNoun: string,
  minLength: number,
  maxLength: number,
) =>
  v.pipe(
    v.custom<v.InferInput<Item>[]>(
      (list) => Array.isArray(list) && list.length >= minLength && list.length <= maxLength,
      `A map has a list of ${minLength} to ${maxLength} ${pluralNoun}`,
    ),
    v.array(itemSchema),
  );

const PLACEMENT_SCHEMA = v.object({
  x: createIntegerSchema(TANK_WIDTH / 2, FIELD_WIDTH - TANK_WIDTH / 2),
  /** The tank rests on the first ground at or below `y`. The default is the surface before `edits`. */
  y: v.optional(createIntegerSchema(0, FIELD_HEIGHT)),
  /** `shield` and `guidance` are active from the start. */
  shield: v.optional(v.picklist(SHIELD_IDS)),
  guidance: v.optional(v.picklist(GUIDANCE_IDS)),
});

const EDIT_SCHEMA = v.strictTuple([
  createIntegerSchema(0, FIELD_WIDTH),
  createIntegerSchema(0, FIELD_HEIGHT),
  createIntegerSchema(-MAX_MAP_EDIT_RADIUS_PX, MAX_MAP_EDIT_RADIUS_PX),
]);

/** A stored format that also accepts unfinished maps; `findMapError` checks that a map is playable in a mode. */
export const MAP_SCHEMA = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_MAP_NAME_LENGTH)), ''),
  terrain: v.picklist(TERRAIN_IDS),
  /** Determines the surface's fine detail, the cavern's roof and the scenery. */
  seed: v.optional(createIntegerSchema(0, MAX_SEED), 1),
  /** See `TerrainParameters.heightProfile`. */
  heightProfile: createListSchema(
    v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_MAP_HEIGHT)),
    'heights',
    2,
    MAX_MAP_PROFILE_LENGTH,
  ),
  /** Circles as (x, y, radius), applied in order. A positive radius removes ground; a negative radius adds ground. */
  edits: v.optional(createListSchema(EDIT_SCHEMA, 'terrain edits', 0, MAX_MAP_EDIT_COUNT), []),
  /** Starting positions, by tank index. A puzzle uses the first. */
  tanks: createListSchema(PLACEMENT_SCHEMA, 'tanks', 0, MAX_TANKS),
  /** Objects to destroy, which never fire. War and Draft omit them. */
  targets: v.optional(createListSchema(PLACEMENT_SCHEMA, 'targets', 0, MAX_TANKS - 1), []),
  wind: v.optional(createIntegerSchema(-MAX_WIND, MAX_WIND), 0),
  walls: v.optional(v.picklist(WALLS), 'concrete'),
  /** Item counts. In a puzzle, the whole inventory. In War, unless empty, the starting items besides the Pebble. */
  kit: v.optional(
    v.record(
      v.picklist(
        ITEMS.map(({ id }) => id),
        'Unknown item',
      ),
      createIntegerSchema(1, MAX_AMMO),
    ),
    {},
  ),
});

export type BattleMap = v.InferOutput<typeof MAP_SCHEMA>;
export type Placement = v.InferOutput<typeof PLACEMENT_SCHEMA>;
export type TerrainEdit = v.InferOutput<typeof EDIT_SCHEMA>;
/** A map whose optional fields may be absent. */
export type MapDefinition = v.InferInput<typeof MAP_SCHEMA>;

/** The modes that use the `map` option. The other modes ignore `map`. */
export const MAP_MODES = ['war', 'draft', 'puzzles'];

/** Returns the error message if `map` is unplayable by `tankCount` tanks in `mode`, and otherwise undefined. */
export function findMapError({ tanks, targets, kit }: BattleMap, mode: string, tankCount: number): string | undefined {
  if (tanks.length < tankCount)
    return `The map has starting positions for ${tanks.length} of the ${tankCount} tanks in this match`;
  if (mode !== 'puzzles') return undefined;
  if (targets.length === 0) return 'A puzzle needs at least one target';
  return (Object.keys(kit) as ItemId[]).some(isWeapon) ? undefined : 'A puzzle needs a weapon in its kit';
}
