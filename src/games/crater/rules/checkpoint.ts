import * as v from 'valibot';
import { MAX_SEED } from '../../../core/math/random.ts';
import { SKILLS } from '../../../core/simulation/rules.ts';
import { createIntegerSchema } from '../../../core/validation.ts';
import { BODY_IDS } from './bodies.ts';
import { GUIDANCE_IDS, ITEMS, SHIELD_IDS, UNLIMITED_AMMO } from './items/catalog.ts';
import { MAX_MAP_PROFILE_LENGTH } from './maps/map-schema.ts';
import { type Checkpoint, NO_INDEX, type State } from './state.ts';
import { applyLandslide } from './systems/landslides.ts';
import { TERRAIN_IDS } from './terrain/generation.ts';
import { applyTerrainEdit, createGround, DEPTH_RANGE_PX, type Ground, LANDSLIDE_TAG } from './terrain/ground.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, FULL_TURN_DEGREES, MAX_POWER, MAX_TANKS, MAX_WIND } from './tuning.ts';
import { WALLS } from './walls.ts';

// Validation of a saved match. Each limit is far above the values that a match can reach.

const MAX_EDIT_RADIUS = 100;
/** Bounds the cost of replaying `ground.edits`. */
const MAX_EDITED_PIXEL_COUNT = 2e8;
const MAX_ARRAY_LENGTH = 999;
const MAX_MAGNITUDE = 9999;
const MAX_PROFILE_HEIGHT = 50;

const createNumberSchema = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const createArraySchema = <Item extends v.GenericSchema>(itemSchema: Item, maxLength = MAX_ARRAY_LENGTH) =>
  v.pipe(v.array(itemSchema), v.maxLength(maxLength));
const COORDINATE_SCHEMA = createNumberSchema(-MAX_MAGNITUDE, MAX_MAGNITUDE);
const COUNT_SCHEMA = createIntegerSchema(0, 1e8);
const TANK_INDEX_SCHEMA = createIntegerSchema(0, MAX_TANKS - 1);
const SLOT_SCHEMA = createIntegerSchema(0, ITEMS.length - 1);
const AIM_ENTRIES = {
  angle: createIntegerSchema(0, FULL_TURN_DEGREES - 1),
  power: createIntegerSchema(0, MAX_POWER),
  weapon: SLOT_SCHEMA,
};

const TANK_SCHEMA = v.object({
  ...AIM_ENTRIES,
  ...v.entriesFromList(
    [
      'isAlive',
      'isAnonymous',
      'hasFuse',
      'hasFiredTracer',
      'hasTrajectoryPreview',
      'isParachuteOpen',
      'isReady',
      'hasLastShotHit',
    ],
    v.boolean(),
  ),
  ...v.entriesFromList(
    ['health', 'maxHealth', 'shieldPoints', 'fallDistancePx', 'reloadTicks'],
    createIntegerSchema(0, MAX_MAGNITUDE),
  ),
  ...v.entriesFromList(['shotCount', 'hitCount', 'damageDealt', 'killCount', 'winCount', 'cash'], COUNT_SCHEMA),
  ...v.entriesFromList(['characterIndex', 'lastAttackerIndex'], createIntegerSchema(NO_INDEX, MAX_TANKS)),
  x: createIntegerSchema(1, FIELD_WIDTH - 1),
  y: createIntegerSchema(0, FIELD_HEIGHT),
  controller: v.picklist(['human', 'dummy', ...SKILLS]),
  body: v.optional(v.picklist(BODY_IDS), 'tank'),
  team: TANK_INDEX_SCHEMA,
  assassinRingIndex: TANK_INDEX_SCHEMA,
  facing: v.picklist([-1, 1]),
  ammo: createArraySchema(createIntegerSchema(UNLIMITED_AMMO, MAX_ARRAY_LENGTH), ITEMS.length),
  lastWeapon: SLOT_SCHEMA,
  shield: v.nullable(v.picklist(SHIELD_IDS)),
  guidance: v.nullable(v.picklist(GUIDANCE_IDS)),
  remainingDrivePx: createIntegerSchema(-MAX_ARRAY_LENGTH, MAX_ARRAY_LENGTH),
  plannedAim: v.nullable(v.object(AIM_ENTRIES)),
  trail: createArraySchema(COORDINATE_SCHEMA),
  rangeEstimate: v.object({
    targetIndex: createIntegerSchema(NO_INDEX, MAX_TANKS),
    offsetX: COORDINATE_SCHEMA,
    offsetY: COORDINATE_SCHEMA,
    errorPx: COORDINATE_SCHEMA,
  }),
  roundEarnings: createIntegerSchema(-1e8, 1e8),
  history: createArraySchema(COUNT_SCHEMA),
});

