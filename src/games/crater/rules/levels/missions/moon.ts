import { createLedgeEdits, createRockfallEdits } from '../shapes.ts';
import {
  createFriendlyUnit,
  createGuard,
  createRival,
  createStructure,
  createTurret,
  type Mission,
} from './mission-definition.ts';

export const MOON_MISSIONS: Mission[] = [
  {
    goal: 'defeat',
    map: {
      terrain: 'moon',
      heightProfile: [17, 17, 12, 10, 14, 24, 14, 9, 10, 15, 19],
      walls: 'wrap',
      tanks: [{ x: 70 }],
      kit: { beacon: 1, medusa: 1, shell: 3, bubble: 1 },
    },
    units: [createRival('fox', 470, 'expert', { kit: { wildfire: 1, boulder: 1 } }), createGuard(605, 'regular')],
    turnLimit: 10,
    par: 4,
    starHealth: 50,
  },
  {
    goal: 'escort',
    map: {
      terrain: 'moon',
      heightProfile: [21, 21, 12, 11, 10, 9, 10, 11, 11, 10, 9, 10, 11, 11, 11, 11, 11],
      edits: [
        ...createRockfallEdits(215, 389),
        ...createRockfallEdits(350, 380),
        ...createRockfallEdits(490, 377),
        ...createLedgeEdits(560, 640, 250),
        ...createLedgeEdits(400, 440, 262),
      ],
      tanks: [{ x: 30 }],
      kit: { aegis: 1, quarry: 2, sledge: 2, lance: 2 },
    },
    units: [
      createFriendlyUnit('truck', 115, { health: 220 }),
      createRival('fox', 590, 'expert', { health: 70, y: 190 }),
      createTurret(420, 'regular', { y: 220 }),
    ],
    turnLimit: 14,
    par: 9,
    starHealth: 150,
  },
  {
    goal: 'holdOut',
    map: {
      terrain: 'moon',
      heightProfile: [22, 22, 16, 12, 9, 8, 9, 13, 18, 18, 23, 23],
      tanks: [{ x: 290 }],
      kit: { sunfall: 1, shell: 4, bastion: 1, battery: 2 },
    },
    units: [
      createRival('grudge', 605, 'expert', { health: 35, kit: { shell: 3 } }),
      createRival('fox', 45, 'expert', { health: 35, kit: { shell: 3 } }),
    ],
    turnLimit: 7,
    par: 3,
    starHealth: 30,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'moon',
      heightProfile: [15, 15, 12, 11, 19, 19, 10, 10, 22, 22, 16, 24, 24, 24],
      walls: 'none',
      tanks: [{ x: 50 }],
      kit: { sunfall: 1, medusa: 1, sledge: 3, lance: 2, seeker: 2, aegis: 1, battery: 4 },
    },
    units: [
      createRival('grudge', 592, 'expert', { body: 'keep', health: 420, kit: { sledge: 2, inferno: 1 } }),
      createStructure('generator', 320, 35),
      createStructure('generator', 492, 35),
      createTurret(222, 'expert', { health: 50 }),
      createTurret(418, 'expert', { health: 60, kit: { shell: 2 } }),
      createFriendlyUnit('tank', 125, { health: 60, skill: 'regular' }),
    ],
    turnLimit: 11,
    par: 8,
    starHealth: 40,
  },
];
