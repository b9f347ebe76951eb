import type { OptionDescriptor } from '../../../engine/game-definition.ts';
import type { GameStorage } from '../../../engine/game-extensions.ts';
import type { CraterOptions } from '../rules/options.ts';
import { countUnlockedLevels, getStoredStarCounts } from './progress.ts';

/** Returns the level picker for missions and built-in puzzles. Other modes set their options on the set-up page. */
export function getOptionDescriptors({ mode, map }: CraterOptions, storage: GameStorage): OptionDescriptor[] {
  if (mode !== 'missions' && (mode !== 'puzzles' || map)) return [];
  const values = getStoredStarCounts(storage, mode)
    .slice(0, countUnlockedLevels(storage, mode))
    .map((starCount, i) => ({ value: i + 1, label: `${i + 1} ${'★'.repeat(starCount)}` }));
  return [{ option: 'level', label: mode === 'puzzles' ? 'Puzzle' : 'Mission', values }];
}