/** Returns the number of pixels written by replaying `edits`, or Infinity if an edit is out of range. */
function countEditedPixels(edits: number[]): number {
  let pixelCount = 0;
  for (let i = 0; i + 2 < edits.length; i += 3) {
    const [firstOperand, secondOperand, radiusOrTag] = edits.slice(i, i + 3);
    const sidePx = 2 * (Math.abs(radiusOrTag) + DEPTH_RANGE_PX);
    if (radiusOrTag < LANDSLIDE_TAG) pixelCount += Math.abs(radiusOrTag) > MAX_EDIT_RADIUS ? Infinity : sidePx * sidePx;
    else
      pixelCount +=
        firstOperand < 0 || secondOperand > FIELD_WIDTH || radiusOrTag > LANDSLIDE_TAG + 2 * FIELD_HEIGHT
          ? Infinity
          : (Math.abs(secondOperand - firstOperand) + 16) * FIELD_HEIGHT;
  }
  return pixelCount;
}

export const CHECKPOINT_SCHEMA = v.object({
  random: v.object({ counter: createIntegerSchema(-MAX_SEED, MAX_SEED) }),
  ground: v.object({
    terrain: v.picklist(TERRAIN_IDS),
    seed: createIntegerSchema(0, MAX_SEED),
    bumps: createIntegerSchema(0, MAX_ARRAY_LENGTH),
    slope: createIntegerSchema(-100, 100),
    heightProfile: createArraySchema(createNumberSchema(0, MAX_PROFILE_HEIGHT), MAX_MAP_PROFILE_LENGTH),
    edits: v.pipe(
      v.array(createIntegerSchema(-MAX_MAGNITUDE, MAX_MAGNITUDE)),
      v.check(
        (edits) => countEditedPixels(edits) <= MAX_EDITED_PIXEL_COUNT,
        'A terrain edit is out of range, or the edits cover too many pixels',
      ),
    ),
  }),
  tanks: v.pipe(createArraySchema(TANK_SCHEMA, MAX_TANKS), v.minLength(2)),
  wind: createIntegerSchema(-MAX_WIND, MAX_WIND),
  walls: v.picklist(WALLS),
  round: createIntegerSchema(1, MAX_ARRAY_LENGTH),
  turnCycle: createIntegerSchema(1, MAX_ARRAY_LENGTH),
  turnOrder: createArraySchema(TANK_INDEX_SCHEMA, MAX_TANKS),
  activeTankIndex: TANK_INDEX_SCHEMA,
  draftPool: createArraySchema(SLOT_SCHEMA),
  phase: v.picklist(['briefing', 'draft', 'shop', 'aim']),
});

/** Stores the match in `state.checkpoint`, omitting shells, blasts and pending landslides. */
export function saveCheckpoint(state: State, phase: Checkpoint['phase']): void {
  const { random, tanks, wind, walls, round, turnCycle, turnOrder, activeTankIndex, draftPool } = state;
  const { depths: _, ...ground } = state.ground;
  const turnFields = { round, turnCycle, turnOrder, activeTankIndex };
  state.checkpoint = cloneJson({ random, ground, tanks, wind, walls, ...turnFields, draftPool, phase });
}

export function restoreGround({ edits, ...parameters }: Checkpoint['ground']): Ground {
  const ground = createGround(parameters);
  for (let i = 0; i + 2 < edits.length; i += 3) {
    if (edits[i + 2] < LANDSLIDE_TAG) applyTerrainEdit(ground, edits[i], edits[i + 1], edits[i + 2]);
    else applyLandslide(ground, { left: edits[i], right: edits[i + 1], maxY: edits[i + 2] - LANDSLIDE_TAG });
  }
  return ground;
}

export function cloneJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
