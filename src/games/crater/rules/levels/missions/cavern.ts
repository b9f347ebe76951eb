import { createWallEdits } from '../shapes.ts';
import {
  createFriendlyUnit,
  createGuard,
  createRival,
  createStructure,
  createTurret,
  type Mission,
} from './mission-definition.ts';

export const CAVERN_MISSIONS: Mission[] = [
  {
    goal: 'demolish',
    map: {
      terrain: 'cavern',
      heightProfile: [10, 10, 11, 19, 11, 8, 8, 8, 9, 12, 12],
      edits: [
        [470, 385, -46],
        [400, 185, -34],
      ],
      tanks: [{ x: 70 }],
      kit: { glider: 3, mole: 4, shell: 2 },
    },
    units: [
      createStructure('tower', 330),
      createStructure('tower', 470),
      createRival('tinker', 590, 'novice', { health: 70, kit: { mole: 1 } }),
    ],
    turnLimit: 10,
    par: 5,
    starHealth: 60,
  },
  {
    goal: 'rescue',
    map: {
      terrain: 'cavern',
      heightProfile: [13, 13, 12, 12, 13, 13, 13, 13, 13, 15, 15],
      edits: [
        [330, 388, 16],
        [330, 362, -22],
        [352, 362, -14],
        [555, 400, 28],
        [580, 405, 32],
        [605, 400, 28],
      ],
      tanks: [{ x: 70 }],
      kit: { tremor: 1, ferrets: 3, scoop: 4, quarry: 1 },
    },
    units: [
      createFriendlyUnit('tank', 330, { y: 385, kit: { parachute: 3 } }),
      createRival('tinker', 580, 'regular', { health: 80, kit: { mole: 1 } }),
    ],
    turnLimit: 9,
    par: 4,
    starHealth: 80,
  },
  {
    goal: 'fixedKit',
    map: {
      terrain: 'cavern',
      heightProfile: [11, 11, 11, 11, 26, 26, 12, 12, 13, 14, 15],
      edits: createWallEdits(288, 160, 260),
      tanks: [{ x: 110 }],
      kit: { lance: 5, nova: 1 },
    },
    units: [
      createGuard(170, 'novice'),
      createGuard(420, 'regular'),
      createRival('tinker', 560, 'regular', { health: 55 }),
    ],
    turnLimit: 6,
    par: 3,
    starHealth: 70,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'cavern',
      heightProfile: [12, 12, 10, 9, 13, 9, 9, 10, 11, 11, 11],
      edits: [[450, 385, -38], ...createWallEdits(525, 340, 380)],
      tanks: [{ x: 60 }],
      kit: { warren: 3, sentry: 1, bastion: 1, sledge: 3, lance: 2 },
    },
    units: [
      createRival('tinker', 580, 'expert', { body: 'keep', health: 300, kit: { mole: 2, ferrets: 1 } }),
      createStructure('generator', 340),
      createStructure('generator', 450),
      createTurret(256, 'regular'),
    ],
    turnLimit: 14,
    par: 7,
    starHealth: 50,
  },
];
