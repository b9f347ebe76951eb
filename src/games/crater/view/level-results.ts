import type { ViewContext } from '../../../engine/view-context.ts';
import { countMissionStars } from '../rules/modes/missions/goals.ts';
import { getStarCount } from '../rules/modes/puzzles/scoring.ts';
import type { State } from '../rules/state.ts';
import { selectUnlockedCosmetics } from './cosmetics.ts';
import { getStoredStarCounts, MAX_STAR_COUNT, storeLevelResult, sumStoredStars } from './progress.ts';

const MIN_STARRED_PUZZLE_COUNT = 10;

/** Call when a round ends. Stores the star count of a won level, and returns the names of newly unlocked cosmetics. */
export function recordLevelResult(
  { storage, unlockAchievement }: Pick<ViewContext, 'storage' | 'unlockAchievement'>,
  state: State,
): string[] {
  const { config, round, winningTeam, tanks, turnCycle } = state;
  const { mode } = config;
  if ((mode !== 'puzzles' && mode !== 'missions') || config.map || winningTeam !== tanks[0].team) return [];
  const previousStarCount = sumStoredStars(storage);
  storeLevelResult(storage, mode, round, mode === 'puzzles' ? getStarCount(turnCycle) : countMissionStars(state));
  const perfectLevelCount = getStoredStarCounts(storage, mode).filter(
    (starCount) => starCount === MAX_STAR_COUNT,
  ).length;
  if (mode === 'puzzles' && perfectLevelCount >= MIN_STARRED_PUZZLE_COUNT) unlockAchievement('stars');
  if (mode === 'missions' && round === config.rounds) unlockAchievement('campaign');
  return selectUnlockedCosmetics(storage, previousStarCount);
}
