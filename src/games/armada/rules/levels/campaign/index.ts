import { type SectorId, WAVES_PER_SECTOR } from '../sectors.ts';
import type { Wave } from '../wave.ts';
import { ABYSS_WAVES } from './abyss.ts';
import { BLOOM_WAVES } from './bloom.ts';
import { DEEP_WAVES } from './deep.ts';
import { EMBERS_WAVES } from './embers.ts';
import { GLACIER_WAVES } from './glacier.ts';
import { HIVE_WAVES } from './hive.ts';
import { TEMPEST_WAVES } from './tempest.ts';
import { THRONE_WAVES } from './throne.ts';
import { WORKS_WAVES } from './works.ts';

/** Each sector has ten waves, of which the last is a boss. */
const WAVES_BY_SECTOR: Record<SectorId, Wave[]> = {
  deep: DEEP_WAVES,
  hive: HIVE_WAVES,
  glacier: GLACIER_WAVES,
  works: WORKS_WAVES,
  tempest: TEMPEST_WAVES,
  embers: EMBERS_WAVES,
  bloom: BLOOM_WAVES,
  throne: THRONE_WAVES,
  abyss: ABYSS_WAVES,
};

export function getCampaignWave(level: number, sectorId: SectorId): Wave {
  return WAVES_BY_SECTOR[sectorId][(level - 1) % WAVES_PER_SECTOR];
}
