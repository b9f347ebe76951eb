import { createLedgeEdits, createRockfallEdits } from '../shapes.ts';
import { createFriendlyUnit, createGuard, createRival, createStructure, type Mission } from './mission-definition.ts';

export const ISLANDS_MISSIONS: Mission[] = [
  {
    goal: 'fixedKit',
    map: {
      terrain: 'islands',
      heightProfile: [16, 16, 16, 1, 1, 13, 13, 13, 1, 1, 14, 14, 14, 1],
      walls: 'rubber',
      tanks: [{ x: 60 }],
      kit: { auger: 3, mineshaft: 4 },
    },
    units: [
      createGuard(295, 'novice', { shield: 'bastion', health: 100 }),
      createRival('banks', 540, 'regular', { shield: 'bastion' }),
    ],
    turnLimit: 7,
    par: 4,
    starHealth: 70,
  },
  {
    goal: 'escort',
    map: {
      terrain: 'islands',
      heightProfile: [19, 19, 14, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13],
      edits: [
        ...createRockfallEdits(230, 360),
        ...createRockfallEdits(360, 360),
        ...createRockfallEdits(480, 360),
        ...createLedgeEdits(560, 640, 270),
        ...createLedgeEdits(410, 450, 265),
      ],
      walls: 'rubber',
      tanks: [{ x: 30 }],
      kit: { kangaroo: 3, landfill: 2, scoop: 4 },
    },
    units: [
      createFriendlyUnit('truck', 110, { health: 200 }),
      createRival('banks', 590, 'regular', { health: 60, y: 200 }),
      createGuard(430, 'novice', { y: 230 }),
    ],
    turnLimit: 14,
    par: 8,
    starHealth: 120,
  },
  {
    goal: 'holdOut',
    map: {
      terrain: 'islands',
      heightProfile: [17, 17, 17, 1, 1, 16, 19, 16, 1, 1, 15, 15, 15],
      walls: 'rubber',
      wind: 15,
      tanks: [{ x: 320 }],
      kit: { mirror: 1, mountain: 2, mudslide: 2, shell: 3 },
    },
    units: [
      createRival('banks', 50, 'expert', { health: 70, kit: { boulder: 1 } }),
      createGuard(585, 'regular', { health: 50, kit: { shell: 2 } }),
    ],
    turnLimit: 7,
    par: 2,
    starHealth: 60,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'islands',
      heightProfile: [17, 17, 17, 1, 14, 14, 1, 15, 15, 1, 19, 19, 19],
      walls: 'spring',
      wind: -20,
      tanks: [{ x: 55 }],
      kit: { meteors: 1, abacus: 3, fuse: 3, sledge: 3, bastion: 1 },
    },
    units: [
      createRival('banks', 585, 'regular', { body: 'keep', health: 210, kit: { boulder: 2 } }),
      createStructure('generator', 400),
      createGuard(240, 'regular', { shield: 'mirror' }),
    ],
    turnLimit: 14,
    par: 6,
    starHealth: 50,
  },
];
