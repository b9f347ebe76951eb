import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { WYRM } from './wyrm.ts';

export const art: SectorArt = {
  sky: {
    cloudColors: [0x701c10, 0x4a1030],
    sceneryLayers: [
      {
        strokes: [[0, -1, 0.3, 0, -0.2, 1]],
        color: 0xc85a40,
        alpha: 0.5,
        copyCount: 28,
        size: 0.008,
        speed: -0.05,
        maxAngle: 0.6,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: WYRM,
  bossEpithet: 'What the fire left behind',
  riskText: 'Spitters and rock storms',
};
