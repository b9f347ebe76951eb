import type { ViewContext } from '../../../engine/view-context.ts';
import { isStoryLevel } from '../rules/levels/index.ts';
import { getChapter } from '../rules/levels/story-caves.ts';
import type { DeathCause } from '../rules/modes/cave/tuning.ts';
import type { State } from '../rules/state.ts';

const CAVE_DEATH_MESSAGES: Record<DeathCause, string> = {
  sleeper: 'A sleeper caught you',
  prowler: 'A prowler caught you',
  screamer: 'A screamer caught you',
  pit: 'Red ground took you',
  crusher: 'A crusher shut on you',
  tracker: 'A tracker ran you down',
  lurker: 'A lurker pulled you under',
  mimic: 'That was no way out',
  stalker: 'The stalker found you',
  drop: 'You stepped into nothing',
  flood: 'The water closed over you',
  cavein: 'The roof came down',
  brittle: 'The ground gave way',
  stalactites: 'The spikes fell',
};

export function getDeathMessage(state: State): string {
  return state.kind === 'cave' && state.deathCause ? CAVE_DEATH_MESSAGES[state.deathCause] : 'Its cry found you';
}

/** Returns the name of the input that dismisses a message on the active device. */
export function getContinueLabel(context: ViewContext): string {
  if (context.device === 'touch') return 'Tap';
  return context.device === 'mouse' ? 'Click' : `Press ${context.getActionLabel('call')}`;
}

/** Returns the level number, preceded by the chapter name in the story. */
export function formatLevelName(state: State): string {
  const chapterPrefix = isStoryLevel(state) ? `${getChapter(state.levelNumber).name}, ` : '';
  return `${chapterPrefix}Level ${state.levelNumber}`;
}
