import { createRadialCopies } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { THUNDERBIRD } from './thunderbird.ts';

const CYCLONE_STROKES = createRadialCopies(
  Array.from({ length: 14 }, (_, i) =>
    [Math.cos(0.3 * i), Math.sin(0.3 * i)].map((component) => component * (0.1 + 0.005 * i * i)),
  ).flat(),
  5,
);

export const art: SectorArt = {
  sky: {
    cloudColors: [0x28306e, 0x4a4c5c],
    sceneryLayers: [
      {
        strokes: CYCLONE_STROKES,
        color: 0x8fa0e8,
        alpha: 0.35,
        copyCount: 4,
        size: 0.24,
        speed: 0.034,
        maxAngle: 3,
        isAtEdges: true,
      },
      { strokes: [[0.3, -1, -0.3, 1]], color: 0x9fb0e0, alpha: 0.42, copyCount: 34, size: 0.03, speed: 0.5 },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: THUNDERBIRD,
  bossEpithet: 'The storm has wings',
  riskText: 'Lightning sweeps the field',
};
