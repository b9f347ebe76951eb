import type { Achievement } from '../../../engine/game-extensions.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { RimEvent } from '../rules/events.ts';
import { LEVELS_PER_SET } from '../rules/levels/sets.ts';
import type { State } from '../rules/state.ts';
import { MAX_MULTIPLIER } from '../rules/systems/scoring.ts';

const FULL_HOUSE_KILL_COUNT = 5;

export const ACHIEVEMENTS: (Achievement & { isEarned(event: RimEvent, state: State): boolean })[] = [
  {
    id: 'point-blank',
    name: 'Point blank',
    description: 'Shoot a flipper on the rim as it swings into your lane.',
    isEarned: (event) => event.kind === 'killed' && event.enemyKind === 'flipper' && event.z === 0 && !event.isZapped,
  },
  {
    id: 'full-house',
    name: 'Full house',
    description: `Let the well fill, then kill ${FULL_HOUSE_KILL_COUNT} with one zap.`,
    isEarned: (event) => event.kind === 'zapped' && event.killCount >= FULL_HOUSE_KILL_COUNT,
  },
  {
    id: 'head-start',
    name: 'Head start',
    description: 'Start on a later level and clear it for its bonus.',
    isEarned: (event) => event.kind === 'earnedStartBonus',
  },
  {
    id: 'blown-fuse',
    name: 'Blown fuse',
    description: 'Shoot a fuseball as it crosses a lane.',
    isEarned: (event) => event.kind === 'killed' && event.enemyKind === 'fuseball' && !event.isZapped,
  },
  {
    id: 'seeing-red',
    name: 'Seeing red',
    description: `Dive into level ${LEVELS_PER_SET + 1} of Arcade, where the colours change.`,
    isEarned: (event, { mode, level, checkpoint }) =>
      event.kind === 'arrived' && mode === 'arcade' && level === LEVELS_PER_SET + 1 && checkpoint !== null,
  },
  {
    id: 'unbroken',
    name: 'Unbroken',
    description: `Chain kills up to ×${MAX_MULTIPLIER} in Overdrive. A chain lasts through the dive.`,
    isEarned: (event) => event.kind === 'multiplierRaised' && event.multiplier === MAX_MULTIPLIER,
  },
  {
    id: 'on-the-fly',
    name: 'On the fly',
    description: 'Catch a pickup in the dive, to get the droid first in the next well.',
    isEarned: (event, { phase }) => event.kind === 'pickupCollected' && phase === 'diving',
  },
  {
    id: 'short-cut',
    name: 'Short cut',
    description: 'Collect three warp tokens and finish the bonus round.',
    isEarned: (event) => event.kind === 'bonusRoundEnded' && event.isWon,
  },
  {
    id: 'top-marks',
    name: 'Top marks',
    description: 'Meet all four goals of a level, for grade S.',
    isEarned: (event) => event.kind === 'graded' && event.metGoals.length === event.goals.length,
  },
  {
    id: 'eyes-shut',
    name: 'Eyes shut',
    description: 'Defeat a boss in Overdrive.',
    isEarned: (event) => event.kind === 'bossDefeated',
  },
  {
    id: 'daybreak',
    name: 'Daybreak',
    description: 'Reach the ending of Overdrive.',
    isEarned: (event, { mode }) => event.kind === 'loopCompleted' && mode === 'overdrive',
  },
];

/** Unlocks achievements and start levels, unless `state.customWell` is set: a custom well can be arbitrarily easy. */
export function recordProgress(context: ViewContext, event: RimEvent, state: State): void {
  if (state.customWell) return;
  for (const achievement of ACHIEVEMENTS)
    if (achievement.isEarned(event, state)) context.unlockAchievement(achievement.id);
  if (event.kind === 'arrived' && state.checkpoint) context.storage.updateRecord(state.mode, state.level);
}
