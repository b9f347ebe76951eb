import type { Skill } from './rules.ts';

/** Human reaction times: 350, 250 and 150 ms. Games are tuned against these values, so they never change. */
export const REACTION_TICKS: Record<Skill, number> = { novice: 21, regular: 15, expert: 9 };

/**
 * Delays what a bot observes. Call the returned function once per tick with a copy of the visible state; it returns the
 * observation from `REACTION_TICKS[skill]` ticks earlier.
 */
export function createObservationDelay<Observation>(skill: Skill): (observation: Observation) => Observation {
  const queue: Observation[] = [];
  return (observation) => {
    queue.push(observation);
    if (queue.length > REACTION_TICKS[skill] + 1) queue.shift();
    return queue[0];
  };
}
