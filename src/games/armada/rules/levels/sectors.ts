export const WAVES_PER_SECTOR = 10;

export type SectorHazardKind = 'icicle' | 'lightning' | 'spore' | 'vortex';

export interface Sector {
  name: string;
  /** Spawns periodically in every wave except challenge stages and the boss. */
  hazard?: SectorHazardKind;
  /** `points` applies throughout the sector. The others are granted when the sector is chosen. */
  reward?: 'repair' | 'missiles' | 'module' | 'points';
}

const SECTORS_BY_ID = {
  deep: { name: 'The Deep' },
  hive: { name: 'The Hive', reward: 'repair' },
  glacier: { name: 'The Glacier', hazard: 'icicle', reward: 'module' },
  works: { name: 'The Works', reward: 'missiles' },
  tempest: { name: 'The Tempest', hazard: 'lightning', reward: 'points' },
  embers: { name: 'The Embers', reward: 'repair' },
  bloom: { name: 'The Bloom', hazard: 'spore', reward: 'module' },
  throne: { name: 'The Throne', reward: 'repair' },
  abyss: { name: 'The Abyss', hazard: 'vortex', reward: 'points' },
} satisfies Record<string, Sector>;

export type SectorId = keyof typeof SECTORS_BY_ID;
export const SECTORS: Record<SectorId, Sector> = SECTORS_BY_ID;
export const SECTOR_IDS = Object.keys(SECTORS) as SectorId[];

/** A run passes through one sector of each tier. */
export const SECTOR_TIERS: SectorId[][] = [
  ['deep'],
  ['hive', 'glacier'],
  ['works', 'tempest'],
  ['embers', 'bloom'],
  ['throne', 'abyss'],
];
export const CAMPAIGN_WAVE_COUNT = SECTOR_TIERS.length * WAVES_PER_SECTOR;

/** Returns the index into `SECTOR_TIERS` for `level`. The index wraps after the last tier. */
export function getTierIndex(level: number): number {
  return Math.floor((level - 1) / WAVES_PER_SECTOR) % SECTOR_TIERS.length;
}

/** Returns the campaign level at which the boss of `sectorId` appears. */
export function getBossLevel(sectorId: SectorId): number {
  return WAVES_PER_SECTOR * (1 + SECTOR_TIERS.findIndex((sectorIds) => sectorIds.includes(sectorId)));
}
