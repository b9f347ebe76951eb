import { createLedgeEdits, createRockfallEdits } from '../shapes.ts';
import { createFriendlyUnit, createGuard, createRival, createStructure, type Mission } from './mission-definition.ts';

export const CANYON_MISSIONS: Mission[] = [
  {
    goal: 'fixedKit',
    map: {
      terrain: 'canyon',
      heightProfile: [24, 24, 23, 17, 14, 18, 13, 7, 13, 19, 20, 15, 9, 5, 5],
      edits: createLedgeEdits(570, 640, 366),
      tanks: [{ x: 70 }],
      kit: { marble: 4, boulder: 4 },
    },
    units: [createGuard(320, 'novice', { health: 30 }), createRival('dart', 600, 'novice', { health: 50 })],
    turnLimit: 8,
    par: 4,
    starHealth: 70,
  },
  {
    goal: 'escort',
    map: {
      terrain: 'canyon',
      heightProfile: [20, 20, 11, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10],
      edits: [...createRockfallEdits(260, 384), ...createRockfallEdits(420, 384), ...createLedgeEdits(520, 640, 270)],
      tanks: [{ x: 30 }],
      kit: { quarry: 3, wildfire: 3, shell: 2 },
    },
    units: [
      createFriendlyUnit('truck', 120, { health: 160 }),
      createRival('dart', 560, 'novice', { health: 70, y: 200, kit: { shell: 1 } }),
    ],
    turnLimit: 13,
    par: 8,
    starHealth: 90,
  },
  {
    goal: 'holdOut',
    map: {
      terrain: 'canyon',
      heightProfile: [22, 22, 20, 12, 11, 14, 11, 12, 20, 22, 22],
      tanks: [{ x: 320 }],
      kit: { rampart: 2, clod: 3, deflector: 2, shell: 3 },
    },
    units: [
      createRival('dart', 60, 'regular', { health: 60, kit: { shell: 1 } }),
      createGuard(580, 'regular', { health: 50 }),
    ],
    turnLimit: 7,
    par: 3,
    starHealth: 60,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'canyon',
      heightProfile: [23, 23, 21, 12, 8, 14, 20, 12, 8, 13, 19, 19, 19],
      wind: 20,
      tanks: [{ x: 60 }],
      kit: { avalanche: 2, inferno: 2, shell: 3, fuel: 6, bubble: 1 },
    },
    units: [
      createRival('dart', 580, 'novice', { body: 'keep', health: 200, kit: { skipper: 2 } }),
      createStructure('generator', 213, 25),
      createStructure('generator', 427, 25),
    ],
    turnLimit: 15,
    par: 6,
    starHealth: 60,
  },
];
