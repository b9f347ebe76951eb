import { createPolygon, createRadialCopies } from '../../draw/background/scenery.ts';
import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { QUEEN } from './queen.ts';

const HONEYCOMB_STROKES = [
  createPolygon(6, 0.36),
  ...createRadialCopies(createPolygon(6, 0.36, 0.36, 0, 0.68), 6).slice(1),
];

export const art: SectorArt = {
  sky: {
    cloudColors: [0x5a4410, 0x14502c],
    sceneryLayers: [
      {
        strokes: HONEYCOMB_STROKES,
        color: 0xd8a830,
        alpha: 0.32,
        copyCount: 6,
        size: 0.13,
        speed: 0.03,
        isAtEdges: true,
      },
    ],
  },
  flierSprites: FLIER_SPRITES,
  bossSprite: QUEEN,
  bossEpithet: 'Mother of the swarm',
  riskText: 'Aliens that split into swarms',
};
