import { getClassicDifficulty, getSwarmDifficulty } from '../difficulty.ts';
import { getCampaignWave } from '../levels/campaign/index.ts';
import { getClassicWave } from '../levels/classic-waves.ts';
import { generateEndlessWave } from '../levels/endless-waves.ts';
import {
  CAMPAIGN_WAVE_COUNT,
  getBossLevel,
  getTierIndex,
  SECTOR_IDS,
  SECTOR_TIERS,
  type SectorId,
  WAVES_PER_SECTOR,
} from '../levels/sectors.ts';
import type { Wave } from '../levels/wave.ts';
import type { Difficulty, State } from '../state.ts';

export const CLASSIC_SHIP_SPEED = 6.5;
const ENDLESS_REFERENCE_LEVEL = 37;

/**
 * Each fleet model has a directory beside this file. `classic` moves squads by whole cells, `march` moves one alien
 * per tick, and `swarm` flies formations and routes. Only `swarm` has gun upgrades, chains and pickups.
 */
export type FleetModelId = 'classic' | 'march' | 'swarm';

interface ModeConfig {
  fleet: FleetModelId;
  /** Defaults to the ship's `maxHealth`. */
  initialHealth?: number;
  /** In units per tick. */
  shipSpeed: number;
  /** Clearing this level wins the run. Absent if the mode has no end. */
  finalLevel?: number;
  getWave(level: number, sectorId: SectorId, seed: number): Wave;
  /** `campaignLevel` is the result of `getCampaignLevel`. */
  getDifficulty(campaignLevel: number): Difficulty;
}

const SWARM_CONFIG = { fleet: 'swarm', shipSpeed: 7.5 } as const;

export const MODE_CONFIGS: Record<string, ModeConfig> = {
  campaign: {
    ...SWARM_CONFIG,
    finalLevel: CAMPAIGN_WAVE_COUNT,
    getWave: getCampaignWave,
    getDifficulty: (level) => getSwarmDifficulty(level, CAMPAIGN_WAVE_COUNT),
  },
  endless: {
    ...SWARM_CONFIG,
    getWave: generateEndlessWave,
    getDifficulty: (level) => getSwarmDifficulty(level, ENDLESS_REFERENCE_LEVEL),
  },
  bosses: {
    ...SWARM_CONFIG,
    finalLevel: SECTOR_IDS.length,
    getWave: (_level, sectorId) => getCampaignWave(WAVES_PER_SECTOR, sectorId),
    getDifficulty: (level) => getSwarmDifficulty(level, CAMPAIGN_WAVE_COUNT),
  },
  march: {
    fleet: 'march',
    initialHealth: 3,
    shipSpeed: 2.5,
    getWave: () => ({ name: 'Hold the line' }),
    getDifficulty: getClassicDifficulty,
  },
  classic: {
    fleet: 'classic',
    shipSpeed: CLASSIC_SHIP_SPEED,
    getWave: getClassicWave,
    getDifficulty: getClassicDifficulty,
  },
};

export function isSwarm({ mode }: State): boolean {
  return MODE_CONFIGS[mode].fleet === 'swarm';
}

export function isBossRush({ mode }: Pick<State, 'mode'>): boolean {
  return mode === 'bosses';
}

/** Returns the level that sets the difficulty and gun level: in the boss rush, the boss's level in the campaign. */
export function getCampaignLevel(state: Pick<State, 'mode' | 'level'>): number {
  return isBossRush(state) ? getBossLevel(SECTOR_IDS[state.level - 1]) : state.level;
}

/** Returns the sectors in which `state.level` can be played. */
export function getSectorIds(state: Pick<State, 'mode' | 'level'>): SectorId[] {
  return isBossRush(state) ? SECTOR_IDS.slice(state.level - 1, state.level) : SECTOR_TIERS[getTierIndex(state.level)];
}
