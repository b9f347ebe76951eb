import { createPolygon, createRadialCopies } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { ENGINE } from './engine.ts';
import { FLIER_SPRITES } from './fliers.ts';

const GEAR_STROKES = [
  ...createRadialCopies([0.8, -0.26, 0.82, -0.14, 1, -0.1, 1, 0.1, 0.82, 0.14, 0.8, 0.26], 10),
  createPolygon(20, 0.6),
  createPolygon(6, 0.18),
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x2c4452, 0x3c3440],
    sceneryLayers: [
      {
        strokes: GEAR_STROKES,
        color: 0x8fb4c8,
        alpha: 0.32,
        copyCount: 5,
        size: 0.15,
        speed: 0.026,
        maxAngle: 1,
        isAtEdges: true,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: ENGINE,
  bossEpithet: 'It builds the armada',
  riskText: 'Mirrors, rays and satellites',
};
