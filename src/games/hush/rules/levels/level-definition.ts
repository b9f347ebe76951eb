// The format of a cave in the story, the editor, `.hush.json` files and links. Its keys and values are public.
import * as v from 'valibot';
import { createIntegerSchema } from '../../../../core/validation.ts';
import { MONSTER_KINDS } from '../modes/cave/tuning.ts';
import { MAX_MONSTER_COUNT, MAX_TITLE_LENGTH, MAX_WALL_COUNT } from './classic-definition.ts';

/** The editor's grid spacing, and the margin around a cave's floors. */
export const GRID_SIZE_PX = 20;
export const MAX_COORDINATE_PX = 4000;
const MAX_OTHER_PIECE_COUNT = 500;
/** Each flood or cave-in needs a distance field of the whole cave. */
const MAX_FRONT_COUNT = 8;
const MAX_COORDINATE_COUNT = 201;

/**
 * The meaning of a piece's `at` array, in pixels:
 * - `area`: a circle `[x, y, radius]`, a box, or the vertices of a polygon.
 * - `box`: two opposite corners `[x1, y1, x2, y2]`.
 * - `line`: the vertices of a polyline.
 * - `tunnel`: a width, followed by the vertices of its center line.
 * - `point`: `[x, y]`.
 */
type PieceGeometry = 'area' | 'box' | 'line' | 'tunnel' | 'point';

const PIECE_GEOMETRIES = {
  floor: 'area',
  tunnel: 'tunnel',
  block: 'area',
  wall: 'line',
  false: 'line',
  weak: 'line',
  door: 'line',
  water: 'area',
  pit: 'area',
  crusher: 'box',
  start: 'point',
  exit: 'point',
  switch: 'point',
  sleeper: 'point',
  prowler: 'line',
  screamer: 'point',
  drip: 'point',
  flies: 'point',
  signal: 'point',
  flood: 'point',
  cavein: 'point',
  brittle: 'area',
  stalactites: 'area',
  drop: 'area',
  spores: 'area',
  sounddoor: 'line',
  bell: 'point',
  tripwire: 'line',
  moss: 'area',
  bones: 'area',
  machine: 'area',
  current: 'tunnel',
  tracker: 'point',
  lurker: 'point',
  mimic: 'point',
  stalker: 'point',
  phantom: 'line',
} satisfies Record<string, PieceGeometry>;

export type PieceKind = keyof typeof PIECE_GEOMETRIES;

const PIECE_KINDS = Object.keys(PIECE_GEOMETRIES) as PieceKind[];
const WALL_KINDS: PieceKind[] = ['block', 'wall', 'false'];
const OTHER_KINDS = PIECE_KINDS.filter(
  (kind) => !WALL_KINDS.includes(kind) && !MONSTER_KINDS.some((monsterKind) => monsterKind === kind),
);

/**
 * The valid range of each optional field of a piece. The minimum of `seconds` is at least the required warning time.
 */
export const PARAMETER_RANGES = {
  speed: { min: 10, max: 200 },
  seconds: { min: 0.6, max: 60 },
  channel: { min: 1, max: 9 },
};
export type ParameterName = keyof typeof PARAMETER_RANGES;
export const ACOUSTICS_COUNT = 8;

export interface Piece {
  kind: PieceKind;
  at: number[];
  /** In pixels per second. */
  speed?: number;
  seconds?: number;
  /** A tripwire or a switch fires its channel. Any other piece is inactive until its channel is fired. */
  channel?: number;
}

