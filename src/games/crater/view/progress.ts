// Stars and unlocked levels, in the game's stored records.
import type { GameStorage } from '../../../engine/game-extensions.ts';
import { MISSION_COUNT, PUZZLE_COUNT } from '../rules/match-config.ts';

export const MAX_STAR_COUNT = 3;

/** `highestLevelRecord` names the record of the highest level won, and `starRecordPrefix` precedes a level number. */
export const LEVEL_SETS = {
  puzzles: { levelCount: PUZZLE_COUNT, highestLevelRecord: 'puzzle', starRecordPrefix: 'stars' },
  missions: { levelCount: MISSION_COUNT, highestLevelRecord: 'mission', starRecordPrefix: 'missionStars' },
};
export type LevelMode = keyof typeof LEVEL_SETS;

export function getStoredStarCount(storage: GameStorage, mode: LevelMode, levelNumber: number): number {
  return Math.min(MAX_STAR_COUNT, storage.getRecord(`${LEVEL_SETS[mode].starRecordPrefix} ${levelNumber}`));
}

/** Indexed by level, from 0. */
export function getStoredStarCounts(storage: GameStorage, mode: LevelMode): number[] {
  return Array.from({ length: LEVEL_SETS[mode].levelCount }, (_, i) => getStoredStarCount(storage, mode, i + 1));
}

export function sumStoredStars(storage: GameStorage, modes: LevelMode[] = ['puzzles', 'missions']): number {
  return modes.flatMap((mode) => getStoredStarCounts(storage, mode)).reduce((sum, starCount) => sum + starCount, 0);
}

/** The levels up to the one after the highest level won are unlocked. */
export function countUnlockedLevels(storage: GameStorage, mode: LevelMode): number {
  const { levelCount, highestLevelRecord } = LEVEL_SETS[mode];
  return Math.min(levelCount, storage.getRecord(highestLevelRecord) + 1);
}

export function storeLevelResult(storage: GameStorage, mode: LevelMode, levelNumber: number, starCount: number): void {
  const { highestLevelRecord, starRecordPrefix } = LEVEL_SETS[mode];
  storage.updateRecord(highestLevelRecord, levelNumber);
  storage.updateRecord(`${starRecordPrefix} ${levelNumber}`, starCount);
}
