import * as v from 'valibot';
import { type BattleMap, MAP_SCHEMA, type MapDefinition } from '../maps/map-schema.ts';
import { createLedgeEdits, createPlacements } from './shapes.ts';

export const MAX_PUZZLE_ATTEMPTS = 12;
export const TARGET_HEALTH = 10;

export function getStarCount(attemptCount: number): number {
  return attemptCount <= 3 ? 3 : attemptCount <= 6 ? 2 : 1;
}

/** In each, one shot must destroy every target. */
const PUZZLE_DEFINITIONS: MapDefinition[] = [
  {
    terrain: 'hills',
    heightProfile: [12, 12, 13, 12, 12, 11, 12, 12, 13, 12, 12],
    tanks: [{ x: 110 }],
    targets: createPlacements(470),
    kit: { shell: 1 },
  },
  {
    terrain: 'peaks',
    heightProfile: [10, 10, 11, 15, 26, 31, 26, 15, 11, 10, 10],
    tanks: [{ x: 90 }],
    targets: createPlacements(540),
    kit: { shell: 1 },
  },
  {
    terrain: 'hills',
    heightProfile: [14, 14, 13, 12, 11, 11, 12, 13, 15, 15, 14],
    tanks: [{ x: 100 }],
    targets: createPlacements(500),
    kit: { pebble: 1 },
    wind: -70,
  },
  {
    terrain: 'canyon',
    heightProfile: [20, 20, 17, 17, 19, 22, 18, 14, 9, 5, 5],
    tanks: [{ x: 80 }],
    targets: createPlacements(590),
    kit: { boulder: 1 },
    edits: createLedgeEdits(550, 640, 362),
  },
  {
    terrain: 'hills',
    heightProfile: [16, 16, 13, 11, 10, 10, 10, 10, 10, 10, 11],
    tanks: [{ x: 70 }],
    targets: createPlacements(390, 450, 510),
    kit: { hydra: 1 },
  },
  {
    terrain: 'canyon',
    heightProfile: [10, 10, 10, 10, 10, 10, 10, 10, 24, 24, 10, 10, 10, 10, 10],
    tanks: [{ x: 230 }],
    targets: createPlacements(550),
    kit: { shell: 1 },
    walls: 'rubber',
    edits: createLedgeEdits(400, 550, 330),
  },
  {
    terrain: 'moon',
    heightProfile: [10, 9, 12, 30, 35, 35, 30, 12, 9, 10, 10],
    tanks: [{ x: 70 }],
    targets: createPlacements(520),
    kit: { pebble: 1 },
  },
  {
    terrain: 'cavern',
    heightProfile: [8, 8, 7, 8, 9, 13, 9, 8, 7, 8, 8],
    tanks: [{ x: 80 }],
    targets: createPlacements(560),
    kit: { pebble: 1 },
    edits: [[330, 190, -50]],
  },
  {
    terrain: 'hills',
    heightProfile: [12, 12, 11, 11, 11, 11, 11, 11, 11, 12, 12],
    tanks: [{ x: 80 }],
    targets: createPlacements(400, 450),
    kit: { skipper: 1 },
  },
  {
    terrain: 'canyon',
    heightProfile: [13, 13, 13, 13, 12, 12, 12, 13, 13, 13, 13],
    tanks: [{ x: 90 }],
    targets: createPlacements(490),
    kit: { mole: 1 },
    edits: [[490, 345, -52]],
  },
  {
    terrain: 'peaks',
    heightProfile: [11, 11, 11, 11, 11, 35, 35, 11, 11, 11, 11],
    tanks: [{ x: 150 }],
    targets: createPlacements(520),
    kit: { shell: 1 },
    walls: 'wrap',
    edits: createLedgeEdits(360, 560, 310),
  },
  {
    terrain: 'islands',
    heightProfile: [14, 14, 14, 1, 1, 16, 16, 1, 1, 12, 12, 12, 1],
    tanks: [{ x: 60 }],
    targets: createPlacements(530),
    kit: { quarry: 1 },
  },
  {
    terrain: 'peaks',
    heightProfile: [8, 8, 10, 13, 20, 20, 17, 16, 19, 23, 23],
    tanks: [{ x: 70 }],
    targets: createPlacements(384, 590),
    kit: { lance: 1 },
  },
  {
    terrain: 'hills',
    heightProfile: [12, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13],
    tanks: [{ x: 80 }],
    targets: createPlacements(400, 432, 464, 496),
    kit: { pebble: 1 },
  },
  {
    terrain: 'canyon',
    heightProfile: [22, 22, 20, 17, 20, 22, 16, 8, 8, 16, 22, 22, 22],
    tanks: [{ x: 70 }],
    targets: createPlacements(372, 420),
    kit: { inferno: 1 },
    edits: createLedgeEdits(380, 430, 330),
  },
  {
    terrain: 'peaks',
    heightProfile: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
    tanks: [{ x: 330 }],
    targets: createPlacements(230),
    kit: { shell: 1 },
    wind: 100,
    walls: 'none',
    edits: [...createLedgeEdits(230, 270, 335), [275, 365, -26]],
  },
  {
    terrain: 'moon',
    heightProfile: [15, 15, 13, 11, 11, 20, 20, 20, 11, 11, 13],
    tanks: [{ x: 70 }],
    targets: [{ x: 384, shield: 'aegis' }],
    kit: { mineshaft: 1 },
  },
  {
    terrain: 'cavern',
    heightProfile: [9, 9, 10, 24, 22, 10, 10, 10, 10, 10, 10],
    tanks: [{ x: 70, guidance: 'glider' }],
    targets: createPlacements(560),
    kit: { pebble: 1 },
    edits: createLedgeEdits(440, 640, 345),
  },
  {
    terrain: 'hills',
    heightProfile: [10, 10, 10, 10, 10, 10, 10, 10, 10, 35, 35, 10, 35, 35, 35],
    tanks: [{ x: 80, guidance: 'plummet' }],
    targets: createPlacements(503),
    kit: { pebble: 1 },
    wind: 60,
  },
  {
    terrain: 'islands',
    heightProfile: [16, 16, 16, 1, 13, 13, 13, 16, 13, 13, 13, 17, 17, 13],
    tanks: [{ x: 60 }],
    targets: createPlacements(250, 370, 490),
    kit: { medusa: 1 },
    wind: -40,
  },
];

/** `puzzleNumber` starts at 1. */
export function getPuzzleMap(puzzleNumber: number): BattleMap {
  return v.parse(MAP_SCHEMA, { ...PUZZLE_DEFINITIONS[puzzleNumber - 1], seed: puzzleNumber });
}
