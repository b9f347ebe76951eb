import { TICKS_PER_SECOND } from '../../../core/simulation/rules.ts';
import { STORY_LEVELS } from '../rules/levels/story/index.ts';
import { type LevelResult, playLevel, type TestPlayer } from './test-players.ts';

/** Plays each story level in a separate run, with a new player. */
export function playStory(createPlayer: () => TestPlayer, maxTicks?: number): LevelResult[] {
  return STORY_LEVELS.map((_, levelIndex) => playLevel({ level: levelIndex + 1 }, createPlayer(), maxTicks));
}

export function countCompletedLevels(results: LevelResult[]): number {
  return results.filter(({ isCompleted }) => isCompleted).length;
}

export function computeMeanSeconds(results: LevelResult[]): number {
  return results.reduce((sum, { tickCount }) => sum + tickCount, 0) / TICKS_PER_SECOND / results.length;
}

export function computeMeanDeathCount(results: LevelResult[]): number {
  return results.reduce((sum, { deaths }) => sum + deaths.length, 0) / results.length;
}
