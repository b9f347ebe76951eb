import type { AlienTypeId } from '../alien-types.ts';
import type { SquadDefinition, Wave } from './wave.ts';

const FULL_WIDTH_SQUAD = { rowIndex: 2, directionSign: 1, columnBounds: [0, 19] } satisfies Partial<SquadDefinition>;
const STANDARD_ROW_TYPES: AlienTypeId[] = ['scout', 'soldier', 'soldier', 'brute'];

/** Classic repeats these waves in order, faster in each cycle. */
export const CLASSIC_WAVES: Wave[] = [
  {
    name: 'The march',
    squads: [
      {
        ...FULL_WIDTH_SQUAD,
        columnIndex: 3,
        columnCount: 11,
        rowTypes: ['scout', 'scout', 'soldier', 'soldier', 'brute'],
      },
    ],
  },
  {
    name: 'Split fleet',
    squads: [
      {
        columnIndex: 5,
        rowIndex: 2,
        columnCount: 4,
        rowTypes: STANDARD_ROW_TYPES,
        directionSign: -1,
        columnBounds: [0, 9],
      },
      {
        columnIndex: 11,
        rowIndex: 2,
        columnCount: 4,
        rowTypes: STANDARD_ROW_TYPES,
        directionSign: 1,
        columnBounds: [10, 19],
      },
    ],
    obstacles: { intervalTicks: 420 },
  },
  {
    name: 'Free for all',
    roamers: { patterns: ['left', 'right', 'down', 'teleport'], countPerPattern: 7, intervalTicks: 24 },
  },
  {
    name: 'Fly-in',
    squads: [
      {
        ...FULL_WIDTH_SQUAD,
        columnIndex: 5,
        columnCount: 10,
        rowTypes: STANDARD_ROW_TYPES,
        entryPaths: ['swoop', 'swoop', 'loop', 'loop'],
      },
    ],
    obstacles: { intervalTicks: 480 },
  },
  {
    name: 'Rock storm',
    roamers: { patterns: ['left', 'right'], countPerPattern: 6, intervalTicks: 80 },
    obstacles: { intervalTicks: 26, obstacleCount: 44 },
  },
  {
    name: 'Divers',
    squads: [{ ...FULL_WIDTH_SQUAD, columnIndex: 5, columnCount: 9, rowTypes: STANDARD_ROW_TYPES }],
    diveIntervalTicks: 90,
  },
  {
    name: 'The dreadnought',
    roamers: { patterns: ['left', 'right'], countPerPattern: 3, intervalTicks: 120 },
    boss: 'dreadnought',
  },
];

export function getClassicWave(level: number): Wave {
  return CLASSIC_WAVES[(level - 1) % CLASSIC_WAVES.length];
}

/** Returns the number of times that `CLASSIC_WAVES` has been completed before `level`. */
export function getClassicCycleIndex(level: number): number {
  return Math.floor((level - 1) / CLASSIC_WAVES.length);
}
