import { STORY_MODULE } from '../modules.ts';
import { buildCave } from './build-cave.ts';
import type { Cave } from './level.ts';
import { CELLARS } from './story/cellars.ts';
import { type Chapter, toLevelDefinition } from './story/story-level.ts';

export const LEVELS_PER_CHAPTER = 8;
export const STORY_LEVEL_COUNT = 8 * LEVELS_PER_CHAPTER;

/** `levelNumber` starts at 1. Only the first chapter is available before `STORY_MODULE` has loaded. */
export function getChapter(levelNumber: number): Chapter {
  const chapterIndex = Math.floor((levelNumber - 1) / LEVELS_PER_CHAPTER);
  return chapterIndex === 0 ? CELLARS : STORY_MODULE.get().CHAPTERS[chapterIndex];
}

/** The cave is not cached, because a cached cave would retain its spatial indices. */
export function getStoryCave(levelNumber: number): Cave {
  const level = getChapter(levelNumber).levels[(levelNumber - 1) % LEVELS_PER_CHAPTER];
  return buildCave(toLevelDefinition(level), level.parSeconds, level.parNoise);
}
