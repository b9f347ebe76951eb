import type { AlienTypeId, BossId } from '../alien-types.ts';
import type { FlightPathId } from './flight-paths.ts';
import type { FormationId } from './formations.ts';
import type { RouteId } from './routes.ts';

export type RoamPattern = 'left' | 'right' | 'down' | 'teleport';

export interface SquadDefinition {
  /** The cell of the top-left slot. */
  columnIndex: number;
  rowIndex: number;
  columnCount: number;
  /** The alien type of each row, from the top down. */
  rowTypes: AlienTypeId[];
  /** -1 (left) or 1 (right). */
  directionSign: number;
  /** The minimum and maximum column, at which the squad reverses. */
  columnBounds: [number, number];
  /** The path by which each row enters, repeated if there are more rows. If absent, the squad spawns in its slots. */
  entryPaths?: FlightPathId[];
}

export interface ObstacleSchedule {
  intervalTicks: number;
  /** If present, the wave is a storm, which lasts until this many obstacles have passed. */
  obstacleCount?: number;
  satelliteProbability?: number;
}

/** The left half of a row of fliers, which is mirrored to form the right half. `null` is an empty slot. */
export type HalfRow = (AlienTypeId | null)[];

export interface Wave {
  name: string;
  boss?: BossId;
  obstacles?: ObstacleSchedule;
  diveIntervalTicks?: number;

  // Used by the classic fleet.
  squads?: SquadDefinition[];
  /** Aliens without a squad. They spawn `intervalTicks` apart, cycling through `patterns`. */
  roamers?: { patterns: RoamPattern[]; countPerPattern: number; intervalTicks: number };

  // Used by the swarm fleet. Without `formation` and `roamPattern`, its aliens stay on their routes.
  /** From the top down. */
  halfRows?: HalfRow[];
  formation?: FormationId;
  /** Number of top rows that spawn in the formation. The others enter by `routes`. */
  preplacedRowCount?: number;
  roamPattern?: RoamPattern;
  /** Each group of eight aliens takes the next route, cyclically. */
  routes?: RouteId[];
  /** The aliens are harmless, and are removed at the end of their route. */
  isChallenge?: boolean;
  /** Routes are mirrored for every second alien, instead of every second group. */
  hasAlternatingSides?: boolean;
  /** Groups spawn at the short interval that formations use. */
  isRush?: boolean;
  saucerRole?: 'gunner' | 'carrier';
}
