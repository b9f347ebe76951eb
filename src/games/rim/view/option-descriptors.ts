import type { OptionDescriptor } from '../../../engine/game-definition.ts';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { PLAYER_COUNT_OPTION } from '../../../engine/two-player.ts';
import { getMode } from '../rules/modes/index.ts';
import type { RimOptions } from '../rules/options.ts';
import { getStartBonus, START_BONUSES } from '../rules/systems/scoring.ts';

/** Start levels above this one are offered only after the player has reached them. */
const MAX_UNLOCKED_START_LEVEL = 9;

/** The title screen's options: the start level, with its bonus, and the player count. */
export function getOptionDescriptors(options: RimOptions, storage: GameStorage): OptionDescriptor[] {
  if (!getMode(options).hasArcadeRules) return [];
  const maxLevel = Math.max(MAX_UNLOCKED_START_LEVEL, storage.getRecord(options.mode));
  const formatLevel = (level: number): string =>
    level === 1 || options.design ? String(level) : `${level}, bonus ${getStartBonus(level).toLocaleString('en')}`;
  const values = Object.keys(START_BONUSES)
    .map(Number)
    .filter((level) => level <= maxLevel)
    .map((level) => ({ value: level, label: formatLevel(level) }));
  return [{ option: 'level', label: 'First level', values }, PLAYER_COUNT_OPTION];
}
