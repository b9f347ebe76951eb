import { createWallEdits } from '../shapes.ts';
import { createFriendlyUnit, createRival, createStructure, type Mission } from './mission-definition.ts';

export const HILLS_MISSIONS: Mission[] = [
  {
    goal: 'defeat',
    map: {
      terrain: 'hills',
      heightProfile: [14, 15, 14, 12, 13, 15, 13, 11, 12, 13, 13],
      tanks: [{ x: 130 }],
      kit: { shell: 3, scout: 5 },
    },
    units: [createRival('dizzy', 450, 'novice', { health: 50 })],
    turnLimit: 15,
    par: 4,
    starHealth: 70,
  },
  {
    goal: 'demolish',
    map: {
      terrain: 'hills',
      heightProfile: [17, 17, 14, 11, 10, 12, 13, 13, 16, 20, 21],
      wind: 15,
      tanks: [{ x: 80 }],
      kit: { sledge: 2, skipper: 3 },
    },
    units: [
      createStructure('tower', 330, 20),
      createStructure('tower', 400, 20),
      createStructure('tower', 500, 20),
      createRival('dizzy', 600, 'novice', { health: 60 }),
    ],
    turnLimit: 12,
    par: 5,
    starHealth: 70,
  },
  {
    goal: 'rescue',
    map: {
      terrain: 'hills',
      heightProfile: [16, 16, 14, 12, 12, 12, 12, 12, 14, 18, 18],
      edits: [
        [360, 364, -44],
        [322, 368, -26],
        [398, 362, -30],
      ],
      wind: -10,
      tanks: [{ x: 90 }],
      kit: { scoop: 5, trowel: 2, shell: 1 },
    },
    units: [
      createFriendlyUnit('tank', 360, { kit: { parachute: 3 } }),
      createRival('dizzy', 590, 'novice', { health: 60 }),
    ],
    turnLimit: 12,
    par: 5,
    starHealth: 90,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'hills',
      heightProfile: [13, 13, 12, 10, 11, 14, 14, 12, 17, 17, 17],
      edits: createWallEdits(515, 300, 330),
      wind: -15,
      tanks: [{ x: 80 }],
      kit: { hydra: 3, shell: 3, bubble: 1, battery: 3 },
    },
    units: [
      createRival('dizzy', 570, 'novice', { body: 'keep', health: 200, kit: { confetti: 1, skipper: 2 } }),
      createStructure('generator', 352, 25),
    ],
    turnLimit: 15,
    par: 5,
    starHealth: 70,
  },
];
