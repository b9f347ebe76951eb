import type { SectorArt } from '../sector-art.ts';
import { FLIER_SPRITES } from './fliers.ts';
import { KRAKEN } from './kraken.ts';

export const art: SectorArt = {
  sky: { cloudColors: [0x35208a, 0x0a4f7c], sceneryLayers: [] },
  flierSprites: FLIER_SPRITES,
  bossSprite: KRAKEN,
  bossEpithet: 'It has waited in the dark',
  riskText: 'Divers and captors',
};
