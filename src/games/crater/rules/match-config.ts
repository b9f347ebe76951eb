import type { BattleMap } from './maps/map-schema.ts';
import type { TerrainId } from './terrain/generation.ts';
import type { Wall } from './walls.ts';

export const TURN_MODES = ['turns', 'volley', 'live'] as const;
export const TURN_ORDERS = ['losers', 'winners', 'random', 'rotate'] as const;
export const GOALS = ['survive', 'points', 'assassin', 'giant'] as const;
export const WIND_MODES = ['steady', 'drifting', 'calm'] as const;

/** Immutable settings of a match, derived from its mode and options. */
export interface MatchConfig {
  mode: string;
  /** Flat damage, no fall damage, no wreck explosions, and new wind each turn. */
  isClassic: boolean;
  rounds: number;
  /** Length of a round when `goal` is `points`. */
  turnCycleCount: number;
  goal: (typeof GOALS)[number];
  turns: (typeof TURN_MODES)[number];
  order: (typeof TURN_ORDERS)[number];
  /** `any` is randomized each round, and `shifting` each shot. */
  walls: Wall | 'any' | 'shifting';
  wind: (typeof WIND_MODES)[number];
  terrain: TerrainId | 'any';
  bumps: number;
  slope: number;
  /** Probability, in percent, that a blast triggers a landslide. */
  dirt: number;
  /** Replaces the generated battlefield of every round, or the built-in puzzles. */
  map: BattleMap | null;
}

export const DRAFT_PICK_COUNT = 10;
export const PUZZLE_COUNT = 20;
export const MISSION_COUNT = 24;
