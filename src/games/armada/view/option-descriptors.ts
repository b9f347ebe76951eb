import type { OptionDescriptor } from '../../../engine/game-definition.ts';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { PLAYER_COUNT_OPTION } from '../../../engine/two-player.ts';
import { getCampaignWave } from '../rules/levels/campaign/index.ts';
import { SECTOR_IDS, SECTOR_TIERS, SECTORS, WAVES_PER_SECTOR } from '../rules/levels/sectors.ts';
import { getSectorIds, MODE_CONFIGS } from '../rules/modes/mode-config.ts';
import type { ArmadaOptions } from '../rules/options.ts';
import { SHIP_TYPE_IDS } from '../rules/ship-types.ts';
import { SHIP_TEXTS } from './ship-texts.ts';

const SHIP_VALUES = SHIP_TYPE_IDS.map((id) => ({
  value: id,
  label: `${SHIP_TEXTS[id].name}: ${SHIP_TEXTS[id].trait}`,
}));

export function getOptionDescriptors(options: ArmadaOptions, storage: GameStorage): OptionDescriptor[] {
  const { mode, players } = options;
  const descriptors = [PLAYER_COUNT_OPTION];
  if (MODE_CONFIGS[mode].fleet !== 'swarm') return descriptors;
  descriptors.push({ option: 'ship', label: 'Ship', values: SHIP_VALUES });
  if (players > 1) descriptors.push({ option: 'secondShip', label: 'Ship 2', values: SHIP_VALUES });
  if (mode === 'campaign') {
    const unlockedTiers = SECTOR_TIERS.slice(0, 1 + storage.getRecord('sector'));
    const levelValues = unlockedTiers.map((_, i) => ({ value: 1 + i * WAVES_PER_SECTOR, label: String(i + 1) }));
    const branchValues = getSectorIds(options).map((id, i) => ({ value: i, label: SECTORS[id].name }));
    descriptors.push(
      { option: 'level', label: 'Sector', values: levelValues },
      { option: 'branch', label: 'Route', values: branchValues },
    );
  } else if (mode === 'bosses') {
    const unlockedSectorIds = SECTOR_IDS.slice(0, 1 + storage.getRecord('giant'));
    const bossLevelValues = unlockedSectorIds.map((id, i) => ({
      value: i + 1,
      label: getCampaignWave(WAVES_PER_SECTOR, id).name,
    }));
    descriptors.push({ option: 'level', label: 'Giant', values: bossLevelValues });
  }
  return descriptors;
}
