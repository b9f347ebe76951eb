import { createRadialCopies } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { MAMMOTH } from './mammoth.ts';

const CRYSTAL_STROKES = [
  [0, -1, 0.24, -0.62, 0.2, 0.6, 0, 0.9, -0.24, 0.56, -0.2, -0.66, 0, -1, 0.04, -0.56, 0, 0.9],
  [0.22, 0.1, 0.52, -0.42, 0.66, -0.46, 0.66, -0.26, 0.2, 0.6],
  [-0.23, 0.2, -0.5, -0.1, -0.6, -0.08, -0.56, 0.1, -0.24, 0.56],
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x1c5a80, 0x14705e],
    sceneryLayers: [
      {
        strokes: CRYSTAL_STROKES,
        color: 0x9fdcff,
        alpha: 0.42,
        copyCount: 6,
        size: 0.2,
        speed: 0.028,
        maxAngle: 0.7,
        isAtEdges: true,
      },
      {
        strokes: createRadialCopies([-1, 0, 1, 0], 3),
        color: 0xcfeaff,
        alpha: 0.5,
        copyCount: 26,
        size: 0.009,
        speed: 0.09,
        maxAngle: 1,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: MAMMOTH,
  bossEpithet: 'Frozen for an age, and awake',
  riskText: 'Icicles drop on marked columns',
};