/** The parameters that each kind uses, with their defaults. A default of 0 disables the timer or the channel. */
export const PARAMETER_DEFAULTS: Partial<Record<PieceKind, Pick<Piece, ParameterName>>> = {
  door: { seconds: 0 },
  sounddoor: { seconds: 0 },
  switch: { channel: 0 },
  tripwire: { channel: 1 },
  bell: { channel: 0 },
  flood: { speed: 70, channel: 0 },
  cavein: { speed: 80, channel: 0 },
  brittle: { seconds: 2 },
  stalactites: { seconds: 0.8 },
  spores: { seconds: 2 },
  machine: { seconds: 0 },
  current: { speed: 45 },
  sleeper: { speed: 138, channel: 0 },
  prowler: { speed: 111, channel: 0 },
  screamer: { speed: 60, channel: 0 },
  tracker: { speed: 68, channel: 0 },
  lurker: { speed: 160, channel: 0 },
  mimic: { speed: 138, channel: 0 },
  stalker: { speed: 96, channel: 0 },
  phantom: { speed: 60, channel: 0 },
};

export function getParameter(piece: Piece, parameterName: ParameterName): number {
  return piece[parameterName] ?? PARAMETER_DEFAULTS[piece.kind]?.[parameterName] ?? 0;
}

export function getPieceGeometry(kind: PieceKind): PieceGeometry {
  return PIECE_GEOMETRIES[kind];
}

function hasValidCoordinateCount({ kind, at: { length } }: Piece): boolean {
  const isPolyline = length >= 4 && length % 2 === 0;
  const validityByGeometry = {
    area: isPolyline || length === 3,
    box: length === 4,
    line: isPolyline,
    tunnel: length >= 5 && !isPolyline,
    point: length === 2,
  };
  return validityByGeometry[getPieceGeometry(kind)];
}

/** Counts the pieces of `kinds`. A polyline other than a patrol route counts once per segment. */
function countPieces(pieces: Piece[], kinds: PieceKind[]): number {
  return pieces
    .filter(({ kind }) => kinds.includes(kind))
    .reduce((sum, { kind, at }) => sum + (kind === 'prowler' ? 1 : Math.max(1, (at.length >> 1) - 1)), 0);
}

const createCountCheck = (kinds: PieceKind[], maxCount: number, label: string) =>
  v.check((pieces: Piece[]) => countPieces(pieces, kinds) <= maxCount, `A level is limited to ${maxCount} ${label}`);

function createRangeSchema({ min, max }: { min: number; max: number }): v.GenericSchema<number> {
  const message = `Expected a number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

const COORDINATE_SCHEMA = createRangeSchema({ min: 0, max: MAX_COORDINATE_PX });
const PIECE_SCHEMA = v.pipe(
  v.object({
    kind: v.picklist(PIECE_KINDS),
    at: v.pipe(v.array(COORDINATE_SCHEMA), v.maxLength(MAX_COORDINATE_COUNT)),
    speed: v.optional(createRangeSchema(PARAMETER_RANGES.speed)),
    seconds: v.optional(createRangeSchema(PARAMETER_RANGES.seconds)),
    channel: v.optional(createIntegerSchema(PARAMETER_RANGES.channel.min, PARAMETER_RANGES.channel.max)),
  }),
  v.check(hasValidCoordinateCount, 'The length of "at" is invalid for this "kind"'),
);

export const LEVEL_DEFINITION_SCHEMA = v.object({
  title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
  /** The index of the chapter whose reverberation and rays the cave uses. It does not affect the simulation. */
  acoustics: v.optional(createIntegerSchema(0, ACOUSTICS_COUNT - 1)),
  pieces: v.pipe(
    v.array(PIECE_SCHEMA),
    createCountCheck(WALL_KINDS, MAX_WALL_COUNT, 'walls'),
    createCountCheck(MONSTER_KINDS, MAX_MONSTER_COUNT, 'monsters'),
    createCountCheck(['flood', 'cavein'], MAX_FRONT_COUNT, 'floods and cave-ins'),
    createCountCheck(OTHER_KINDS, MAX_OTHER_PIECE_COUNT, 'pieces other than walls and monsters'),
  ),
});

export type LevelDefinition = v.InferOutput<typeof LEVEL_DEFINITION_SCHEMA>;
