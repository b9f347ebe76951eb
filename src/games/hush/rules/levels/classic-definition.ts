// The schema and size limits of the `LEVELS` import format.
import * as v from 'valibot';

const MAX_LEVEL_COUNT = 100;
export const MAX_WALL_COUNT = 5000;
export const MAX_MONSTER_COUNT = 200;
export const MAX_TITLE_LENGTH = 40;

const createFractionSchema = (min: number, max: number) => {
  const message = `Expected a fraction of the field, from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
};
const POSITION_SCHEMA = v.strictTuple([createFractionSchema(0, 1), createFractionSchema(0, 1)], 'Expected [x, y]');
const BOX_SCHEMA = v.strictTuple(
  [createFractionSchema(-9, 9), createFractionSchema(-9, 9), createFractionSchema(0, 9), createFractionSchema(0, 9)],
  'Expected [x, y, w, h]',
);

const CLASSIC_LEVEL_SCHEMA = v.object({
  title: v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH))),
  walls: v.pipe(v.array(BOX_SCHEMA), v.maxLength(MAX_WALL_COUNT, `A level is limited to ${MAX_WALL_COUNT} walls`)),
  pointStartPos: POSITION_SCHEMA,
  monsterPositions: v.pipe(
    v.array(POSITION_SCHEMA),
    v.maxLength(MAX_MONSTER_COUNT, `A level is limited to ${MAX_MONSTER_COUNT} monsters`),
  ),
});

/** One entry of a `LEVELS` object: axis-aligned walls and positions, as fractions of the field size. */
export type ClassicLevelDefinition = v.InferOutput<typeof CLASSIC_LEVEL_SCHEMA>;

export const CLASSIC_LEVEL_SET_SCHEMA = v.pipe(
  v.record(v.pipe(v.string(), v.regex(/^[1-9]\d{0,5}$/, 'Levels are keyed 1, 2, 3 and so on')), CLASSIC_LEVEL_SCHEMA),
  v.minEntries(1, 'There are no levels'),
  v.maxEntries(MAX_LEVEL_COUNT, `A set is limited to ${MAX_LEVEL_COUNT} levels`),
);
