export const MAX_PUZZLE_ATTEMPTS = 12;
export const TARGET_HEALTH = 10;

export function getStarCount(attemptCount: number): number {
  return attemptCount <= 3 ? 3 : attemptCount <= 6 ? 2 : 1;
}
