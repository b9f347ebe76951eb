import type { Point, Rect } from '../../../../core/math/geometry.ts';
import type { MonsterKind, NoiseKind } from '../modes/cave/tuning.ts';

export type Segment = [x1: number, y1: number, x2: number, y2: number];

/** Immutable geometry, so that spatial indices can be memoized by its identity. */
interface BaseLevel {
  title: string;
  width: number;
  height: number;
  walls: Segment[];
  start: Point;
}

export interface ClassicLevel extends BaseLevel {
  kind: 'classic';
  /** The parts of the field's border that are reachable from `start`. */
  exits: Segment[];
  monsterSpawns: Point[];
}

/** One segment of a removable wall. The segments of one door or weak wall share an `id`. */
export interface Gate {
  kind: 'door' | 'weak' | 'sound';
  id: number;
  wall: Segment;
  /** The time after which an opened door closes again, or 0 if the door stays open. */
  openTicks: number;
}

export interface MonsterSpawn {
  kind: MonsterKind;
  /** The spawn position, followed by the other vertices of a prowler's patrol route. */
  patrolPoints: Point[];
  huntPxPerTick: number;
  /** The channel that spawns the monster, or 0 if the monster is present from the start. */
  channel: number;
}

export interface FloorSwitch extends Point {
  id: number;
  doorId: number;
  /** The channel that a press fires, or 0. */
  channel: number;
}

/** An area that becomes lethal `delayTicks` after being triggered. */
export interface Trap {
  kind: 'brittle' | 'stalactites';
  polygon: number[];
  delayTicks: number;
}

/** A flood or a cave-in, which spreads from (`x`, `y`) by walking distance once `channel` is fired. */
export interface Front extends Point {
  kind: 'flood' | 'cavein';
  pxPerTick: number;
  channel: number;
}

export interface Current {
  polygons: number[][];
  centerLine: Segment[];
  pxPerTick: number;
}

export interface Machine {
  polygon: number[];
  /** The duration of each alternating running and idle phase, or 0 if the machine always runs. */
  runTicks: number;
}

/** Harmless footsteps that follow `path` once. */
export interface Phantom {
  path: Segment[];
  pxPerTick: number;
  channel: number;
}

/** A level of the story, the descent or the editor. Removing a gate or a switch creates a new `Cave`. */
export interface Cave extends BaseLevel {
  kind: 'cave';
  /** The remaining gates. `gates[n].wall` is `walls[n]`. */
  gates: Gate[];
  /** Walls that appear in echoes and block nothing. */
  falseWalls: Segment[];
  /** The unpressed switches, each with the id of its door. A door opens when none of its switches remain. */
  switches: FloorSwitch[];
  exits: Point[];
  /** Polygons, as flat x, y arrays. */
  waterAreas: number[][];
  pits: number[][];
  /** Pits that are silent and invisible until revealed by a clap. */
  drops: number[][];
  mossAreas: number[][];
  boneAreas: number[][];
  sporeAreas: { polygon: number[]; delayTicks: number }[];
  traps: Trap[];
  fronts: Front[];
  /** The polygons of each current are also in `waterAreas`. */
  currents: Current[];
  machines: Machine[];
  tripwires: { wire: Segment; channel: number }[];
  bells: (Point & { channel: number })[];
  phantoms: Phantom[];
  crushers: Rect[];
  landmarks: (Point & { noise: NoiseKind })[];
  monsterSpawns: MonsterSpawn[];
  /** `LevelDefinition.acoustics`, or null if the level number selects the acoustics. */
  acousticsIndex: number | null;
  parSeconds: number;
  parNoise: number;
}

export type Level = Cave | ClassicLevel;
