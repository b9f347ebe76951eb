import { createFriendlyUnit, createRival, createStructure, createTurret, type Mission } from './mission-definition.ts';

export const PEAKS_MISSIONS: Mission[] = [
  {
    goal: 'defeat',
    map: {
      terrain: 'peaks',
      heightProfile: [11, 11, 12, 17, 27, 33, 26, 16, 12, 12, 13],
      wind: -45,
      walls: 'none',
      tanks: [{ x: 80 }],
      kit: { skywriter: 2, seeker: 2, parachute: 1, shell: 3 },
    },
    units: [createRival('mortar', 555, 'regular', { kit: { hydra: 1 } })],
    turnLimit: 12,
    par: 4,
    starHealth: 70,
  },
  {
    goal: 'demolish',
    map: {
      terrain: 'peaks',
      heightProfile: [13, 13, 10, 18, 28, 28, 13, 12, 30, 30, 14, 14, 22, 22],
      wind: 35,
      tanks: [{ x: 55 }],
      kit: { confetti: 3, plummet: 3, shell: 2, battery: 3 },
    },
    units: [
      createStructure('tower', 222),
      createStructure('tower', 325),
      createStructure('tower', 520),
      createRival('mortar', 615, 'regular', { health: 80 }),
    ],
    turnLimit: 11,
    par: 6,
    starHealth: 60,
  },
  {
    goal: 'rescue',
    map: {
      terrain: 'peaks',
      heightProfile: [15, 15, 14, 12, 19, 14, 11, 11, 13, 22, 25],
      edits: [
        [90, 336, -30],
        [420, 362, -48],
        [380, 372, -24],
        [462, 366, -26],
        [426, 322, -20],
      ],
      wind: -25,
      tanks: [{ x: 90 }],
      kit: { broom: 2, gale: 1, scoop: 3, quarry: 2, bubble: 1 },
    },
    units: [
      createFriendlyUnit('tank', 420, { kit: { parachute: 3 } }),
      createRival('mortar', 605, 'regular', { health: 70, kit: { hydra: 1 } }),
    ],
    turnLimit: 10,
    par: 5,
    starHealth: 90,
  },
  {
    goal: 'fortress',
    map: {
      terrain: 'peaks',
      heightProfile: [12, 12, 10, 14, 22, 22, 14, 11, 17, 28, 28, 28],
      wind: -30,
      walls: 'padded',
      tanks: [{ x: 60 }],
      kit: { rockslide: 2, sledge: 3, shell: 2, bastion: 1 },
    },
    units: [
      createRival('mortar', 580, 'regular', { body: 'keep', health: 320, kit: { hydra: 2 } }),
      createStructure('generator', 400),
      createTurret(262, 'regular'),
    ],
    turnLimit: 14,
    par: 6,
    starHealth: 60,
  },
];
