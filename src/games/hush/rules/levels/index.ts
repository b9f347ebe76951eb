import { ValidationError } from '../../../../core/errors.ts';
import { CLASSIC_RULES_MODULE, DESCENT_MODULE } from '../modules.ts';
import type { HushOptions } from '../options.ts';
import type { State } from '../state.ts';
import { CLASSIC_LAYOUTS } from './classic-layouts.ts';
import type { Level } from './level.ts';
import { checkCustomLevel } from './reachability.ts';
import { getStoryCave, STORY_LEVEL_COUNT } from './story-caves.ts';

/** The state fields that determine the levels of a run. */
export type LevelSource = Pick<State, 'mode' | 'seed' | 'customLevels'>;

/** Returns false for a level from the editor, which also runs in story mode. */
export function isStoryLevel({ mode, customLevels }: LevelSource): boolean {
  return mode === 'story' && !customLevels;
}

export function isFinalStoryLevel(state: LevelSource & Pick<State, 'levelNumber'>): boolean {
  return isStoryLevel(state) && state.levelNumber === STORY_LEVEL_COUNT;
}

/** Returns Infinity for the descent. */
export function getLevelCount({ mode, customLevels }: LevelSource): number {
  if (customLevels) return customLevels.length;
  if (mode === 'descent') return Number.POSITIVE_INFINITY;
  return mode === 'story' ? STORY_LEVEL_COUNT : CLASSIC_LAYOUTS.length;
}

/** `levelNumber` starts at 1. */
export function getLevel({ mode, seed, customLevels }: LevelSource, levelNumber: number): Level {
  if (customLevels) return customLevels[levelNumber - 1];
  if (mode === 'descent') return DESCENT_MODULE.get().generateCave(seed, levelNumber);
  return mode === 'story' ? getStoryCave(levelNumber) : CLASSIC_RULES_MODULE.get().getClassicLevel(levelNumber);
}

/** Builds the levels in `options.plan` or `options.levels`, or returns null if neither is set. */
export function buildCustomLevels({ mode, plan, levels }: HushOptions): Level[] | null {
  if (plan && mode !== 'story') throw new ValidationError(`The option "plan" requires mode "story", not "${mode}".`);
  if (levels && mode !== 'classic')
    throw new ValidationError(`The option "levels" requires mode "classic", not "${mode}".`);
  if (plan) return [checkCustomLevel(plan).cave];
  return levels ? CLASSIC_RULES_MODULE.get().convertLevels(levels).levels : null;
}
