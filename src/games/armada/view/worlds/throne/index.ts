import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { SOVEREIGN } from './sovereign.ts';

const BANNER_STROKES = [
  [-0.5, -0.8, 0.5, -0.8, 0, -1, -0.5, -0.8],
  [-0.38, -0.8, -0.38, 1, 0, 0.66, 0.38, 1, 0.38, -0.8],
  [-0.2, 0, -0.24, -0.36, -0.1, -0.2, 0, -0.44, 0.1, -0.2, 0.24, -0.36, 0.2, 0, -0.2, 0],
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x54146e, 0x5e4218],
    sceneryLayers: [
      {
        strokes: BANNER_STROKES,
        color: 0xe0b850,
        alpha: 0.35,
        copyCount: 6,
        size: 0.13,
        speed: 0.028,
        isAtEdges: true,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: SOVEREIGN,
  bossEpithet: 'Lord of the armada',
  riskText: 'The royal guard, in armour',
};
