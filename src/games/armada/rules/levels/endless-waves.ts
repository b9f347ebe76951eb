import { createRandom, generateBoolean, pickItem, type Random } from '../../../../core/math/random.ts';
import type { AlienTypeId } from '../alien-types.ts';
import { getCampaignWave } from './campaign/index.ts';
import { FORMATIONS, type FormationId } from './formations.ts';
import { CROSSING_ROUTES, ENTRY_ROUTES, LOW_ENTRY_ROUTE_IDS, type RouteId } from './routes.ts';
import { type SectorId, WAVES_PER_SECTOR } from './sectors.ts';
import type { HalfRow, RoamPattern, Wave } from './wave.ts';
import {
  BASIC_FLIERS,
  createChallengeRows,
  FREQUENT_DIVE_TICKS,
  RARE_DIVE_TICKS,
  ROCK_STORM,
  SATELLITE_STORM,
  SPARSE_ROCKS,
} from './wave-presets.ts';

type WaveMovement = FormationId | RoamPattern | 'stream' | 'challenge';

const NAME_ADJECTIVES = ['Silent', 'Burning', 'Crooked', 'Hungry', 'Pale', 'Iron', 'Restless', 'Bitter'];
const NAME_NOUNS = ['host', 'tide', 'choir', 'legion', 'swarm', 'parade', 'vanguard'];
const SPECIAL_FLIERS: AlienTypeId[] = ['shielded', 'mirror', 'splitter', 'spitter'];
/** Picked uniformly, so `stream` has twice the probability of the others. */
const MOVEMENTS: WaveMovement[] = [
  ...(Object.keys(FORMATIONS) as FormationId[]),
  'stream',
  'stream',
  'left',
  'down',
  'teleport',
];
/** Half-row lengths of the ring formations, limited by each ring's circumference. */
const RING_HALF_ROW_LENGTHS: Partial<Record<WaveMovement, number[]>> = { wheel: [3, 5, 8], twins: [2, 2, 5, 5] };
const ROW_COUNT = 4;
const PREPLACED_ROW_COUNT = 2;
const ROUTE_COUNT = 3;

function isFormation(movement: WaveMovement): movement is FormationId {
  return movement in FORMATIONS;
}

/** Returns a wave that depends only on its arguments. Every tenth level is the boss of `sectorId`. */
export function generateEndlessWave(level: number, sectorId: SectorId, seed: number): Wave {
  if (level % WAVES_PER_SECTOR === 0) return getCampaignWave(level, sectorId);
  const random = createRandom(seed, -1 - level);
  // The probability of the harder alternative in each choice below.
  const hardProbability = Math.min(0.7, 0.02 * level);
  const movement = level % 8 === 3 ? 'challenge' : pickItem(random, MOVEMENTS);
  const hasFormation = isFormation(movement);
  const isRouteOnly = movement === 'stream' || movement === 'challenge';
  const isGrid = hasFormation && !RING_HALF_ROW_LENGTHS[movement];
  const hasPreplacedRows = isGrid && (level < 3 || generateBoolean(random, 1 - hardProbability));
  const gridHalfLength = hasPreplacedRows ? 5 : hasFormation || isRouteOnly ? 4 : 3;
  const halfRowLengths: number[] = RING_HALF_ROW_LENGTHS[movement] ?? Array(ROW_COUNT).fill(gridHalfLength);
  const halfRows = halfRowLengths.map(
    (length, rowIndex): HalfRow =>
      rowIndex === 0 && isGrid && generateBoolean(random, hardProbability)
        ? ['captor', 'captor']
        : generateHalfRow(random, length, hardProbability),
  );
  const routeIds = hasPreplacedRows
    ? LOW_ENTRY_ROUTE_IDS
    : (Object.keys(hasFormation ? ENTRY_ROUTES : CROSSING_ROUTES) as RouteId[]);
  const routes = Array.from({ length: ROUTE_COUNT }, () => pickItem(random, routeIds));
  const threatOptions = generateThreats(random, hasFormation, hardProbability);
  const name = `${pickItem(random, NAME_ADJECTIVES)} ${pickItem(random, NAME_NOUNS)}`;

  if (movement === 'challenge') {
    const variant = pickItem<Partial<Wave>>(random, [{}, { hasAlternatingSides: true }, { isRush: true }]);
    return { name, isChallenge: true, halfRows: createChallengeRows(['red', 'red', 'red', 'red']), routes, ...variant };
  }
  if (movement === 'stream') return { name, halfRows, routes, ...threatOptions };
  if (!hasFormation) return { name, roamPattern: movement, halfRows, ...threatOptions };
  const preplacedRowCount = hasPreplacedRows ? PREPLACED_ROW_COUNT : 0;
  return { name, formation: movement, preplacedRowCount, halfRows, routes, ...threatOptions };
}

/** Returns two runs of one alien type each, with `length` aliens in total. */
function generateHalfRow(random: Random, length: number, specialProbability: number): HalfRow {
  const pickType = (): AlienTypeId =>
    pickItem(random, generateBoolean(random, specialProbability) ? SPECIAL_FLIERS : BASIC_FLIERS);
  const outerType = pickType();
  const innerType = pickType();
  return Array.from({ length }, (_, columnIndex) => (columnIndex < length >> 1 ? outerType : innerType));
}

/** A formation gets dives, and any other wave gets obstacles. Either may also get a saucer. */
function generateThreats(random: Random, hasFormation: boolean, hardProbability: number): Partial<Wave> {
  const threatOptions: Partial<Wave> = hasFormation
    ? { diveIntervalTicks: generateBoolean(random, hardProbability) ? FREQUENT_DIVE_TICKS : RARE_DIVE_TICKS }
    : { obstacles: pickItem(random, [ROCK_STORM, SATELLITE_STORM, SPARSE_ROCKS]) };
  if (generateBoolean(random, hardProbability + 0.1))
    threatOptions.saucerRole = pickItem(random, ['gunner', 'carrier'] as const);
  return threatOptions;
}
