import { createPolygon } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { DEVOURER } from './devourer.ts';
import { FLIER_SPRITES } from './fliers.ts';

const BLACK_HOLE_STROKES = [
  ...[0.2, 0.215, 0.25].map((radius) => createPolygon(32, radius)),
  ...[0.42, 0.52, 0.66, 0.82, 1].map((radius) => createPolygon(40, radius, 0.2 * radius)),
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x1c1248, 0x401828],
    sceneryLayers: [
      {
        strokes: BLACK_HOLE_STROKES,
        color: 0xd89060,
        alpha: 0.45,
        copyCount: 2,
        size: 0.4,
        speed: 0.012,
        maxAngle: 0.5,
        isAtEdges: true,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: DEVOURER,
  bossEpithet: 'It eats the light',
  riskText: 'Vortices bend shots and bombs',
};
