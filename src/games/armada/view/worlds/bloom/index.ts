import { createPolygon, createRadialCopies } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { ORCHID } from './orchid.ts';

const FLOWER_STROKES = [
  ...createRadialCopies([0.16, 0, 0.45, -0.24, 0.8, -0.22, 1, 0, 0.8, 0.22, 0.45, 0.24, 0.16, 0, 0.66, 0], 6),
  createPolygon(10, 0.16),
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x6a1c52, 0x18582e],
    sceneryLayers: [
      {
        strokes: FLOWER_STROKES,
        color: 0xf080c0,
        alpha: 0.35,
        copyCount: 6,
        size: 0.14,
        speed: 0.024,
        maxAngle: 1,
        isAtEdges: true,
      },
      {
        strokes: [[0, -1, 0.5, -0.2, 0.3, 0.6, 0, 1, -0.4, 0.2, 0, -1]],
        color: 0x8fd890,
        alpha: 0.48,
        copyCount: 16,
        size: 0.013,
        speed: 0.06,
        maxAngle: 3,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: ORCHID,
  bossEpithet: 'Beautiful, and hungry',
  riskText: 'Spores burst into bombs',
};
